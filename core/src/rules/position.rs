use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Move, Point, Points, Rules, Side};

/// The pieces, the prey in hand and the side to move. History lives in [`Game`](super::Game).
///
/// A position belongs with the rules that it was made for: its methods take those same rules.
///
/// ```
/// # use baghchal_core::rules::{Position, Rules};
/// // T G . . T
/// // . . . . .
/// // . . . . .
/// // . . . . .
/// // T . . . T
/// let rules = Rules::default();
/// let position = Position::parse(&rules, "TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @19 c0")?;
/// assert!(position.moves(&rules).contains(&"a1c1".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Position {
    pub(crate) tigers: Points,
    pub(crate) prey: Points,
    pub(crate) in_hand: u8,
    pub(crate) captured: u8,
    pub(crate) turn: Side,
}

/// A position not yet checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Where the tigers stand.
    pub tigers: Points,
    /// Where the prey stand.
    pub prey: Points,
    /// Prey not yet placed.
    pub in_hand: u8,
    /// Prey captured.
    pub captured: u8,
    /// The side to move.
    pub turn: Side,
}

/// Why a [`Setup`] is no position.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum PositionError {
    #[error("{0} is not on this board")]
    OffBoard(Point),
    #[error("two pieces stand on {0}")]
    Overlap(Point),
    #[error("wrong number of tigers: the board has {found} and the game has {expected}")]
    TigerCount { found: u8, expected: u8 },
    #[error(
        "the prey do not add up: {on_board} on the board, {in_hand} in hand and {captured} captured, of {expected}"
    )]
    PreyCount { on_board: u8, in_hand: u8, captured: u8, expected: u8 },
    #[error("{captured} prey are captured, but the game ends at {target}")]
    PastTarget { captured: u8, target: u8 },
}

impl Position {
    /// Checks `setup` against `rules`.
    pub fn new(rules: &Rules, setup: Setup) -> Result<Self, PositionError> {
        let Setup { tigers, prey, in_hand, captured, turn } = setup;
        if let Some(point) = ((tigers | prey) - rules.board().points()).next() {
            return Err(PositionError::OffBoard(point));
        }
        if let Some(point) = (tigers & prey).next() {
            return Err(PositionError::Overlap(point));
        }
        let (found, on_board) = (tigers.len() as u8, prey.len() as u8);
        if found != rules.tigers() {
            return Err(PositionError::TigerCount { found, expected: rules.tigers() });
        }
        if on_board.saturating_add(in_hand).saturating_add(captured) != rules.prey() {
            let expected = rules.prey();
            return Err(PositionError::PreyCount { on_board, in_hand, captured, expected });
        }
        if captured > rules.captures() {
            return Err(PositionError::PastTarget { captured, target: rules.captures() });
        }
        Ok(Self { tigers, prey, in_hand, captured, turn })
    }

    /// The same pieces, with `turn` to move.
    #[must_use]
    pub const fn with_turn(self, turn: Side) -> Self {
        Self { turn, ..self }
    }

    /// The position's parts, to change and check again.
    #[inline]
    pub const fn setup(&self) -> Setup {
        let Self { tigers, prey, in_hand, captured, turn } = *self;
        Setup { tigers, prey, in_hand, captured, turn }
    }

    /// Where the tigers stand.
    #[inline]
    pub const fn tigers(&self) -> Points {
        self.tigers
    }

    /// Where the prey stand.
    #[inline]
    pub const fn prey(&self) -> Points {
        self.prey
    }

    /// Prey not yet placed.
    #[inline]
    pub const fn in_hand(&self) -> u8 {
        self.in_hand
    }

    /// Prey captured.
    #[inline]
    pub const fn captured(&self) -> u8 {
        self.captured
    }

    /// The side to move.
    #[inline]
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// Whose piece stands on `point`.
    #[inline]
    pub fn piece_at(&self, point: Point) -> Option<Side> {
        [Side::Prey, Side::Tigers].into_iter().find(|&side| self.pieces(side).contains(point))
    }

    /// Where the pieces of `side` stand.
    #[inline]
    pub const fn pieces(&self, side: Side) -> Points {
        match side {
            Side::Prey => self.prey,
            Side::Tigers => self.tigers,
        }
    }

    /// The points with no piece.
    #[inline]
    pub fn empty(&self, rules: &Rules) -> Points {
        rules.board().points() - self.tigers - self.prey
    }

    /// The position after `mv`, which must be legal here: [`Self::check`] tells.
    #[inline]
    #[must_use]
    pub fn after(&self, rules: &Rules, mv: Move) -> Self {
        let mut next = Self { turn: !self.turn, ..*self };
        match (self.turn, mv.from()) {
            (_, None) => {
                next.prey.0 |= mv.to().bit();
                next.in_hand -= 1;
            }
            (Side::Prey, Some(from)) => next.prey.0 ^= from.bit() | mv.to().bit(),
            (Side::Tigers, Some(from)) => {
                let captures = mv.captures(rules.board());
                next.tigers.0 = self.tigers.0 & !from.bit() | mv.to().bit();
                next.prey = self.prey - captures;
                next.captured += if captures.is_empty() { 0 } else { mv.hops() as u8 };
            }
        }
        next
    }
}
