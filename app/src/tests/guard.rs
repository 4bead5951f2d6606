//! The guard shows a danger, and never stands in the way.

use super::driver::Driver;
use crate::{Event, SpotMark};

fn guarded(rules: &str) -> Driver {
    let mut driver = Driver::with_settings(&format!(
        r#""guard": true, "friends_want_help": true, "rules": "{rules}""#
    ));
    driver.press_all(&["Play a friend", "Start"]);
    driver
}

impl Driver {
    fn is_warned(&self) -> bool {
        self.can_press("Play it anyway")
    }
}

#[test]
fn a_ghost_leaps_and_then_the_board_rests_with_the_danger_marked() {
    let mut driver = guarded("bagh-chal");
    let start = driver.letters();
    driver.tap("b1");
    assert_eq!(driver.status(), "Look out! A tiger can jump the ringed goat.");
    driver.hear("Are you sure of b1? A tiger can jump the goat on b1.");
    let tigers = |driver: &Driver| driver.pictures().iter().filter(|it| **it == "tiger").count();
    let at_first = tigers(&driver);
    driver.wait(1300);
    assert_eq!((tigers(&driver), driver.view.wake_in_ms), (at_first + 1, Some(0)));
    driver.wait(5000);
    assert_eq!((tigers(&driver), driver.view.wake_in_ms), (at_first + 1, None));
    assert_eq!((driver.letters(), &driver.view.dialog), (start, &None));
}

#[test]
fn one_touch_plays_another_point_or_the_same_one_or_takes_the_move_back() {
    for (answer, row) in [
        ("tap c1", "T.G.T"),
        ("tap d1", "T..GT"),
        ("tap b1", "TG..T"),
        ("press Play it anyway", "TG..T"),
        ("press Think again", "T...T"),
        ("back", "T...T"),
    ] {
        let mut driver = guarded("bagh-chal");
        driver.steps(&format!("tap b1; {answer}"));
        assert_eq!((&driver.letters()[..5], driver.is_warned()), (row, false), "{answer}");
    }
}

#[test]
fn a_piece_that_was_about_to_step_stays_in_hand_for_another_point() {
    let mut driver = guarded("len-choa");
    driver.play("c1 c3b3");
    driver.wait(1000);
    driver.play("a1 b3c3");
    driver.drag("c1", "c2");
    assert!(driver.is_warned() && driver.spot("c1").mark == Some(SpotMark::Selected));
    driver.tap("d1");
    assert_eq!(&driver.letters()[..5], "F..F.");
}

#[test]
fn it_interrupts_four_times_at_most_even_across_restarts_and_goes_on_marking() {
    let mut driver = guarded("bagh-chal");
    let mut warned = Vec::new();
    for jump in ["a1c1", "c1a1", "a1c1", "c1a1", "a1c1"] {
        driver.play("b1");
        warned.push(driver.is_warned());
        if driver.is_warned() {
            driver.play("b1");
        }
        assert_eq!(driver.spot("b1").mark, Some(SpotMark::Threatened));
        driver.play(jump);
        driver.restart();
    }
    assert_eq!(warned, [true, true, true, false, true]);
}

#[test]
fn it_warns_a_tiger_of_a_trap() {
    let mut driver = guarded("len-choa-triangle");
    driver.send(Event::TextOnly);
    for mv in ["c4", "b1a2", "b4", "a2a3", "a2"] {
        driver.play(mv);
        if driver.is_warned() {
            driver.play(mv);
        }
    }
    driver.play("a3a4");
    assert_eq!(driver.status(), "Are you sure of a3a4? You can then be trapped.");
}
