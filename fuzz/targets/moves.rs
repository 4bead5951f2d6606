//! A move. What is read can be written back, and is legal exactly when the generator has it.
#![no_main]

use std::sync::LazyLock;

use baghchal_core::rules::{Move, Position, Rules};

static RICH_IN_CHAINS: LazyLock<(Rules, Position, Vec<Move>)> = LazyLock::new(|| {
    let rules = "bagh-chal,jumps=free,captures=8".parse().unwrap();
    let position = Position::parse(&rules, "TGXGX/GGXGG/XGXGX/GXGXG/TXTXT t c0").unwrap();
    (rules, position, position.moves(&rules))
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(mv) = text.parse::<Move>() else { return };
    assert_eq!(mv.to_string().parse(), Ok(mv));
    let (rules, position, moves) = &*RICH_IN_CHAINS;
    assert_eq!(position.is_legal(rules, mv), moves.contains(&mv));
});
