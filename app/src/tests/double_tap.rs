//! A touch meant for the last view does nothing to this one.

use super::driver::Driver;
use crate::{Event, TouchPhase};

const EMPTY: &str = "T...T...............T...T";

impl Driver {
    fn finger_on_button(&mut self, after_ms: i64, label: &str) {
        self.wait(after_ms);
        self.send(Event::PointerDown);
        self.press(label);
    }

    fn finger_on_point(&mut self, after_ms: i64, point: &str) {
        self.wait(after_ms);
        self.send(Event::PointerDown);
        self.tap(point);
    }
}

fn at_a_new_board() -> Driver {
    let mut driver = Driver::new();
    driver.finger_on_button(1000, "Play a friend");
    driver.finger_on_button(1000, "Start");
    driver
}

#[test]
fn the_second_tap_on_continue_plays_no_move() {
    for gap_ms in [0, 60, 150, 250] {
        let mut driver = at_a_new_board();
        driver.play("c3 a1b1");
        let before = driver.letters();
        driver.go_home();
        driver.finger_on_button(1000, "Continue");
        driver.finger_on_point(gap_ms, "c5");
        assert_eq!(driver.letters(), before);
        driver.finger_on_point(400, "c5");
        assert_ne!(driver.letters(), before);
    }
}

#[test]
fn a_finger_that_lands_too_soon_does_nothing_however_long_it_stays() {
    let mut driver = at_a_new_board();
    driver.send(Event::PointerDown);
    driver.touch(TouchPhase::Down, 0, "c3");
    driver.wait(5000);
    driver.touch(TouchPhase::Move, 0, "c3");
    driver.touch(TouchPhase::Up, 0, "c3");
    assert_eq!(driver.letters(), EMPTY);
}

#[test]
fn the_second_tap_on_a_row_neither_answers_its_dialog_nor_dismisses_it() {
    let mut driver = at_a_new_board();
    driver.play("c3");
    driver.go_home();
    driver.press_all(&["Your games", "Delete games"]);
    driver.finger_on_button(1000, "Player 1 and Player 2");
    driver.finger_on_button(100, "Delete");
    driver.send(Event::PointerDown);
    driver.send(Event::Back);
    driver.see("Delete this game for good?");
    driver.finger_on_button(400, "Delete");
    driver.miss("Player 1 and Player 2");
}

#[test]
fn a_button_that_has_just_appeared_on_the_same_screen_is_not_pressed() {
    let mut driver = at_a_new_board();
    driver.play("d1 e5d5 a3 d5e5 c5 a1b1 b5");
    driver.wait(1000);
    driver.press("Moves");
    driver.press("First");
    driver.finger_on_button(1000, "Next");
    driver.finger_on_button(100, "Previous");
    driver.see("Move 1 of");
    // One that was there all along may be pressed at any speed.
    (0..4).for_each(|_| driver.finger_on_button(60, "Next"));
    driver.see("Move 3 of");
}

#[test]
fn fast_play_on_the_board_stays_fast() {
    let mut driver = at_a_new_board();
    driver.wait(400);
    ["c3", "a1", "b1", "a3"].iter().for_each(|point| driver.finger_on_point(30, point));
    assert_eq!(driver.letters(), ".T..T.....G.G.......T...T");
}

#[test]
fn input_that_no_finger_made_is_never_dropped() {
    let mut driver = at_a_new_board();
    driver.send(Event::PointerDown);
    driver.play("c3");
    driver.tap("a1 b1");
    assert_eq!(driver.letters(), ".T..T.......G.......T...T");

    // A finger that led to nothing does not cost a key press later.
    driver.press("Rules");
    driver.send(Event::PointerDown);
    driver.wait(3000);
    driver.send(Event::Back);
    assert!(driver.board().is_some());
}

#[test]
fn a_touch_that_waited_for_a_slow_phone_is_judged_by_its_own_time() {
    let mut driver = at_a_new_board();
    let landed_ms = driver.now.uptime_ms + 180;
    driver.wait(900);
    driver.now.uptime_ms = landed_ms;
    driver.send(Event::PointerDown);
    driver.tap("c3");
    assert_eq!(driver.letters(), EMPTY);
}

#[test]
fn a_touch_that_waited_costs_the_clock_nothing() {
    let mut driver = Driver::new();
    driver.press_all(&["Play a friend", "Options", "10 s", "Start", "I have it: start my clock"]);
    driver.wait(6000);
    driver.now.uptime_ms -= 5000;
    driver.send(Event::PointerDown);
    driver.wait(5000);
    driver.miss("ran out of time");
    driver.wait(4000);
    driver.see("ran out of time");
}

#[test]
fn the_time_runs_from_when_the_view_was_drawn() {
    let mut driver = Driver { is_slow_to_draw: true, ..Driver::new() };
    driver.press("Play a friend");
    let setup = driver.view.edition;
    driver.send(Event::Drawn { edition: setup });
    driver.finger_on_button(1000, "Start");
    driver.send(Event::Drawn { edition: setup });
    driver.finger_on_point(600, "c3");
    driver.send(Event::Drawn { edition: driver.view.edition });
    driver.finger_on_point(340, "c3");
    assert_eq!(driver.letters(), EMPTY);

    // To say so again starts nothing anew.
    driver.send(Event::Drawn { edition: driver.view.edition });
    driver.finger_on_point(10, "c3");
    assert_ne!(driver.letters(), EMPTY);
}

#[test]
fn a_view_that_is_never_reported_as_drawn_takes_touches_in_the_end() {
    let mut driver = Driver { is_slow_to_draw: true, ..Driver::new() };
    driver.press_all(&["Play a friend", "Start"]);
    driver.finger_on_point(4000, "c3");
    assert_ne!(driver.letters(), EMPTY);
}

#[test]
fn a_double_tap_on_undo_or_redo_acts_once() {
    let mut driver = Driver::new();
    driver.press_all(&["Play the computer", "Start"]);
    let mut boards = Vec::new();
    for _ in 0..3 {
        let spots = &driver.board().unwrap().scene.spots;
        let free = spots.iter().find(|spot| spot.piece.is_none()).unwrap().name.clone();
        driver.play(&free);
        (0..3).for_each(|_| driver.wait(2000));
        boards.push(driver.letters());
    }
    for (label, board) in [("Undo", 1), ("Undo", 0), ("Redo", 1)] {
        driver.finger_on_button(1000, label);
        driver.finger_on_button(180, label);
        assert_eq!(driver.letters(), boards[board], "{label}");
    }
}

#[test]
fn a_double_tap_turns_a_switch_once() {
    let mut driver = Driver::new();
    driver.press("Settings");
    driver.finger_on_button(1000, "Sounds");
    driver.finger_on_button(180, "Sounds");
    assert!(!driver.app.cx.env.settings.sounds);
}
