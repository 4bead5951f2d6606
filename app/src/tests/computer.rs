//! Draws and goals in a game against the computer.

use std::fs;

use baghchal_core::rules::{Game, Position, Rules};
use serde_json::{Value, json};

use super::driver::Driver;
use super::table::press_all;

/// The app at the board of a saved game against level 1, in which the player is to move.
pub(super) fn at_board(game: &Game, goal: Value) -> Driver {
    let (folder, rules) = (tempfile::tempdir().unwrap(), game.rules());
    let moves: Vec<String> = game.moves().iter().map(ToString::to_string).collect();
    let saved = json!({
        "version": 2, "rules": rules.to_string(), "start": game.positions()[0].to_text(rules),
        "moves": moves.join(" "), "undone": "", "goal": goal,
        "terms": {
            "opponent": {"computer": {"plays": !game.position().turn(), "level": 1}},
            "table": {"touch_move": false}, "practice": false,
        },
        "turn_used_ms": 0, "seed": 1, "saved_unix_ms": 0, "standing": "unfinished",
    });
    fs::create_dir(folder.path().join("games")).unwrap();
    fs::write(folder.path().join("games/1-a.json"), saved.to_string()).unwrap();
    fs::write(folder.path().join("settings.json"), r#"{"version": 1, "at_board": true}"#).unwrap();
    let mut driver = Driver::in_folder(folder);
    driver.wait(0);
    driver
}

fn game(rules: &str, position: &str) -> Game {
    let rules: Rules = rules.parse().unwrap();
    Game::from_position(rules, Position::parse(&rules, position).unwrap())
}

/// 25 moves each in which no leopard is captured, or left to be, and no position comes back thrice.
fn stalled() -> Game {
    fn extend(game: &mut Game) -> bool {
        let position = *game.position();
        let captures =
            |mv: &baghchal_core::rules::Move| !mv.captures(game.rules().board()).is_empty();
        if game.outcome().is_some() || game.legal_moves().iter().any(captures) {
            return false;
        }
        game.moves().len() == 50 && position.in_hand() == 0
            || game.legal_moves().into_iter().any(|mv| {
                game.play(mv).unwrap();
                extend(game) || game.undo().is_none()
            })
    }
    let mut game = game("len-choa-triangle", "T/XXX/GGG/GGG t @0 c0");
    assert!(extend(&mut game));
    game
}

#[test]
fn offering_a_draw_asks_first_and_the_refusal_gives_its_reason() {
    let mut driver = at_board(&game("len-choa-triangle", "T/XXX/XXX/XXX g @6 c0"), Value::Null);
    press_all(&mut driver, &["Hint", "More", "Offer a draw"]);
    driver.see("If your opponent agrees, the game ends at once.");
    driver.press("Offer a draw");
    driver.see("Cub wants to play on. Either side may still win.");

    let lost = game("len-choa-triangle,captures=1", "T/GXG/XXX/XXX g @4 c0");
    let mut driver = at_board(&lost, Value::Null);
    press_all(&mut driver, &["More", "Offer a draw", "Offer a draw"]);
    driver.see("It can win with its next move.");
}

#[test]
fn a_won_game_is_not_drawn_by_one_tap() {
    let mut driver = at_board(&game("len-choa-triangle", "T/GGG/GXG/XGX g @0 c0"), Value::Null);
    press_all(&mut driver, &["More", "Offer a draw", "Play on"]);
    driver.see("Your turn");
    press_all(&mut driver, &["More", "Offer a draw", "Offer a draw"]);
    driver.see("Both sides agreed to it.");
}

#[test]
fn the_computer_offers_a_draw_once_a_game_has_stalled() {
    let mut game = stalled();
    let last = game.undo().unwrap();
    let mut driver = at_board(&game, Value::Null);
    driver.miss("offers a draw");

    game.play(last).unwrap();
    driver = at_board(&game, Value::Null);
    driver.hear("Cub offers a draw.");
    driver.press("No");
    driver.wait(1000);
    driver.miss("offers a draw");
    driver = at_board(&game, Value::Null);
    driver.press("Agree");
    driver.see("Both sides agreed to it.");
}

#[test]
fn a_goal_is_shown_and_ends_the_game_with_a_success() {
    let start = game("bagh-chal", "TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @19 c0");
    let mut driver = at_board(&start, json!({"capture": 1}));
    driver.see("Your goal: catch 1 goat.");
    driver.see("Goal: caught 0 of 1");
    driver.play("a1c1");
    driver.restart();
    driver.see("Goal reached!");
    driver.see("You caught 1 goat.");
    driver.see("Monkey");
}

#[test]
fn a_win_that_misses_the_goal_does_not_beat_the_level() {
    let mut game = game("len-choa-triangle", "T/GGG/GXG/XGX g @0 c0");
    let mut driver = at_board(&game, json!({"win-within": 1}));
    driver.play("b4b3");
    driver.see("Goal reached!");

    game = Game::new(*game.rules());
    for text in ["a2", "b1a3", "c4", "a3a4", "b4", "a4a3", "a2", "a3a4"] {
        game.play(text.parse().unwrap()).unwrap();
    }
    driver = at_board(&game, json!("win-without-loss"));
    driver.see("Goal missed");
    driver.play("a3");
    driver.see("Won, but goal missed");
    driver.see("The level's goal is still to be reached.");
    driver.miss("Monkey");
}
