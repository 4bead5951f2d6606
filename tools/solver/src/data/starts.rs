//! Finds who wins each preset.

use std::path::Path;

use anyhow::Result;
use baghchal_core::rules::{Rules, Value};

use crate::Solution;

/// The app's presets at their usual targets, and Len Choa on the other board.
const RULE_SETS: [&str; 11] = [
    "bagh-chal",
    "bagh-chal,jumps=straight",
    "bagh-chal,jumps=free",
    "len-choa",
    "len-choa,prey=12",
    "len-choa,prey=15",
    "len-choa,tigers=2,prey=15",
    "len-choa,gates=4",
    "len-choa,gates=6",
    "len-choa,board=alquerque",
    "len-choa-triangle",
];

/// A line for each rule set, with its value. A win for the prey has lines for its lower targets too.
pub(super) fn file(folder: &Path, memory: Option<u64>) -> Result<String> {
    let solve = |rules: &Rules| -> Result<Value> {
        Ok(Solution::open_or_create(folder, rules, memory)?.value(&rules.start()))
    };
    let line =
        |rules: &Rules, value: Value| format!("{rules}\t{}\n", format!("{value:?}").to_lowercase());
    let mut lines = String::new();
    for name in RULE_SETS {
        let rules: Rules = name.parse()?;
        let (value, mut lower) = (solve(&rules)?, None);
        lines += &line(&rules, value);
        for target in (1..rules.captures()).filter(|_| value == Value::Prey) {
            let rules = rules.with("captures", &target.to_string())?;
            // Prey that win at one target win at every higher one.
            let value = if lower == Some(Value::Prey) { Value::Prey } else { solve(&rules)? };
            lines += &line(&rules, *lower.insert(value));
        }
    }
    Ok(lines)
}
