//! Several people on one device.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use super::climbing::QUICK;
use super::driver::Driver;
use super::faulty_disk::FaultyDisk;
use super::saving::open;
use crate::model::store::Disk;
use crate::{App, Effect, Event, hosted};

impl Driver {
    /// From Home, and back to it.
    pub(super) fn add_player(&mut self, face: &str, name: &str) {
        self.press_all(&["Settings", "Players", "New player", face]);
        self.type_in("Name (optional)", name);
        self.press("Done");
        self.go_home();
    }

    pub(super) fn switch_to(&mut self, name: &str) {
        self.press(name);
        if self.can_press("Yes, I know it") {
            self.press("Yes, I know it");
        }
    }

    /// The second seat's player resigns after one move.
    pub(super) fn beat(&mut self, loser: &str) {
        self.press_all(&["Play a friend", "Choose player 2", loser, "Start"]);
        self.play("c3");
        self.press_all(&["More", "Resign", &format!("{loser} resigns")]);
        self.go_home();
    }

    /// All that Your games and Results say.
    pub(super) fn history(&mut self) -> Vec<String> {
        self.go_home();
        let mut said = Vec::new();
        for label in ["Your games", "Results"] {
            self.press(label);
            said.extend(self.wording().into_iter().map(str::to_owned));
        }
        self.go_home();
        said
    }

    pub(super) fn has_in_history(&mut self, text: &str) -> bool {
        self.history().iter().any(|said| said.contains(text))
    }
}

/// Rabbit, who has beaten level 1 and then Sita; Sita; and Ram, who has begun a game against the computer.
pub(super) fn family() -> Driver {
    let mut driver = Driver::with_settings(QUICK);
    driver.press("Next opponent: Cub");
    driver.win();
    driver.go_home();
    driver.add_player("Owl", "Sita");
    driver.add_player("Yak", "Ram");
    driver.beat("Sita");
    driver.switch_to("Ram");
    driver.play("b1");
    driver.go_home();
    driver.switch_to("Rabbit");
    driver
}

pub(super) fn files_under(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).into_iter().flatten().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        match fs::read(entry.path()) {
            Ok(bytes) => drop(files.insert(name, bytes)),
            Err(_) => files.extend(
                files_under(&entry.path())
                    .into_iter()
                    .map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)),
            ),
        }
    }
    files
}

#[test]
fn somebody_who_plays_alone_sees_no_face_and_has_no_file_of_players() {
    let mut driver = Driver::with_settings(QUICK);
    driver.press("Next opponent: Cub");
    driver.win();
    assert!(!driver.has_in_history("Rabbit"));
    assert!(driver.pictures().iter().all(|picture| !picture.starts_with("face")));
    assert!(
        files_under(driver.folder.as_ref().unwrap().path())
            .keys()
            .all(|name| !name.starts_with("players"))
    );
}

#[test]
fn each_player_has_their_own_climb_games_puzzles_and_preferences() {
    let mut driver = family();
    driver.see("Next opponent: Monkey");
    driver.press_all(&["Today's puzzle", "Hint", "Back", "Settings", "Dark"]);
    driver.go_home();
    driver.add_player("Frog", "Gita");
    driver.press("Gita");
    driver.see("Do you know Bagh-Chal?");
    driver.press("Yes, I know it");
    driver.restart();
    driver.see("Next opponent: Cub");
    assert!(!driver.can_press("Continue") && !driver.has_in_history("against level"));
    let files = files_under(driver.folder.as_ref().unwrap().path());
    assert_eq!(
        Vec::from_iter(files.keys().filter(|name| name.ends_with("training.json"))),
        ["training.json"]
    );
    driver.press("Ram");
    assert!(!driver.view.palette.dark);
    driver.press("Continue");
    assert_eq!(driver.letters().matches('G').count(), 1);
    driver.go_home();
    driver.press("Rabbit");
    assert!(driver.view.palette.dark && driver.has_in_history("Tigers against level 1"));
}

#[test]
fn a_game_between_two_players_counts_for_both_under_their_present_names() {
    let mut driver = family();
    driver.beat("Sita");
    assert!(driver.has_in_history("2 won · 0 drawn · 0 lost"));
    driver.press_all(&["Settings", "Players", "Rabbit"]);
    driver.type_in("Name (optional)", " sita ");
    driver.see("Another player is called that.");
    driver.type_in("Name (optional)", "Maya");
    driver.go_home();
    driver.switch_to("Sita");
    for said in ["0 won · 0 drawn · 2 lost", "Maya wins!"] {
        assert!(driver.has_in_history(said), "{said}");
    }
    assert!(!driver.has_in_history("Rabbit"));
    driver.switch_to("Ram");
    assert!(!driver.has_in_history("Maya"));
}

