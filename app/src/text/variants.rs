//! The rule sets that have names.

use baghchal_core::rules::{GameKind, Rules};
use baghchal_core::tablebase::value_of_start;

use super::Words;

/// Every game, as an array.
pub(crate) const GAMES: [GameKind; GameKind::ALL.len()] = *GameKind::ALL.first_chunk().unwrap();

/// The id of each preset's messages, and its rules.
pub(crate) fn presets() -> impl Iterator<Item = (&'static str, Rules)> {
    GAMES.into_iter().flat_map(Rules::presets)
}

/// The story of a game, a paragraph at a time.
pub(crate) fn game_story(kind: GameKind, words: &Words) -> Vec<String> {
    say!(words, &format!("about-{kind}")).lines().map(str::to_owned).collect()
}

pub(crate) fn game_name(rules: &Rules, words: &Words) -> String {
    say!(words, &format!("game-{}", rules.kind()))
}

/// The name of the game, and of the variant unless it is the usual one.
pub(crate) fn rules_name(rules: &Rules, words: &Words) -> String {
    if *rules == Rules::new(rules.kind()) {
        return game_name(rules, words);
    }
    let (name, changes) = describe_variant(rules, words);
    let is_preset = presets().any(|(_, preset)| preset == *rules);
    say!(
        words,
        "game-with-variant",
        game = game_name(rules, words),
        variant = if is_preset { name } else { changes }
    )
}

/// The game to offer first: each language names its own.
pub(crate) fn first_game(words: &Words) -> Rules {
    say!(words, "first-game").parse().unwrap_or_default()
}

pub(crate) fn describe_second_look(kind: GameKind, words: &Words) -> String {
    say!(words, &format!("look-{}", kind.description().looks[1].prey))
}

/// The name of a game's small picture.
pub(crate) fn game_picture(kind: GameKind) -> String {
    format!("game-{kind}")
}

/// The name of a rule set, and a line on what it changes.
pub(crate) fn describe_variant(rules: &Rules, words: &Words) -> (String, String) {
    if let Some((id, _)) = presets().find(|(_, preset)| preset == rules) {
        let lines = [Some(say!(words, &format!("{id}-detail"))), describe_best_play(rules, words)];
        return (say!(words, id), lines.into_iter().flatten().collect::<Vec<_>>().join(" "));
    }
    let changes: Vec<String> = (rules.options().zip(Rules::new(rules.kind()).options()))
        .filter(|(option, default)| option.value != default.value)
        .map(|(option, _)| {
            let (name, value) =
                (option_name(option.name, words), option_value(option.name, option.value, words));
            say!(words, "option-set", name = name, value = value)
        })
        .collect();
    (say!(words, "preset-custom"), changes.join(" · "))
}

/// How the game ends if neither side errs, where the solver has said.
pub(crate) fn describe_best_play(rules: &Rules, words: &Words) -> Option<String> {
    Some(match value_of_start(rules)?.winner() {
        Some(side) => say!(words, rules => "best-play-wins", side = side),
        None => say!(words, "best-play-draws"),
    })
}

pub(crate) fn option_name(option: &str, words: &Words) -> String {
    say!(words, &format!("option-{option}"))
}

pub(crate) fn option_value(option: &str, value: &str, words: &Words) -> String {
    match value.parse::<u8>() {
        Ok(number) => words.number(number),
        Err(_) => say!(words, &format!("option-{option}-{value}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_knows_who_wins_and_agrees_with_the_reference() {
        assert!(presets().all(|(_, rules)| value_of_start(&rules).is_some()));
        let reference = include_str!("../../../tests/reference/values.tsv");
        for (rules, value) in baghchal_core::tsv::shipped(reference) {
            assert_eq!(value_of_start(&rules), Some(value), "{rules}");
        }
    }
}
