//! Your games, Results, the climb and Home tell the same story of each game.

use std::fs;

use baghchal_core::engine::Goal;
use baghchal_core::rules::{Game, Side};

use super::driver::Driver;
use crate::Event;
use crate::model::store::GameFile;
use crate::model::{Decision, Entry, GameOptions, GameState, Opponent, SavedGame, TableRules};

/// The leopards trap the tiger in four moves.
pub(super) const TRAP: &str = "c4 b1a2 b4 a2a3 a2 a3a4 a3";
/// A leopard on a2 is taken at once, which ends the game.
const SUDDEN: &str =
    r#""rules": "len-choa-triangle,captures=1", "level": 8, "lessons_offered": true"#;

/// A game on the triangle against level 5.
pub(super) fn game(player: Side, goal: Option<Goal>, moves: &str) -> GameState {
    let opponent = Opponent::Computer { plays: !player, level: 5 };
    let options =
        GameOptions { opponent, table: TableRules::default(), practice: false, matched: None };
    let mut state = GameState::new(
        Game::new("len-choa-triangle".parse().unwrap()),
        options,
        1,
        crate::model::store::PlayerId::FIRST,
    );
    state.goal = goal;
    assert!(moves.split_whitespace().all(|mv| state.play(mv.parse().unwrap())));
    state
}

impl Driver {
    /// Saves a game's file and nothing else, as a crash might leave it.
    pub(super) fn add_game(&mut self, state: &GameState) {
        self.app.cx.store.write_game(&mut GameFile::New, &SavedGame::new(state, 0), 0);
        self.send(Event::Tick);
    }

    #[track_caller]
    fn see_in_list_and_results(&mut self, listed: &str, tally: &str) {
        self.go_home();
        self.press("Your games");
        self.see(listed);
        self.press("Results");
        self.see(tally);
        self.go_home();
    }
}

#[test]
fn a_draw_that_meets_the_goal_is_a_success_everywhere() {
    let mut state = game(Side::Tigers, Some(Goal::HoldOut(7)), "c4 b1a2");
    state.decide(Decision::AgreedDraw);
    let mut driver = Driver::new();
    driver.add_game(&state);
    driver.see_in_list_and_results("Goal reached!", "1 won · 0 drawn · 0 lost");
    driver.press_all(&["Your games", "Tiger against level 5"]);
    driver.see("Goal reached! · Both sides agreed");
}

