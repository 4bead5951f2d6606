//! A backup takes everything to another device, and never costs anything there.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use baghchal_core::notation::Record;

use super::climbing::QUICK;
use super::driver::Driver;
use super::faulty_disk::FaultyDisk;
use super::players::{family, files_under};
use super::saving::open;
use crate::{Effect, Event, backups};

impl Driver {
    /// Presses each of `labels`, and gives the name and text of the file that the last one saved.
    #[track_caller]
    pub(super) fn saves(&mut self, labels: &[&str]) -> (String, String) {
        self.press_all(labels);
        let Some(Effect::SaveFile { name, text, .. }) = self.effects.pop() else {
            panic!("nothing was saved")
        };
        self.go_home();
        (name, text)
    }

    fn backup(&mut self) -> String {
        self.go_home();
        self.saves(&["Settings", "Backup", "Save a backup"]).1
    }

    /// Gives the sentences that say what was added.
    fn restore(&mut self, text: &str) -> String {
        self.go_home();
        self.press_all(&["Settings", "Backup", "Restore from a backup"]);
        assert!(matches!(self.effects.pop(), Some(Effect::OpenFile { .. })));
        self.send(Event::FileOpened { text: text.to_owned() });
        while self.shows("Restoring") {
            self.wait(5);
        }
        let said = self
            .wording()
            .into_iter()
            .filter(|it| it.starts_with("Added") || it.starts_with("Nothing was"));
        let said = Vec::from_iter(said).join(" ");
        self.go_home();
        said
    }

    fn files(&self) -> BTreeMap<String, Vec<u8>> {
        files_under(self.folder.as_ref().unwrap().path())
    }

    fn histories(&mut self) -> [Vec<String>; 3] {
        ["Sita", "Ram", "Rabbit"].map(|name| {
            self.switch_to(name);
            self.history()
        })
    }
}

const NOTHING: &str = "Nothing was added: all of this backup is here already.";

fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests").join(path)
}

/// With a tournament, a lesson's step and a variation too.
fn busy_family() -> Driver {
    let mut driver = family();
    driver.draw("Gita, Hari, Maya", "Swiss");
    driver.finish_round();
    driver.go_home();
    driver.steps("press Lessons; press The moves; move c3; wait 3000");
    driver.go_home();
    driver.receive("baghchal://play#bc1m0400..c.pm7x0x1.18ol0qr");
    driver.receive("TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0");
    driver.play("b2");
    driver.go_home();
    driver
}

#[test]
fn everything_arrives_on_a_new_device_and_a_second_time_adds_nothing() {
    let (mut old, mut new) = (busy_family(), Driver::new());
    let histories = old.histories();
    let backup = old.backup();
    let said = new.restore(&backup);
    assert!(said.starts_with("Added 2 players. Added 4 games. Added 1 medal."), "{said}");
    assert!(said.contains("Added 1 tournament."), "{said}");
    let mut files = [old.files(), new.files()];
    for files in &mut files {
        files.retain(|name, _| !name.ends_with("players.json"));
    }
    assert_eq!(Vec::from_iter(files[0].keys()), Vec::from_iter(files[1].keys()));
    assert!(files[0] == files[1]);
    assert_eq!(new.histories(), histories);
    for device in [&mut old, &mut new] {
        let before = device.files();
        assert_eq!((device.restore(&backup), device.files() == before), (NOTHING.to_owned(), true));
    }
}

#[test]
fn the_fixture_is_restored_whole() {
    let mut driver = Driver::new();
    let said = driver.restore(&fs::read_to_string(fixture("backups/v1.json")).unwrap());
    assert!(said.starts_with("Added 2 players. Added 4 games. Added 1 medal."), "{said}");
    let mut as_saved = Driver::new();
    for (name, bytes) in files_under(&fixture("saved/players")) {
        let path = as_saved.folder.as_ref().unwrap().path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, bytes)).unwrap();
    }
    as_saved.restart();
    assert_eq!(driver.histories(), as_saved.histories());
    for mut driver in [driver, as_saved] {
        assert!(
            driver.has_in_history("1 won · 0 drawn · 0 lost")
                && driver.shows("Next opponent: Monkey")
        );
        driver.steps(
            "press More; press Tournaments; press Swiss; see wins 2–0; see Pair the next round",
        );
    }
}

