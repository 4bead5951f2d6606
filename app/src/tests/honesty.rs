//! The lists and notices say what is so.

use std::io::ErrorKind;

use super::driver::Driver;
use super::faulty_disk::FaultyDisk;
use crate::model::store::Disk;
use crate::runtime::Job;
use crate::{App, Effect, Event, ListRow, picture};

fn open(disk: &FaultyDisk) -> Driver {
    Driver::of(App::on_disk(Box::new(disk.clone()), 1))
}

#[test]
fn continue_offers_an_unfinished_game_though_a_finished_one_is_later() {
    let mut driver = Driver::new();
    driver.play("c1");
    driver.go_home();
    driver.play("c5");
    driver.press_all(&["More", "Resign", "Resign"]);
    driver.go_home();
    driver.press("Continue");
    assert_eq!(driver.spot("c1").letter, "G");
}

#[test]
fn games_in_which_only_the_computer_moved_are_not_listed() {
    let mut driver = Driver::new();
    for _ in 0..3 {
        driver.press_all(&["Play the computer", "Tigers", "Start"]);
        driver.wait(1000);
        assert!(driver.letters().contains('G'));
        driver.restart();
        driver.go_home();
    }
    driver.miss("Continue");
    driver.press("Your games");
    driver.miss("against level");
}

#[test]
fn a_listed_game_shows_its_position_its_variant_and_its_date() {
    let mut driver = Driver::with_settings(r#""rules": "len-choa,prey=12""#);
    driver.wait(1_798_000_000_000);
    driver.holds_work = true;
    driver.play("a1");
    driver.go_home();
    driver.press("Your games");
    driver.see("Len Choa (Twelve fish) · Today");
    driver.wait(24 * 3_600_000);
    driver.see("Yesterday");
    driver.wait(24 * 3_600_000);
    driver.see("23 December 2026");
    let Some(ListRow::Button { picture: Some(name), .. }) = driver.rows().pop() else { panic!() };
    assert!(name.ends_with("GXXXX/XXXXX/XXTXX/XXXXX/XXXXX t @11 c0"), "{name}");
    assert!(picture(name).is_some() && picture(&name.replace("t @11", "t @99")).is_none());
}

#[test]
fn a_delete_that_fails_is_told_and_the_game_stays() {
    let disk = FaultyDisk::default();
    let mut driver = open(&disk);
    driver.play("c1");
    driver.go_home();
    disk.state().faults = Some((0..usize::MAX, ErrorKind::ReadOnlyFilesystem));
    driver.press_all(&["Your games", "Delete games", "Goats against level 2", "Delete"]);
    driver.see("The game could not be deleted");
    driver.press("OK");
    driver.see("Goats against level 2");
}

#[test]
fn files_with_a_byte_order_mark_open_as_they_would_without() {
    let mut disk = FaultyDisk::default();
    open(&disk).play("c1");
    for name in disk.names() {
        let marked = ["\u{feff}".as_bytes(), &disk.read(&name).unwrap()].concat();
        disk.write(&name, &marked).unwrap();
    }
    let driver = open(&disk);
    assert_eq!((&driver.view.dialog, driver.spot("c1").letter.as_str()), (&None, "G"));
}

#[test]
fn a_panic_in_background_work_is_told_and_the_work_is_asked_for_again() {
    let fail = |driver: &mut Driver| {
        let _pending = driver.app.cx.start_job(Job::Fail(|| panic!("a fault in the engine")));
        driver.send(Event::Tick);
        driver.see("The computer could not finish thinking");
    };
    let mut driver = Driver::new();
    driver.play("c1");
    fail(&mut driver);
    driver.press("Try again");
    driver.wait(1000);
    driver.see("Your turn");

    fail(&mut driver);
    driver.send(Event::Back);
    assert!(driver.view.dialog.is_none() && driver.view.trail.is_empty());
}

#[test]
fn a_name_cannot_reorder_the_text_around_it() {
    let mut driver = Driver::new();
    driver.press_all(&["Play a friend", "Options"]);
    driver.type_in("Player 1's name (optional)", "علي");
    driver.type_in("Player 2's name (optional)", "\u{202e}Ram\u{2069}");
    driver.press("Start");
    driver.play("c3");
    driver.see("\u{2068}علي\u{2069}");
    driver.miss("\u{202e}");
    driver.press_all(&["More", "Share"]);
    let Some(Effect::Share { text, .. }) = driver.effects.pop() else { panic!() };
    assert!(text.contains("\"علي\"") && text.contains("\"Ram\""), "{text:?}");
}
