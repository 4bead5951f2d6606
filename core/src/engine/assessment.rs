//! What the computer says of a position, and of its own thinking.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::rules::{Move, Side, Value};
use crate::tablebase::Bounds;

/// How a game ends under best play, and how sure that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    /// The most plies that a proved win takes, where that is known.
    pub const fn plies(self) -> Option<u32> {
        if let Self::Proved { plies, .. } = self { plies } else { None }
    }

    /// The order of verdicts for `side`, the best highest: by outcome, then quicker wins and slower losses.
    pub(crate) fn rank(self, side: Side) -> (i32, i64) {
        let outcome = self.value().score_for(side);
        (outcome, -i64::from(outcome) * i64::from(self.plies().unwrap_or(u32::MAX)))
    }

    /// Whether `side` would rather have the outcome of `other`.
    pub(crate) fn is_worse_than(self, other: Self, side: Side) -> bool {
        self.rank(side).0 < other.rank(side).0
    }

    /// A position's verdict as that of the move which led to it.
    pub(crate) fn one_ply_earlier(self) -> Self {
        self.with_plies(|plies| plies + 1)
    }

    /// A move's verdict as that of the position which it leads to.
    pub(crate) fn one_ply_later(self) -> Self {
        self.with_plies(|plies| plies.saturating_sub(1))
    }

    fn with_plies(self, change: fn(u32) -> u32) -> Self {
        self.proved().map_or(self, |value| Self::Proved { value, plies: self.plies().map(change) })
    }
}

/// How likely each outcome of best play is. The three add up to one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// The outcome under best play.
    pub verdict: Verdict,
    /// How likely each outcome is.
    pub chances: Chances,
    /// Best play from the position, as far as it was seen. A move's line starts with that move.
    pub line: Vec<Move>,
    /// In the opening book: how many captures in all the tigers can force. That is the highest capture
    /// target at which they would win, up to the game's own.
    pub forced_captures: Option<u8>,
}

impl Assessment {
    pub(crate) fn proved(value: Value, plies: Option<u32>, line: Vec<Move>) -> Self {
        let chances = Chances::with_edge(Side::Prey, value.score_for(Side::Prey) as f32);
        Self { verdict: Verdict::Proved { value, plies }, chances, line, forced_captures: None }
    }

    pub(crate) fn estimated(chances: Chances, line: Vec<Move>) -> Self {
        let verdict = Verdict::Estimated(chances.likeliest());
        Self { verdict, chances, line, forced_captures: None }
    }

    /// From a third up to 1 for an estimate, and infinite for a proof.
    pub(crate) fn confidence(&self) -> f32 {
        let Chances { tigers, draw, prey } = self.chances;
        self.verdict.proved().map_or(tigers.max(draw).max(prey), |_| f32::INFINITY)
    }

    /// [`Verdict::rank`], with the captures that can be forced to tell one outcome's moves apart.
    pub(crate) fn rank(&self, side: Side) -> ((i32, i32), i64) {
        let ((outcome, haste), captures) = (self.verdict.rank(side), self.forced_captures);
        let captures = captures.map_or(0, i32::from);
        ((outcome, if side == Side::Tigers { captures } else { -captures }), haste)
    }

    /// A position's assessment as that of the move `mv` which led to it.
    pub(crate) fn of_move(mut self, mv: Move) -> Self {
        self.line.insert(0, mv);
        Self { verdict: self.verdict.one_ply_earlier(), ..self }
    }

    /// Brings an estimate within the `bounds` that are proved for `side`. It is a proof if they leave
    /// one outcome.
    pub(super) fn within(self, bounds: Bounds, side: Side) -> Self {
        let edge = self.chances.edge_for(side).clamp(bounds.least.into(), bounds.most.into());
        let Self { verdict, chances, .. } = match bounds.value(side) {
            _ if self.verdict.proved().is_some() => return self,
            Some(value) => Self::proved(value, None, Vec::new()),
            None => Self::estimated(Chances::with_edge(side, edge), Vec::new()),
        };
        Self { verdict, chances, ..self }
    }
}

/// The state of a search that has finished one more depth.
#[derive(Clone, Debug, PartialEq, Eq)]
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
