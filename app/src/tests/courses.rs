//! Courses, and the run of puzzles.

use baghchal_core::coach::training::Course;
use baghchal_core::coach::{Puzzle, Survey};
use baghchal_core::engine::{Cancel, Engine};
use baghchal_core::rules::{Game, GameKind, Move, Position};

use super::driver::Driver;
use crate::{Effect, Event};

const DAY_MS: i64 = 24 * 60 * 60 * 1000;

fn letters(game: &Game) -> String {
    let text = game.position().to_text(game.rules());
    text.split(' ').next().unwrap().replace('/', "").replace('X', ".")
}

fn survey(game: &Game, engine: &mut Engine) -> Survey {
    Survey::new(game.clone(), engine, &Cancel::new())
}

impl Driver {
    fn open_course(&mut self, index: usize) {
        self.go_home();
        self.press_all(&["More", "Learn", "Courses"]);
        let action = self.buttons()[index].1.to_owned();
        self.send(Event::Press { action });
    }

    /// Plays the best move until the drill that begins with `game` is over.
    fn play_drill(&mut self, mut game: Game, engine: &mut Engine) {
        assert_eq!(self.letters(), letters(&game));
        while !self.can_press("Study") {
            let best = survey(&game, engine).moves()[0].0;
            game.play(best).unwrap();
            self.play(&best.to_string());
            self.wait(2000);
            let is_shown = |&reply: &Move| {
                let next = game.position().after(game.rules(), reply);
                letters(&Game::from_position(*game.rules(), next)) == self.letters()
            };
            if let Some(reply) = game.legal_moves().into_iter().find(is_shown) {
                game.play(reply).unwrap();
            }
            assert!(game.moves().len() <= 16, "{game:?}");
        }
    }
}

fn start(course: usize, drill: usize) -> Game {
    let drill = &Course::all()[course].drills[drill];
    Game::from_position(drill.rules, drill.position)
}

#[test]
fn each_game_has_three_courses_and_every_drill_can_be_finished() {
    let games = Vec::from_iter(Course::all().iter().map(|it| it.game));
    assert_eq!(games, [[GameKind::BaghChal; 3], [GameKind::AaduPuliAttam; 3]].concat());
    let (mut driver, mut engine) = (Driver::new(), Engine::new());
    for (index, course) in Course::all().iter().enumerate() {
        driver.open_course(index);
        for drill in 0..course.drills.len() {
            driver.play_drill(start(index, drill), &mut engine);
            driver.press(if drill + 1 < course.drills.len() { "Continue" } else { "Done" });
        }
        driver.see(&format!("Done: {0} of {0}", course.drills.len()));
    }
}

#[test]
fn every_sound_move_is_accepted_and_no_other() {
    let (game, mut driver) = (start(0, 2), Driver::new());
    let survey = survey(&game, &mut Engine::new());
    driver.open_course(0);
    for drill in 0..2 {
        driver.play_drill(start(0, drill), &mut Engine::new());
        driver.press("Continue");
    }
    let mut answers = Vec::new();
    for (mv, assessment) in survey.moves() {
        driver.play(&mv.to_string());
        let is_sound = assessment.verdict.value() == survey.moves()[0].1.verdict.value();
        assert_eq!(driver.can_press("Try again"), !is_sound, "{mv}");
        answers.push(is_sound);
        driver.press(&driver.app.text("exercise-restart"));
    }
    assert!(answers.contains(&true) && answers.contains(&false));
}

#[test]
fn a_failed_drill_comes_back_at_the_end_and_on_the_next_day() {
    let (mut driver, mut engine, count) =
        (Driver::new(), Engine::new(), Course::all()[2].drills.len());
    driver.open_course(2);
    driver.play(&survey(&start(2, 0), &mut engine).moves().last().unwrap().0.to_string());
    driver.press("Try again");
    for drill in 0..count {
        driver.play_drill(start(2, drill), &mut engine);
        driver.press("Continue");
    }
    for is_first_day in [true, false] {
        driver.play_drill(start(2, 0), &mut engine);
        driver.press("Done");
        driver.miss("To practise again");
        driver.wait(DAY_MS);
        assert_eq!(driver.shows("To practise again: 1"), is_first_day);
        driver.restart();
        driver.open_course(2);
    }
}

/// Those with the pieces that the board shows.
fn shown_puzzles(driver: &Driver) -> Vec<&'static Puzzle> {
    let same = |rules, position: &Position| {
        letters(&Game::from_position(rules, *position)) == driver.letters()
    };
    Puzzle::all().iter().filter(|it| same(*it.rules(), it.position())).collect()
}

#[test]
fn a_run_counts_solved_puzzles_for_three_minutes_and_keeps_its_best() {
    let mut driver = Driver::new();
    let run = ["More", "Learn", "Three-minute run"];
    driver.press_all(&run);
    driver.press("Start");
    for _ in 0..2 {
        let puzzle = shown_puzzles(&driver)[0];
        super::learning::solve(&mut driver, &puzzle.task);
        driver.wait(1000);
    }
    let task = &shown_puzzles(&driver)[0].task;
    let wrong = task.position.moves(&task.rules).into_iter().find(|&mv| !task.accepts(mv));
    driver.play(&wrong.unwrap().to_string());
    driver.steps("wait 2000; wait 2000; wait 1000; see Solved: 2");
    assert!(!shown_puzzles(&driver).iter().any(|it| it.task.position == task.position));

    driver.steps("background; wait 600000; foreground; wait 120000; miss Time is up; wait 60000");
    driver.see("Time is up. Solved: 2. A new best!");
    assert!(
        driver
            .effects
            .iter()
            .any(|it| matches!(it, Effect::Announce { text } if text.starts_with("Time is up")))
    );
    driver.steps("press Start; wait 180000; see Solved: 0.; miss A new best");
    driver.restart();
    driver.press_all(&run);
    driver.see("Your best: 2");
}
