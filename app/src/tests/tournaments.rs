//! An organiser's day.

use super::driver::Driver;
use super::players::family;
use crate::{Event, TileRole};

impl Driver {
    pub(super) fn draw(&mut self, names: &str, format: &str) {
        self.press_all(&["More", "Tournaments", "New tournament"]);
        self.type_in("Names", names);
        self.press_all(&["Next", format, "Make the draw"]);
    }

    /// The two names of the first pairing that is open, which this opens.
    fn open_pairing(&mut self) -> Option<[String; 2]> {
        let is_open = |detail: &String| detail.ends_with("is next");
        let label = self
            .tiles()
            .into_iter()
            .find(|it| it.detail.as_ref().is_some_and(is_open))?
            .label
            .clone();
        self.press(&label);
        label.split_once(" – ").map(|(one, other)| [one.to_owned(), other.to_owned()])
    }

    /// Whoever comes first in the alphabet wins each pairing.
    pub(super) fn finish_round(&mut self) {
        while let Some(names) = self.open_pairing() {
            let won = format!("{} won", names.iter().min().unwrap());
            self.press_all(&[&won, "Next game", &won, "Done"]);
        }
    }
}

pub(super) fn class(size: usize) -> String {
    Vec::from_iter((1..=size).map(|number| format!("{number}. Pupil {number:02}"))).join("\n")
}

#[test]
fn each_format_is_run_to_its_champion_over_a_restart() {
    for (format, chart) in
        [("Knockout", "The bracket"), ("Round robin", "The table"), ("Swiss", "The table")]
    {
        let mut driver = Driver::new();
        driver.draw(&format!("Spring cup\n{}", class(5)), format);
        driver.see("A bye this round");
        driver.finish_round();
        while driver.can_press("Pair the next round") {
            driver.restart();
            driver.press_all(&["Back to the tournament", "Pair the next round"]);
            driver.finish_round();
        }
        driver.restart();
        driver.press_all(&["More", "Tournaments", "Spring cup"]);
        assert_eq!(driver.result(), Some("Pupil 01 is the champion!"));
        driver.press(chart);
        let poster = driver.poster("Share a picture").unwrap();
        let texts = Vec::from_iter(poster.texts.iter().map(|it| &*it.text));
        assert!(
            ["Spring cup", "Pupil 01", "Pupil 05"].iter().all(|text| texts.contains(text)),
            "{texts:?}"
        );
        assert!(
            poster
                .texts
                .iter()
                .all(|it| it.frame.x + it.frame.width <= poster.width as f32 && it.size > 20.0)
        );
        let (name, csv) = driver.saves(&["Save as CSV"]);
        assert!(
            name.ends_with(".csv") && csv.lines().nth(1).unwrap().starts_with("1,\"Pupil 01\","),
            "{csv}"
        );
    }
}

#[test]
fn a_level_pairing_goes_by_captures_and_then_by_a_third_game_and_can_be_corrected() {
    let mut driver = Driver::new();
    driver.draw("Gita, Hari, Maya", "Knockout");
    let names = driver.open_pairing().unwrap();
    driver.see("more captures win, and then a deciding game");
    let tigers = names.iter().find(|name| driver.shows(&format!("Tigers: {name}"))).unwrap();
    driver.press_all(&["Draw", "One more", "One more", "Next game", "Draw", "One more"]);
    assert_eq!(driver.result(), Some(&*format!("{tigers} wins on captures, 2–1")));
    driver.press_all(&["One more", "Next game"]);
    driver.see("a draw is a win for the goats");
    let goats = names.iter().find(|name| driver.shows(&format!("Goats: {name}"))).unwrap();
    driver.press("Draw");
    driver.see(&format!("{goats} wins the deciding game"));
    driver.press("Done");
    driver.see("Final");
    driver.press_all(&["Previous round", &names.join(" – ")]);
    let other = names.iter().find(|name| *name != goats).unwrap();
    driver.press_all(&[&format!("{other} won"), "Done"]);
    assert!(driver.shows(other) && !driver.shows(goats));
}

