//! Gives a strategy's first moves a choice, so that games open differently against any opponent.

use std::collections::HashMap;

use baghchal_core::rules::{Position, Side};
use baghchal_core::tablebase::policy::{Evaluate, Policy};
use baghchal_core::tablebase::strategy::VARIED_PLIES;

use super::Oracle;

/// How many openings one opponent should meet, and the most choices at each of the side's first moves. The
/// later choices make up for captures and threats that left none before.
///
/// A placed piece stays, so the prey's lines never meet again and each costs far more. Their first move has
/// mirror images, which multiply the lines against an opponent who does not mirror its answers.
fn aim(side: Side) -> (usize, [usize; VARIED_PLIES / 2]) {
    match side {
        Side::Prey => (12, [1, 3, 4, 4]),
        Side::Tigers => (36, [3, 3, 4, 8]),
    }
}

/// For canonical positions of `side`, where each of the moves to choose among leads.
pub(super) fn choices(
    oracle: &Oracle,
    side: Side,
    evaluate: Evaluate,
) -> HashMap<Position, Vec<Position>> {
    let (enough, most_choices) = aim(side);
    let (rules, index) = (&oracle.strategy.rules, oracle.strategy.index);
    let canonical = |position: &Position| {
        index.canonical_id(position.tigers(), position.prey()).1.position(position)
    };
    let (mut policy, mut choices) = (Policy::new(rules.kind(), evaluate), HashMap::new());
    // For each position, the fewest lines that an opponent who leads to it can have met so far.
    let mut lines = HashMap::from([(canonical(&rules.start()), 1)]);
    for ply in 0..VARIED_PLIES {
        for (position, so_far) in std::mem::take(&mut lines) {
            let mut nexts: Vec<Position> = Vec::new();
            let mut total = so_far;
            if position.turn() != side {
                position.for_each_move(rules, |mv| nexts.push(position.after(rules, mv)));
            } else if side == Side::Prey || !oracle.strategy.leaves_to_goat_wins(&position) {
                policy.consider(&position);
                let wanted = enough.div_ceil(so_far).min(most_choices[ply / 2]);
                nexts = best(oracle, &policy, &position, wanted, evaluate);
                total *= nexts.len();
                choices.insert(position, nexts.clone());
            }
            for next in nexts.iter().filter(|_| total < enough) {
                let fewest = lines.entry(canonical(next)).or_insert(total);
                *fewest = total.min(*fewest);
            }
        }
    }
    choices
}

/// Up to `wanted` sound moves, no two of them mirror images, that neither offer nor miss a capture
/// without need.
fn best(
    oracle: &Oracle,
    policy: &Policy,
    position: &Position,
    wanted: usize,
    evaluate: Evaluate,
) -> Vec<Position> {
    let (value, mut sound) = (oracle.solution.value(position), policy.nexts().to_vec());
    sound.retain(|next| oracle.solution.value(&next.position) == value);
    let first = sound[0];
    if position.turn() == Side::Prey {
        sound.retain(|next| next.tactics == first.tactics);
    } else {
        sound.retain(|next| next.position.captured() == first.position.captured());
        sound.sort_by_cached_key(|next| evaluate(&next.position));
    }
    let mut boards = Vec::new();
    sound.retain(|next| {
        let (board, _) =
            oracle.strategy.index.canonical_id(next.position.tigers(), next.position.prey());
        let is_new = !boards.contains(&board);
        boards.push(board);
        is_new
    });
    sound.into_iter().take(wanted).map(|next| next.position).collect()
}
