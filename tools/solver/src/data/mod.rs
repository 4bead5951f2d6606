//! Makes the files of `core/data/solved`.

mod books;
pub(crate) mod cages;
pub(crate) mod encoding;
pub(crate) mod sliding;
mod starts;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use baghchal_core::engine::solved::TRADITIONAL;
use baghchal_core::rules::{GameKind, Rules};

use crate::{Solution, strategy};

/// A part of the shipped data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Part {
    /// Who wins each preset
    Starts,
    /// The sliding phase of Bagh-Chal
    Sliding,
    /// The triangle, and the fish's wins in Len Choa
    Books,
    /// What full strength plays while goats are placed
    Strategy,
    /// The placing positions that the tigers lose after two captures
    Cages,
}

impl Part {
    /// Writes this part into `data`, from the solutions in `folder`; it makes those that are missing.
    pub fn write(self, data: &Path, folder: &Path, memory: Option<u64>) -> Result<()> {
        let traditional = || Solution::open_or_create(folder, &TRADITIONAL, memory);
        let (name, bytes) = match self {
            Self::Starts => ("starts.tsv", starts::file(folder, memory)?.into_bytes()),
            Self::Sliding => ("tables/sliding.bin", sliding::file()?),
            Self::Books => ("books.bin", books::file(&[Rules::new(GameKind::LenChoa)])?),
            Self::Strategy => ("tables/strategy.bin", strategy::file(&traditional()?)?),
            Self::Cages => ("tables/cages.bin", cages::file(&traditional()?)),
        };
        let path = data.join(name);
        fs::write(&path, &bytes).with_context(|| format!("cannot write {}", path.display()))?;
        eprintln!("{}\t{} bytes", path.display(), bytes.len());
        Ok(())
    }
}
