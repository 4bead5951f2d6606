//! The page on which a review opens.

use baghchal_core::coach::Review;
use baghchal_core::engine::{Cancel, Engine};
use baghchal_core::rules::Game;

use super::driver::Driver;
use crate::Event;
use crate::text::{Language, Voice, Words};

const GAME: &str =
    "1. c1 a1b2 2. a3 e5d4 3. e3 b2c3 4. b2 c3a1 5. c3 d4b2 6. d2 e1c3 7. b3 c3c4 8. b4 c4a4";

fn reporting(record: &str) -> Driver {
    let mut driver = Driver::new();
    driver.receive(record);
    driver.press("Review");
    driver
}

fn labels_starting(driver: &Driver, start: &str) -> Vec<String> {
    let labels = driver.buttons().into_iter().map(|(label, _)| label.to_owned());
    labels.filter(|label| label.starts_with(start)).collect()
}

#[test]
fn the_graph_and_each_side_lead_to_a_move_and_back_returns_to_the_report() {
    let mut driver = reporting(GAME);
    let moves = labels_starting(&driver, "Move ");
    assert!(moves.len() >= 5, "{moves:?}");
    for label in moves {
        driver.press(&label);
        driver.hear(&label);
        driver.send(Event::Back);
        assert_eq!(driver.view.screen.title, "Report");
    }
    driver.press(&labels_starting(&driver, "Goats: accuracy")[0]);
    assert!(driver.can_press("Try again"));
    driver.steps("back; back");
    assert!(driver.can_press("Review"));
}

#[test]
fn each_of_three_moments_is_tried_again_from_its_own_position() {
    let mut driver = reporting(GAME);
    let mut boards = Vec::new();
    for label in labels_starting(&driver, "Try again: ") {
        driver.press(&label);
        boards.push(driver.letters());
        driver.send(Event::Back);
        assert_eq!(driver.view.screen.title, "Report");
    }
    boards.dedup();
    assert_eq!(boards.len(), 3);
}

#[test]
fn every_graded_move_has_an_explanation_and_only_a_proof_has_the_sign() {
    let (mut random, mut engine, words) =
        (fastrand::Rng::with_seed(1), Engine::new(), Words::new(Language::default()));
    for rules in
        ["bagh-chal", "aadu-puli-attam", "len-choa", "len-choa-triangle", "bagh-chal,jumps=free"]
    {
        let mut game = Game::new(rules.parse().unwrap());
        while let Some(mv) = random.choice(game.legal_moves()).filter(|_| game.moves().len() < 50) {
            game.play(mv).unwrap();
        }
        let mut review = Review::new(&game);
        for after in &game.positions()[1..] {
            let judgement = review.judge_next(&mut engine, &Cancel::new()).unwrap();
            for named in [false, true] {
                let text = Voice::new(&words, game.rules()).naming(named).judgement(&judgement);
                assert!(text.len() > 10 && !text.contains("probably"), "{judgement:?}: {text}");
                assert!(judgement.verdict.proved().is_some() || !text.contains('✓'), "{text}");
                let is_threatened = !after.threatened(game.rules()).is_empty();
                assert!(is_threatened || !text.contains("leaves the threat"), "{text}");
            }
        }
    }
}
