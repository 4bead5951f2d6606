//! What a move wins or loses in captures, as far ahead as a player can be shown: two moves of the tigers.

use crate::engine::forcing_search::{forces, is_drawn, static_score};
use crate::rules::{Move, Position, Rules, Side};

/// The captures that `mv` makes or forces, or for the prey those that it allows, counted below zero.
pub(super) fn balance(rules: &Rules, position: &Position, mv: Move) -> i32 {
    match position.turn() {
        Side::Tigers => captures_won(rules, position, mv),
        Side::Prey => -best_attack(rules, &position.after(rules, mv)).map_or(0, |(_, won)| won),
    }
}

/// The captures in all after `mv`, with those that it makes or allows and that are in sight.
pub(super) fn captures_in_sight(rules: &Rules, position: &Position, mv: Move) -> u8 {
    (position.captured() + balance(rules, position, mv).unsigned_abs() as u8).min(rules.captures())
}

/// The move by which the tigers win most prey, and how many, if they can win any.
pub(super) fn best_attack(rules: &Rules, position: &Position) -> Option<(Move, i32)> {
    // There can be tens of thousands of chains, and the longest stands for them all.
    let (mut moves, mut longest) = (Vec::new(), None::<Move>);
    position.for_each_move(rules, |mv| match mv.hops() {
        1 => moves.push(mv),
        hops if longest.is_none_or(|chain| chain.hops() < hops) => longest = Some(mv),
        _ => {}
    });
    (moves.into_iter().chain(longest))
        .map(|mv| (mv, captures_won(rules, position, mv)))
        .filter(|&(_, won)| won > 0)
        .max_by_key(|&(mv, won)| (won, static_score(rules, position, mv)))
}

/// The captures of a tiger's move, and one more if it ends the game or every reply leaves one.
fn captures_won(rules: &Rules, position: &Position, mv: Move) -> i32 {
    let next = position.after(rules, mv);
    let mut parried = is_drawn(rules, &next);
    next.for_each_move(rules, |reply| {
        parried = parried || next.after(rules, reply).threatened(rules).is_empty();
    });
    i32::from(next.captured() - position.captured()) + i32::from(!parried)
}

/// Whether the tigers, to move, have no capture now but can force one with their next move.
pub(super) fn has_fork(rules: &Rules, position: &Position) -> bool {
    position.threatened(rules).is_empty()
        && position.moves(rules).into_iter().any(|mv| forces(rules, position, mv, 2))
}
