//! A rule set. What is read can be written back, and has a start with a move.
#![no_main]

use baghchal_core::rules::{Position, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(rules) = text.parse::<Rules>() else { return };
    assert_eq!(rules.to_string().parse(), Ok(rules));
    assert!(Position::new(&rules, rules.start().setup()).is_ok());
    assert!(!rules.start().moves(&rules).is_empty());
});
