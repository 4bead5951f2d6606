//! Two people at one device, and the clocks.

use super::driver::Driver;
use crate::{Event, TileRole};

fn friends(choices: &[&str]) -> Driver {
    let mut driver = Driver::new();
    driver.press_all(&["Play a friend", "Options"]);
    driver.type_in("Player 1's name (optional)", "Sita");
    driver.type_in("Player 2's name (optional)", "Ram");
    for &choice in choices {
        // The choices may be on either side of the fold.
        if !driver.can_press(choice) {
            driver.press(if driver.can_press("Done") { "Done" } else { "Options" });
        }
        driver.press(choice);
    }
    driver.press("Start");
    driver
}

#[track_caller]
pub fn press_all(driver: &mut Driver, labels: &[&str]) {
    for label in labels {
        driver.press(label);
    }
}

const NEAR: bool = true;
const FAR: bool = false;

/// The labels of one player's tiles that have a role.
fn at_seat(driver: &Driver, near: bool, has_role: fn(&TileRole) -> bool) -> Vec<&str> {
    let tiles = driver.tiles().into_iter().filter(|tile| tile.upside_down != near);
    tiles.filter(|tile| has_role(&tile.role)).map(|tile| &*tile.label).collect()
}

fn status(driver: &Driver, near: bool) -> &str {
    at_seat(driver, near, |role| matches!(role, TileRole::Status | TileRole::Result))[0]
}

fn note(driver: &Driver, near: bool) -> Option<&str> {
    at_seat(driver, near, |role| matches!(role, TileRole::Note { .. })).pop()
}

fn prompts(driver: &Driver, near: bool) -> Vec<&str> {
    at_seat(driver, near, |role| matches!(role, TileRole::Button { prompt: true, .. }))
}

#[track_caller]
fn press_at(driver: &mut Driver, near: bool, label: &str) {
    let mut tiles = driver.tiles().into_iter().filter(|it| it.upside_down != near && it.enabled);
    let action = tiles.find(|tile| tile.label == label).expect(label).action.clone().unwrap();
    driver.send(Event::Press { action });
}

/// The near player's, and the far one's.
fn clocks(driver: &Driver) -> [&str; 2] {
    let mut tiles = driver.board().unwrap().layout.tiles.iter().rev();
    let mut next =
        || tiles.find(|it| matches!(it.role, TileRole::Clock { .. })).map(|it| &*it.label);
    [next().unwrap(), next().unwrap_or_default()]
}

#[test]
fn either_player_resigns_in_their_own_name_whoever_is_to_move() {
    for moves in ["c3", "c3 a1b1"] {
        for (loser, winner) in [("Sita", "Ram"), ("Ram", "Sita")] {
            let mut driver = friends(&[]);
            driver.play(moves);
            press_all(&mut driver, &["More", "Resign", &format!("{loser} resigns")]);
            driver.see(&format!("{winner} wins!"));
            driver.see(&format!("{loser} resigned. It took 1 move."));
        }
    }
}

#[test]
fn an_offer_stands_until_the_other_player_answers_or_moves() {
    let mut driver = friends(&[]);
    press_all(&mut driver, &["More", "Offer a draw", "Sita offers a draw"]);
    driver.play("c3");
    driver.restart();
    driver.see("Sita offers a draw. Ram, do you agree?");
    driver.play("a1b1");
    driver.miss("agree");
    press_all(&mut driver, &["More", "Offer a draw", "Ram offers a draw", "No"]);
    driver.see("Sita wants to play on.");
    press_all(&mut driver, &["More", "Offer a draw", "Ram offers a draw", "Sita agrees"]);
    driver.see("Both sides agreed to it.");
}

#[test]
fn an_offer_at_a_shared_device_can_be_withdrawn_and_not_made_twice() {
    for withdraw in [&["Withdraw"][..], &["More", "Withdraw"]] {
        let mut driver = friends(&[]);
        press_all(&mut driver, &["More", "Offer a draw", "Sita offers a draw", "More"]);
        assert!(!driver.can_press("Offer a draw"));
        driver.press("Cancel");
        press_all(&mut driver, withdraw);
        driver.miss("agree");
        driver.miss("wants to play on");
    }
}

#[test]
fn a_game_without_hints_gives_no_way_to_the_computer_until_it_ends() {
    let mut driver = friends(&["10 s"]);
    driver.play("c3");
    driver.press("Moves");
    assert!(!driver.can_press("Review") && !driver.can_press("Play on from here"));
    driver.send(Event::Back);
    press_all(&mut driver, &["More", "Resign", "Sita resigns", "See the board", "Moves"]);
    assert!(driver.can_press("Review") && driver.can_press("Play on from here"));
}

