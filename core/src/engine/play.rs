//! Choosing a move.

use fastrand::Rng;

use super::level::Style;
use super::limits::Budget;
use super::root::{Aim, Candidate};
use super::score::Score;
use super::search::Search;
use super::table::{hash, key};
use super::{Cancel, Engine, Level, Limits, Progress};
use crate::rules::{Game, Move};

/// How much better a move must seem, at a second look, to replace the one that was intended.
const ATTACHMENT: Score = 100;

impl Engine {
    /// The move that `level` plays, or `None` if the game is over. `seed` picks among equal moves; one
    /// seed serves a whole game. A cancelled search returns the best move so far.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        limits: &Limits,
        cancel: &Cancel,
    ) -> Option<Move> {
        self.choose_reporting(game, level, seed, limits, cancel, |_| {})
    }

    /// As [`Self::choose`], with a call to `report` after each depth.
    pub fn choose_reporting(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        limits: &Limits,
        cancel: &Cancel,
        mut report: impl FnMut(&Progress),
    ) -> Option<Move> {
        let mut moves = Some(game.legal_moves()).filter(|moves| !moves.is_empty())?;
        let mut rng =
            Rng::with_seed(hash(hash(seed) ^ key(game.position())) ^ game.moves().len() as u64);
        rng.shuffle(&mut moves);
        let Some((habit, second_look)) = level.styles(game.rules().kind(), &mut rng) else {
            return Some(self.strongest(game, moves, &mut rng, (limits, cancel), &mut report));
        };
        let budget = |style: Style| {
            Budget::new(limits.or_nodes(style.nodes).at_most(style.plies, style.nodes), cancel)
        };
        // Both clocks start now, so that the two looks share the time.
        let looks = [Some(habit), second_look].map(|look| look.map(|style| (style, budget(style))));
        looks.into_iter().flatten().fold(None, |intended, (style, budget)| {
            let mut search = Search::new(game, style.sight, budget, &mut self.memory);
            let candidate = |&mv: &Move| {
                let attachment = if intended == Some(mv) { ATTACHMENT } else { 0 };
                let traps = search.worth_of_traps(mv, style.traps);
                Candidate::new(mv, attachment + traps + rng.i32(0..=style.whim))
            };
            let candidates = moves.iter().map(candidate).collect();
            Some(search.best(candidates, Aim::Move, &mut report).mv)
        })
    }
}