#[test]
fn guests_keep_one_score_whichever_seat_they_take() {
    let mut driver = Driver::new();
    for (names, loser) in [(["Ram", "Gita"], "Gita"), (["gita", "Ram"], "gita")] {
        driver.press_all(&["Play a friend", "Options"]);
        driver.type_in("Player 1's name (optional)", names[0]);
        driver.type_in("Player 2's name (optional)", names[1]);
        driver.press("Start");
        driver.play("c3");
        driver.press_all(&["More", "Resign", &format!("{loser} resigns")]);
        driver.go_home();
    }
    driver.press_all(&["Your games", "Results"]);
    driver.see("Gita and Ram");
    driver.see("0–2 · 0 drawn");
}

#[test]
fn a_new_player_can_be_added_from_a_seat_and_nobody_sits_in_both() {
    let mut driver = Driver::new();
    driver.press_all(&["Play a friend", "Choose player 1", "New player", "Frog", "Done"]);
    driver.see("Frog plays");
    driver.press_all(&["Choose player 2", "Frog"]);
    driver.see("Player 1 plays");
    driver.press("Start");
    assert!(driver.pictures().contains(&"face-frog") && driver.shows("Player 1"));
}

#[test]
fn removing_or_resetting_a_player_says_what_goes_and_leaves_a_shared_game() {
    for (erasure, is_still_there) in [("Remove", false), ("Start again", true)] {
        let mut driver = family();
        driver.press_all(&["Settings", "Players", "Rabbit", erasure]);
        driver.see("settings and 1 game will be erased. 1 game that another player shares stays");
        driver.press(erasure);
        driver.restart();
        assert_eq!(driver.can_press("Rabbit"), is_still_there);
        driver.see("Next opponent: Cub");
        let files = files_under(driver.folder.as_ref().unwrap().path());
        assert_eq!(files.keys().filter(|name| name.starts_with("games/")).count(), 2);
        assert!(!files.contains_key("ladder.json") && !files.contains_key("settings.json"));
        driver.switch_to("Sita");
        assert!(driver.has_in_history("Rabbit wins!") && driver.has_in_history("1 lost"));
    }
}

#[test]
fn a_shared_game_is_deleted_for_one_player_at_a_time() {
    let mut driver = family();
    for (player, games) in [("Rabbit", 3), ("Sita", 2)] {
        driver.switch_to(player);
        driver.press_all(&["Your games", "Delete games", "Sita and Rabbit", "Delete"]);
        assert!(!driver.has_in_history("Sita and Rabbit"));
        assert_eq!(driver.app.cx.store.game_names().len(), games);
    }
}

#[test]
fn a_friends_link_goes_to_the_player_whose_game_it_is() {
    let (mut tablet, mut phone) = (family(), Driver::new());
    tablet.switch_to("Sita");
    tablet.press_all(&["More", "Play by message", "Start"]);
    tablet.play("c3");
    phone.receive(&tablet.shares(&["Send"]));
    tablet.go_home();
    tablet.switch_to("Ram");
    phone.play("a1a2");
    tablet.receive(&phone.shares(&["Send"]));
    tablet.see("Your turn");
    assert_eq!(tablet.app.cx.env.roster.current().name, "Sita");
}

#[test]
fn home_shows_five_faces_and_the_rest_are_a_tap_away() {
    let mut driver = Driver::with_settings(QUICK);
    (1..7).for_each(|number| driver.add_player("Owl", &format!("Child {number}")));
    assert!(driver.can_press("Child 3") && !driver.can_press("Child 6"));
    driver.press("All players");
    driver.switch_to("Child 6");
    assert!(driver.tiles().iter().any(|tile| tile.selected && tile.label == "Child 6"));
}

fn disk_of(files: BTreeMap<String, Vec<u8>>) -> FaultyDisk {
    let mut disk = FaultyDisk::default();
    for (name, bytes) in files {
        disk.write(&name, &bytes).and_then(|()| disk.sync_file(&name)).unwrap();
    }
    ["", "games", "players"].into_iter().for_each(|folder| disk.sync_folder(folder).unwrap());
    disk
}

