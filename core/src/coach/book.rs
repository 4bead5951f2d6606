//! What the opening book and the tables add to a search, and which moves they show to be traps.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::material::balance;
use super::training::force::static_score;
use crate::engine::{Assessment, Chances, Verdict};
use crate::rules::{Game, Move, Side, Symmetry};
use crate::tablebase::{Bounds, Probe, opening};

/// Traps are sought among the best so many moves, of which chains of jumps can make thousands.
const MOST_MOVES: usize = 64;

/// Brings an estimate within the `bounds` that are proved for `side`. It is a proof if they leave one outcome.
pub(super) fn clamp(assessment: &mut Assessment, bounds: Bounds, side: Side) {
    if assessment.verdict.proved().is_some() || bounds == Bounds::OPEN {
        return;
    }
    let edge = assessment.chances.edge_for(side).clamp(bounds.least.into(), bounds.most.into());
    assessment.chances = Chances::with_edge(side, edge);
    let value = assessment.chances.likeliest();
    assessment.verdict = match bounds.exact() {
        Some(_) => Verdict::Proved { value, plies: None },
        None => Verdict::Estimated(value),
    };
}

/// The same for each move, where no position can yet recur: the tables know no past. The moves are then
/// best first again.
pub(super) fn clamp_all(game: &Game, moves: &mut [(Move, Assessment)], probe: &mut Probe) {
    let (rules, position) = (game.rules(), game.position());
    if position.in_hand() == 0 || rules.prey_step_early() {
        return;
    }
    for (mv, assessment) in moves.iter_mut().filter(|(_, it)| it.verdict.proved().is_none()) {
        clamp(assessment, probe.bounds(&position.after(rules, *mv)), !position.turn());
    }
    moves.sort_by_key(|(_, it)| Reverse(it.verdict.value().score_for(position.turn())));
}

/// The captures that the tigers can force after each move, counting those already made; none unless the
/// book has them for every move.
pub(super) fn forced_captures(game: &Game, moves: &[(Move, Assessment)]) -> Vec<(Move, u8)> {
    let (rules, position) = (game.rules(), game.position());
    let probe = |(mv, _): &(Move, Assessment)| {
        Some((*mv, opening::probe(rules, &position.after(rules, *mv))?.captures))
    };
    moves.iter().map(probe).collect::<Option<_>>().unwrap_or_default()
}

/// Orders the moves of `side` by outcome and then by the captures that can be forced, the best highest.
pub(super) fn merit(side: Side, verdict: Verdict, captures: Option<u8>) -> (i32, i32) {
    let captures = captures.map_or(0, i32::from);
    (verdict.value().score_for(side), if side == Side::Tigers { captures } else { -captures })
}

/// Those of `moves`, which are best first, that are proved to be worse than the best although they lose
/// nothing that a player can count. The most natural come first, and no mirror image follows them.
pub(super) fn traps(
    game: &Game,
    moves: &[(Move, Assessment)],
    is_worse: impl Fn(Move) -> bool,
) -> Vec<Move> {
    let (rules, position) = (game.rules(), game.position());
    let proved = moves.iter().take(MOST_MOVES).filter(|(_, it)| it.verdict.proved().is_some());
    let mut traps: Vec<Move> = proved.map(|(mv, _)| *mv).collect();
    let Some(&(best, _)) = moves.first().filter(|(best, _)| traps.contains(best)) else {
        return Vec::new();
    };
    let best_balance = balance(rules, position, best);
    traps.retain(|&mv| is_worse(mv) && balance(rules, position, mv) >= best_balance);
    traps.sort_by_key(|&mv| -static_score(rules, position, mv));
    let mut seen = HashSet::new();
    traps.retain(|&mv| {
        let next = position.after(rules, mv);
        seen.insert(Symmetry::of_rules(rules).map(|symmetry| symmetry.position(&next)).min())
    });
    traps
}
