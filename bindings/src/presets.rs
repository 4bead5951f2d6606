use baghchal_app::Commentator;
use baghchal_core::rules::{GameKind, Rules};

use crate::error::{BaghchalError, catch_faults};

/// A rule set that the app offers by name.
#[derive(Debug, PartialEq, Eq, uniffi::Record)]
pub struct GamePreset {
    /// The rule set, as `Game` takes it.
    pub rules: String,
    /// The name of the game.
    pub game: String,
    /// The name of the variant.
    pub name: String,
    /// A line on what it changes.
    pub detail: String,
}

/// Every preset of every game, worded in `language`. A game's usual rules come first.
#[uniffi::export(default(language = "en"))]
pub fn presets(language: String) -> Result<Vec<GamePreset>, BaghchalError> {
    catch_faults(|| {
        let words = Commentator::new(&language);
        let describe = |(_, rules): (&str, Rules)| {
            let (name, detail) = words.describe_variant(&rules);
            GamePreset { rules: rules.to_string(), game: words.name_game(&rules), name, detail }
        };
        Ok(GameKind::ALL.iter().copied().flat_map(Rules::presets).map(describe).collect())
    })
}
