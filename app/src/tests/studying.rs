//! The editor, and Study with its variations.

use super::driver::Driver;
use crate::{Effect, Event};

fn press_all(driver: &mut Driver, labels: &[&str]) {
    labels.iter().for_each(|label| driver.press(label));
}

fn paste(driver: &mut Driver, record: &str) {
    press_all(driver, &["More", "Learn", "Paste a game"]);
    driver.type_in("A game or a position", record);
    driver.press("Open");
}

fn shared(driver: &mut Driver) -> String {
    driver.press("Share");
    let text =
        |effect: Effect| if let Effect::Share { text, .. } = effect { Some(text) } else { None };
    std::mem::take(&mut driver.effects).into_iter().rev().find_map(text).unwrap()
}

#[test]
fn the_editor_undoes_what_wipes_the_board_and_asks_before_it_is_left() {
    let mut driver = Driver::new();
    press_all(&mut driver, &["More", "Learn", "Set up a position"]);
    driver.tap("b1 c3");
    let position = driver.letters();
    for wipe in [&["Clear"][..], &["Reset"], &["Game", "Len Choa triangle"]] {
        press_all(&mut driver, wipe);
        assert_ne!(driver.letters(), position);
        driver.press("Undo");
        assert_eq!(driver.letters(), position);
    }
    driver.send(Event::Back);
    driver.press("Cancel");
    assert_eq!(driver.letters(), position);
    driver.send(Event::Back);
    driver.press("Leave");
    assert_eq!(driver.view.screen.title, "Learn");
}

#[test]
fn study_goes_back_to_the_editor_and_neither_changes_the_settings() {
    let mut driver = Driver::new();
    let settings = driver.folder.as_ref().unwrap().path().join("settings.json");
    let before = std::fs::read(&settings).ok();
    press_all(&mut driver, &["More", "Learn", "Set up a position", "Game", "Len Choa triangle"]);
    press_all(&mut driver, &["Game", "Variant: Six leopards", "A closer hunt"]);
    driver.tap("a4");
    let position = driver.letters();
    press_all(&mut driver, &["Leopards to move", "Study", "Play on"]);
    driver.send(Event::Back);
    driver.send(Event::Back);
    assert_eq!((&*driver.view.screen.title, driver.letters()), ("Set up a position", position));
    driver.press("Study");
    driver.play("b1b2");
    let (studied, depth) = (driver.letters(), driver.view.trail.len());
    driver.press("Edit");
    assert_eq!((driver.letters(), driver.view.trail.len()), (studied, depth - 1));
    assert_eq!(std::fs::read(&settings).ok(), before);
}

#[test]
fn variations_are_read_kept_written_and_forgotten() {
    let record = "[Rules \"len-choa-triangle\"] 1. c4 b1a2 (1... b1b2 2. a4) 2. b4";
    let mut driver = Driver::new();
    paste(&mut driver, record);
    press_all(&mut driver, &["Review", "Step through", "Next", "Next"]);
    assert_eq!(driver.view.screen.toolbar.len(), 2);
    press_all(&mut driver, &["Variation", "Redo"]);
    assert_eq!(driver.letters(), "..T....L.L");
    press_all(&mut driver, &["Undo", "Undo"]);
    driver.play("b1c2 a4");
    driver.restart();
    paste(&mut driver, record);
    press_all(&mut driver, &["Review", "Step through"]);
    assert!(shared(&mut driver).contains("1. c4 b1a2 (1... b1b2 2. a4) (1... b1c2 2. a4) 2. b4"));
    press_all(&mut driver, &["Study", "Variations", "1. b1c2 a4"]);
    assert_eq!(driver.letters(), "...T.....L");
    press_all(&mut driver, &["Variations", "Forget this variation", "Delete"]);
    let text = shared(&mut driver);
    assert!(text.contains("b1b2") && !text.contains("b1c2"), "{text}");
}

#[test]
fn study_lists_only_the_best_of_tens_of_thousands_of_moves() {
    let mut driver = Driver::new();
    let position = "TTTGX/TGGGG/XGXGX/GGGGG/XGXGX t @6 c0";
    paste(
        &mut driver,
        &format!("[Rules \"bagh-chal,jumps=free,captures=20\"] [Position \"{position}\"]"),
    );
    driver.see("The best 40 of 43342 moves are listed.");
    assert_eq!(driver.strip().len(), 40);
}

