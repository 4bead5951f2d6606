//! Hints, the guard, the review and its lines, as a learner meets them.

use baghchal_core::coach::PlanKind;

use super::driver::Driver;
use crate::{Event, SpotMark};

const LOST_TRIANGLE: &str = "[Rules \"len-choa-triangle,captures=1\"] 1. a2 b1a3";

fn reviewing(record: &str) -> Driver {
    let mut driver = Driver::new();
    ["More", "Learn", "Paste a game"].into_iter().for_each(|label| driver.press(label));
    driver.type_in("A game or a position", record);
    driver.press_all(&["Open", "Review", "Step through"]);
    driver
}

fn names_a_point(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| matches!(pair, [b'a'..=b'f', b'1'..=b'5']))
}

#[test]
fn every_plan_is_worded_in_every_language_with_and_without_the_names_of_points() {
    use baghchal_core::rules::{Point, Rules, Side};

    use crate::text::{Language, Voice, Words};
    let (rules, b1) = (Rules::default(), "b1".parse::<Point>().unwrap());
    for words in Language::ALL.map(Words::new) {
        let mut sentences = std::collections::HashSet::new();
        for kind in PlanKind::ALL {
            let id = format!("plan-{}", kind.name());
            let word = |named| {
                Voice::new(&words, &rules).naming(named).about(&id, b1.into(), Side::Prey, 2)
            };
            assert!(!names_a_point(&word(false)), "{}", word(false));
            assert!(word(true) == word(false) || word(true).contains("b1"), "{}", word(true));
            assert!(sentences.insert(word(false)), "{id} says what another plan does");
        }
    }
}

#[test]
fn a_review_shows_a_slip_with_arrows_and_speaks_it_with_points() {
    let mut driver = reviewing("1. b1 a1c1");
    driver.see("Slips: goats 1, tigers 0.");
    driver.press("Mistakes");
    assert_eq!(
        driver.status(),
        "Move 1: this is a slip. A tiger can jump the ringed goat. The blue arrow was better."
    );
    driver.hear("b1 is a slip. The reply a1c1 takes the goat on b1. Better was ");
    assert_eq!(driver.strip()[0], "1. b1?!");
    assert!(driver.board().unwrap().scene.spots.iter().any(|it| it.mark == Some(SpotMark::Hint)));
}

#[test]
fn a_tiger_that_never_had_a_chance_is_told_so() {
    let mut driver = reviewing("[Rules \"len-choa-triangle\"] c4 b1a2 b4 a2a3 a2 a3a4 a3");
    driver.see("The tiger could not have saved this game against best play.");
    driver.press("Last");
    driver.press("Previous");
    driver.see("The game was already lost.");
    driver.see("The blue arrow would have held out longer.");
}

#[test]
fn show_why_starts_at_once_plays_by_itself_and_can_be_paused_and_stepped() {
    let mut driver = reviewing(LOST_TRIANGLE);
    driver.holds_work = true;
    driver.press("Show why");
    let start = driver.letters();
    assert!(driver.shows_progress() && !names_a_point(&driver.status()));
    driver.press("Pause");
    driver.wait(10_000);
    assert_eq!(driver.letters(), start);
    driver.press("Next");
    driver.press("Play");
    driver.wait(2_000);
    driver.see("Working out what comes next");
    driver.holds_work = false;
    driver.wait(2_000);
    driver.see("That is where it leads.");
    assert_eq!((driver.letters().matches('L').count(), driver.shows_progress()), (0, false));
    driver.press("Play");
    assert_eq!(driver.letters(), start);
}

#[test]
fn a_mistake_of_the_players_own_comes_back_until_it_is_put_right() {
    let mut driver = Driver::new();
    driver.play("b1");
    driver.wait(5_000);
    ["More", "Resign", "Resign"].into_iter().for_each(|label| driver.press(label));
    driver.send(Event::Back);
    let open = |driver: &mut Driver| {
        driver.restart();
        ["More", "Learn", "My mistakes"].into_iter().for_each(|label| driver.press(label));
    };
    open(&mut driver);
    driver.press("1. Bagh-Chal · Goats");
    driver.play("d1");
    driver.see("Not yet: this is a slip.");
    open(&mut driver);
    driver.press("1. Bagh-Chal · Goats");
    driver.play("c1");
    driver.press("Next mistake");
    driver.see("Put right so far: 1");
    open(&mut driver);
    driver.see("Nothing to put right.");
}

#[test]
fn the_good_moves_blue_never_marks_a_bad_one() {
    let shows_blue = |driver: &Driver| {
        let blue = 0xff1c_3a9e_u32.cast_signed().to_string();
        format!("{:?}", driver.board().unwrap().scene.drawings).contains(&blue)
    };
    let mut driver = Driver::with_settings(r#""guard": true, "friends_want_help": true"#);
    driver.press_all(&["Play a friend", "Start"]);
    driver.play("b1");
    driver.wait(5000);
    driver.see("Look out!");
    assert!(!shows_blue(&driver));
    driver.press_all(&[
        "Play it anyway",
        "Moves",
        "Review",
        "Step through",
        "Mistakes",
        "Show why",
    ]);
    assert!(!shows_blue(&driver));
    driver.press_all(&["Done", "Better move"]);
    assert!(shows_blue(&driver));
}
