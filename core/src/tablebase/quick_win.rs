//! A small exact search for a win within a few moves. It reads no clock, so a win that it has found once
//! it finds again after every reply.

use crate::rules::{Jumps, Move, Points, Position, Rules, Side};

/// The winner's own moves that it looks ahead.
const MOST_MOVES: u8 = 3;

/// The moves of the quickest win that it finds for the side to move, or none.
pub fn winning_moves(rules: &Rules, position: &Position) -> Vec<Move> {
    let Some(moves) = moves_to_win(rules, position) else { return Vec::new() };
    let mut winning = position.moves(rules);
    winning.retain(|&mv| loses_within(rules, &position.after(rules, mv), moves - 1));
    winning
}

/// How many moves that win takes.
#[inline]
pub fn moves_to_win(rules: &Rules, position: &Position) -> Option<u8> {
    (1..=MOST_MOVES).find(|&moves| wins_within(rules, position, moves))
}

fn wins_within(rules: &Rules, position: &Position, moves: u8) -> bool {
    let mut wins = false;
    if moves > 0 && is_in_range(rules, position, moves) {
        position.for_each_move(rules, |mv| {
            wins = wins || loses_within(rules, &position.after(rules, mv), moves - 1);
        });
    }
    wins
}

/// Whether the side to move has no move, or loses within `moves` of its opponent's after each.
fn loses_within(rules: &Rules, position: &Position, moves: u8) -> bool {
    let mut loses = true;
    position.for_each_move(rules, |mv| {
        loses = loses && wins_within(rules, &position.after(rules, mv), moves);
    });
    loses
}

/// Leaves out positions in which so quick a win is unlikely. That can miss a win, but never invent one.
#[inline]
fn is_in_range(rules: &Rules, position: &Position, moves: u8) -> bool {
    match position.turn() {
        Side::Tigers => {
            rules.jumps() != Jumps::Single || position.captured() + moves >= rules.captures()
        }
        Side::Prey => {
            let beside = |all: Points, tiger| all | rules.board().neighbours(tiger);
            let room = position.tigers().fold(Points::EMPTY, beside) & position.empty(rules);
            room.len() < 2 * usize::from(moves)
        }
    }
}
