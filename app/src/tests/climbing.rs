//! From the first launch up the levels.

use baghchal_core::coach::training::Lesson;
use baghchal_core::engine::Level;
use baghchal_core::rules::{GameKind, Position};

use super::driver::Driver;
use super::learning::solve;
use crate::text::{Language, Words, first_game, level_picture};
use crate::{Event, picture};

/// One capture wins, so that a game is short.
pub(super) const QUICK: &str =
    r#""rules": "bagh-chal,captures=1", "side": "tigers", "level": 1, "lessons_offered": true"#;

impl Driver {
    /// Plays the tigers to the end, taking any capture and otherwise a move that the seed picks.
    pub(super) fn win(&mut self) {
        let mut random = fastrand::Rng::with_seed(1);
        self.wait(1000);
        while self.result().is_none() {
            let (rules, letters) = (self.app.cx.env.settings.rules, self.letters());
            let rows: Vec<_> = letters.as_bytes().chunks(5).map(String::from_utf8_lossy).collect();
            let in_hand = 20 - letters.matches('G').count();
            let text = format!("{} t @{in_hand} c0", rows.join("/").replace('.', "X"));
            let moves = Position::parse(&rules, &text).unwrap().moves(&rules);
            let capture = moves.iter().find(|mv| !mv.captures(rules.board()).is_empty());
            self.play(
                &capture.unwrap_or(&moves[random.u32(..moves.len() as u32) as usize]).to_string(),
            );
            self.wait(1000);
            self.wait(1000);
        }
        self.await_card();
        self.see("You win!");
    }

    fn resign(&mut self) {
        self.press_all(&["More", "Resign", "Resign"]);
    }
}

#[test]
fn a_newcomer_goes_from_one_question_through_a_lesson_and_restarts_into_a_guarded_game() {
    let mut driver = Driver::new();
    driver.send(Event::Launched);
    driver.see("Do you know Bagh-Chal?");
    driver.press("No, teach me");
    let steps = &Lesson::of(GameKind::BaghChal).next().unwrap().steps;
    for (number, step) in (1..).zip(steps) {
        driver.restart();
        driver.send(Event::Launched);
        solve(&mut driver, &step.task);
        driver.press(if number < steps.len() { "Continue" } else { "Play your first game" });
    }
    driver.see("Cub, level 1");
    assert!(driver.app.cx.env.settings.guard && driver.view.trail.len() == 1);
}

#[test]
fn the_question_is_asked_once_however_it_is_answered_and_never_of_one_who_has_played() {
    let answers: [fn(&mut Driver); 3] =
        [|it| it.press("Yes, I know it"), |it| it.send(Event::Back), |it| it.press("No, teach me")];
    for answer in answers {
        let mut driver = Driver::new();
        driver.send(Event::Launched);
        answer(&mut driver);
        driver.restart();
        driver.send(Event::Launched);
        driver.go_home();
        driver.restart();
        driver.see("Next opponent");
        driver.miss("New here?");
    }
    let mut driver = Driver::new();
    driver.play("c1");
    driver.go_home();
    driver.restart();
    driver.send(Event::Launched);
    driver.see("Continue");
}

#[test]
fn the_first_game_follows_the_language() {
    for words in Language::ALL.map(Words::new) {
        assert_eq!(first_game(&words).to_string(), say!(words, "first-game"));
    }
    let mut driver = Driver::new();
    driver.configure("th", false, false);
    driver.send(Event::Launched);
    driver.press("เล่นเป็น");
    driver.configure("en", false, false);
    assert_eq!(driver.view.screen.title, "Len Choa");
    driver.see("You play the fish");
}

#[test]
fn every_level_has_a_face_of_its_own_for_each_mood() {
    let faces = (1..=Level::MAX.get()).map(level_picture);
    let moods =
        faces.flat_map(|face| ["", "-glad", "-worried", "-sad"].map(|mood| face.clone() + mood));
    let pictures: Vec<_> = moods.map(|name| picture(&name).expect(&name)).collect();
    assert!(pictures.iter().enumerate().all(|(index, it)| !pictures[..index].contains(it)));
}

#[test]
fn a_win_brings_on_the_next_level_and_outlives_its_game() {
    let mut driver = Driver::with_settings(QUICK);
    driver.press("Next opponent: Cub");
    driver.win();
    driver.see("Next opponent: Monkey");
    driver.go_home();
    driver.press_all(&["Your games", "Delete games", "Tigers against level 1", "Delete"]);
    driver.restart();
    driver.see("Next opponent: Monkey");
    driver.press_all(&["Your games", "Results"]);
    driver.see("Bagh-Chal (");
    driver.see("1 won · 0 drawn · 0 lost");
    driver.go_home();
    driver.press_all(&["More", "Your climb"]);
    driver.see("1 of 8 beaten");

    // It counts for its own side and rules only, and no level is locked.
    driver.press("Bagh-Chal");
    driver.miss("Beaten");
    driver.press("White Tiger, level 8");
    assert!(driver.board().is_some());
}

#[test]
fn two_losses_running_bring_an_offer_of_the_level_below_and_one_does_not() {
    let mut driver = Driver::new();
    for losses in 1..=2 {
        driver.go_home();
        driver.press("Buffalo, level 3");
        driver.play("c1");
        driver.resign();
        assert_eq!(driver.shows("Play Monkey"), losses == 2);
    }
}

#[test]
fn a_practice_game_is_listed_as_one_and_is_not_counted() {
    let mut driver = Driver::new();
    driver.holds_work = true;
    driver.press_all(&["More", "Learn", "Set up a position", "Study", "Play on", "Start"]);
    driver.play("c1");
    driver.resign();
    driver.go_home();
    driver.press("Your games");
    driver.see("(practice)");
    driver.press("Results");
    driver.miss("1 lost");
}

#[test]
fn a_saved_ladder_opens_without_its_games() {
    let folder = tempfile::tempdir().unwrap();
    let saved = include_str!("../../../tests/saved/v2/ladder.json");
    std::fs::write(folder.path().join("ladder.json"), saved).unwrap();
    let mut driver = Driver::in_folder(folder);
    driver.see("Next opponent: Buffalo");
    driver.press_all(&["More", "Your climb"]);
    driver.see("2 of 8 beaten · 1 without help");
    driver.see("Beaten with no hint or undo. Misses most");
    driver.see("Beaten. Spots about half");
}