#[test]
fn two_devices_merge_and_neither_loses_a_game_or_a_medal() {
    let (mut phone, mut tablet) = (Driver::with_settings(QUICK), family());
    phone.press("Monkey, level 2");
    phone.win();
    let own = phone.history();
    let said = tablet.restore(&phone.backup());
    assert!(said.starts_with("Added 1 game. Added 1 medal."), "{said}");
    assert!(
        ["against level 1", "against level 2", "Sita and Rabbit"]
            .iter()
            .all(|it| tablet.has_in_history(it))
    );
    phone.restore(&tablet.backup());
    assert_eq!(phone.histories().map(sorted), tablet.histories().map(sorted));
    assert!(own.iter().all(|said| phone.has_in_history(said)));
}

fn sorted(mut said: Vec<String>) -> Vec<String> {
    said.sort();
    said
}

#[test]
fn a_game_that_has_gone_on_is_not_added_again_and_one_that_went_another_way_is() {
    let mut devices = [Driver::new(), Driver::new()];
    devices[0].steps("press Play a friend; press Start; move c3");
    let early = devices[0].backup();
    devices[1].restore(&early);
    for (device, reply) in devices.iter_mut().zip(["a1a2", "e5e4"]) {
        device.steps(&format!("wait 1000; press Continue; move {reply}"));
        assert_eq!(device.restore(&early), NOTHING);
    }
    let other = devices[1].backup();
    assert_eq!(devices[0].restore(&other), "Added 1 game.");
    assert_eq!(
        (devices[0].restore(&other), devices[0].app.cx.store.game_names().len()),
        (NOTHING.to_owned(), 2)
    );
}

#[test]
fn one_players_backup_has_nothing_of_the_others_and_brings_them_back_after_a_reset() {
    let mut driver = busy_family();
    let histories = driver.histories();
    let (name, backup) = driver.saves(&["Settings", "Players", "Sita", "Back up this player"]);
    assert_eq!(
        (&*name, backup.contains("Ram") || backup.contains("Gita")),
        ("baghchal-player-1970-01-01.json", false)
    );
    for erasure in ["Start again", "Remove"] {
        driver.press_all(&["Settings", "Players", "Sita", erasure, erasure]);
        assert!(driver.restore(&backup).contains("Added 1 game."));
        assert_eq!(
            (driver.histories(), driver.app.cx.store.game_names().len()),
            (histories.clone(), 4)
        );
    }
    let mut own_phone = Driver::new();
    own_phone.restore(&backup);
    assert!(own_phone.history() == histories[0] && !own_phone.can_press("Sita"));
    assert_eq!(driver.restore(&own_phone.backup()), NOTHING);
}

