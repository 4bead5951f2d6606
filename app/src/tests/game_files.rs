//! What opening, leaving and finishing a game does to its file.

use std::collections::BTreeMap;
use std::fs;

use super::driver::Driver;
use super::table::press_all;
use crate::{Effect, Event};

impl Driver {
    /// An app on a copy of this folder of `tests/saved`.
    pub(super) fn on_fixture(name: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let fixture = format!("{}/../tests/saved/{name}", env!("CARGO_MANIFEST_DIR"));
        fs::create_dir(folder.path().join("games")).unwrap();
        for inside in ["", "games"] {
            let entries = fs::read_dir(format!("{fixture}/{inside}")).unwrap().map(Result::unwrap);
            for file in entries.filter(|entry| entry.path().is_file()) {
                fs::copy(file.path(), folder.path().join(inside).join(file.file_name())).unwrap();
            }
        }
        Self::in_folder(folder)
    }
}

fn files(driver: &Driver) -> BTreeMap<String, serde_json::Value> {
    let folder = fs::read_dir(driver.folder.as_ref().unwrap().path().join("games")).unwrap();
    let read = |file: fs::DirEntry| {
        let contents = serde_json::from_slice(&fs::read(file.path()).unwrap()).unwrap();
        (file.file_name().into_string().unwrap(), contents)
    };
    folder.map(Result::unwrap).map(read).collect()
}

#[test]
fn looking_at_an_old_game_changes_nothing_and_back_returns_to_the_list() {
    let mut driver = Driver::new();
    press_all(&mut driver, &["Play a friend", "Options", "10 s", "Start"]);
    driver.play("c3");
    driver.send(Event::Back);
    driver.wait(3 * 24 * 3_600_000);
    driver.play("c1");
    driver.send(Event::Back);
    let before = files(&driver);
    press_all(&mut driver, &["Your games", "Player 1 and Player 2"]);
    driver.wait(5000);
    driver.send(Event::Back);
    driver.press("Player 1 and Player 2");
    driver.restart();
    driver.see("Hand the device to Player 2.");
    driver.send(Event::Back);
    assert_eq!(files(&driver), before);
}

#[test]
fn a_game_that_the_board_did_not_end_shows_its_result_when_reopened() {
    let endings: [(&[&str], _, _); 3] = [
        (&["More", "Resign", "Player 1 resigns"], "Player 2 wins!", "Player 1 resigned."),
        (&["More", "Offer a draw", "Player 1 offers a draw", "Player 2 agrees"], "Draw", "agreed"),
        (&[], "Player 1 wins!", "The tigers ran out of time."),
    ];
    for (presses, result, cause) in endings {
        let mut driver = Driver::new();
        press_all(&mut driver, &["Play a friend", "Options", "10 s", "Start"]);
        driver.play("c3");
        press_all(&mut driver, presses);
        driver.wait(10_000);
        driver.send(Event::Back);
        press_all(&mut driver, &["Your games", "Player 1 and Player 2"]);
        driver.see(result);
        driver.see(cause);
    }
}

#[test]
fn games_in_which_the_player_never_moved_do_not_pile_up() {
    let mut driver = Driver::new();
    for is_killed in [false, true, false] {
        press_all(&mut driver, &["Play the computer", "Tigers", "Start"]);
        driver.wait(1000);
        driver.see("19 goats in hand");
        if is_killed {
            driver.restart();
        }
        driver.send(Event::Back);
        assert_eq!(files(&driver).len(), 0);
    }
}

#[test]
fn hints_and_undos_are_counted_in_the_file() {
    let mut driver = Driver::new();
    press_all(&mut driver, &["Play the computer", "Len Choa triangle", "Start"]);
    driver.play("a4");
    driver.wait(1000);
    press_all(&mut driver, &["Hint", "Undo"]);
    driver.restart();
    driver.press("Hint");
    let (_, file) = files(&driver).pop_first().unwrap();
    assert_eq!(
        (&file["version"], &file["help"]),
        (&3.into(), &serde_json::json!({"hints": 2, "undos": 1}))
    );
}

/// These files must open whole for good: never change them.
#[test]
fn format_3_opens_whole() {
    let mut driver = Driver::on_fixture("v3");
    driver.see("You play the fish");
    let sent = driver.shares(&["Continue", "Send again"]);
    assert!(sent.contains("..c05.po7x2x6x6x2x1x0yu3xcya0x."), "{sent}");
    driver.go_home();
    press_all(&mut driver, &["Your games", "Hari, by message"]);
    driver.see("You both resigned at once.");
    driver.go_home();
    press_all(&mut driver, &["Play a friend", "Start"]);
    assert_eq!(driver.view.screen.title, "Aadu Puli Attam");
}

/// These files must open whole for good: never change them.
#[test]
fn format_2_opens_whole() {
    let mut driver = Driver::on_fixture("v2");
    press_all(&mut driver, &["Your games", "सीता and Ram"]);
    for text in ["सीता · 1 win", "Ram · 2 wins", "4:51", "2:46", "सीता offers a draw."]
    {
        driver.see(text);
    }
    driver.send(Event::Back);
    driver.press("Tigers against level 5");
    driver.see("You caught 1 goat.");
    driver.send(Event::Back);
    press_all(&mut driver, &["Gita, by message", "Send"]);
    driver.see("Gita · 1 win");
    driver.see("You offer a draw.");
    let sent = driver.effects.pop();
    assert!(
        matches!(sent, Some(Effect::Share { text, .. }) if text.contains("..c05.to7x1x3x3x0x0x1."))
    );
}

#[test]
fn a_game_of_format_1_goes_on_in_the_newest_format_with_all_that_it_held() {
    let name = "games/001798000300000-5f3a9c01.json";
    let old = fs::read(format!("{}/../tests/saved/v1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    fs::write(folder.path().join(name), &old).unwrap();
    let mut driver = Driver::in_folder(folder);
    driver.press("Continue");
    driver.play("b3b2");
    let (old, (_, new)): (serde_json::Value, _) =
        (serde_json::from_slice(&old).unwrap(), files(&driver).pop_first().unwrap());
    assert_eq!(
        (&new["version"], &new["moves"], new["help"].is_null()),
        (&3.into(), &"c1 b3b2".into(), true)
    );
    for kept in [
        "/rules",
        "/seed",
        "/terms/table",
        "/terms/opponent/friend/names",
        "/terms/opponent/friend/wins",
    ] {
        assert_eq!(new.pointer(kept), old.pointer(kept), "{kept}");
    }
}
