//! Full strength: it keeps to what the solved data allows, and among those moves makes life hardest.
//!
//! It prefers moves that leave many plausible but wrong replies, that press hardest by the classic terms, and
//! that the network takes for a win. For its first four moves of Bagh-Chal it draws lots among the proved moves
//! that neither offer nor miss a capture; `lab openings` counts the openings that this gives.

use super::Engine;
use super::limits::Budget;
use super::play::MoveRequest;
use super::root::{Candidate, Wanted};
use super::score::{DOUBLING, SURE, Score};
use super::search::{Knowledge, Search, Window};
use crate::rules::{Game, Move, Position};
use crate::tablebase::network::Estimator;
use crate::tablebase::{RootMoves, is_small};

pub(super) const NODES: u64 = 600_000;
/// What a move that is all traps is worth where it is proved not to lose: less than a likely win.
const SAFE_TRAPS: Score = 4 * DOUBLING;
/// The same where only the search vouches for it: a risk of under one in a hundred.
const UNPROVED_TRAPS: Score = DOUBLING / 2;
/// How far ahead pressure is weighed.
const PRESSURE_PLIES: u32 = 4;
/// The most that pressure counts while the search may yet find a win.
const MAX_PRESSURE: Score = 2 * DOUBLING;
/// For this many plies it adds noise, so that its openings vary.
const OPENING_PLIES: usize = 6;

impl Engine {
    pub(super) fn strongest(&mut self, request: MoveRequest) -> Move {
        let MoveRequest { game, mut moves, mut rng, limits, cancel, report } = request;
        let budget = Budget::new(limits.or_nodes(NODES), cancel);
        let estimator = Estimator::new(game.rules());
        let evaluate =
            |position: &Position| estimator.as_ref().map_or(0, |it| it.evaluate(position));
        // The proof rests on this, so no limit applies to it. A solve may go on at the next move.
        let stop = if is_small(game.rules()) { budget.for_tablebases() } else { cancel.clone() };
        let allowed = self.tablebase.root_moves(game, &evaluate, &stop);
        let needs_search = allowed.as_ref().is_none_or(|allowed| allowed.needs_search);
        moves.retain(|mv| allowed.as_ref().is_none_or(|allowed| allowed.moves.contains(mv)));
        if allowed.as_ref().is_some_and(|allowed| allowed.varied) {
            // The moves are in a random order.
            moves.truncate(1);
        }
        let mut candidates: Vec<_> = moves.into_iter().map(|mv| Candidate::new(mv, 0)).collect();
        if let Some(allowed) = &allowed {
            self.favour_pressure(game, allowed, budget.clone(), &mut candidates);
        }

        let traps = if allowed.is_some() { SAFE_TRAPS } else { UNPROVED_TRAPS };
        let opening = game.moves().len() < OPENING_PLIES && game.position().prey().len() < 3;
        let noise = if opening { traps / 2 } else { 0 };
        let solution = self.tablebase.solution(game.rules(), &stop);
        let mut search = Search::new(game, Knowledge::Tablebases, budget, &mut self.memory);
        for Candidate { mv, bonus, .. } in &mut candidates {
            *bonus += search.worth_of_traps(*mv, traps, solution) + rng.i32(0..=noise);
            if !needs_search {
                // Of two drawn positions, the one that the network takes for a win is the harder to hold.
                let next = game.position().after(game.rules(), *mv);
                *bonus -= search.static_score(&next, 1).clamp(-SURE, SURE);
            }
        }
        candidates.sort_by_cached_key(|candidate| -candidate.bonus);
        if !needs_search {
            report(&search.budget.progress(1, vec![candidates[0].mv]));
            return candidates[0].mv;
        }
        search.best(candidates, Wanted::Move, report).mv
    }

    /// All drawn moves are equal to the solver, but an opponent who is crowded, or a piece down, errs sooner.
    fn favour_pressure(
        &mut self,
        game: &Game,
        allowed: &RootMoves,
        budget: Budget,
        candidates: &mut [Candidate],
    ) {
        let mut search = Search::new(game, Knowledge::Classic, budget, &mut self.memory);
        for Candidate { mv, bonus, .. } in candidates.iter_mut() {
            *bonus = search.score_move(*mv, PRESSURE_PLIES, Window::OPEN);
        }
        let best = candidates.iter().map(|candidate| candidate.bonus).max().unwrap_or_default();
        let most = if allowed.needs_search { MAX_PRESSURE } else { SURE };
        for Candidate { bonus, .. } in candidates {
            *bonus = (*bonus - best).max(-most);
        }
    }
}
