//! What fingers do and do not mean, and that the board rests when nothing moves.

use super::driver::Driver;
use crate::TouchPhase::{Cancel, Down, Move, Up};
use crate::{Drawing, Effect, Event, Sound, Spot, SpotMark};

/// The tigers' first turn, under touch-move.
fn strict_game() -> Driver {
    let mut driver = Driver::new();
    for label in ["Play a friend", "Options", "Touch-move", "Start"] {
        driver.press(label);
    }
    driver.tap("c3");
    driver
}

fn is_free_to_play_another(mut driver: Driver) -> bool {
    driver.tap("e5 e4");
    driver.spot("e4").piece.is_some()
}

#[test]
fn a_tap_or_a_slow_drag_binds() {
    let mut driver = strict_game();
    driver.tap("a1 a1");
    assert!(!is_free_to_play_another(driver));

    let mut driver = strict_game();
    driver.touch(Down, 0, "a1");
    driver.wait(400);
    driver.touch(Move, 0, "d1");
    driver.touch(Up, 0, "d1");
    assert!(!is_free_to_play_another(driver));
}

#[test]
fn a_brush_a_second_finger_and_a_cancelled_touch_bind_nobody() {
    let gestures = [
        [(Down, 0, "a1"), (Move, 0, "c1"), (Move, 0, "d2"), (Up, 0, "d2")],
        [(Down, 0, "a2"), (Move, 0, "b1"), (Move, 0, "a1"), (Up, 0, "a1")],
        [(Down, 0, "c2"), (Down, 1, "a1"), (Up, 1, "a1"), (Up, 0, "c2")],
        [(Down, 0, "a1"), (Down, 1, "e1"), (Up, 0, "a1"), (Up, 1, "e1")],
        [(Down, 0, "a1"), (Move, 0, "a1"), (Cancel, 0, "a1"), (Up, 0, "a1")],
    ];
    for gesture in gestures {
        let mut driver = strict_game();
        gesture.into_iter().for_each(|(phase, finger, point)| driver.touch(phase, finger, point));
        assert!(is_free_to_play_another(driver), "{gesture:?}");
    }
}

#[test]
fn a_goat_can_be_dragged_from_the_hand() {
    let mut driver = Driver::new();
    driver.press("Play a friend");
    driver.press("Start");
    let in_hand = driver.board().unwrap().scene.drawings.iter().find_map(|drawing| match drawing {
        Drawing::Sprite { picture, x, y, .. } if picture == "goat" => Some((*x, *y)),
        _ => None,
    });
    let (x, y) = in_hand.unwrap();
    driver.send(Event::Touch { phase: Down, finger: 0, x, y });
    driver.touch(Move, 0, "c4");
    driver.touch(Up, 0, "c4");
    driver.hear("Goat placed on c4.");
}

fn tiger_heights(driver: &Driver) -> Vec<f32> {
    let tiger = |drawing: &Drawing| match drawing {
        Drawing::Sprite { picture, y, .. } if picture == "tiger" => Some(*y),
        _ => None,
    };
    driver.board().unwrap().scene.drawings.iter().filter_map(tiger).collect()
}

#[test]
fn a_tiger_leaps_and_then_the_board_asks_for_no_more_frames() {
    for reduced_motion in [false, true] {
        let mut driver = Driver::new();
        driver.configure("en", false, reduced_motion);
        driver.press("Play a friend");
        driver.press("Start");
        driver.play("b1 a1c1");
        let (ground, mut frames, mut leapt) = (driver.spot("c1").y, 0, false);
        while driver.view.wake_in_ms.is_some() {
            driver.wait(16);
            leapt |= tiger_heights(&driver).iter().any(|&y| y < ground - 10.0);
            frames += 1;
            assert!(frames < 60);
        }
        assert_eq!((leapt, frames > 0), (!reduced_motion, !reduced_motion));
        assert!(driver.effects.contains(&Effect::Play { sound: Sound::Capture }));
    }
}

#[test]
fn sounds_and_haptics_obey_their_switches() {
    let mut driver = Driver::new();
    for label in ["Settings", "Sounds", "Vibration"] {
        driver.press(label);
    }
    driver.send(Event::Back);
    driver.effects.clear();
    driver.play("c1");
    driver.tap("c3");
    driver.wait(1000);
    driver.wait(1000);
    assert!(driver.effects.iter().all(|effect| matches!(effect, Effect::Announce { .. })));
}

#[test]
fn points_are_48_units_apart_on_a_small_phone() {
    for game in ["Bagh-Chal", "Len Choa triangle"] {
        let mut driver = Driver::new();
        for label in ["Play a friend", game, "Start"] {
            driver.press(label);
        }
        driver.send(Event::WindowResized { width: 320.0, height: 520.0, text_scale: 1.0 });
        assert!(driver.spot("b2").size >= 48.0, "{game}: {}", driver.spot("b2").size);
    }
}

#[test]
fn a_press_meant_for_an_older_view_does_nothing() {
    let mut driver = Driver::new();
    driver.press("Play a friend");
    let start = driver.buttons().iter().find(|(label, _)| *label == "Start").unwrap().1.to_owned();
    driver.send(Event::Press { action: start.clone() });
    let (id, spot) = (driver.view.screen.id.clone(), driver.spot("c3").action.clone());
    driver.send(Event::Press { action: start });
    driver.press("More");
    driver.send(Event::Press { action: spot });
    driver.tap("c3");
    assert_eq!((&driver.view.screen.id, driver.spot("c3").piece), (&id, None));
}

