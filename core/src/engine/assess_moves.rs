//! [`Engine::assess`] for all of a position's moves at once, on one budget. It asks the same tables and
//! searches in the same order.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::assess::{FIRST_SEARCHES, NODES, assessed, distinct_moves};
use super::limits::{Budget, Enough};
use super::root::Candidate;
use super::search::{Knowledge, Search};
use super::{Assessment, Cancel, Engine, Limits, proof_number};
use crate::rules::{Game, Move};
use crate::tablebase::TableEntry;

/// For a glance at all of a position's moves.
const GLANCE_NODES: u64 = 2_500;
/// For the lines of all the moves whose outcomes a table gives.
const LINE_NODES: u64 = 20_000;

impl Engine {
    /// Every legal move with its worth, best first. The limits hold for all of them together, and
    /// distances count the move itself.
    pub fn assess_moves(
        &mut self,
        game: &Game,
        limits: &Limits,
        cancel: &Cancel,
    ) -> Vec<(Move, Assessment)> {
        let budget = Budget::new(limits.or_nodes(NODES), cancel);
        self.assess_moves_until(game, Enough::Proof, &budget.for_tablebases(), budget)
    }

    /// The same in a few milliseconds, with only what the tables can say without a search of their own.
    pub(crate) fn glance_at_moves(
        &mut self,
        game: &Game,
        cancel: &Cancel,
    ) -> Vec<(Move, Assessment)> {
        let stop = Cancel::new();
        stop.cancel();
        let budget = Budget::new(Limits::nodes(GLANCE_NODES), cancel);
        self.assess_moves_until(game, Enough::Glance, &stop, budget)
    }

    /// `stop` ends the searches of the tables.
    fn assess_moves_until(
        &mut self,
        game: &Game,
        enough: Enough,
        stop: &Cancel,
        mut budget: Budget,
    ) -> Vec<(Move, Assessment)> {
        let side = game.position().turn();
        // No move is worth more than its position, which counts where a book ends.
        let least = -self.tablebase.probe(game, stop).bounds.most;
        let (distinct, transposed) = distinct_moves(game);
        let (mut all, mut entries, mut next) = (Vec::new(), HashMap::new(), game.clone());
        let (mut known, mut open) = (Vec::new(), Vec::new());
        for mv in distinct {
            next.play(mv).expect("the move is legal");
            let mut entry = self.tablebase.probe(&next, stop);
            entry.bounds.least = entry.bounds.least.max(least).min(entry.bounds.most);
            match self.solved(&next, &entry, enough, budget.cancel) {
                Some(assessment) => all.push((mv, assessment.of_move(mv))),
                None if entry.bounds.value(!side).is_some() => known.push(mv),
                None => open.push(mv),
            }
            entries.insert(mv, entry);
            next.undo();
        }
        let for_lines = LINE_NODES.min(budget.nodes_left() / 2);
        let has_second_search = enough != Enough::Glance && proof_number::applies(game);
        let for_open = if has_second_search { budget.nodes_left() / 3 } else { u64::MAX };
        for (moves, nodes) in [(known, for_lines), (open, for_open)] {
            let mut search =
                Search::new(game, Knowledge::Tablebases, budget.part(nodes), &mut self.memory);
            for Candidate { mv, score, .. } in search.score_all(&moves) {
                let TableEntry { bounds, forced_captures, .. } = entries[&mv];
                let found =
                    assessed(side, search.calibrated(score), search.principal_variation(mv));
                all.push((mv, Assessment { forced_captures, ..found.within(bounds, !side) }));
            }
            budget.count_many(search.budget.nodes());
        }
        if has_second_search {
            settle_doubts(game, &mut all, &entries, &mut budget);
        }
        let reached = |mv| game.position().after(game.rules(), mv);
        let places: HashMap<_, usize> = all.iter().map(|&(mv, _)| reached(mv)).zip(0..).collect();
        for mv in transposed {
            let mut assessment = all[places[&reached(mv)]].1.clone();
            assessment.line[0] = mv;
            all.push((mv, assessment));
        }
        // Both sorts are stable, so the search's own order breaks the ties that a table leaves.
        all.sort_by(|(_, a), (_, b)| b.chances.edge_for(side).total_cmp(&a.chances.edge_for(side)));
        all.sort_by_key(|(_, assessment)| Reverse(assessment.rank(side)));
        all
    }
}

/// Shares what is left of `budget` among the moves that are still in doubt.
fn settle_doubts(
    game: &Game,
    moves: &mut [(Move, Assessment)],
    entries: &HashMap<Move, TableEntry>,
    budget: &mut Budget,
) {
    let sure = Enough::Sure.confidence(FIRST_SEARCHES[1]);
    let doubtful: Vec<_> = moves.iter_mut().filter(|(_, it)| it.confidence() < sure).collect();
    let mut next = game.clone();
    for (left, (mv, assessment)) in (1..=doubtful.len() as u64).rev().zip(doubtful) {
        let mut share = budget.part(budget.nodes_left() / left);
        let reached = Assessment { line: assessment.line[1..].to_vec(), ..*assessment };
        next.play(*mv).expect("the move is legal");
        let bounds = entries[mv].bounds;
        if let Some(it) = proof_number::settle(&next, &reached, bounds, Enough::Sure, &mut share) {
            *assessment = it.of_move(*mv);
        }
        next.undo();
        budget.count_many(share.nodes());
    }
}
