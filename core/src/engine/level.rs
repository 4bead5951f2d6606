//! The eight opponents.

use std::fmt;

use fastrand::Rng;

use super::score::Score;
use crate::rules::GameKind;

/// How well the computer plays, from 1, for a small child, to 8, full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    /// How the level first thinks about one move, and how it looks again if this time it does.
    /// Nothing for full strength.
    pub(super) fn styles(self, kind: GameKind, rng: &mut Rng) -> Option<(Style, Option<Style>)> {
        let Rung { habit, second_look, care } = *LADDER.get(usize::from(self.0 - 1))?;
        Some((habit, (rng.u8(..100) < care[kind as usize]).then_some(second_look)))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What a search sees at the end of a line. Each kind but the last sees more than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sight {
    /// The classic terms.
    Plain,
    /// The network, or where there is none the classic terms after any capture that is waiting.
    Trained,
    /// The solved tables too.
    Full,
    /// The same, but no line is cut short.
    Exhaustive,
}

/// One way to think about a move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    pub sight: Sight,
    pub plies: u32,
    pub nodes: u64,
    /// The most that a whim adds to a move's score.
    pub whim: Score,
    /// The most that setting a trap does.
    pub traps: Score,
}

/// Plays whatever comes to hand, unless it wins at once.
const IMPULSE: Style = Style { sight: Sight::Plain, plies: 1, nodes: 1_000, whim: 8_000, traps: 0 };
/// Sees a capture coming, but no double attack.
const TWO_PLIES: Style = Style { plies: 2, nodes: 10_000, whim: 550, ..IMPULSE };

/// A whim is always worth less than a capture, so it blurs only the judgement of quiet moves.
const fn four_plies(whim: Score) -> Style {
    Style { sight: Sight::Plain, plies: 4, nodes: 500_000, whim, traps: 0 }
}

/// Sees most deep traps, and sets them.
const fn insight(nodes: u64) -> Style {
    Style { sight: Sight::Trained, plies: u32::MAX, nodes, whim: 30, traps: 300 }
}

/// A level finds its move by habit, and only sometimes looks again, as people do. So its errors are those
/// of its habit: a threat or a trap that it did not look far enough to see.
#[derive(Clone, Copy)]
struct Rung {
    habit: Style,
    second_look: Style,
    /// The second looks in a hundred moves, in Bagh-Chal, Len Choa and the triangle.
    care: [u8; 3],
}

/// The levels below full strength.
const LADDER: [Rung; 7] = [
    Rung { habit: IMPULSE, second_look: TWO_PLIES, care: [55, 0, 0] },
    Rung { habit: IMPULSE, second_look: TWO_PLIES, care: [100, 65, 68] },
    Rung { habit: four_plies(550), second_look: insight(0), care: [0; 3] },
    Rung { habit: four_plies(400), second_look: insight(200), care: [27, 40, 30] },
    Rung { habit: four_plies(300), second_look: insight(400), care: [48, 62, 55] },
    Rung { habit: four_plies(300), second_look: insight(1_000), care: [65, 80, 80] },
    Rung { habit: four_plies(300), second_look: insight(4_000), care: [79, 92, 100] },
];
