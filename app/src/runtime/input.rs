use baghchal_core::rules::Point;

use crate::api::{BoardKey, TouchPhase};

/// Something that the player did to the board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum BoardInput {
    Touch {
        phase: TouchPhase,
        finger: i32,
        x: f32,
        y: f32,
        /// The uptime at which the finger did it.
        at_ms: i64,
    },
    Key(BoardKey),
    /// A point's element was activated.
    Tap(Point),
    Typed(String),
    StopChain,
}

impl BoardInput {
    /// Whether it is complete in itself, as a touch is only when the finger lifts.
    pub fn is_whole(&self) -> bool {
        !matches!(self, Self::Touch { phase, .. } if *phase != TouchPhase::Up)
    }
}