#[test]
fn a_name_past_the_limit_is_refused_and_any_other_stays_text() {
    let mut driver = Driver::new();
    driver.press_all(&["Play a friend", "Options"]);
    driver.type_in("Player 1's name (optional)", &"क".repeat(1_000_000));
    driver.see("A name can have up to 40 characters.");
    assert!(driver.buttons().iter().all(|(label, _)| *label != "Start"));
    driver.type_in("Player 1's name (optional)", "  { $task }\n\u{1b}[2J\"] ");
    driver.press("Start");
    driver.see("{ $task } [2J\"]: place a goat.");
}

fn selected(driver: &Driver) -> Option<&str> {
    let spots = &driver.board().unwrap().scene.spots;
    spots.iter().find(|spot| spot.mark == Some(SpotMark::Selected)).map(|spot| &*spot.name)
}

/// The tigers' first turn.
fn friendly_game() -> Driver {
    let mut driver = Driver::new();
    driver.press_all(&["Play a friend", "Start"]);
    driver.tap("c3");
    driver
}

/// Drags the tiger on a1 away for a second, and lets go of it on `end`, or off the board.
fn drag_slowly(driver: &mut Driver, end: Option<&str>) {
    driver.touch(Down, 0, "a1");
    driver.touch(Move, 0, "c2");
    driver.wait(1000);
    match end {
        Some(point) => driver.touch(Up, 0, point),
        None => driver.send(Event::Touch { phase: Up, finger: 0, x: -200.0, y: -200.0 }),
    }
}

#[test]
fn a_drag_that_is_called_off_leaves_nothing_selected_unless_touch_move_binds() {
    for end in [Some("a1"), None] {
        for first_tap in ["", "a1"] {
            let mut driver = friendly_game();
            driver.tap(first_tap);
            drag_slowly(&mut driver, end);
            assert_eq!(selected(&driver), None, "{end:?} after {first_tap:?}");
        }
        let mut driver = strict_game();
        drag_slowly(&mut driver, end);
        assert_eq!(selected(&driver), Some("a1"));
    }
    let mut driver = friendly_game();
    drag_slowly(&mut driver, Some("d2"));
    assert_eq!(selected(&driver), None);
}

#[test]
fn a_tap_that_slides_within_its_point_is_still_a_tap() {
    let mut driver = friendly_game();
    let &Spot { x, y, size, .. } = driver.spot("a1");
    for (phase, x) in [(Down, x), (Move, x + size / 3.0), (Up, x + size / 3.0)] {
        driver.send(Event::Touch { phase, finger: 0, x, y });
    }
    assert_eq!(selected(&driver), Some("a1"));
}

#[test]
fn a_brush_that_a_slow_phone_hears_late_binds_nobody() {
    let mut driver = strict_game();
    driver.touch(Down, 0, "a1");
    driver.wait(900);
    driver.now.uptime_ms -= 800;
    driver.touch(Move, 0, "d2");
    driver.touch(Up, 0, "d2");
    assert!(is_free_to_play_another(driver));
}

#[test]
fn escape_puts_the_piece_down_and_then_goes_back() {
    let mut driver = friendly_game();
    driver.tap("a1");
    driver.press("More");
    driver.send(Event::Escape);
    assert_eq!((&driver.view.dialog, selected(&driver)), (&None, Some("a1")));
    driver.send(Event::Escape);
    assert_eq!(selected(&driver), None);
    driver.send(Event::Escape);
    assert!(driver.board().is_none());
}

#[test]
fn escape_dismisses_the_guards_question_beside_the_board() {
    let mut driver = Driver::with_settings(r#""guard": true"#);
    driver.send(Event::WindowResized { width: 400.0, height: 800.0, text_scale: 1.0 });
    driver.press_all(&["Play the computer", "Start"]);
    let before = driver.letters();
    driver.tap("b1");
    assert!(driver.view.dialog.is_none());
    driver.see("Think again");
    driver.send(Event::Escape);
    driver.miss("Think again");
    assert_eq!(driver.letters(), before);
}

#[test]
fn enter_in_a_field_presses_the_primary_control_if_it_is_enabled() {
    let mut driver = Driver::new();
    driver.press_all(&["Play a friend", "Options"]);
    driver.type_in("Player 1's name (optional)", &"x".repeat(41));
    driver.send(Event::Submit);
    assert!(driver.board().is_none());
    driver.type_in("Player 1's name (optional)", "Maya");
    driver.send(Event::Submit);
    driver.see("Maya: place a goat.");
}

#[test]
fn a_shortcut_goes_by_its_letter_or_with_no_latin_letter_by_its_place() {
    // Thai, Tamil, Devanagari, a conjunct, a key that an input method took, and AZERTY's M and comma.
    let keys = [("ท", "m"), ("ர", "m"), ("स", "m"), ("क्ष", "m"), ("", "m"), ("m", ";"), (",", "m")];
    for (typed, place) in keys {
        let mut driver = friendly_game();
        driver.send(Event::Keystroke { typed: typed.into(), on_us_layout: place.into() });
        assert_eq!(driver.shows("Resign"), typed != ",", "{typed}");
    }
}

#[test]
fn each_letter_of_home_presses_its_button() {
    for (key, screen) in [("n", "play"), ("P", "exercise")] {
        let mut driver = Driver::new();
        driver.keystroke(key);
        assert!(driver.view.screen.id.starts_with(screen), "{key}: {}", driver.view.screen.id);
    }
    let mut driver = friendly_game();
    driver.play("c3");
    driver.press_all(&["More", "Resign", "Player 1 resigns", "Back"]);
    driver.keystroke("m");
    driver.see("Player 2 · 1 win");
}
