//! Who wins each preset from its start.

use crate::rules::{Rules, Value};

/// The outcome of best play under `rules`, if the solver has been asked.
pub fn value_of_start(rules: &Rules) -> Option<Value> {
    let name = rules.to_string();
    let mut rows = include_str!("../../data/solved/starts.tsv").lines().map(|row| row.split('\t'));
    match rows.find_map(|mut row| (row.next()? == name).then(|| row.next())?)? {
        "tigers" => Some(Value::Tigers),
        "prey" => Some(Value::Prey),
        _ => Some(Value::Draw),
    }
}
