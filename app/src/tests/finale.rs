//! The opponent's face, and the card that ends a game.

use super::climbing::QUICK;
use super::driver::Driver;
use crate::{Effect, Haptic, Sound};

#[test]
fn the_opponents_face_follows_the_game_and_the_result_names_it() {
    let mut driver = Driver::with_settings(r#""rules": "len-choa-triangle,captures=1""#);
    driver.press("White Tiger, level 8");
    assert!(driver.pictures().contains(&"level-8"));
    driver.steps("move a2; see White Tiger is thinking; wait 1000");
    assert!(driver.pictures().contains(&"level-8-glad"));
    assert_eq!(driver.result(), Some("White Tiger wins"));

    let mut driver = Driver::with_settings(QUICK);
    driver.press("Next opponent: Cub");
    driver.win();
    assert!(driver.pictures().contains(&"level-1-sad"));
}

#[test]
fn the_face_answers_a_threat_and_a_capture_on_either_side() {
    use baghchal_core::rules::Side::{Prey, Tigers};
    for (player, moves, face) in [
        (Tigers, "a3 b1a2", "level-5-worried"),
        (Tigers, "a2 b1a3", "level-5-sad"),
        (Prey, "c4 b1a2 b4 a2a3 a2 a3a4", "level-5-worried"),
        (Prey, "a2 b1a3", "level-5-glad"),
    ] {
        let state = super::accounts::game(player, None, moves);
        let driver = super::goals::opened(&state, r#""lessons_offered": true"#);
        assert!(driver.pictures().contains(&face), "{moves}: {:?}", driver.pictures());
    }
}

#[test]
fn a_capture_sounds_and_thumps_together_as_the_tiger_lands() {
    let mut driver = Driver::new();
    driver.steps("press Play a friend; press Start; move b1; wait 1000; move a1c1");
    driver.effects.clear();
    driver.wait(300);
    assert_eq!(driver.effects, []);
    driver.wait(100);
    assert_eq!(
        driver.effects,
        [Effect::Play { sound: Sound::Capture }, Effect::Vibrate { haptic: Haptic::Heavy }]
    );
}

#[test]
fn the_board_is_shown_first_and_then_a_card_that_keeps_the_score_and_can_be_put_away() {
    for way_out in ["press See the board", "tap b2"] {
        let mut driver = Driver::new();
        driver.steps(
            "press Play a friend; press Len Choa triangle; press Start; tap c4 a2 b4 a3 a2 a4 a3",
        );
        driver.steps("tap b2; see Player 1 wins!; miss Rematch");
        driver.await_card();
        driver.steps("see Player 1: 1 · Player 2: 0; board ./L../L../TLL");
        assert!(["Rematch", "Review", "Share"].iter().all(|it| driver.can_press(it)));
        assert!(driver.pictures().contains(&"cage") && driver.view.wake_in_ms.is_none());
        driver.steps(&format!("{way_out}; miss See the board; press Show why"));
    }
}

#[test]
fn a_win_puts_a_medal_on_the_road_that_stays_when_the_player_changes_sides() {
    let mut driver = Driver::with_settings(QUICK);
    driver.press("Next opponent: Cub");
    driver.win();
    assert!(driver.pictures().contains(&"medal-gold"));
    driver.go_home();
    for side in ["tigers", "goats"] {
        driver.steps(&format!("see You play the {side}; see Next opponent: Monkey"));
        assert!(driver.pictures().contains(&"medal-gold"));
        driver.press("Change sides");
    }
}

#[test]
fn the_third_level_gives_a_second_look_which_settings_turns_off_again() {
    let mut driver = Driver::with_settings(QUICK);
    driver.press("Buffalo, level 3");
    driver.win();
    driver.press("Try your new board");
    driver.restart();
    assert!(
        ["board-slate-light", "stone", "pebble"].iter().all(|it| driver.pictures().contains(it))
    );
    driver.steps("press More; press Settings; press Bagh-Chal; back");
    assert!(driver.pictures().contains(&"board-brass-light"));
}

#[test]
fn a_loss_is_kind_and_offers_the_moment_to_try_again() {
    let mut driver = Driver::with_settings(r#""rules": "len-choa-triangle,captures=1""#);
    driver.steps("press White Tiger, level 8; move a2; wait 1000");
    driver.await_card();
    driver
        .steps("see Good try!; press Try one move again; board T/.../.../...; move a4; see works!");
}
