//! The eight opponents.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::score::Score;
use super::tuning::LevelTable;
use crate::rules::{Rules, Side};

/// How well the computer plays, from 1, for a small child, to 8, full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Level(u8);

impl Level {
    /// Full strength.
    pub const MAX: Self = Self(8);

    /// The level with this number, if there is one.
    pub const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number <= Self::MAX.0 { Some(Self(number)) } else { None }
    }

    /// The level's number.
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How well a level plays within its method, from 0 to 100. `lab tune` fits it for each game and side.
pub type Skill = u8;

static SKILLS: LazyLock<LevelTable<Skill>> =
    LazyLock::new(|| percentages(include_str!("../../data/levels.tsv")));
static LAPSES: LazyLock<LevelTable<u8>> =
    LazyLock::new(|| percentages(include_str!("../../data/lapses.tsv")));

fn percentages(table: &str) -> LevelTable<u8> {
    let cell = |text: &str| text.parse().ok().filter(|&share| share <= 100);
    LevelTable::parse(table, cell).expect("the levels' tables are well formed")
}

/// How a level finds its move.
#[derive(Clone, Copy, Debug)]
pub(super) enum Method {
    /// See [`super::novice`].
    Novice { least_attention: Score },
    /// A search of four plies with the classic evaluator.
    FourPlies,
    /// The same, and on as many moves in a hundred as its skill, a search of so many nodes with the
    /// network. That replaces the move only if another is clearly better.
    Verified { nodes: u64 },
    /// See [`super::strongest`].
    Strongest,
}

impl Level {
    pub(super) fn method(self) -> Method {
        match self.0 {
            1 => Method::Novice { least_attention: 3 },
            2 => Method::Novice { least_attention: 30 },
            3 => Method::Novice { least_attention: 60 },
            4 => Method::Novice { least_attention: 80 },
            5 => Method::FourPlies,
            6 => Method::Verified { nodes: 400 },
            7 => Method::Verified { nodes: 2_000 },
            _ => Method::Strongest,
        }
    }

    /// Its skill as `side`.
    pub(super) fn skill(self, rules: &Rules, side: Side) -> Skill {
        SKILLS.get(rules, side, self).unwrap_or(100)
    }

    /// The moves in a hundred on which it plays as `side` without looking.
    pub(super) fn lapses(self, rules: &Rules, side: Side) -> u8 {
        LAPSES.get(rules, side, self).unwrap_or(0)
    }

    /// After this many plies with no placement or capture, it stops to work out a win that it has.
    pub(super) fn patience(self) -> usize {
        match self.0 {
            1 => 36,
            2 => 30,
            3 => 24,
            4 => 18,
            _ => 10,
        }
    }
}
