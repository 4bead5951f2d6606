//! Asks the engine on a review's behalf, and counts what that takes.

use super::PlayerGoal;
use crate::engine::{Assessment, Cancel, Engine, Enough, Limits};
use crate::rules::{Game, Move};

/// What any position may take, beyond its share.
const LEAST_NODES: u64 = 9_000;

pub(super) struct Assessor<'a> {
    pub engine: &'a mut Engine,
    pub cancel: &'a Cancel,
    /// The most nodes for one doubtful position.
    pub share: u64,
    /// What its assessments are stated for, if not for the game's own result.
    pub goal: Option<PlayerGoal>,
    pub nodes_spent: u64,
}

impl Assessor<'_> {
    pub fn assess(&mut self, game: &Game, enough: Enough) -> Assessment {
        let limits = Limits::nodes(LEAST_NODES + self.share);
        let (mut assessment, nodes) = self.engine.assess_until(game, enough, &limits, self.cancel);
        self.nodes_spent += nodes;
        self.goal.into_iter().for_each(|goal| goal.restate(game, &mut assessment));
        assessment
    }

    /// Every move, best first.
    pub fn assess_moves(&mut self, game: &Game) -> Vec<(Move, Assessment)> {
        let nodes = (self.share / 2).max(LEAST_NODES);
        self.nodes_spent += nodes;
        let mut moves = self.engine.assess_moves(game, &Limits::nodes(nodes), self.cancel);
        self.goal.into_iter().for_each(|goal| goal.restate_moves(game, &mut moves));
        moves
    }
}
