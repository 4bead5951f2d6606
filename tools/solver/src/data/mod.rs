//! Makes the solved files of `core/data`.

mod books;
pub(crate) mod goat_wins;
mod layers;
mod opening;
pub(crate) mod sliding;
mod starts;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use baghchal_core::rules::{GameKind, Rules};
use baghchal_core::tablebase::TRADITIONAL;
use baghchal_core::tablebase::files::{Contents, LAYERS};

use crate::strategy::{self, Oracle};
use crate::{ForcedCaptures, Solution};

pub(crate) use layers::Layers;

/// A part of the shipped data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Part {
    /// Who wins each preset
    Starts,
    /// The sliding phase of Bagh-Chal
    Sliding,
    /// The fish's wins in Len Choa
    Books,
    /// What full strength plays from the start of Bagh-Chal
    Strategy,
    /// The placing positions that Bagh-Chal's tigers lose after two captures
    GoatWins,
    /// The outcome and the forced captures of every early position
    Opening,
    /// The layers from which any position of Aadu Puli Attam is valued
    Layers,
}

impl Part {
    /// Writes this part into `data`, from the solutions in `folder`; it makes those that are missing.
    /// Where each game has its own, that is the one of `game`, or without it all that ship.
    pub fn write(
        self,
        game: Option<GameKind>,
        data: &Path,
        folder: &Path,
        memory: Option<u64>,
    ) -> Result<()> {
        let write = |name: &str, bytes: Vec<u8>| {
            let path = data.join(name);
            let written = fs::create_dir_all(path.parent().unwrap_or(data))
                .and_then(|()| fs::write(&path, &bytes));
            written.with_context(|| format!("cannot write {}", path.display()))?;
            eprintln!("{}\t{} bytes", path.display(), bytes.len());
            Ok(())
        };
        match self {
            Self::Starts => {
                write("solved/starts.tsv", starts::file(game, folder, memory)?.into_bytes())
            }
            Self::Sliding => write("endgames/tables/sliding.bin", sliding::file()?),
            Self::Layers => {
                let mut files =
                    (1..).zip(LAYERS).zip(Layers::open_or_create(folder, memory)?.files());
                files.try_for_each(|((number, table), bytes)| {
                    write(&format!("layers-{number}/tables/{}", table.name()), bytes)
                })
            }
            Self::Books => write("solved/books.bin", books::file()?),
            Self::GoatWins => {
                let solution = Solution::open_or_create(folder, &TRADITIONAL, memory)?;
                write("endgames/tables/goat-wins.bin", goat_wins::file(&solution))
            }
            Self::Strategy => {
                let bytes =
                    strategy::file(&Oracle::open_or_create(folder, TRADITIONAL.kind(), memory)?)?;
                write(
                    &format!("openings/tables/{}", Contents::Strategy.file_name(&TRADITIONAL)),
                    bytes,
                )
            }
            Self::Opening => {
                let is_wanted = |rules: &Rules| {
                    game.map_or(Contents::Opening.table(rules).is_some(), |game| {
                        game == rules.kind()
                    })
                };
                GameKind::ALL.iter().map(|&kind| Rules::new(kind)).filter(is_wanted).try_for_each(
                    |rules| {
                        let bytes =
                            opening::file(&ForcedCaptures::open_or_create(folder, &rules, memory)?);
                        write(
                            &format!("openings/tables/{}", Contents::Opening.file_name(&rules)),
                            bytes,
                        )
                    },
                )
            }
        }
    }
}
