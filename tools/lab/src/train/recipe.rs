//! What each game's network is trained on, as `training.tsv` gives it.

use anyhow::{Context, Result};
use baghchal_core::rules::Rules;
use baghchal_core::tsv;

#[derive(Clone, Debug)]
pub struct Recipe {
    pub game: Rules,
    pub batches: usize,
    /// Variants of the game, each with its number of samples.
    pub sources: Vec<(Rules, usize)>,
}

impl Recipe {
    pub fn all() -> Result<Vec<Self>> {
        let rows = tsv::read(include_str!("../../training.tsv")).context("training.tsv")?;
        rows.into_iter().map(Self::read).collect()
    }

    pub fn of(game: &str) -> Result<Self> {
        let kind = game.parse::<Rules>()?.kind();
        let recipe = Self::all()?.into_iter().find(|recipe| recipe.game.kind() == kind);
        recipe.with_context(|| format!("training.tsv has no row for {kind}"))
    }

    fn read((game, batches, sources): (Rules, usize, String)) -> Result<Self> {
        let source = |text: &str| {
            let (rules, millions) = text.split_once(':').context("expected RULES:MILLIONS")?;
            Ok((rules.parse()?, millions.parse::<usize>()? * 1_000_000))
        };
        let sources = sources.split(' ').map(source).collect::<Result<_>>()?;
        Ok(Self { game, batches, sources })
    }
}
