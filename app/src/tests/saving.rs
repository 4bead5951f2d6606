//! No failure of the disk, and no second run of the app, loses a game.

use std::io::ErrorKind;

use super::driver::Driver;
use super::faulty_disk::FaultyDisk;
use crate::model::store::Disk;
use crate::{App, Event};

const MOVES: [&str; 5] = ["b1", "a1c1", "c3", "e5d4", "a1"];
const BOARDS: [&str; 6] = [
    "T...T...............T...T",
    "TG..T...............T...T",
    "..T.T...............T...T",
    "..T.T.......G.......T...T",
    "..T.T.......G.....T.T....",
    "G.T.T.......G.....T.T....",
];

pub(super) fn open(disk: &FaultyDisk, seed: u64) -> Driver {
    Driver::of(App::on_disk(Box::new(disk.clone()), seed))
}

fn begin(disk: &FaultyDisk, seed: u64) -> Driver {
    let mut driver = open(disk, seed);
    driver.press("Play a friend");
    driver.press("Start");
    driver
}

fn game_files(disk: &FaultyDisk) -> Vec<String> {
    disk.names().into_iter().filter(|name| name.starts_with("games/")).collect()
}

/// A disk with one move saved by an earlier run, so that taking a file over is tested too.
fn disk_with_a_game() -> FaultyDisk {
    let disk = FaultyDisk::default();
    begin(&disk, 1).play(MOVES[0]);
    disk.state().changes = 0;
    disk
}

fn changes_in_a_whole_visit() -> usize {
    let disk = disk_with_a_game();
    open(&disk, 2).play(&MOVES[1..].join(" "));
    let changes = disk.state().changes;
    assert!(changes > 4 * (MOVES.len() - 1));
    changes
}

#[test]
fn a_crash_at_any_step_reopens_on_the_last_acknowledged_move_or_the_next() {
    for crash_at in 0..changes_in_a_whole_visit() {
        let disk = disk_with_a_game();
        disk.state().faults = Some((crash_at..usize::MAX, ErrorKind::Other));
        let mut driver = open(&disk, 2);
        let mut play = |mv: &&&str| {
            driver.play(mv);
            driver.view.warning.is_none()
        };
        let acknowledged = 1 + MOVES[1..].iter().take_while(&mut play).count();
        for (contents, names) in [(true, true), (true, false), (false, true), (false, false)] {
            let disk = disk.after_crash(contents, names);
            let reopened = open(&disk, 3);
            let allowed = &BOARDS[acknowledged..=acknowledged + 1];
            assert!(allowed.contains(&&*reopened.letters()), "{crash_at} {contents} {names}");
            assert_eq!((game_files(&disk).len(), reopened.view.dialog), (1, None));
        }
    }
}

#[test]
fn a_crash_while_a_game_starts_costs_no_other() {
    for crash_at in 0..12 {
        let disk = disk_with_a_game();
        let mut driver = open(&disk, 2);
        driver.send(Event::Back);
        driver.press("Play the computer");
        let changes = disk.state().changes;
        disk.state().faults = Some((changes + crash_at..usize::MAX, ErrorKind::Other));
        driver.press("Start");
        let mut reopened = open(&disk.after_crash(false, true), 3);
        assert!(driver.view.warning.is_some() || reopened.shows("Monkey, level 2"));
        reopened.send(Event::Back);
        reopened.press("Your games");
        reopened.press("Player 1 and Player 2");
        assert_eq!(reopened.letters(), BOARDS[1]);
    }
}

#[test]
fn any_one_failure_is_told_and_tried_again() {
    let causes = [
        (ErrorKind::StorageFull, "the storage is full"),
        (ErrorKind::ReadOnlyFilesystem, "cannot be written to"),
        (ErrorKind::Other, "the storage failed"),
    ];
    for (kind, words) in causes {
        for fail_at in 0..changes_in_a_whole_visit() {
            let disk = disk_with_a_game();
            disk.state().faults = Some((fail_at..fail_at + 1, kind));
            let (mut driver, mut told) = (open(&disk, 2), 0);
            for (mv, board) in MOVES.iter().zip(&BOARDS[1..]).skip(1) {
                driver.play(mv);
                if driver.shows(words) {
                    told += 1;
                    driver.wait(1000);
                    driver.wait(driver.view.wake_in_ms.unwrap().into());
                }
                assert_eq!(driver.view.warning, None);
                assert_eq!(open(&disk.after_crash(false, false), 3).letters(), *board);
            }
            assert_eq!((told, game_files(&disk).len()), (1, 1), "{kind} at {fail_at}");
        }
    }
}

#[test]
fn games_played_on_a_full_disk_are_all_saved_when_there_is_room() {
    let disk = disk_with_a_game();
    disk.state().faults = Some((0..usize::MAX, ErrorKind::StorageFull));
    let mut driver = open(&disk, 2);
    driver.play(MOVES[1]);
    driver.send(Event::Back);
    driver.press("Continue");
    driver.play(MOVES[2]);
    driver.send(Event::Back);
    driver.play("c1");
    disk.state().faults = None;
    driver.send(Event::Background);

    let mut reopened = open(&disk.after_crash(false, false), 3);
    reopened.see("Monkey, level 2");
    reopened.send(Event::Back);
    reopened.press("Your games");
    reopened.press("Player 1 and Player 2");
    assert_eq!((reopened.letters().as_str(), game_files(&disk).len()), (BOARDS[3], 2));
}

