//! What the computer says of a position, and of its own thinking.

use std::time::Duration;

use crate::rules::{Move, Side, Value};

/// How a game ends under best play, and how sure that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Verdict {
    /// Beyond doubt, given the positions that the game has already seen.
    Proved {
        /// The outcome.
        value: Value,
        /// The winner can end the game within this many plies, where that is known.
        plies: Option<u32>,
    },
    /// The likeliest outcome.
    Estimated(Value),
}

impl Verdict {
    /// The outcome, proved or not.
    pub const fn value(self) -> Value {
        match self {
            Self::Proved { value, .. } | Self::Estimated(value) => value,
        }
    }

    /// The outcome, if it is proved.
    pub const fn proved(self) -> Option<Value> {
        match self {
            Self::Proved { value, .. } => Some(value),
            Self::Estimated(_) => None,
        }
    }
}

/// How likely each outcome of best play is. The three add up to one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Chances {
    /// That the tigers win.
    pub tigers: f32,
    /// That neither side does.
    pub draw: f32,
    /// That the prey win.
    pub prey: f32,
}

impl Chances {
    /// From -1, where `side` surely loses, to 1, where it surely wins.
    pub fn edge_for(self, side: Side) -> f32 {
        if side == Side::Tigers { self.tigers - self.prey } else { self.prey - self.tigers }
    }

    pub(crate) fn with_edge(side: Side, edge: f32) -> Self {
        let edge = if side == Side::Tigers { edge } else { -edge };
        Self { tigers: edge.max(0.0), draw: 1.0 - edge.abs(), prey: (-edge).max(0.0) }
    }

    pub(crate) fn likeliest(self) -> Value {
        match (self.tigers > self.draw, self.prey > self.draw) {
            (true, _) => Value::Tigers,
            (_, true) => Value::Prey,
            _ => Value::Draw,
        }
    }
}

/// The worth of a position, or of one move in it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Assessment {
    /// The outcome under best play.
    pub verdict: Verdict,
    /// How likely each outcome is.
    pub chances: Chances,
    /// Best play from the position, as far as it was seen. A move's line starts with that move.
    pub line: Vec<Move>,
}

/// The state of a search that has finished one more depth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// Plies, before extensions and reductions.
    pub depth: u32,
    /// Positions visited so far.
    pub nodes: u64,
    /// Time on the clock so far.
    pub time: Duration,
    /// The best line; never empty.
    pub line: Vec<Move>,
}
