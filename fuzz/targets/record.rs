//! A record. What is read can be written back, a refusal is one printable line, and the same text
//! survives as a player's name.
#![no_main]

use baghchal_core::notation::Record;
use baghchal_core::rules::{Game, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Record>() {
        Ok(record) => {
            let written = record.to_string();
            assert!(!written.contains(['\u{1b}', '\u{202e}']), "{written:?}");
            assert_eq!(written.parse(), Ok(record));
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error}"),
    }
    let mut named = Record::new(Game::new(Rules::default()));
    named.prey = text.chars().take(Record::LONGEST_NAME).collect();
    assert_eq!(named.to_string().parse(), Ok(named));
});