#[test]
fn study_proves_the_first_moves_and_tells_them_apart() {
    let mut driver = Driver::new();
    press_all(&mut driver, &["More", "Learn", "Set up a position", "Study"]);
    driver.see("✓\u{a0}Best play draws. Best is c1. Captures that the tigers can force: 3.");
    let counts = |text: &&str| {
        let (captures, replies) =
            text.split_once("draws · ").unwrap().1.split_once(" taken · ").unwrap();
        let [wrong, all] =
            replies.split('/').map(|it| it.parse::<i32>().unwrap()).collect::<Vec<_>>()[..]
        else {
            panic!("{text}")
        };
        (captures.parse::<u8>().unwrap(), -1000 * wrong / all)
    };
    let order = Vec::from_iter(driver.strip().iter().map(counts));
    assert!(order.len() == 21 && order.is_sorted() && order[0].0 < order[20].0, "{order:?}");
    driver.see("b1 draws · 4 taken");
}

const TRIANGLE: &str = "[Rules \"len-choa-triangle\"]";

#[test]
fn every_variation_is_listed_and_forgetting_asks_and_takes_only_one() {
    let mut driver = Driver::new();
    paste(&mut driver, &format!("{TRIANGLE} T/XXX/XXX/XXX g @6 c0"));
    driver.play("c4 b1a2");
    for reply in ["b1", "b2", "c2", "a3", "b3", "c3", "a4", "b4"] {
        driver.play(reply);
        driver.press("Undo");
    }
    let listed = |driver: &Driver| driver.rows().len();
    press_all(&mut driver, &["Variations", "Forget this variation", "Cancel"]);
    assert_eq!(listed(&driver), 8);
    let marked = driver.rows().into_iter().filter_map(|row| match row {
        crate::ListRow::Button { control, .. } => control.icon.as_ref().map(|_| &control.label),
        _ => None,
    });
    assert_eq!(Vec::from_iter(marked), ["2. b4"]);
    driver.press("Forget this variation");
    driver.see("2. b4");
    press_all(&mut driver, &["Delete", "Variations"]);
    assert_eq!(listed(&driver), 7);
    driver.miss("2. b4");
    driver.send(Event::Back);
    assert_eq!((&*driver.view.screen.title, &*driver.letters()), ("Study", ".T.......L"));
}

#[test]
fn a_pasted_study_offers_its_own_variations() {
    let mut driver = Driver::new();
    let others = ["a4", "b4", "a3", "b3", "c3", "a2", "b2", "c2"].map(|mv| format!("(1. {mv})"));
    paste(&mut driver, &format!("{TRIANGLE} 1. c4 {} b1a2", others.join(" ")));
    press_all(&mut driver, &["Variations", "1. c2"]);
    assert_eq!(driver.letters(), "T..L......");
}

#[test]
fn lines_tried_from_a_review_or_while_the_game_went_on_are_kept_with_the_game() {
    let game = "[Rules \"len-choa-triangle,captures=1\"] 1. a2";
    let ways: [(&str, &[&str]); 3] =
        [(" b1a3", &["Better move"]), (" b1a3", &["Try again"]), ("", &["First"])];
    for (rest, way) in ways {
        let mut driver = Driver::new();
        paste(&mut driver, &format!("{game}{rest}"));
        press_all(&mut driver, &[&["Review", "Step through"], way, &["Study"]].concat());
        driver.play("c3 b1a2");
        driver.go_home();
        paste(&mut driver, &format!("{game} b1a3"));
        press_all(
            &mut driver,
            &["Review", "Step through", "Variation", "Variations", "1. c3 b1a2"],
        );
        press_all(&mut driver, &["Variations", "Forget this variation", "Delete", "Variations"]);
        assert_eq!(driver.rows().len(), 1);
    }
}

#[test]
fn a_review_that_is_waiting_counts_nothing_yet() {
    let mut driver = Driver::new();
    driver.holds_work = true;
    paste(&mut driver, "1. b1 a1c1");
    driver.press("Review");
    driver.miss("Mistakes:");
}
