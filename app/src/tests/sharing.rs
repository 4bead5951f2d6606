//! Games, positions and puzzles that are shared to be looked at.

use baghchal_core::notation::{Link, Purpose};
use baghchal_core::rules::{Game, Rules};

use super::driver::Driver;

#[test]
fn a_shared_game_keeps_its_names_and_its_link_alone_opens_it() {
    let (mut sita, mut ram) = (Driver::new(), Driver::new());
    sita.press_all(&["Play a friend", "Options"]);
    sita.type_in("Player 1's name (optional)", "Sita");
    sita.press("Start");
    sita.play("b1 a1c1");
    let text = sita.shares(&["More", "Share"]);
    ram.receive(&text);
    ram.see("Sita");
    ram.receive(text.split_whitespace().find(|word| word.contains('#')).unwrap());
    ram.miss("Sita");
    assert_eq!(ram.letters(), sita.letters());
    assert!(ram.can_press("Review") && ram.games().is_empty());
}

#[test]
fn a_position_and_a_puzzle_are_shared_as_links() {
    let (mut sita, mut ram) = (Driver::new(), Driver::new());
    (sita.holds_work, ram.holds_work) = (true, true);
    sita.receive("TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0");
    let text = sita.shares(&["Share"]);
    ram.receive(text.split_whitespace().find(|word| word.contains('#')).unwrap());
    assert_eq!((ram.letters(), &*ram.view.screen.title), (sita.letters(), "Study"));

    sita.go_home();
    let daily = sita.app.text("puzzle-daily");
    ram.receive(&sita.shares(&[&daily, "Share"]));
    assert_eq!(ram.letters(), sita.letters());
    let task = |driver: &Driver| driver.labels(|role| *role == crate::TileRole::Status).concat();
    assert_eq!(task(&ram), task(&sita));

    let game = Game::new(Rules::default());
    ram.receive(&Link { game, purpose: Purpose::Puzzle }.to_string());
    assert_eq!(ram.view.screen.title, "Study");
}
