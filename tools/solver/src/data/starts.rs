//! Finds who wins each preset, and the fairest capture target of those that someone does.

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

/// A line for each rule set: its name, its value and, for a forced win, the fairest target. The lower
/// targets of a win for the prey have lines too.
pub(super) fn file(folder: &Path, memory: Option<u64>) -> Result<String> {
    let mut lines = String::new();
    let mut line = |rules: &Rules, value: Value, fairest: Option<u8>| {
        let fairest = fairest.map_or("-".into(), |target| target.to_string());
        lines += &format!("{rules}\t{}\t{fairest}\n", format!("{value:?}").to_lowercase());
    };
    for name in RULE_SETS {
        let rules: Rules = name.parse()?;
        let value = Solution::open_or_create(folder, &rules, memory)?.value(&rules.start());
        let mut lower: Vec<(Rules, Value)> = Vec::new();
        for target in (1..rules.captures()).filter(|_| value == Value::Prey) {
            let rules = rules.with("captures", &target.to_string())?;
            // Prey that win at one target win at every higher one.
            let value = match lower.last() {
                Some((_, Value::Prey)) => Value::Prey,
                _ => Solution::open_or_create(folder, &rules, memory)?.value(&rules.start()),
            };
            lower.push((rules, value));
        }
        line(&rules, value, (value == Value::Prey).then(|| fairest(&lower, rules.captures())));
        lower.iter().for_each(|(rules, value)| line(rules, *value, None));
    }
    Ok(lines)
}

/// The highest target that draws; with none, the lowest at which the prey still win.
fn fairest(lower: &[(Rules, Value)], usual: u8) -> u8 {
    let with = |wanted: Value| lower.iter().filter(move |(_, value)| *value == wanted);
    let found = with(Value::Draw).next_back().or_else(|| with(Value::Prey).next());
    found.map_or(usual, |(rules, _)| rules.captures())
}