#[test]
fn a_win_that_missed_its_goal_is_told_from_one_that_met_it() {
    for (moves, listed, tally, climb) in [
        (4, "Goal reached!", "1 won · 0 drawn · 0 lost", "1 of 8 beaten"),
        (3, "Won, but goal missed", "0 won · 0 drawn · 0 lost · 1 won with", "No level beaten"),
    ] {
        let mut driver =
            Driver::with_settings(r#""rules": "len-choa-triangle", "lessons_offered": true"#);
        driver.add_game(&game(Side::Prey, Some(Goal::WinWithin(moves)), TRAP));
        driver.see_in_list_and_results(listed, tally);
        driver.press_all(&["More", "Your climb"]);
        driver.see(climb);
    }
}

#[test]
fn a_loss_that_is_undone_stops_counting_and_a_win_is_final() {
    let mut driver = Driver::with_settings(SUDDEN);
    driver.press("White Tiger, level 8");
    driver.play("a2");
    driver.wait(1000);
    driver.see("White Tiger wins");
    driver.press("Undo");
    driver.see_in_list_and_results("Unfinished", "Finish a game, and");
    driver.press("Continue");
    driver.play("a2");
    driver.wait(1000);
    driver.see_in_list_and_results("White Tiger wins", "0 won · 0 drawn · 1 lost");

    assert!(!game(Side::Prey, None, TRAP).can_take_back(Side::Prey));
    assert!(game(Side::Prey, Some(Goal::WinWithin(3)), TRAP).can_take_back(Side::Prey));
}

#[test]
fn a_result_that_a_crash_kept_from_the_ladder_is_found_at_the_next_launch() {
    let mut driver =
        Driver::with_settings(r#""rules": "len-choa-triangle", "lessons_offered": true"#);
    let ladder = driver.folder.as_ref().unwrap().path().join("ladder.json");
    fs::write(ladder, r#"{"version": 1, "games": []}"#).unwrap();
    driver.add_game(&game(Side::Prey, None, TRAP));
    driver.restart();
    driver.see("Beaten with no hint or undo.");
}

#[test]
fn the_guards_warning_counts_as_help() {
    let mut driver = Driver::with_settings(&format!(r#"{SUDDEN}, "guard": true"#));
    driver.press("White Tiger, level 8");
    driver.play("a2");
    driver.wait(1000);
    driver.press("Think again");
    driver.play("a4");
    assert_eq!(driver.hints_counted(), 1);
}

#[test]
fn to_consult_the_computer_in_a_running_game_counts_as_help() {
    let ways: [(&[&str], u16); 4] = [
        (&["Moves", "Previous"], 0),
        (&["Moves", "Review"], 1),
        (&["Moves", "Play on from here", "Start"], 1),
        (&["More", "Resign", "Resign", "Review"], 0),
    ];
    for (presses, hints) in ways {
        let mut driver = Driver::with_settings(SUDDEN);
        driver.holds_work = true;
        driver.press("White Tiger, level 8");
        driver.play("a4");
        driver.press_all(presses);
        driver.restart();
        assert_eq!(driver.hints_counted(), hints, "{presses:?}");
    }
}

impl Driver {
    /// In the earliest game.
    fn hints_counted(&mut self) -> u16 {
        Entry::all(&mut self.app.cx.store).last().unwrap().game.help.unwrap().hints
    }
}

#[test]
fn no_game_but_one_against_the_computer_moves_the_next_opponent() {
    let others: [&[&str]; 3] = [
        &["Play a friend", "Len Choa", "Tiger"],
        &["More", "Play by message", "Len Choa", "Tiger"],
        &["More", "Learn", "Set up a position", "Study", "Play on", "White Tiger, level 8"],
    ];
    for presses in others {
        let mut driver = Driver::with_settings(
            r#""rules": "len-choa-triangle", "level": 5, "lessons_offered": true"#,
        );
        driver.holds_work = true;
        driver.add_game(&game(Side::Prey, None, TRAP));
        driver.press_all(presses);
        driver.press("Start");
        driver.go_home();
        driver.restart();
        for text in ["Next opponent: Owl", "You play the leopards", "Beaten with no hint"] {
            driver.see(text);
        }
        if presses[1] == "Len Choa" {
            driver.press_all(&["Play a friend", "Start"]);
            assert_eq!(driver.view.screen.title, "Len Choa");
        }
    }
}

#[test]
fn my_mistakes_reaches_past_other_games_and_drops_those_of_a_deleted_one() {
    let mut driver = Driver::new();
    let mut state = game(Side::Prey, None, "a2 b1a3");
    state.decide(Decision::Resigned(Side::Prey));
    driver.add_game(&state);
    (0..25).for_each(|_| driver.add_game(&game(Side::Tigers, None, "c4 b1a2")));
    driver.press_all(&["More", "Learn", "My mistakes"]);
    driver.see("1. Len Choa triangle · Leopards");
    driver.go_home();
    driver.press_all(&["Your games", "Delete games", "Leopards against level 5", "Delete"]);
    driver.go_home();
    driver.press_all(&["More", "Learn", "My mistakes"]);
    driver.see("Nothing to put right.");
}

#[test]
fn games_keep_their_pictures_while_they_can_be_deleted() {
    let mut driver = Driver::new();
    driver.add_game(&game(Side::Prey, None, TRAP));
    driver.press_all(&["Your games", "Delete games"]);
    assert!(matches!(driver.rows()[1], crate::ListRow::Button { picture: Some(_), .. }));
}
