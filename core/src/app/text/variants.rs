//! The rule sets that have names.

use super::Words;
use crate::rules::{GameKind, Rules};
use crate::tablebase::value_of_start;

/// Every game, as an array.
pub(crate) const GAMES: [GameKind; GameKind::ALL.len()] = *GameKind::ALL.first_chunk().unwrap();

/// The id of each preset's messages, and its rules.
pub(crate) fn presets() -> impl Iterator<Item = (&'static str, Rules)> {
    GAMES.into_iter().flat_map(Rules::presets)
}

/// The story of a game, a paragraph at a time.
pub(crate) fn game_story(kind: GameKind, cx: &Words) -> Vec<String> {
    say!(cx, &format!("about-{kind}")).lines().map(str::to_owned).collect()
}

pub(crate) fn game_name(rules: &Rules, cx: &Words) -> String {
    say!(cx, &format!("game-{}", rules.kind()))
}

/// The name of the game, and of the variant unless it is the usual one.
pub(crate) fn rules_name(rules: &Rules, cx: &Words) -> String {
    if *rules == Rules::new(rules.kind()) {
        return game_name(rules, cx);
    }
    let (name, changes) = describe_variant(rules, cx);
    let is_preset = presets().any(|(_, preset)| preset == *rules);
    say!(
        cx,
        "game-with-variant",
        game = game_name(rules, cx),
        variant = if is_preset { name } else { changes }
    )
}

/// The game to offer first: each language names its own.
pub(crate) fn first_game(cx: &Words) -> Rules {
    say!(cx, "first-game").parse().unwrap_or_default()
}

/// The name of a game's small picture.
pub(crate) fn game_picture(kind: GameKind) -> String {
    format!("game-{kind}")
}

/// The name of a rule set, and a line on what it changes.
pub(crate) fn describe_variant(rules: &Rules, cx: &Words) -> (String, String) {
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
pub(crate) fn describe_best_play(rules: &Rules, cx: &Words) -> Option<String> {
    Some(match value_of_start(rules)?.winner() {
        Some(side) => say!(cx, rules => "best-play-wins", side = side),
        None => say!(cx, "best-play-draws"),
    })
}

pub(crate) fn option_name(option: &str, cx: &Words) -> String {
    say!(cx, &format!("option-{option}"))
}

pub(crate) fn option_value(option: &str, value: &str, cx: &Words) -> String {
    match value.parse::<u8>() {
        Ok(number) => cx.number(number),
        Err(_) => say!(cx, &format!("option-{option}-{value}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_knows_who_wins_and_agrees_with_the_reference() {
        assert!(presets().all(|(_, rules)| value_of_start(&rules).is_some()));
        for row in include_str!("../../../../tests/reference/values.tsv").lines() {
            let fields: Vec<&str> = row.split('\t').collect();
            let value = value_of_start(&fields[0].parse().unwrap()).unwrap();
            assert_eq!(format!("{value:?}").to_lowercase(), fields[1], "{row}");
        }
    }
}
