//! The proof that full strength never loses from the start.
//!
//! In Aadu Puli Attam it plays only moves that a search of every move into the layers proves to keep the value. Each
//! answer of the layers is checked.
//!
//! In Bagh-Chal its moves come from the strategy, which is walked against any opponent, and from the
//! table of the goats' wins and the sliding table, which are checked position by position. The searches
//! that end in those two tables try every move, so they are as right as the tables are.
//!
//! | Phase | It chooses among | Checked by `solver prove` |
//! |---|---|---|
//! | Placing, as the goats or with under two captures | The fixed rule's move, or the listed exceptions, and their mirror images | A walk of every position that it can meet against any opponent. Each move must keep the solver's value, so it gives up no win either. |
//! | Placing, with two captures or more | Every move that does not lose | Every stored position, against the solver |
//! | Four goats in hand, or fewer | Every move that keeps the value, by a full search into the sliding table | As the next row |
//! | Sliding | The quickest wins, the draws, or the slowest losses | Every position, against the solver and against its own moves |

use std::path::Path;

use anyhow::{Context, Result};
use baghchal_core::rules::{GameKind, Rules, Side};
use baghchal_core::tablebase::files::{self, Contents, Table};
use baghchal_core::tablebase::policy::Policy;
use baghchal_core::tablebase::{EXACT_IN_HAND, TRADITIONAL, layers, network};
use sha2::{Digest, Sha256};

use crate::data::{Layers, goat_wins, sliding};
use crate::strategy::{self, Oracle};
use crate::{Solution, random_position};

const POLICY_SAMPLES: usize = 20_000;

/// A part of the proof. Each rests on its own files, and can be run alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The strategy of a game.
    Strategy(GameKind),
    /// Bagh-Chal's table of the goats' wins.
    GoatWins,
    /// Bagh-Chal's sliding table.
    Sliding,
    /// The layers of Aadu Puli Attam.
    Layers,
}

impl Proof {
    /// Every part that the shipped data needs, in the order of `tests/proof.txt`.
    pub fn all() -> impl Iterator<Item = Self> {
        let has_strategy =
            |kind: &&GameKind| Contents::Strategy.table(&Rules::new(**kind)).is_some();
        let strategies = GameKind::ALL.iter().filter(has_strategy).copied().map(Self::Strategy);
        [Self::Sliding, Self::GoatWins].into_iter().chain(strategies).chain([Self::Layers])
    }

    /// As the command line and the record write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Strategy(kind) => kind.name(),
            Self::GoatWins => "goat-wins",
            Self::Sliding => "sliding",
            Self::Layers => "layers",
        }
    }

    /// The start of its record: its name, and a hash of each thing that it rests on.
    pub fn fingerprint(self) -> Result<String> {
        let hash = |name: &str, bytes: &[u8]| format!("{:x}  {name}\n", Sha256::digest(bytes));
        let table = |table: &Table| hash(table.name(), table.bytes());
        let weights = |kind: GameKind| network::weights(kind).map(table).context("no network");
        let hashes = match self {
            Self::Sliding => table(files::SLIDING),
            Self::GoatWins => table(files::GOAT_WINS),
            Self::Layers => files::LAYERS.map(table).concat() + &weights(layers::RULES.kind())?,
            Self::Strategy(kind) => {
                hash(&Contents::Strategy.file_name(&Rules::new(kind)), strategy_file(kind)?)
                    + &weights(kind)?
                    + &hash("the policy", policy_sample(kind)?.as_bytes())
            }
        };
        Ok(format!("[{}]\n{hashes}", self.name()))
    }

    /// Proves the shipped data from the solutions in `folder`, and returns the record of it.
    pub fn run(self, folder: &Path, memory: Option<u64>) -> Result<String> {
        let mut record = self.fingerprint()?;
        let traditional = || Solution::open_or_create(folder, &TRADITIONAL, memory);
        match self {
            Self::Sliding => {
                let (count, longest) = sliding::check(1, Some(&traditional()?))?;
                record +=
                    &format!("{count} positions agree; the longest win takes {longest} plies\n");
            }
            Self::GoatWins => {
                record += &format!(
                    "{} positions agree with the solution\n",
                    goat_wins::check(&traditional()?)?
                );
            }
            Self::Layers => {
                let layers = Layers::open_or_create(folder, memory)?;
                let (searched, stored) = (layers.check_searches()?, layers.check()?);
                record +=
                    &format!("{stored} answers agree, and so do {searched} random positions\n");
            }
            Self::Strategy(kind) => {
                let oracle = Oracle::open_or_create(folder, kind, memory)?;
                for (side, name) in [(Side::Prey, "prey"), (Side::Tigers, "tigers")] {
                    let count = strategy::check(&oracle, strategy_file(kind)?, side)?;
                    record +=
                        &format!("{name}: every move keeps the value, in {count} positions\n");
                }
            }
        }
        Ok(record)
    }
}

fn strategy_file(kind: GameKind) -> Result<&'static [u8]> {
    let table = Contents::Strategy.table(&Rules::new(kind));
    Ok(table.with_context(|| format!("{} has no strategy", kind.name()))?.bytes())
}

/// What the policy does in a sample of positions.
fn policy_sample(kind: GameKind) -> Result<String> {
    let (rules, evaluate) = (Rules::new(kind), strategy::evaluation(kind)?);
    let (mut policy, mut behaviour) = (Policy::new(kind, &evaluate), String::new());
    let mut rng = fastrand::Rng::with_seed(0);

    for _ in 0..POLICY_SAMPLES {
        let position = random_position(&rules, rng.u8(EXACT_IN_HAND..rules.prey()), &mut rng);
        if position.captured() + 1 < rules.captures() {
            policy.consider(&position);
            behaviour
                .extend(policy.alternatives().iter().map(|next| next.position.to_text(&rules)));
        }
    }
    Ok(behaviour)
}
