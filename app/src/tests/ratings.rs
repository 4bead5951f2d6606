//! The rating, the opponent that matches it, and the most common mistake.

use baghchal_core::rules::{Rules, Side};

use super::driver::Driver;
use crate::model::{Ladder, Ratings};

const RESIGN: &str = "wait 1000; press More; press Resign; press Resign";

impl Driver {
    fn ratings(&mut self, rules: &str, side: Side) -> Vec<u16> {
        let (ratings, rules) =
            (Ratings::load(&mut self.app.cx.store), rules.parse::<Rules>().unwrap());
        self.wait(0);
        ratings.history(&rules, side, self.now.unix_ms).iter().map(|it| it.value()).collect()
    }
}

#[test]
fn a_game_moves_the_rating_of_its_own_game_and_side_once_and_outlives_its_file() {
    let mut driver = Driver::new();
    driver.steps(&format!("press Next opponent: Cub; move c1; {RESIGN}"));
    driver.restart();
    let history = driver.ratings("bagh-chal", Side::Prey);
    assert!(history.len() == 2 && history[1] < history[0], "{history:?}");
    assert_eq!(driver.ratings("bagh-chal", Side::Tigers).len(), 1);
    assert_eq!(driver.ratings("len-choa", Side::Prey).len(), 1);

    let folder = driver.folder.as_ref().unwrap().path().to_owned();
    std::fs::remove_file(folder.join("ratings.json")).unwrap();
    driver.restart();
    assert_eq!(driver.ratings("bagh-chal", Side::Prey), history);
    std::fs::remove_dir_all(folder.join("games")).unwrap();
    driver.restart();
    assert_eq!(driver.ratings("bagh-chal", Side::Prey), history);
}

#[test]
fn a_game_with_help_or_against_a_friend_is_not_rated() {
    for game in [
        format!("press Next opponent: Cub; press Hint; move c1; {RESIGN}"),
        format!("press Next opponent: Cub; move b1; wait 1000; press Undo; move c1; {RESIGN}"),
        "press Play a friend; press Start; move c1; press More; press Resign; press Player 1 resigns".into(),
    ] {
        let mut driver = Driver::new();
        driver.steps(&game);
        assert!(driver.result().is_some() && Ratings::load(&mut driver.app.cx.store).is_empty(), "{game}");
    }
}

#[test]
fn a_close_game_follows_the_rating_through_a_restart_and_is_no_step_of_the_climb() {
    let mut driver = Driver::with_settings(r#""guard": true"#);
    let first = driver.ratings("bagh-chal", Side::Prey)[0];
    let rated =
        |driver: &Driver, rating: u16| format!("rated {}", driver.app.cx.env.words.number(rating));
    driver.steps("press More; press Your rating; see No rated game yet; press Play a close game; move b1; wait 1000");
    driver.restart();
    driver.send(crate::Event::Launched);
    driver.see(&rated(&driver, first));
    driver.steps(RESIGN);
    driver.await_card();
    let second = driver.ratings("bagh-chal", Side::Prey)[1];
    driver.see("Your rating is now ");
    driver.press("Rematch");
    driver.see(&rated(&driver, second));
    assert!(second < first && Ladder::load(&mut driver.app.cx.store).is_empty());
}

#[test]
fn results_name_the_most_common_mistake_and_lead_to_its_puzzles() {
    let mut driver = Driver::new();
    driver.steps(&format!("press Next opponent: Cub; move b1; {RESIGN}"));
    driver.go_home();
    driver.steps("press Your games; press Results; see 1 of 1 found in your games");
    driver.press("Leaving a piece open to attack");
    driver.see("Find the one move that keeps every goat safe.");
}
