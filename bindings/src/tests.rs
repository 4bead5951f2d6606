use std::sync::Arc;

use baghchal_core::rules::Side;

use super::*;

#[test]
fn the_computer_plays_a_whole_game_against_itself() {
    let game = Game::new("len-choa-triangle".into(), None).unwrap();
    while let Some(mv) = game.computer_move(2, 5).unwrap() {
        assert!(game.legal_moves().unwrap().contains(&mv));
        game.play(mv).unwrap();
    }
    assert!(game.state().unwrap().over);
    assert!(game.undo().unwrap().is_some());
    assert!(!game.state().unwrap().over);
}

#[test]
fn bad_input_names_its_cause_and_changes_nothing() {
    let game = Game::new("bagh-chal".into(), None).unwrap();
    let before = game.state().unwrap();
    assert_eq!(game.play("a1".into()).unwrap_err().to_string(), "a1: the point a1 is taken");
    assert!(matches!(game.play("z9".into()), Err(BaghchalError::BadInput { .. })));
    assert_eq!(game.computer_move(9, 0).unwrap_err().to_string(), "level 9 is not from 1 to 8");
    assert_eq!(game.state().unwrap(), before);
    assert!(Game::new("chess".into(), None).is_err());
}

#[test]
fn every_preset_has_a_board_that_its_moves_stand_on() {
    let presets = presets("en".into()).unwrap();
    assert!(presets.iter().any(|it| it.rules == "aadu-puli-attam,captures=8"));
    for preset in presets {
        let game = Game::new(preset.rules.clone(), None).unwrap();
        assert_eq!(game.rules().unwrap(), preset.rules);
        let board = game.board().unwrap();
        let is_point = |name: &String| board.points.iter().any(|point| point.name == *name);
        assert!(board.lines.iter().flatten().all(is_point), "{preset:?}");
        let entries = board.points.iter().filter(|point| point.is_entry).map(|point| &point.name);
        let (entries, tigers): (Vec<_>, _) = (entries.collect(), game.state().unwrap().tigers);
        let moves = game.legal_moves().unwrap();
        assert!(moves.iter().all(|mv| entries.contains(&mv)), "{preset:?}");
        assert!(entries.iter().all(|it| moves.contains(it) || tigers.contains(it)), "{preset:?}");
        let is_inside = |at: f64| 0.0 < at && at < 1.0;
        assert!(board.points.iter().all(|point| is_inside(point.x) && is_inside(point.y)));
    }
}

#[test]
fn presets_are_named_in_the_language_asked_for() {
    let first = |language: &str| presets(language.into()).unwrap().remove(0).game;
    assert_eq!([first("ne-NP"), first("xx")], ["बाघचाल", "Bagh-Chal"]);
}

#[test]
fn a_game_says_how_it_ended() {
    let game = Game::from_record("[Rules \"bagh-chal,captures=1\"] 1. b1".into()).unwrap();
    assert_eq!(game.outcome("en".into()).unwrap(), None);
    game.play("a1c1".into()).unwrap();
    let outcome = game.outcome("en".into()).unwrap().unwrap();
    assert_eq!((outcome.winner, outcome.ending), (Some(Side::Tigers), GameEnding::Captures));
    assert!(outcome.reason.unwrap().contains("goat"));
}

#[test]
fn a_record_keeps_its_names_and_until_the_next_move_its_result() {
    let game = Game::from_record("[Prey \"Asha\"]\n1. c3 a1b1 1-0".into()).unwrap();
    for text in [game.record().unwrap(), game.link().unwrap()] {
        let read = Game::from_record(text).unwrap();
        assert_eq!(read.state().unwrap(), game.state().unwrap());
        let outcome = read.outcome("en".into()).unwrap().unwrap();
        assert_eq!((outcome.winner, outcome.ending), (Some(Side::Prey), GameEnding::Declared));
    }
    game.play("a1".into()).unwrap();
    assert_eq!(game.outcome("en".into()).unwrap(), None);
    assert!(game.record().unwrap().contains("Asha"));
    assert!(matches!(Game::from_record("1. a1".into()), Err(BaghchalError::BadInput { .. })));
}

#[test]
fn a_hint_and_a_value_see_a_win_in_one() {
    let game = Game::from_record("[Rules \"bagh-chal,captures=1\"] 1. b1".into()).unwrap();
    let hint = game.hint("en".into(), None).unwrap().unwrap();
    assert_eq!(hint.best_move, "a1c1");
    assert!(hint.explanation.contains("win"), "{hint:?}");
    let value = game.value(None).unwrap();
    assert_eq!((value.winner, value.proved, value.plies), (Some(Side::Tigers), true, Some(1)));
    game.play(hint.best_move).unwrap();
    assert_eq!(game.hint("en".into(), None).unwrap(), None);
}

#[test]
fn the_start_is_a_proved_draw_with_a_line_to_show() {
    let value = Game::new("bagh-chal".into(), None).unwrap().value(None).unwrap();
    assert_eq!((value.winner, value.proved, value.line.is_empty()), (None, true, false));
}

#[test]
fn a_cancelled_search_stops_short_with_a_legal_move() {
    let game = Game::new("len-choa,tigers=2,prey=15".into(), None).unwrap();
    let canceller = Arc::new(Canceller::new());
    canceller.cancel();
    let mv = game.search(8, 1, Some(canceller.clone())).unwrap().unwrap();
    assert!(game.legal_moves().unwrap().contains(&mv));
    let line = |canceller| game.value(canceller).unwrap().line.len();
    assert!(line(Some(canceller)) < line(None));
}

#[test]
fn the_docs_show_the_examples_that_are_run() {
    let docs = include_str!("../../docs/bindings.md");
    assert!(docs.contains(include_str!("../examples/Example.kt")));
    assert!(docs.contains(include_str!("../examples/example.swift")));
    assert!(docs.contains(include_str!("../examples/output.txt")));
}