#[test]
fn a_take_back_returns_to_the_turn_of_whoever_asked() {
    for (asker, other, board) in
        [("Sita", "Ram", "T...T...............T...T"), ("Ram", "Sita", "T...T.......G.......T...T")]
    {
        let mut driver = friends(&[]);
        driver.play("c3 a1b1");
        press_all(&mut driver, &["Undo", &format!("{asker}'s move"), &format!("{other} agrees")]);
        assert_eq!(driver.letters(), board);
    }
}

#[test]
fn face_to_face_each_seat_has_its_own_words_and_buttons() {
    let mut driver = friends(&["Face to face"]);
    driver.play("c3");
    assert_eq!(status(&driver, NEAR), "Ram is to move.");
    assert_eq!(status(&driver, FAR), "Your turn: move a tiger.");
    driver.tap("c3");
    let warns = |near| at_seat(&driver, near, |role| *role == TileRole::Note { warns: true }).len();
    assert_eq!((warns(FAR), warns(NEAR)), (1, 0));

    press_at(&mut driver, NEAR, "More");
    driver.press("Offer a draw");
    assert_eq!(prompts(&driver, NEAR), ["Withdraw"]);
    assert_eq!(prompts(&driver, FAR), ["Agree", "No"]);
    assert!(note(&driver, FAR).unwrap().contains("Sita offers a draw."));
    press_at(&mut driver, NEAR, "Withdraw");
    press_at(&mut driver, NEAR, "Undo");
    press_at(&mut driver, FAR, "Agree");
    assert_eq!(driver.spot("c3").piece, None);

    press_at(&mut driver, FAR, "More");
    driver.press("Resign");
    assert!(driver.view.dialog.as_ref().unwrap().upside_down);
    driver.press("Resign");
    driver.press("See the board");
    assert_eq!(Some(status(&driver, NEAR)), Some("You win!"));
    assert_eq!(Some(status(&driver, FAR)), Some("Sita wins!"));
    press_at(&mut driver, FAR, "Rematch");
    assert_eq!(status(&driver, FAR), "Your turn: place a goat.");
}

#[test]
fn a_chain_is_stopped_from_the_seat_of_its_tiger() {
    let mut driver = friends(&["Variant: Traditional", "Straight chains", "Face to face"]);
    assert!(driver.view.screen.title.contains("Straight chains"));
    driver.play("b1 e1e2 d1");
    driver.tap("a1 c1");
    assert_eq!((prompts(&driver, NEAR), prompts(&driver, FAR)), (vec![], vec!["Stop here"]));
}

#[test]
fn a_game_clock_earns_its_increment_and_a_handicap_stays_with_its_player() {
    let mut driver = friends(&["Clock for the whole game", "3 min", "+5 s", "1:00"]);
    driver.wait(60_000);
    assert_eq!(clocks(&driver), ["3:00", "1:00"]);
    driver.press("I have it: start my clock");
    driver.wait(20_000);
    driver.play("c3");
    driver.wait(10_000);
    assert_eq!(clocks(&driver), ["2:45", "0:50"]);
    press_all(&mut driver, &["Undo", "Ram agrees"]);
    assert_eq!(clocks(&driver), ["2:40", "0:50"]);
    driver.play("c1");
    driver.wait(49_999);
    driver.miss("wins");
    driver.wait(1);
    driver.see("Sita wins!");
    driver.await_card();
    driver.press("Rematch");
    assert_eq!(clocks(&driver), ["3:00", "1:00"]);
}

#[test]
fn a_killed_game_keeps_its_time_and_waits_for_its_player() {
    for (choices, left) in [
        (["Play the computer", "Options", "10 s"], "3 s"),
        (["Play a friend", "Options", "Clock for the whole game"], "4:53"),
    ] {
        let mut driver = Driver::new();
        press_all(&mut driver, &choices);
        driver.press("Start");
        driver.tap("a1");
        (0..7).for_each(|_| driver.wait(1000));
        driver.restart();
        driver.wait(600_000);
        assert_eq!((clocks_of_near(&driver), driver.view.wake_in_ms), (left, None));
        driver.tap("a1");
        driver.wait(300_000);
        driver.see("The goats ran out of time.");
    }
}

fn clocks_of_near(driver: &Driver) -> &str {
    clocks(driver)[0]
}

#[test]
fn two_players_cannot_have_the_same_name() {
    for (first, second) in [("Sita", " sita "), ("Player 2", ""), ("", "player  1")] {
        let mut driver = Driver::new();
        driver.press_all(&["Play a friend", "Options"]);
        driver.type_in("Player 1's name (optional)", first);
        driver.type_in("Player 2's name (optional)", second);
        driver.see("The two players need different names.");
        assert!(driver.buttons().iter().all(|(label, _)| *label != "Start"));
    }
}

#[test]
fn a_tablet_offers_face_to_face_first() {
    let mut driver = Driver::new();
    driver.send(Event::WindowResized { width: 800.0, height: 1200.0, text_scale: 1.0 });
    driver.press("Play a friend");
    driver.see("Lay it flat between you.");
}
