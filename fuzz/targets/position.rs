//! A rule set, a line break and a position. What is read can be written back and played on.
#![no_main]

use baghchal_core::rules::{Position, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (rules, text) = text.split_once('\n').unwrap_or(("", text));
    let rules: Rules = rules.parse().unwrap_or_default();
    let Ok(position) = Position::parse(&rules, text) else { return };
    assert_eq!(Position::parse(&rules, &position.to_text(&rules)), Ok(position));
    for mv in position.moves(&rules).into_iter().take(64) {
        assert_eq!(position.check(&rules, mv), Ok(()));
        let next = position.after(&rules, mv);
        assert_eq!(Position::new(&rules, next.setup()), Ok(next));
    }
});
