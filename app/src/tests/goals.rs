//! Where a level sets a goal, the coach judges by it.

use baghchal_core::coach::Survey;
use baghchal_core::engine::{Cancel, Engine, Goal, GoalStatus, Level, Limits};
use baghchal_core::rules::{Game, Side};

use super::accounts::game;
use super::driver::Driver;
use crate::Event;
use crate::model::{GameOptions, GameState, Opponent, TableRules};

pub(super) fn opened(state: &GameState, settings: &str) -> Driver {
    let mut driver = Driver::with_settings(settings);
    driver.add_game(state);
    driver.press("Your games");
    let (_, action) = driver.buttons().into_iter().find(|it| it.0.contains("level")).unwrap();
    driver.send(Event::Press { action: action.to_owned() });
    driver
}

/// The review's words for each move.
fn review(state: &GameState) -> Vec<String> {
    let mut driver = opened(state, r#""names_points": true"#);
    if !state.is_over() {
        driver.press("Moves");
    }
    driver.press_all(&["Review", "Step through"]);
    if driver.can_press("First") {
        driver.press("First");
    }
    let words = |_| {
        driver.press("Next");
        driver.status()
    };
    state.game.moves().iter().map(words).collect()
}

#[test]
fn a_game_won_by_holding_out_is_never_called_lost() {
    for rules in ["len-choa", "len-choa-triangle", "aadu-puli-attam"] {
        let opponent = Opponent::Computer { plays: Side::Prey, level: 5 };
        let options =
            GameOptions { opponent, table: TableRules::default(), practice: false, matched: None };
        let mut state = GameState::new(
            Game::new(rules.parse().unwrap()),
            options,
            0,
            crate::model::store::PlayerId::FIRST,
        );
        state.goal = Some(Goal::HoldOut(5));
        let mut engine = Engine::new();
        while !state.is_over() {
            let (level, limits) = (Level::new(5).unwrap(), Limits::nodes(2000));
            let mv = engine.choose(&state.game, level, 1, &limits, &Cancel::new());
            assert!(state.play(mv.unwrap()));
        }
        assert_eq!(state.goal_status(), Some(GoalStatus::Met), "{rules}");
        let words = review(&state).join("\n");
        assert!(words.contains("reaches your goal"), "{words}");
        assert!(
            ["lost", "cannot save", "force a win"].iter().all(|it| !words.contains(it)),
            "{words}"
        );
    }
}

#[test]
fn a_move_that_keeps_the_win_and_lets_the_goal_go_is_a_mistake() {
    // Only a3 ends the game with the fourth move.
    let before = "c4 b1a2 b4 a2a3 a2 a3a4";
    let goal = Some(Goal::WinWithin(4));
    let words = review(&game(Side::Prey, goal, &format!("{before} c3 a4a3"))).remove(6);
    assert!(words.contains("hardly with your goal") && words.contains("Better was a3"), "{words}");
}

#[test]
fn a_hint_is_not_gloomy_while_the_goal_is_in_reach() {
    let gloomy_hints = |goal: Option<Goal>| {
        let state = game(Side::Tigers, goal, "a4 b1b2 c4");
        let mut driver = opened(&state, r#""names_points": true"#);
        let survey = Survey::new(state.game.clone(), &mut Engine::new(), &Cancel::new());
        let hint = survey.for_goal(state.player_goal()).hint(None).unwrap();
        driver.press_all(&["Hint", "Show move"]);
        driver.see(&hint.idea.mv.to_string());
        hint.verdict.value().winner() == Some(Side::Prey)
    };
    assert!(gloomy_hints(None) && !gloomy_hints(Some(Goal::HoldOut(3))));
}
