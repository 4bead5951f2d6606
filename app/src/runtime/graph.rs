//! A reviewed game and a rating's history, as graphs.

use baghchal_core::coach::ReportedMove;

use super::LeadChart;
use crate::api::Control;

/// Three lanes over the moves: who wins, the captures, and how many moves go wrong.
pub(crate) struct GameGraph {
    pub lead: LeadChart,
    /// Those judged so far.
    pub moves: Vec<ReportedMove>,
    /// The captures that win.
    pub target: u8,
    pub lanes: [String; 3],
    /// Of the prey and of the tigers.
    pub pictures: [&'static str; 2],
    /// A finger is wider than a move, so a tap goes to the weightiest of those under it.
    pub taps: Vec<Tap>,
}

pub(crate) struct Tap {
    pub ply: usize,
    pub weight: u16,
    pub control: Control,
}

pub(crate) struct RatingGraph {
    /// Each rating with its margin. There are at least two.
    pub points: Vec<(u16, u16)>,
    /// Each level's rating and picture.
    pub levels: Vec<(u16, String)>,
    /// The lowest rating that is drawn, and the highest, each also in the player's digits.
    pub ends: [(u16, String); 2],
    pub label: String,
}
