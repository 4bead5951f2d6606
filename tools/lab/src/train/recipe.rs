//! What each game's network is trained on, as `training.tsv` gives it.

use anyhow::{Context, Result, bail};
use baghchal_core::rules::Rules;

#[derive(Clone, Debug)]
pub struct Recipe {
    pub game: Rules,
    pub batches: usize,
    /// Variants of the game, each with its number of samples.
    pub sources: Vec<(Rules, usize)>,
}

impl Recipe {
    pub fn all() -> Result<Vec<Self>> {
        let rows = include_str!("../../training.tsv").lines().filter(|row| !row.starts_with('#'));
        rows.map(|row| Self::parse(row).with_context(|| format!("training.tsv: {row}"))).collect()
    }

    pub fn of(game: &str) -> Result<Self> {
        let kind = game.parse::<Rules>()?.kind();
        let recipe = Self::all()?.into_iter().find(|recipe| recipe.game.kind() == kind);
        recipe.with_context(|| format!("training.tsv has no row for {kind}"))
    }

    fn parse(row: &str) -> Result<Self> {
        let [game, batches, sources] = row.split('\t').collect::<Vec<_>>()[..] else {
            bail!("expected a game, batches and rule sets, apart by tabs");
        };
        let source = |text: &str| {
            let (rules, millions) = text.split_once(':').context("expected RULES:MILLIONS")?;
            Ok((rules.parse()?, millions.parse::<usize>()? * 1_000_000))
        };
        let sources = sources.split(' ').map(source).collect::<Result<_>>()?;
        Ok(Self { game: game.parse()?, batches: batches.parse()?, sources })
    }
}
