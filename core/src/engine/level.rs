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

    /// How the level thinks about one move.
    pub(super) fn style(self, kind: GameKind, rng: &mut Rng) -> Style {
        let Rung { careless, careful, care } = &LADDER[usize::from(self.0 - 1)];
        let _ = (care, kind);
        if rng.u8(..100) < knob(self.0) { *careful } else { *careless }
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
}

/// Plays whatever comes to hand, unless it wins at once.
const IMPULSE: Style = Style { sight: Sight::Plain, plies: 1, nodes: 1_000, whim: 8_000 };
/// Takes what it can and crowds the tigers, but sees no threat.
const ONE_PLY: Style = Style { whim: 200, ..IMPULSE };
/// Sees a capture coming, but no double attack.
const TWO_PLIES: Style = Style { plies: 2, nodes: 10_000, whim: 100, ..IMPULSE };
const FOUR_PLIES: Style = Style { plies: 4, nodes: 500_000, whim: 30, ..IMPULSE };
/// Sees most deep traps.
const INSIGHT: Style = Style { sight: Sight::Trained, plies: u32::MAX, nodes: 4_000, whim: 30 };
pub(super) const FULL_STRENGTH: Style =
    Style { sight: Sight::Full, nodes: 600_000, whim: 0, ..INSIGHT };

/// A level thinks carefully about some moves and carelessly about the rest, as people do. So its errors
/// are those of the careless style: a threat or a trap that it did not look far enough to see.
struct Rung {
    careless: Style,
    careful: Style,
    /// The careful moves in a hundred, in Bagh-Chal, Len Choa and the triangle.
    care: [u8; 3],
}

const LADDER: [Rung; 8] = [
    Rung { careless: IMPULSE, careful: TWO_PLIES, care: [30, 30, 30] },
    Rung { careless: ONE_PLY, careful: TWO_PLIES, care: [90, 90, 90] },
    Rung { careless: FOUR_PLIES, careful: FOUR_PLIES, care: [0; 3] },
    Rung { careless: FOUR_PLIES, careful: INSIGHT, care: [25, 25, 25] },
    Rung { careless: FOUR_PLIES, careful: INSIGHT, care: [50, 50, 50] },
    Rung { careless: FOUR_PLIES, careful: INSIGHT, care: [70, 70, 70] },
    Rung { careless: FOUR_PLIES, careful: INSIGHT, care: [85, 85, 85] },
    Rung { careless: FULL_STRENGTH, careful: FULL_STRENGTH, care: [0; 3] },
];

fn knob(at: u8) -> u8 {
    static K: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(|| {
        std::env::var("K")
            .unwrap_or("30,90,0,25,50,70,85,0".into())
            .split(',')
            .map(|k| k.parse().unwrap())
            .collect()
    });
    K[at as usize - 1]
}
