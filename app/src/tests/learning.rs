//! Lessons and puzzles, worked through as a player would.

use baghchal_core::coach::Puzzle;
use baghchal_core::coach::training::{Lesson, Task, rating};

use super::driver::Driver;

/// The task of a newcomer's daily puzzle.
fn daily(day: i64) -> Task {
    rating::daily(day, baghchal_core::rules::Rules::default().kind(), rating::NEWCOMER).task
}

/// Plays the player's moves of `task`, and waits for each reply.
pub(super) fn solve(driver: &mut Driver, task: &Task) {
    for mv in task.line().iter().step_by(2) {
        driver.play(&mv.to_string());
        driver.wait(1200);
    }
}

#[test]
fn every_lesson_can_be_finished_in_every_language_and_stays_finished() {
    for language in crate::text::Language::ALL.map(|language| language.tag()) {
        let mut driver = Driver::new();
        driver.configure(language, false, false);
        driver.press(&driver.app.text("lessons"));
        let mut listed = Vec::from_iter(Lesson::all());
        listed.sort_by_key(|lesson| lesson.game != driver.app.cx.env.own_rules().kind());
        for (index, lesson) in listed.into_iter().enumerate() {
            let action = driver.buttons()[index].1.to_owned();
            driver.send(crate::Event::Press { action });
            for (number, step) in (1..).zip(&lesson.steps) {
                solve(&mut driver, &step.task);
                if number < lesson.steps.len() {
                    driver.press(&driver.app.text("continue"));
                }
            }
            driver.see(&driver.app.text("lesson-complete"));
            driver.send(crate::Event::Back);
        }
        driver.restart();
        driver.press_all(&["More", "Learn"]);
        driver.press("Lessons");
        let finished = driver.wording().into_iter().filter(|text| *text == "Finished");
        assert_eq!(finished.count(), Lesson::all().len());
    }
}

#[test]
fn a_wrong_try_is_refuted_and_the_puzzle_then_counts_as_aided() {
    let (mut driver, task) = (Driver::new(), daily(0));
    driver.press_all(&["More", "Learn"]);
    driver.press("Today's puzzle");
    let start = driver.letters();
    let wrong = task.position.moves(&task.rules).into_iter().find(|&mv| !task.accepts(mv));
    driver.play(&wrong.unwrap().to_string());
    let after_the_try = driver.letters();
    driver.wait(1200);
    assert_ne!(driver.letters(), after_the_try);
    driver.press("Try again");
    assert_eq!(driver.letters(), start);
    solve(&mut driver, &task);
    driver.see("Solved!");
    driver.restart();
    driver.press_all(&["More", "Learn"]);
    driver.see(&format!("1 of {} solved", Puzzle::all().len()));
    driver.miss("at the first try");
}

#[test]
fn leaving_after_a_hint_or_a_wrong_try_gives_no_second_first_try() {
    let task = daily(0);
    let wrong = task.position.moves(&task.rules).into_iter().find(|&mv| !task.accepts(mv)).unwrap();
    for aid in [None, Some("Hint".to_owned()), Some(wrong.to_string())] {
        let mut driver = Driver::new();
        let open = |driver: &mut Driver| {
            ["More", "Learn", "Today's puzzle"].map(|label| driver.press(label))
        };
        open(&mut driver);
        match aid.as_deref() {
            Some("Hint") => driver.press("Hint"),
            other => driver.play(other.unwrap_or_default()),
        }
        driver.restart();
        open(&mut driver);
        solve(&mut driver, &task);
        assert_eq!(driver.shows("Solved at the first try!"), aid.is_none());
        assert_eq!(driver.shows("Your rating goes up"), aid.is_none());
        driver.press("Done");
        assert_eq!(driver.shows("1 at the first try"), aid.is_none());
    }
}

