//! The layout of drawn screens, over real screens in every language and windows of every size.
//!
//! It visits the screens that `tests/layouts` names, and [`faults`] says what fails.

mod faults;
mod tamil;

use std::collections::BTreeSet;

use baghchal_core::rules::{Game, Side};
use kurbo::Rect;
use serde_json::json;

use super::computer::at_board;
use super::driver::Driver;
use super::scenarios::step;
use crate::runtime::Content;
use crate::text::Language;
use crate::{Drawing, Event, ScreenLayout, TextWidth, TouchPhase};
pub(super) use faults::rect;
use faults::{faults, sprites};

/// From the smallest phone to a 13-inch tablet.
const DEVICES: [(f32, f32); 11] = [
    (320.0, 568.0),
    (360.0, 640.0),
    (360.0, 800.0),
    (375.0, 667.0),
    (390.0, 844.0),
    (412.0, 915.0),
    (600.0, 960.0),
    (673.0, 841.0),
    (768.0, 1024.0),
    (800.0, 1280.0),
    (1032.0, 1376.0),
];
/// The status bar and the navigation bar together.
const SYSTEM_BARS: f32 = 48.0;

/// A window's width and height, and its text scale.
type Window = (f32, f32, f32);

fn both_ways((short, long): (f32, f32), text_scale: f32) -> [Window; 2] {
    [(short, long - SYSTEM_BARS, text_scale), (long, short - SYSTEM_BARS, text_scale)]
}

impl Driver {
    pub(super) fn resize(&mut self, (width, height, text_scale): Window) {
        self.send(Event::WindowResized { width, height, text_scale });
    }

    /// Measures the Tamil on the screen, as a shell does.
    fn measure_tamil(&mut self) {
        let measure =
            |it: &TextWidth| Some(TextWidth { ems: tamil::ems(&it.text, it.face)?, ..it.clone() });
        let widths: Vec<_> = self.layout().unmeasured.iter().filter_map(measure).collect();
        if !widths.is_empty() {
            self.send(Event::TextMeasured { widths });
        }
    }

    fn layout(&self) -> &ScreenLayout {
        self.drawn().expect("nothing is drawn")
    }

    /// What the layout was given to show.
    fn content(&self) -> Content {
        self.app.screens.last().unwrap().show(&self.app.cx.env).content
    }

    pub(super) fn steps(&mut self, script: &str) {
        script.split(';').for_each(|line| step(self, line.trim()));
    }
}

