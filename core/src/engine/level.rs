//! The eight opponents.

use std::fmt;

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

    pub(super) fn style(self) -> Style {
        let plies = [1, 2, 4, 5, 6, 7, 8, u32::MAX][usize::from(self.0 - 1)];
        Style { plies, nodes: 300_000, extends: self.0 > 3 }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How a level thinks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    pub plies: u32,
    pub nodes: u64,
    /// Whether it follows captures past its depth.
    pub extends: bool,
}