#[test]
fn the_next_puzzle_follows_the_rating() {
    let mut driver = Driver::new();
    ["More", "Learn", "Puzzles", "Next puzzle"].into_iter().for_each(|label| driver.press(label));
    let stock: Vec<&Puzzle> =
        Puzzle::all().iter().filter(|it| *it.rules() == Default::default()).collect();
    let mut ratings = Vec::new();
    for _ in 0..15 {
        let number: usize = driver.view.screen.title.split(' ').nth(1).unwrap().parse().unwrap();
        ratings.push(stock[number - 1].rating());
        solve(&mut driver, &stock[number - 1].task);
        driver.press("Next puzzle");
    }
    assert!(ratings.is_sorted() && ratings[0] <= 700 && ratings[14] >= 1000, "{ratings:?}");
}

#[test]
fn daily_puzzles_make_a_streak() {
    let mut driver = Driver::new();
    driver.press_all(&["More", "Learn"]);
    for day in 0..3 {
        driver.press("Today's puzzle");
        solve(&mut driver, &daily(day));
        driver.press("Done");
        driver.wait(24 * 3_600_000);
    }
    driver.see("3 days in a row");
    driver.wait(24 * 3_600_000);
    driver.miss("in a row");
}

#[test]
fn progress_saved_in_format_1_opens() {
    let folder = tempfile::tempdir().unwrap();
    let saved = include_str!("../../../tests/saved/v1/progress.json");
    std::fs::write(folder.path().join("progress.json"), saved).unwrap();
    let mut driver = Driver::in_folder(folder);
    driver.wait(20_801 * 24 * 3_600_000);
    driver.press_all(&["More", "Learn"]);
    driver.see(&format!("2 of {} solved · 1 at the first try", Puzzle::all().len()));
    driver.see("2 days in a row");
    driver.press("Lessons");
    driver.see("2 of 6 steps done");
}

#[test]
fn a_lesson_is_complete_only_with_all_of_its_steps() {
    let (mut driver, steps) = (Driver::new(), &Lesson::all()[0].steps);
    driver.press_all(&["More", "Learn", "Lessons"]);
    driver.send(crate::Event::Press { action: driver.buttons()[0].1.to_owned() });
    (1..steps.len()).for_each(|_| driver.press("Skip"));
    let (last, earlier) = steps.split_last().unwrap();
    solve(&mut driver, &last.task);
    for step in earlier {
        driver.miss("That ends this lesson");
        driver.press("Continue");
        solve(&mut driver, &step.task);
    }
    driver.see("That ends this lesson");
}

#[test]
fn a_change_of_rating_is_announced_once_whichever_way_it_goes() {
    let task = daily(0);
    let wrong = task.position.moves(&task.rules).into_iter().find(|&mv| !task.accepts(mv)).unwrap();
    for (aid, news) in [("", "goes up to"), ("Hint", "is now"), (&wrong.to_string(), "is now")] {
        let mut driver = Driver::new();
        driver.press("Today's puzzle");
        match aid {
            "" => solve(&mut driver, &task),
            "Hint" => driver.press(aid),
            _ => driver.play(aid),
        }
        driver.see(news);
        driver.hear(news);
        driver.press("Rules");
        driver.send(crate::Event::Back);
        if driver.can_press(&driver.app.text("exercise-restart")) {
            driver.press(&driver.app.text("exercise-restart"));
        }
        solve(&mut driver, &task);
        assert!(!format!("{:?}", driver.effects).contains("rating"), "{:?}", driver.effects);
    }
}

#[test]
fn a_screen_that_shows_the_day_asks_to_be_shown_again_at_local_midnight() {
    for way in [&[][..], &["More", "Learn"]] {
        let mut driver = Driver::new();
        driver.send(crate::Event::Configure {
            languages: Vec::new(),
            dark: false,
            reduced_motion: false,
            screen_reader: false,
            utc_offset_minutes: 345,
        });
        driver.press("Today's puzzle");
        solve(&mut driver, &daily(0));
        driver.press_all(&[&["Done"], way].concat());
        let solved = driver.app.text("puzzle-daily-solved");
        driver.wait(i64::from(driver.view.wake_in_ms.unwrap()) - 1);
        driver.see(&solved);
        driver.wait(1);
        driver.miss(&solved);
        assert_eq!(driver.now.unix_ms, (24 * 60 - 345) * 60_000);
    }
}