/// Plays `tests/layouts/NAME.txt`, a scenario in which `look NAME` stops at a screen.
fn tour(name: &str, mut look: impl FnMut(&mut Driver, &str)) {
    let path = format!("{}/../tests/layouts/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    let mut driver = Driver::new();
    for line in std::fs::read_to_string(path).unwrap().lines() {
        match line.strip_prefix("look ") {
            Some(screen) => {
                driver.wait(0);
                look(&mut driver, screen);
                driver.configure("en", false, false);
                driver.resize((360.0, 592.0, 1.0));
            }
            None if line.is_empty() || line.starts_with('#') => {}
            None => step(&mut driver, line),
        }
    }
}

/// The smallest phones in each language, every device in English, and a few sizes in between.
fn windows(language: Language, random: &mut fastrand::Rng) -> Vec<Window> {
    let devices = if language == Language::default() { &DEVICES[..] } else { &DEVICES[..2] };
    let mut sizes: Vec<_> = devices.iter().flat_map(|&size| [(size, 1.0), (size, 2.0)]).collect();
    sizes.extend((0..3).map(|_| {
        let short = 320.0 + 712.0 * random.f32().powi(2);
        let long = (short * (1.0 + 1.3 * random.f32())).clamp(short.max(568.0), 1376.0);
        ((short, long.max(888.0 - short + 0.3 * (short - 320.0))), 1.0 + random.f32())
    }));
    sizes.into_iter().flat_map(|(size, text_scale)| both_ways(size, text_scale)).collect()
}

fn faults_everywhere(driver: &mut Driver, screen: &str, random: &mut fastrand::Rng) -> Vec<String> {
    let mut found = Vec::new();
    for language in Language::ALL {
        driver.configure(language.tag(), false, false);
        for window @ (width, height, text_scale) in windows(language, random) {
            driver.resize(window);
            driver.measure_tamil();
            let room = Rect::new(0.0, 0.0, width.into(), height.into());
            let place =
                format!("{screen} {} {width:.0}x{height:.0} {text_scale:.1}", language.tag());
            let faults =
                faults(driver.board(), driver.layout(), &driver.content(), room, text_scale);
            found.extend(faults.into_iter().map(|fault| format!("{place}: {fault}")));
        }
    }
    found
}

fn assert_fits_everywhere(name: &str) {
    let (mut found, mut random, mut looks) = (Vec::new(), fastrand::Rng::with_seed(1), 0);
    tour(name, |driver, screen| {
        found.extend(faults_everywhere(driver, screen, &mut random));
        looks += 1;
    });
    assert!(looks > 0 && found.is_empty(), "{} faults:\n{}", found.len(), found.join("\n"));
}

#[test]
fn house_rules_fit_everywhere() {
    assert_fits_everywhere("house-rules");
}

#[test]
fn a_game_fits_everywhere() {
    assert_fits_everywhere("game");
}

#[test]
fn screens_without_a_board_fit_everywhere() {
    assert_fits_everywhere("pages");
}

#[test]
fn a_tournament_fits_everywhere() {
    assert_fits_everywhere("tournament");
}

#[test]
fn a_chart_of_any_size_fits_everywhere_and_a_projector_shows_all_of_it() {
    let (mut found, mut random) = (Vec::new(), fastrand::Rng::with_seed(1));
    for (size, format, chart) in [9, 32, 64]
        .into_iter()
        .flat_map(|it| [(it, "Knockout", "The bracket"), (it, "Swiss", "The table")])
    {
        let mut driver = Driver::new();
        driver.draw(&super::tournaments::class(size), format);
        driver.press(chart);
        driver.resize((1920.0, 1080.0, 1.0));
        let names = driver
            .layout()
            .tiles
            .iter()
            .flat_map(|tile| &tile.texts)
            .filter(|it| it.text.starts_with("Pupil"));
        assert!(
            names.filter(|it| it.size >= 14.0 && it.text.len() == 8).count() >= size,
            "{size} {format}"
        );
        if size < 64 {
            found.extend(faults_everywhere(&mut driver, &format!("{format} {size}"), &mut random));
        }
    }
    found.retain(|fault| !fault.ends_with("the sheet scrolls"));
    assert!(found.is_empty(), "{} faults:\n{}", found.len(), found.join("\n"));
}

#[test]
fn a_game_face_to_face_fits_everywhere() {
    assert_fits_everywhere("face-to-face");
}

#[test]
fn a_game_by_message_fits_everywhere() {
    assert_fits_everywhere("by-message");
}

/// The first seeded game of random moves that has `player` to move after ten moves each, and is `wanted`.
fn game_in_progress(rules: &str, player: Side, wanted: impl Fn(&Game) -> bool) -> Game {
    let play = |seed| {
        let (mut game, mut random) =
            (Game::new(rules.parse().unwrap()), fastrand::Rng::with_seed(seed));
        while game.moves().len() < 20 || game.position().turn() != player {
            game.play(random.choice(game.legal_moves())?).unwrap();
        }
        Some(game).filter(|game| game.outcome().is_none() && wanted(game))
    };
    (0..10_000).find_map(play).unwrap()
}

#[test]
fn a_goal_fits_everywhere() {
    let has_trapped = |game: &Game| !game.position().trapped(game.rules()).is_empty();
    let fish = game_in_progress("len-choa", Side::Tigers, |_| true);
    let trapped = game_in_progress("aadu-puli-attam", Side::Tigers, has_trapped);
    let leopards = game_in_progress("len-choa-triangle", Side::Prey, |_| true);
    let (mut found, mut random) = (Vec::new(), fastrand::Rng::with_seed(1));
    for (screen, game, goal, shown) in [
        ("hold-out", &fish, json!({"hold-out": 25}), "Held out 10 of 25"),
        ("hold-out-trapped", &trapped, json!({"hold-out": 40}), "1 trapped · Held out 10 of 40"),
        ("win-within", &leopards, json!({"win-within": 12}), "Move 10 of 12"),
        ("goal-missed", &leopards, json!({"win-within": 7}), "Goal missed"),
    ] {
        let mut driver = at_board(game, goal);
        driver.see(shown);
        found.extend(faults_everywhere(&mut driver, screen, &mut random));
    }
    assert!(found.is_empty(), "{} faults:\n{}", found.len(), found.join("\n"));
}

#[test]
fn lessons_and_reviews_fit_everywhere() {
    assert_fits_everywhere("coach");
}

#[test]
fn reports_ratings_and_courses_fit_everywhere() {
    assert_fits_everywhere("club");
}

fn friends_in(window: Window) -> Driver {
    let mut driver = Driver::new();
    driver.configure("en", false, true);
    driver.resize(window);
    driver.steps("press Play a friend; press Pass the device; press Start");
    driver
}

#[test]
fn the_board_keeps_still_through_moves_and_refusals() {
    for window in DEVICES.into_iter().flat_map(|size| both_ways(size, 1.0)) {
        let mut driver = friends_in(window);
        let slab = sprites(driver.board().unwrap())[0];
        for turn in ["tap a1", "tap b1", "tap c3", "drag a1 c1", "move z9", "tap c3"] {
            driver.steps(turn);
            assert_eq!(sprites(driver.board().unwrap())[0], slab, "{window:?}, {turn}");
        }
        driver.hear("Goat placed on c3.");
    }
}

#[test]
fn a_tall_phone_gives_each_goat_in_hand_its_own_place_to_be_dragged_from() {
    let mut driver = friends_in((412.0, 867.0, 1.0));
    let (sprites, scene) = (sprites(driver.board().unwrap()), rect(driver.layout().scene));
    let hand: Vec<&Rect> = sprites.iter().filter(|piece| piece.y0 > sprites[0].y1).collect();
    assert!(hand.len() == 20 && hand.iter().all(|goat| goat.width() >= 30.0));
    let from = hand[19].center() - scene.origin();
    driver.send(Event::Touch {
        phase: TouchPhase::Down,
        finger: 0,
        x: from.x as f32,
        y: from.y as f32,
    });
    driver.touch(TouchPhase::Move, 0, "c4");
    driver.touch(TouchPhase::Up, 0, "c4");
    driver.hear("Goat placed on c4.");
}

#[test]
fn the_moves_so_far_are_listed_on_request_where_there_is_room() {
    for (window, listed) in [
        ((1280.0, 752.0, 1.0), true),
        ((800.0, 1232.0, 1.0), true),
        ((412.0, 867.0, 1.0), true),
        ((360.0, 592.0, 1.0), false),
    ] {
        let mut driver = friends_in(window);
        driver.play("c3 a1b1 d1");
        assert!(driver.layout().tiles.iter().all(|tile| tile.id != "history"));
        driver.steps("press More; press Settings; press Moves written under the board; back");
        let history = driver.layout().tiles.iter().find(|tile| tile.id == "history");
        assert_eq!(history.map(|tile| &*tile.label), listed.then_some("Moves 1. c3 a1b1 2. d1"));
    }
}

#[test]
fn measured_widths_replace_guesses_and_absurd_ones_are_ignored() {
    let tiles = |stretch: f32| {
        let mut driver = friends_in((320.0, 520.0, 1.0));
        let guessed = driver.layout().unmeasured.iter().cloned();
        let widths = guessed.map(|text| TextWidth { ems: text.ems * stretch, ..text }).collect();
        driver.send(Event::TextMeasured { widths });
        assert_eq!(driver.layout().unmeasured, []);
        driver.layout().tiles.clone()
    };
    assert_ne!(tiles(2.5), tiles(1.0));
    assert!([0.0, -1.0, f32::NAN, f32::INFINITY].map(tiles).iter().all(|it| *it == tiles(-2.0)));
}

#[test]
fn any_window_gives_a_finite_layout() {
    let mut driver = friends_in((400.0, 800.0, 1.0));
    let lengths = [0.0, -5.0, 150.0, 1e9, f32::NAN];
    for (width, height) in
        lengths.into_iter().flat_map(|width| lengths.map(|height| (width, height)))
    {
        driver.resize((width, height, width));
        let tiles = &driver.layout().tiles;
        assert!(tiles.iter().all(|tile| rect(tile.frame).is_finite()));
        assert_eq!(tiles.iter().map(|tile| &tile.id).collect::<BTreeSet<_>>().len(), tiles.len());
    }
}

#[test]
fn back_is_a_tile_and_a_shortcut_presses_only_what_is_offered() {
    let mut driver = friends_in((400.0, 800.0, 1.0));
    let back = driver.layout().tiles.iter().find(|tile| tile.label == "Back").unwrap();
    let back = Event::Press { action: back.action.clone().unwrap() };
    driver.keystroke("M");
    driver.keystroke("v");
    driver.send(back.clone());
    assert!(driver.view.dialog.is_some() && driver.view.trail.len() == 1);
    driver.send(Event::Back);
    driver.send(back);
    assert!(driver.view.trail.is_empty());
}

#[test]
fn a_win_is_celebrated_unless_motion_is_reduced() {
    for reduced_motion in [false, true] {
        let mut driver = Driver::new();
        driver.configure("en", false, reduced_motion);
        driver.steps("press Play a friend; press Len Choa triangle; press Start");
        driver.steps("tap c4 a2 b4 a3 a2 a4 a3; wait 900");
        let drawings =
            |driver: &Driver| -> Vec<Drawing> { driver.board().unwrap().scene.drawings.clone() };
        let (during, asks_for_frames) = (drawings(&driver), driver.view.wake_in_ms == Some(0));
        driver.wait(300);
        assert_eq!(
            (asks_for_frames, during != drawings(&driver)),
            (!reduced_motion, !reduced_motion)
        );
        driver.await_card();
        assert_eq!(driver.view.wake_in_ms, None);
    }
}

/// The least distance between two points of the board.
fn closest_points(driver: &Driver) -> f32 {
    let spots = &driver.board().unwrap().scene.spots;
    let pairs = spots
        .iter()
        .enumerate()
        .flat_map(|(at, one)| spots[..at].iter().map(move |other| (one, other)));
    pairs.map(|(one, other)| (one.x - other.x).hypot(one.y - other.y)).fold(f32::MAX, f32::min)
}

#[test]
fn on_a_phone_of_360_by_640_every_games_points_are_a_finger_apart_and_no_pieces_touch() {
    let (whole, under_bars) = (640.0, 640.0 - SYSTEM_BARS);
    for language in Language::ALL {
        for game in ["Bagh-Chal", "Len Choa", "Len Choa triangle", "Aadu Puli Attam"] {
            for (way_in, height) in [
                ("press Next opponent: Cub", under_bars),
                ("press Play a friend; press Start", under_bars),
                ("press Play a friend; press Face to face; press Start", whole),
                ("press Today's puzzle", whole),
                ("press Lessons; press The moves", whole),
            ] {
                let mut driver = Driver::new();
                driver.steps(&format!("press {game}; {way_in}"));
                driver.configure(language.tag(), false, true);
                driver.resize((360.0, height, 1.0));
                driver.measure_tamil();
                let (apart, sprites) = (closest_points(&driver), sprites(driver.board().unwrap()));
                assert!(apart >= 48.0, "{language:?}, {game}, {way_in}: {apart}");
                assert!(sprites[1..].iter().all(|piece| piece.width() < 0.96 * f64::from(apart)));
            }
        }
    }
}

#[test]
fn the_guard_does_not_move_the_board() {
    for window in DEVICES.into_iter().flat_map(|size| both_ways(size, 1.0)) {
        let mut driver = Driver::with_settings(r#""guard": true"#);
        driver.resize(window);
        driver.press("Next opponent: Cub");
        let slab = sprites(driver.board().unwrap())[0];
        driver.steps("tap b1; see Look out!");
        assert_eq!(sprites(driver.board().unwrap())[0], slab, "{window:?}");
    }
}

#[test]
fn the_card_of_a_win_with_a_gift_fits_everywhere() {
    let mut driver = Driver::with_settings(super::climbing::QUICK);
    driver.press("Buffalo, level 3");
    driver.win();
    driver.see("Try your new board");
    let found = faults_everywhere(&mut driver, "gift", &mut fastrand::Rng::with_seed(1));
    assert!(found.is_empty(), "{} faults:\n{}", found.len(), found.join("\n"));
}

#[test]
fn a_capture_lies_in_a_tally_on_a_phone_of_360_by_640() {
    let mut driver = friends_in((360.0, 640.0 - SYSTEM_BARS, 1.0));
    driver.play("b1 a1c1");
    let sprites = sprites(driver.board().unwrap());
    assert_eq!(sprites.iter().filter(|piece| piece.y1 < sprites[0].y0).count(), 1);
}