#[test]
fn a_bad_file_is_refused_by_its_cause_and_changes_nothing() {
    let backup = family().backup();
    let resealed = |from: &str, to: &str| {
        assert!(backup.contains(from), "{from}");
        let mut tree: serde_json::Value =
            serde_json::from_str(&backup.replacen(from, to, 1)).unwrap();
        tree.sort_all_objects();
        let items = ["players", "games", "tournaments"]
            .map(|name| tree["contents"][name].as_array().unwrap());
        tree["check"] = crc32fast::hash(
            String::from_iter(items.into_iter().flatten().map(|it| it.to_string())).as_bytes(),
        )
        .into();
        tree.to_string()
    };
    let mut driver = Driver::new();
    driver.play("c3");
    driver.go_home();
    for (text, cause) in [
        (String::new(), "not a backup"),
        ("1. c3 a1b1".into(), "not a backup"),
        (r#"{"version": 1, "sounds": true}"#.into(), "not a backup"),
        (backup[..backup.len() / 2].into(), "damaged"),
        (backup.replace("Sita", "Gita"), "damaged"),
        (resealed(r#""moves":"c3""#, r#""moves":"a1""#), "damaged"),
        (resealed(r#""holders":[0]"#, r#""holders":[5]"#), "damaged"),
        (r#"{"baghchal_backup": 2, "else": []}"#.into(), "newer version"),
        (backup.clone() + &" ".repeat(backups::MAX_BYTES), "the limit is 64 MB"),
    ] {
        let before = driver.files();
        driver.send(Event::FileOpened { text });
        driver.see(cause);
        driver.press("OK");
        assert!(driver.files() == before, "{cause}");
    }
    let said = driver.restore(&resealed(r#""file":"games/"#, r#""file":"games/../../"#));
    assert!(
        said.contains("Added 3 games.") && driver.files().contains_key("games/0.json"),
        "{said}"
    );
}

#[test]
fn a_backup_that_an_editor_or_a_chat_has_passed_on_is_the_same_backup() {
    let backup = family().backup();
    let clean = Driver::new().restore(&backup);
    for text in [
        format!("\u{feff}{backup}"),
        format!("{:#}", backup.parse::<serde_json::Value>().unwrap()).replace("Sita", "\\u0053ita"),
        format!("My games\r\n\r\n{backup}\r\n"),
        backup.replace(",\"", ",\r\n  \""),
    ] {
        assert_eq!(Driver::new().restore(&text), clean);
    }
}

#[test]
fn a_restoration_that_dies_at_any_step_is_finished_by_doing_it_again() {
    let mut old = family();
    let (histories, backup) = (old.histories(), old.backup());
    for crash_at in 0.. {
        let disk = FaultyDisk::default();
        disk.state().faults = Some((crash_at..usize::MAX, ErrorKind::Other));
        let mut driver = open(&disk, 2);
        driver.send(Event::FileOpened { text: backup.clone() });
        (0..4).for_each(|_| driver.wait(5));
        for keeps in [true, false] {
            let mut again = open(&disk.after_crash(keeps, keeps), 3);
            again.restore(&backup);
            assert_eq!(
                (again.histories(), again.app.cx.env.roster.players.len()),
                (histories.clone(), 3),
                "{crash_at}"
            );
        }
        if disk.state().changes <= crash_at {
            return assert!(crash_at > 20);
        }
    }
}

#[test]
fn every_saved_format_goes_out_and_back_and_so_does_each_of_many_equal_games() {
    for version in ["v1", "v2", "v3"] {
        let (old, new) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        fs::create_dir(old.path().join("games")).unwrap();
        let files = files_under(&fixture("saved").join(version));
        files.iter().for_each(|(name, bytes)| fs::write(old.path().join(name), bytes).unwrap());
        let game = files.iter().find(|(name, _)| name.starts_with("games/")).unwrap().1;
        (0..120).for_each(|copy| {
            fs::write(old.path().join(format!("games/Copy {copy}.json")), game).unwrap()
        });
        let backup = backups::export(old.path()).unwrap();
        assert_eq!(
            backup.games,
            120 + files.keys().filter(|name| name.starts_with("games/")).count()
        );
        backups::import(new.path(), &backup.text).unwrap();
        assert_eq!(backups::import(new.path(), &backup.text).unwrap(), [NOTHING]);
        assert_eq!(backups::export(new.path()).unwrap().games, backup.games);
        let mut driver = Driver::new();
        driver.send(Event::FileOpened { text: backup.text });
        driver.send(Event::Back);
        assert_eq!(
            driver.files().keys().filter(|name| name.starts_with("games/")).count(),
            backup.games
        );
    }
}

#[test]
fn your_games_saves_the_players_records_as_one_text() {
    let (name, text) = family().saves(&["Your games", "Save all as a text file"]);
    assert_eq!(name, "baghchal-games-1970-01-01.txt");
    let records = Vec::from_iter(
        text.split("[Rules").skip(1).map(|rest| format!("[Rules{rest}").parse::<Record>().unwrap()),
    );
    assert_eq!(Vec::from_iter(records.iter().map(|it| &*it.prey)), ["Cub, level 1", "Sita"]);
}