/// Does `prepare` and then presses `label`, with the disk dying at each step of that in turn, and gives what `check` is left with.
fn crash_at_each_step(
    disk: &FaultyDisk,
    prepare: &[&str],
    label: &str,
    check: impl Fn(&mut Driver, &FaultyDisk),
) {
    for crash_at in 0.. {
        let disk = disk.after_crash(true, true);
        let mut driver = open(&disk, 2);
        driver.go_home();
        driver.press_all(prepare);
        let fatal = disk.state().changes + crash_at;
        disk.state().faults = Some((fatal..usize::MAX, ErrorKind::Other));
        driver.press(label);
        for (contents, names) in [(true, true), (true, false), (false, true), (false, false)] {
            let disk = disk.after_crash(contents, names);
            let mut reopened = open(&disk, 3);
            assert_eq!(reopened.view.dialog, None, "{crash_at} {contents} {names}");
            reopened.go_home();
            check(&mut reopened, &disk);
        }
        if disk.state().changes <= fatal {
            return assert!(crash_at > 4);
        }
    }
}

#[test]
fn what_a_release_saved_is_the_first_players_whenever_the_app_dies_in_adding_a_second() {
    for version in ["v1", "v2"] {
        let disk = disk_of(files_under(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/saved").join(version),
        ));
        let mut driver = open(&disk, 1);
        driver.go_home();
        driver.app.cx.change_settings(|settings| settings.language = None);
        driver.wait(0);
        let history = driver.history();
        let own_files = |disk: &FaultyDisk| {
            let names = disk
                .names()
                .into_iter()
                .filter(|name| !name.starts_with("players") && !name.ends_with(".tmp"));
            BTreeMap::from_iter(names.map(|name| (name.clone(), disk.read(&name).unwrap())))
        };
        let files = own_files(&disk);
        assert!(files.len() > 3);
        crash_at_each_step(
            &disk,
            &["Settings", "Players", "New player", "Owl"],
            "Done",
            |reopened, disk| {
                assert_eq!((reopened.history(), own_files(disk)), (history.clone(), files.clone()));
            },
        );
    }
}

#[test]
fn a_player_is_removed_wholly_or_not_at_all_whenever_the_app_dies() {
    let mut driver = family();
    let histories = ["Sita", "Ram", "Rabbit"].map(|name| {
        driver.switch_to(name);
        (name, driver.history())
    });
    let disk = disk_of(files_under(driver.folder.as_ref().unwrap().path()));
    crash_at_each_step(
        &disk,
        &["Settings", "Players", "Rabbit", "Remove"],
        "Remove",
        |reopened, disk| {
            let is_there = reopened.can_press("Rabbit");
            for (name, history) in &histories[..if is_there { 3 } else { 2 }] {
                reopened.switch_to(name);
                assert_eq!(reopened.history(), *history);
            }
            let games = reopened.app.cx.store.game_names().len();
            assert_eq!(
                (disk.read("ladder.json").is_ok(), games),
                (is_there, 2 + usize::from(is_there))
            );
        },
    );
}

#[test]
fn a_damaged_list_of_players_loses_only_their_names_and_faces() {
    let mut driver = family();
    fs::write(driver.folder.as_ref().unwrap().path().join("players.json"), "{").unwrap();
    driver.restart();
    driver.press("OK");
    let games = ["Rabbit", "Red panda", "Peacock"].map(|name| {
        driver.switch_to(name);
        driver.has_in_history("Bagh-Chal")
    });
    assert_eq!(games, [true; 3]);
}

#[test]
fn a_browser_is_asked_to_keep_saves_once_there_are_some_and_its_refusal_is_told_once() {
    let disk = FaultyDisk::default();
    let visit = || {
        let mut driver = Driver::of(hosted::open(Box::new(disk.clone()), 1));
        driver.send(Event::Launched);
        driver
    };
    let asks =
        |driver: &Driver| driver.effects.iter().filter(|it| **it == Effect::KeepSaves).count();
    let mut driver = visit();
    driver.press_all(&["Yes, I know it", "Play a friend", "Start"]);
    assert_eq!(asks(&driver), 0);
    driver.play("c3 a1a2");
    assert_eq!(asks(&driver), 1);
    driver.send(Event::SavesAtRisk { can_install: true });
    driver.press("Back");
    assert_eq!(driver.view.dialog, None);
    driver.press_all(&["Continue", "More", "Resign", "Player 1 resigns", "Back"]);
    driver.see("This browser may erase your games");
    driver.press("Install the app");
    assert_eq!(driver.effects.last(), Some(&Effect::Install));

    let mut driver = visit();
    driver.send(Event::SavesAtRisk { can_install: false });
    driver.history();
    assert_eq!((asks(&driver), &driver.view.dialog), (1, &None));
    let mut phone = Driver::of(App::on_disk(Box::new(disk.clone()), 1));
    phone.send(Event::Launched);
    assert_eq!(asks(&phone), 0);
}