#[test]
fn a_game_on_this_device_enters_its_own_result_and_counts_for_its_players() {
    let mut driver = family();
    driver.press_all(&[
        "More",
        "Tournaments",
        "New tournament",
        "Sita",
        "Ram",
        "Rabbit",
        "Next",
        "Clock",
        "30 s",
        "Done",
    ]);
    driver.press_all(&["Round robin", "Make the draw"]);
    let [winner, loser] = driver.open_pairing().unwrap();
    for _ in 0..2 {
        driver.press("Play on this device");
        assert_eq!(driver.labels(|role| matches!(role, TileRole::Clock { .. })).len(), 2);
        driver.play("c3");
        driver.press_all(&["Back", "Play on this device"]);
        driver.restart();
        assert_eq!(driver.letters().matches('G').count(), 1);
        driver.press_all(&["More", "Resign", &format!("{loser} resigns")]);
        assert!(!driver.can_press("Rematch"));
        driver.press("Back to the tournament");
    }
    driver.see(&format!("{winner} wins 2–0"));
    driver.press("Clear this result");
    driver.restart();
    driver.press_all(&["More", "Tournaments", "Round robin"]);
    driver.see("Game 2 is next");
    driver.go_home();
    assert!(!driver.can_press("Continue the match"));
    driver.switch_to(&loser);
    assert!(driver.has_in_history(&format!("{winner} wins!")));
}

#[test]
fn a_latecomer_is_added_and_a_withdrawal_is_a_walkover_until_it_is_taken_back() {
    let mut driver = Driver::new();
    driver.draw("Gita, Hari, Maya", "Knockout");
    driver.press("Who is in it");
    driver.type_in("A latecomer's name", "gita");
    driver.press_all(&["Add", "gita (2)"]);
    driver.type_in("Name", "Sita");
    driver.press_all(&["Withdrawn", "Done"]);
    driver.send(Event::Back);
    assert!(driver.shows("wins by walkover") && !driver.shows("A bye"));
    driver.press_all(&["Who is in it", "Sita", "Withdrawn", "Done"]);
    driver.send(Event::Back);
    driver.miss("walkover");
    driver.finish_round();
    driver.press("Who is in it");
    driver.type_in("A latecomer's name", "Ram");
    driver.press("Add");
    driver.see("It is too late");
}

#[test]
fn a_list_that_will_not_do_says_why_and_is_not_lost_by_one_tap() {
    let mut driver = Driver::new();
    driver.press_all(&["More", "Tournaments", "New tournament"]);
    for (text, why) in [
        (class(2), "from 3 to 64 players"),
        (class(65), "from 3 to 64 players"),
        (format!("Gita, Hari, {}", "M".repeat(41)), "up to 40 characters"),
        ("a,".repeat(1 << 20), "too long to be a list"),
    ] {
        driver.type_in("Names", &text);
        assert!(driver.shows(why) && !driver.can_press("Next"), "{why}");
    }
    driver.send(Event::Back);
    driver.see("Leave, and lose these names?");
}

#[test]
fn in_text_a_whole_tournament_is_rows() {
    let mut driver = Driver::new();
    driver.send(Event::TextOnly);
    driver.press_all(&["Tournaments", "New tournament"]);
    driver.type_in("Names", "Gita, Hari, Maya");
    driver.press_all(&["Next", "Swiss", "Make the draw", "The table"]);
    driver.see("Place 1 · Won 1 · Lost 0");
    assert!(driver.can_press("Save as CSV") && !driver.can_press("Share a picture"));
}

#[test]
fn a_game_that_is_left_before_its_first_move_bars_no_latecomer() {
    let mut driver = Driver::new();
    driver.draw("Gita, Hari, Maya, Ram", "Knockout");
    let pairings = driver.buttons().into_iter().filter(|(label, _)| label.contains(" – "));
    for pairing in Vec::from_iter(pairings.map(|(label, _)| label.to_owned())) {
        driver.press_all(&[&pairing, "Play on this device", "Back", "Back"]);
    }
    driver.press("Who is in it");
    driver.type_in("A latecomer's name", "Sita");
    driver.press("Add");
    assert!(driver.can_press("Sita"));
}
