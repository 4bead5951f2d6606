//! Choosing a move.

use fastrand::Rng;

use super::limits::Budget;
use super::root::{Aim, Candidate};
use super::score::{DOUBLING, Score};
use super::search::Search;
use super::table::{hash, key};
use super::{Cancel, Engine, Level, Limits, Progress, solved};
use crate::rules::{Game, Move};

/// What a move that is all traps is worth where it is proved not to lose: less than a likely win.
const SAFE_TRAPS: Score = 6 * DOUBLING;
/// The same where only the search vouches for it: a risk of under one in a hundred.
const UNPROVED_TRAPS: Score = DOUBLING / 2;
/// For this many plies full strength also follows whims, so that its openings vary.
const OPENING_PLIES: usize = 6;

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
        let style = level.style(game.rules().kind(), &mut rng);
        let limits = limits.or_nodes(style.nodes);
        if level == Level::MAX {
            let search =
                Search::new(game, style.sight, Budget::new(limits, cancel), &mut self.memory);
            return Some(search.strongest(moves, &mut rng, &mut report));
        }
        rng.shuffle(&mut moves);
        let budget = Budget::new(limits.at_most(style.plies, style.nodes), cancel);
        let candidates =
            moves.into_iter().map(|mv| Candidate::new(mv, rng.i32(0..=style.whim))).collect();
        Some(
            Search::new(game, style.sight, budget, &mut self.memory)
                .best(candidates, Aim::Move, &mut report)
                .mv,
        )
    }
}

impl Search<'_> {
    /// Keeps to what the solved data allows, and among equals sets the most traps.
    fn strongest(
        mut self,
        legal: Vec<Move>,
        rng: &mut Rng,
        report: &mut dyn FnMut(&Progress),
    ) -> Move {
        let allowed = solved::allowed_moves(self.game, self.budget.cancel);
        let needs_search = allowed.as_ref().is_none_or(|allowed| allowed.needs_search);
        let worth = if allowed.is_some() { SAFE_TRAPS } else { UNPROVED_TRAPS };
        let whim =
            if self.game.moves().len() < OPENING_PLIES && self.game.position().prey().len() < 3 {
                worth / 4
            } else {
                0
            };
        let mut moves = allowed.map_or(legal, |allowed| allowed.moves);
        rng.shuffle(&mut moves);
        let candidate = |mv| {
            Candidate::new(mv, (self.trappiness(mv) * worth as f32) as Score + rng.i32(0..=whim))
        };
        let mut candidates: Vec<_> = moves.into_iter().map(candidate).collect();
        candidates.sort_by_key(|candidate| -candidate.liking);
        if !needs_search {
            report(&self.budget.progress(1, vec![candidates[0].mv]));
            return candidates[0].mv;
        }
        self.best(candidates, Aim::Move, report).mv
    }
}