#[test]
fn a_damaged_file_is_set_aside_and_costs_only_itself() {
    let sound = disk_with_a_game();
    let text = String::from_utf8(sound.read(&game_files(&sound)[0]).unwrap()).unwrap();
    let damages = [
        String::new(),
        text[..text.len() / 2].to_owned(),
        text.replace("\"b1\"", "\"a1\""),
        text.replace("bagh-chal", "chess"),
        text.replace("\"touched\": null", "\"touched\": \"c3\""),
        "[".repeat(100_000),
    ];
    for damaged in damages {
        let mut disk = sound.after_crash(true, true);
        disk.write("games/999-x.json", damaged.as_bytes()).unwrap();
        let mut driver = open(&disk, 2);
        driver.see("A saved file is damaged");
        driver.press("OK");
        driver.press("Continue");
        assert_eq!(driver.letters(), BOARDS[1]);
        let aside = disk.names().into_iter().find(|name| name.starts_with("damaged/")).unwrap();
        assert_eq!(disk.read(&aside).unwrap(), damaged.as_bytes());
    }
}

#[test]
fn files_of_a_newer_version_are_left_untouched() {
    let mut disk = disk_with_a_game();
    let newer = br#"{"version": 99, "unheard_of": true}"#;
    let names = ["games/999-x.json", "settings.json"];
    names.iter().for_each(|name| disk.write(name, newer).unwrap());
    let mut driver = open(&disk, 2);
    for _ in names {
        driver.see("A saved file needs a newer app");
        driver.send(Event::Back);
    }
    driver.press("Continue");
    driver.play(MOVES[1]);
    assert_eq!(driver.letters(), BOARDS[2]);
    names.iter().for_each(|name| assert_eq!(disk.read(name).unwrap(), newer));
}

#[test]
fn two_runs_on_one_game_each_keep_their_moves() {
    let disk = FaultyDisk::default();
    let mut first = begin(&disk, 1);
    first.play("b1");
    let mut second = open(&disk, 2);
    first.play("a1c1");
    second.play("e5d4 c3");
    first.play("c5");
    let saved: Vec<String> = game_files(&disk)
        .iter()
        .map(|name| String::from_utf8(disk.read(name).unwrap()).unwrap())
        .collect();
    assert_eq!(saved.len(), 2);
    assert!(
        saved[0].contains("\"b1 a1c1 c5\"") && saved[1].contains("\"b1 e5d4 c3\""),
        "{saved:?}"
    );
}

#[test]
fn the_latest_game_stays_the_latest_when_the_calendar_is_set_back() {
    let mut driver = Driver::new();
    driver.wait(1_000_000);
    driver.play("c1");
    driver.send(Event::Back);
    driver.now.unix_ms = 5;
    driver.play("c5");
    driver.restart();
    assert!(driver.spot("c5").piece.is_some() && driver.spot("c1").letter != "G");
}

#[test]
fn a_game_left_before_its_first_move_is_not_kept_and_another_only_on_request() {
    let disk = disk_with_a_game();
    let mut driver = open(&disk, 2);
    for label in ["Play a friend", "Your games"] {
        driver.send(Event::Back);
        driver.press(label);
        driver.press(if label == "Your games" { "Delete games" } else { "Start" });
    }
    driver.press("Player 1 and Player 2");
    driver.press("Cancel");
    assert_eq!(game_files(&disk).len(), 1);
    driver.press("Player 1 and Player 2");
    driver.press("Delete");
    assert_eq!(game_files(&disk).len(), 0);
}

/// These files are what release 1 saved. They must open whole for good: never change them.
#[test]
fn format_1_opens_whole() {
    let mut driver = Driver::on_fixture("v1");
    assert_eq!((&driver.view.dialog, driver.view.palette.dark), (&None, true));
    assert_eq!(driver.letters(), "..F........T.T...........");
    for text in ["सीता · 2 wins", "นิรันดร์ · 1 win", "18 s", "Hand the device to", "c1, fish, gate"]
    {
        driver.see(text);
    }
    driver.press("I have it: start my clock");
    driver.tap("d3");
    driver.see("you must play the tiger on b3");

    driver.send(Event::Back);
    driver.press_all(&["More", "Your climb", "Len Choa triangle", "Leopards"]);
    driver.see("1 of 8 beaten · 0 without help");
    driver.send(Event::Back);
    driver.press("Your games");
    driver.press("Results");
    driver.see("Len Choa triangle, as the leopards");
    driver.see("1 won · 0 drawn · 0 lost");
    driver.see("0 won · 0 drawn · 1 lost");
    driver.send(Event::Back);
    driver.press("Goats against level 5");
    assert_eq!(driver.letters(), BOARDS[2]);
    driver.press("Redo");
    assert_eq!(driver.letters(), BOARDS[4]);
}
