use proptest::prelude::*;

use super::{error, read};
use crate::notation::{LineError, Record};
use crate::rules::{Game, GameKind, Illegal, Move, Rules};

const NESTED: &str =
    "1. c3 (1. c1 a1b2 (1... a1a2 2. d1) 2. d1) (1. a3) 1... a1b1 (1... a1a2) 2. d1";

fn line(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn moves(record: &Record) -> String {
    let text = record.to_string();
    text.split_once("\n\n").unwrap().1.replace('\n', " ").trim_end_matches(['*', ' ']).to_owned()
}

#[test]
fn variations_are_kept_beside_the_main_line() {
    let record = read(NESTED);
    assert_eq!(record.game.moves(), line("c3 a1b1 d1"));
    assert_eq!(record.lines(), ["c1 a1b2 d1", "c1 a1a2 d1", "a3", "c3 a1a2"].map(line));
    assert_eq!(record.continuations(&[]), line("c3 c1 a3"));
    assert_eq!(record.continuations(&line("c1")), line("a1b2 a1a2"));
    assert_eq!(record.continuations(&line("b1")), []);
    assert_eq!(moves(&record), NESTED);
    assert_eq!(read("c3(c1 a1b2(a1 a2 d1)d1)(a3)a1b1(a1a2)d1"), record);
}

#[test]
fn a_variation_may_start_with_the_reply_or_go_on_past_the_end() {
    assert_eq!(moves(&read("1. c3 (1... a1a2) a1b1")), "1. c3 a1b1 (1... a1a2)");
    let mut record = read("1. c3");
    record.add_line(&line("c3 a1b1 d1")).unwrap();
    assert_eq!(moves(&record), "1. c3 (1. c3 a1b1 2. d1)");
    assert_eq!(read(&record.to_string()), record);
}

#[test]
fn lines_are_added_and_removed() {
    let mut record = Record::new(Game::new(Rules::default()));
    record.add_line(&line("c3 a1b1")).unwrap();
    assert_eq!((record.game.moves().len(), record.lines().len()), (2, 0));
    let taken = Illegal::Taken("a1".parse().unwrap());
    assert_eq!(record.add_line(&line("a1")), Err(LineError::Illegal(taken)));

    let mut record = read(NESTED);
    record.remove_line(&line("c3"));
    assert_eq!(moves(&record), NESTED);
    record.remove_line(&line("c1 a1b2"));
    record.remove_line(&line("c3 a1a2"));
    assert_eq!(moves(&record), "1. c3 (1. c1 a1a2 2. d1) (1. a3) 1... a1b1 2. d1");
}

#[test]
fn a_record_whose_game_was_changed_is_still_written_legally() {
    let mut record = read("1. c3 a1b1 2. d1 (2. a1) b1a1 (2... b1b2)");
    record.game = read("1. c3 a5a4 2. d1").game;
    assert_eq!(moves(&record), "1. c3 a5a4 2. d1 (2. d1)");
}

#[test]
fn a_faulty_variation_is_named() {
    assert!(
        error("1. c3 a1b1 (1... a1a4) 2. d1").starts_with("in a variation, move 2 (1... a1a4)")
    );
    assert!(error("1. c3 a1b1 (1... a1a2 2. d1").starts_with("a bracket is not matched"));
    assert!(error("1. c3 a1b1) 2. d1").starts_with("a bracket is not matched"));
}

#[test]
fn variations_have_limits() {
    let nested = |depth: usize| format!("1. c3 {}{}", "(1. c1 ".repeat(depth), ")".repeat(depth));
    assert_eq!(read(&nested(Record::DEEPEST_VARIATION)).lines(), [line("c1")]);
    assert!(error(&nested(Record::DEEPEST_VARIATION + 1)).ends_with("the limit is 32"));
    assert!(error(&nested(100_000)).ends_with("the limit is 32"));
    let many = format!("1. c3 {}", "(1. c1)".repeat(Record::MAX_VARIATIONS + 1));
    assert!(error(&many).ends_with("the limit is 2000"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        cases: 64,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_lines_survive(
        kind in prop::sample::select(GameKind::ALL),
        choices in prop::collection::vec(prop::collection::vec(0..2_usize, 0..8), 1..24),
    ) {
        let start = Game::new(Rules::new(kind));
        let mut record = Record::new(start.clone());
        for choices in choices {
            let mut game = start.clone();
            for choice in choices {
                let Some(&mv) = game.legal_moves().get(choice) else { break };
                game.play(mv).unwrap();
            }
            record.add_line(game.moves()).unwrap();
            if let [before @ .., last] = game.moves() {
                prop_assert!(record.continuations(before).contains(last));
            }
        }
        prop_assert_eq!(read(&record.to_string()), record);
    }
}
