//! Studies that are kept, and the named openings.

use super::driver::Driver;
use crate::Event;

const NAME: &str = "Sita's \"wall\" [1]";
const NOTE: &str = "Why not {b1}?\n1. b1 loses a goat. ये देखो";

impl Driver {
    fn open_study(&mut self, name: &str) {
        self.go_home();
        self.press_all(&["More", "Learn", "Your studies", &crate::text::isolate(name)]);
    }
}

/// With a variation, and a note at its end.
fn keeping() -> Driver {
    let mut driver = Driver::new();
    driver.receive("[Rules \"len-choa-triangle\"] T/XXX/XXX/XXX g @6 c0");
    driver.steps("move c4 b1a2; press Undo; move b1b2; press Keep and note");
    driver.type_in("Name of this study", NAME);
    driver.type_in("Your note on this position", NOTE);
    driver
}

#[test]
fn what_is_typed_is_kept_at_once_and_later_lines_join_it() {
    let mut driver = keeping();
    driver.restart();
    driver.open_study(NAME);
    assert_eq!(driver.letters(), "..T......L");
    driver.see("Why not {b1}?");
    driver.play("a4");
    driver.restart();
    driver.open_study(NAME);
    assert!(driver.shares(&["Share"]).contains("1. c4 b1a2 (1... b1b2 2. a4)"));
}

#[test]
fn another_device_reads_a_shared_study_whole_however_the_message_was_saved() {
    let mut sita = keeping();
    let text = sita.shares(&["Keep", "Share"]);
    for sent in [text.clone(), format!("From Sita\r\n\r\n{}\r\n", text.replace('\n', "\r\n"))] {
        let mut ram = Driver::new();
        ram.receive(&sent);
        ram.press_all(&["Keep and note", "Keep"]);
        ram.restart();
        ram.open_study(NAME);
        assert_eq!(ram.shares(&["Share"]), text);
    }
}

#[test]
fn a_note_that_is_too_long_is_refused_and_deleting_asks() {
    let mut driver = keeping();
    driver.type_in("Your note on this position", &"x".repeat(2001));
    driver.see("A note can have up to 2000 characters.");
    assert!(!driver.can_press("Keep"));
    driver.restart();
    driver.open_study(NAME);
    driver.see("Why not {b1}?");
    driver.press_all(&[
        "Keep and note",
        "Delete this study",
        "Cancel",
        "Delete this study",
        "Delete",
    ]);
    driver.see("You have kept no study yet.");
}

#[test]
fn studies_ratings_and_drills_open_from_their_fixtures_and_travel_in_a_backup() {
    let folder = tempfile::tempdir().unwrap();
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/saved/club");
    for (name, bytes) in super::players::files_under(fixtures.as_ref()) {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let mut here = Driver::in_folder(folder);
    let backup = crate::model::backup::Backup::of(&mut here.app.cx.store, None).to_text().unwrap();
    let mut there = Driver::new();
    for news in ["Added 1 study.", "Nothing was added"] {
        there.send(Event::FileOpened { text: backup.clone() });
        there.wait(1000);
        there.see(news);
        there.go_home();
    }
    let ratings = [here, there].map(|mut driver| {
        driver.open_study(NAME);
        driver.see("Why not {b1}?");
        driver.steps("back; back; press Three-minute run; see Your best: 12");
        driver.steps("back; press Courses; see To practise again: 1; back; back; back; press Your games; press Results");
        driver.wording().into_iter().filter(|it| it.contains('±')).collect::<String>()
    });
    assert!(!ratings[0].is_empty() && ratings[0] == ratings[1], "{ratings:?}");
}

#[test]
fn an_opening_has_its_name_and_the_players_results_in_any_mirror_image() {
    let mut driver = Driver::new();
    driver.steps(
        "press Next opponent: Cub; move a3; wait 1000; press More; press Resign; press Resign",
    );
    driver.go_home();
    driver.steps("press More; press Learn; press Openings");
    let has_results = |it: &&str| it.starts_with("Goats: ");
    assert_eq!(driver.wording().into_iter().filter(has_results).count(), 1);
    driver.press("The Gate");
    driver.see("The Gate · Tigers to move.");
    driver.see("The Gate (Goats: ");
}
