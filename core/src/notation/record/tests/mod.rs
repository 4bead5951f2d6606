use proptest::prelude::*;

mod meaning;
mod names;
mod variations;

use super::*;
use crate::notation::{Link, Purpose};
use crate::rules::{Illegal, Position, Rules};

const CLEAN: &str = "[Rules \"bagh-chal\"]\n[Prey \"Player 1\"]\n[Tigers \"Computer, level 3\"]\n\
                     [Result \"*\"]\n\n1. c1 a1b2 2. d1 e1d2 *\n";

fn read(text: &str) -> Record {
    text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn error(text: &str) -> String {
    text.parse::<Record>().expect_err(text).to_string()
}

#[test]
fn writes_what_it_read() {
    assert_eq!(read(CLEAN).to_string(), CLEAN);
}

#[test]
fn pasted_text_reads_as_clean_text() {
    for pasted in [
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " "),
        CLEAN.replace(' ', "\u{a0}"),
        CLEAN.replace(' ', " \r\n"),
        CLEAN.replace(" \"", " “").replace('"', "”"),
        CLEAN.replace("\"]", "”]"),
        CLEAN.replace('"', "'"),
        CLEAN.replace('\n', "\n> "),
        CLEAN.replace("\n\n", "\n[Date \"2026.01.02\"]\nMoves:\n"),
        format!("Game 1. C1 opening, 1-0 [rematch]\n26.12.2026\n\n{CLEAN}"),
        format!("[10:32, 26/12/2026] Sita: {CLEAN}"),
        format!("```\n{CLEAN}```\nI should have played c3, not 2. d1!\nSent from my phone"),
    ] {
        assert_eq!(read(&pasted), read(CLEAN), "{pasted:?}");
    }
}

#[test]
fn reads_every_form_of_moves() {
    for text in [
        "c1 a1b2 d1 e1d2",
        "c1\na1b2\nd1\ne1d2\n",
        "C1, A1-B2, D1, E1–D2.",
        "mC1 mA1B2 mD1 mE1D2",
        "1.c1 a1b2 2.d1!? {or c3} 2...e1d2",
        "1) c1 a1b2 2) d1 e1d2",
        "1 c1 a1b2\n2 d1 e1d2",
        "1. c1 2. a1b2 3. d1 4. e1d2",
        " 1. G13 B1122 2. g14 b1524",
        "Round 3, table 1\n2026\nc1 a1b2 d1 e1d2 * thanks",
        "बाघचाल\nLook: c1 a1b2 d1 e1d2",
        "Here it is \"1. c1 a1b2 2. d1 e1d2\"",
        "1. Round one\nB2 league\n1. c1 a1b2 2. d1 e1d2",
    ] {
        assert_eq!(read(text).game, read(CLEAN).game, "{text:?}");
    }
    for text in ["b1 a1xc1", "mB1 mA1C1(B1)", "1. G12 Bx1113"] {
        assert_eq!(read(text).game.position().captured(), 1, "{text:?}");
    }
}

#[test]
fn a_mistyped_move_is_never_a_title() {
    for (text, start) in [
        ("g6 a1b2", "move 1 (1. g6)"),
        ("cc a1b2\nd1 e1d2", "move 1 (1. cc)"),
        ("c33 a1b\nd1 e1d2", "move 1 (1. c33)"),
        ("3c\nab\nd1 e1d2", "move 1 (1. 3c)"),
        ("Title\n1. cc ab\n2. d1 e1d2", "move 1 (1. cc)"),
        ("[Rules \"bagh-chal\"]\ncc *", "move 1 (1. cc)"),
        ("here is my best game c1 a1b2\nd1 e1d2", "move 1 (1. here)"),
        ("hello", "move 1 (1. hello)"),
        ("c1 oops\nd1 e1d2", "move 2 (1... oops)"),
        ("c1 a1b2 33 e1d2", "move 3 (2. 33)"),
        ("c1 a1b2 ?? ?? d1 e1d2", "move 3 (2. ??)"),
        ("1. c1 a1b2 2. d1 {e1d2", "move 4 (2... {e1d2)"),
        ("1. G13 G1122", "move 2 (1... G1122)"),
        ("1. c1 a1b2 * 2. d1 e1d2", "move 3 (2. d1): it follows the result"),
        ("c1 \u{1b}c", "move 2 (1... \u{fffd}c)"),
    ] {
        assert!(error(text).starts_with(start), "{text:?}: {}", error(text));
    }
}

