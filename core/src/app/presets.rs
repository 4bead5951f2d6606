//! The rule sets that have names.

use super::ListRow;
use super::context::Context;
use crate::engine::solved::value_of_start;
use crate::rules::{GameKind, Rules};

pub(super) const GAMES: [GameKind; 3] =
    [GameKind::BaghChal, GameKind::LenChoa, GameKind::LenChoaTriangle];

/// The id of each preset's messages, and its rules.
const PRESETS: &[(&str, &str)] = &[
    ("preset-traditional", "bagh-chal"),
    ("preset-straight", "bagh-chal,jumps=straight"),
    ("preset-free", "bagh-chal,jumps=free"),
    ("preset-ten-fish", "len-choa"),
    ("preset-even-fish", "len-choa,captures=1"),
    ("preset-twelve-fish", "len-choa,prey=12"),
    ("preset-fifteen-fish", "len-choa,prey=15"),
    ("preset-two-tigers", "len-choa,tigers=2,prey=15"),
    ("preset-four-gates", "len-choa,gates=4"),
    ("preset-six-gates", "len-choa,gates=6"),
    ("preset-triangle", "len-choa-triangle"),
    ("preset-even-triangle", "len-choa-triangle,captures=1"),
];

pub(super) fn presets() -> impl Iterator<Item = (&'static str, Rules)> {
    PRESETS.iter().map(|&(id, rules)| (id, rules.parse().expect("the presets are well formed")))
}

pub(super) fn game_name(rules: &Rules, cx: &Context) -> String {
    say!(cx, &format!("game-{}", rules.kind()))
}

/// The name of a game's small picture.
pub(super) fn game_picture(kind: GameKind) -> String {
    format!("game-{kind}")
}

/// A landscape of the game's own country.
pub(super) fn banner(kind: GameKind, cx: &Context) -> ListRow {
    let name = if kind == GameKind::BaghChal { "banner" } else { "banner-river" };
    ListRow::Picture { picture: format!("{name}-{}", cx.shade()), description: None }
}

/// The name of a rule set, and a line on what it changes.
pub(super) fn describe_variant(rules: &Rules, cx: &Context) -> (String, String) {
    if let Some((id, _)) = presets().find(|(_, preset)| preset == rules) {
        let lines = [Some(say!(cx, &format!("{id}-detail"))), describe_best_play(rules, cx)];
        return (say!(cx, id), lines.into_iter().flatten().collect::<Vec<_>>().join(" "));
    }
    let changes: Vec<String> = (rules.options().zip(Rules::new(rules.kind()).options()))
        .filter(|(option, default)| option.value != default.value)
        .map(|(option, _)| {
            let (name, value) =
                (option_name(option.name, cx), option_value(option.name, option.value, cx));
            say!(cx, "option-set", name = name, value = value)
        })
        .collect();
    (say!(cx, "preset-custom"), changes.join(" · "))
}

/// How the game ends if neither side errs, where the solver has said.
pub(super) fn describe_best_play(rules: &Rules, cx: &Context) -> Option<String> {
    Some(match value_of_start(rules)?.winner() {
        Some(side) => say!(cx, rules => "best-play-wins", side = side),
        None => say!(cx, "best-play-draws"),
    })
}

pub(super) fn option_name(option: &str, cx: &Context) -> String {
    say!(cx, &format!("option-{option}"))
}

pub(super) fn option_value(option: &str, value: &str, cx: &Context) -> String {
    match value.parse::<u8>() {
        Ok(number) => cx.words.number(number),
        Err(_) => say!(cx, &format!("option-{option}-{value}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_knows_who_wins_and_agrees_with_the_reference() {
        assert!(presets().all(|(_, rules)| value_of_start(&rules).is_some()));
        for row in include_str!("../../../tests/reference/values.tsv").lines() {
            let fields: Vec<&str> = row.split('\t').collect();
            let value = value_of_start(&fields[0].parse().unwrap()).unwrap();
            assert_eq!(format!("{value:?}").to_lowercase(), fields[1], "{row}");
        }
    }
}
