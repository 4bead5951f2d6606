//! Who wins each preset from its start.

use std::sync::LazyLock;

use crate::rules::{Rules, Value};
use crate::tsv;

static STARTS: LazyLock<Vec<(Rules, Value)>> =
    LazyLock::new(|| tsv::shipped(include_str!("../../data/solved/starts.tsv")));

/// The outcome of best play under `rules`, if the solver has been asked.
pub fn value_of_start(rules: &Rules) -> Option<Value> {
    STARTS.iter().find(|(solved, _)| solved == rules).map(|&(_, value)| value)
}
