//! Full strength: it keeps to what the solved data allows, and among those moves makes life hardest.

use fastrand::Rng;

use super::level::Sight;
use super::limits::Budget;
use super::root::{Aim, Candidate};
use super::score::{DOUBLING, SURE, Score};
use super::search::{Search, Window};
use super::solved::{self, Allowed};
use super::{Cancel, Engine, Limits, Progress};
use crate::rules::{Game, Move};

const NODES: u64 = 600_000;
/// What a move that is all traps is worth where it is proved not to lose: less than a likely win.
const SAFE_TRAPS: Score = 4 * DOUBLING;
/// The same where only the search vouches for it: a risk of under one in a hundred.
const UNPROVED_TRAPS: Score = DOUBLING / 2;
/// How far ahead pressure is weighed.
const PRESSURE_PLIES: u32 = 4;
/// The most that pressure counts while the search may yet find a win.
const MOST_PRESSURE: Score = 2 * DOUBLING;
/// For this many plies it also follows whims, so that its openings vary.
const OPENING_PLIES: usize = 6;

impl Engine {
    pub(super) fn strongest(
        &mut self,
        game: &Game,
        mut moves: Vec<Move>,
        rng: &mut Rng,
        (limits, cancel): (&Limits, &Cancel),
        report: &mut dyn FnMut(&Progress),
    ) -> Move {
        let budget = Budget::new(limits.or_nodes(NODES), cancel);
        let allowed = solved::allowed_moves(game, cancel);
        let needs_search = allowed.as_ref().is_none_or(|allowed| allowed.needs_search);
        moves.retain(|mv| allowed.as_ref().is_none_or(|allowed| allowed.moves.contains(mv)));
        let mut candidates: Vec<_> = moves.into_iter().map(|mv| Candidate::new(mv, 0)).collect();
        if let Some(allowed) = &allowed {
            self.favour_pressure(game, allowed, budget.clone(), &mut candidates);
        }

        let traps = if allowed.is_some() { SAFE_TRAPS } else { UNPROVED_TRAPS };
        let opening = game.moves().len() < OPENING_PLIES && game.position().prey().len() < 3;
        let whim = if opening { traps / 2 } else { 0 };
        let mut search = Search::new(game, Sight::Full, budget, &mut self.memory);
        for Candidate { mv, liking, .. } in &mut candidates {
            *liking += search.worth_of_traps(*mv, traps) + rng.i32(0..=whim);
            if !needs_search {
                // Of two drawn positions, the one that the network takes for a win is the harder to hold.
                let next = game.position().after(game.rules(), *mv);
                *liking -= search.glance(&next, 1).clamp(-SURE, SURE);
            }
        }
        candidates.sort_by_key(|candidate| -candidate.liking);
        if !needs_search {
            report(&search.budget.progress(1, vec![candidates[0].mv]));
            return candidates[0].mv;
        }
        search.best(candidates, Aim::Move, report).mv
    }

    /// All drawn moves are equal to the solver, but an opponent who is crowded, or a goat down, errs sooner.
    fn favour_pressure(
        &mut self,
        game: &Game,
        allowed: &Allowed,
        budget: Budget,
        candidates: &mut [Candidate],
    ) {
        let mut search = Search::new(game, Sight::Plain, budget, &mut self.memory);
        for Candidate { mv, liking, .. } in candidates.iter_mut() {
            *liking = search.score_move(*mv, PRESSURE_PLIES, Window::OPEN);
        }
        let best = candidates.iter().map(|candidate| candidate.liking).max().unwrap_or_default();
        let most = if allowed.needs_search { MOST_PRESSURE } else { SURE };
        for Candidate { liking, .. } in candidates {
            *liking = (*liking - best).max(-most);
        }
    }
}