#[test]
fn an_illegal_move_comes_with_its_place_and_cause() {
    let cause = MoveFault::Illegal(Illegal::Taken("b2".parse().unwrap()));
    assert_eq!(
        "1. c1 a1b2 2. B2".parse::<Record>(),
        Err(RecordError::Move { ply: 3, number: 2, side: Side::Prey, text: "B2".into(), cause })
    );
}

#[test]
fn faulty_tags_are_named() {
    for (text, start) in [
        (" \n", "the record is empty"),
        ("[Rules \"chess\"] c3", "the Rules tag: unknown game"),
        ("[Position \"TXXXT g @20\"]", "the Position tag: the board needs 5 rows"),
        ("[Result \"2-0\"]", "the Result tag"),
        ("[Prey \"Sita]\n[Rules \"len-choa\"]\nc1", "the Prey tag is not closed"),
        ("[Rules \"len-choa\"][Rules \"bagh-chal\"]", "the Rules tag is given twice"),
        ("c1 [Rules \"len-choa\"]", "the Rules tag follows the moves"),
        (&CLEAN.repeat(2), "the Rules tag follows the moves"),
    ] {
        assert!(error(text).starts_with(start), "{text:?}: {}", error(text));
    }
    assert_eq!(read("[RULES len-choa] c1").game.rules().to_string(), "len-choa");
}

#[test]
fn the_rules_outrank_a_stated_result() {
    assert_eq!(read("c1 a1b2 0–1").result, Some(Value::Tigers));
    assert_eq!(read("[Result \"½-½\"] c1").result, Some(Value::Draw));
    assert_eq!(read("[Rules \"bagh-chal,captures=1\"] b1 a1c1 1-0").result, Some(Value::Tigers));
}

#[test]
fn another_start_is_kept() {
    let rules: Rules = "len-choa-triangle".parse().unwrap();
    let start = Position::parse(&rules, "T/XGX/XXX/XXX t @5 c0").unwrap();
    let mut game = Game::from_position(rules, start);
    game.play("b1b3".parse().unwrap()).unwrap();
    game.play("a2".parse().unwrap()).unwrap();
    let record = Record::new(game);
    assert!(record.to_string().ends_with("\n1... b1b3 2. a2 *\n"));
    assert_eq!(read(&record.to_string()), record);
}

#[test]
fn text_past_a_limit_is_refused() {
    let refusal = |text: String| text.parse::<Record>().unwrap_err();
    assert_eq!(refusal(" ".repeat(Record::MAX_BYTES + 1)), RecordError::TooLong);
    let name = |length: usize| format!("[Prey \"{}\"]", "ब".repeat(length));
    assert_eq!(refusal(name(Record::LONGEST_NAME + 1)), RecordError::NameTooLong);
    assert_eq!(read(&name(Record::LONGEST_NAME)).prey.chars().count(), Record::LONGEST_NAME);
}

#[test]
fn brackets_and_quotes_in_a_name_written_elsewhere_stay_in_it() {
    for name in ["Ram \"the tiger\" [1-0]", "a [“b”] 1. c3", "{x", "C:\\games"] {
        let record = read(&format!("[Prey \"{name}\"]\n1. c1 {{x}} *"));
        assert_eq!((record.prey.as_str(), record.game.moves().len()), (name, 1));
    }
}

#[test]
fn a_link_in_a_name_is_only_a_name() {
    let link = Link { game: read("len-choa\n1. a2").game, purpose: Purpose::Puzzle };
    for name in ["Ram #bc2", &link.to_string()] {
        let record = Record { prey: name.into(), ..read(CLEAN) };
        assert_eq!(read(&record.to_string()), record);
    }
}

#[test]
fn no_name_reaches_a_record_with_a_control_in_it() {
    let name = "\u{202e}Ram\u{2066}\u{1b}[0m\u{200f}\u{85}";
    let record =
        Record { prey: name.into(), tigers: "र्\u{200d}या १".into(), ..read(CLEAN) };
    let text = record.to_string();
    assert!(text.contains(r#"[Prey "\u202eRam\u2066\u001b[0m\u200f\u0085"]"#), "{text}");
    assert!(text.contains("[Tigers \"र्\u{200d}या १\"]"), "{text}");
    assert_eq!(read(&text), record);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_names_survive(
        prey in r#"([\\"“”'\[\]{} \n\r\t\x00\u{a0}\u{2028}\u{202e}nu0ब१;()]|\[Rules |1\. c3|1-0|len-choa|\{"a":){0,12}"#,
        tigers in any::<String>(),
    ) {
        let record = Record { prey, tigers, ..read(CLEAN) };
        prop_assert_eq!(read(&record.to_string()), record);
    }
}
