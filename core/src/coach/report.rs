//! A reviewed game as a whole: its course, and how well each side played.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};

use super::judgement::Played;
use super::material::{balance, captures_in_sight};
use super::{Judgement, deciding_move};
use crate::engine::{Assessment, Verdict};
use crate::rules::{Game, Move, Side, Value};

/// Chains of jumps can make thousands of moves, and so many of them stand for all.
const MAX_COUNTED: usize = 64;
const MAX_MOMENTS: usize = 3;

/// A judged move, with what else could have been played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReportedMove {
    /// What the coach makes of it.
    pub judgement: Judgement,
    /// The captures that have been made after it.
    pub captured: u8,
    /// The same with those that the tigers can then force: to the end of the game in the opening book, and
    /// otherwise in two moves.
    pub forced: u8,
    /// The share of the legal moves that were mistakes, from 0 to 1. Outside the tables it is an estimate.
    pub danger: f32,
    /// The share that were slips.
    pub slipperiness: f32,
    /// The share that were better, in outcome, in the book's captures or in the length of a win.
    pub better: f32,
    /// The share that were worse.
    pub worse: f32,
    /// In the opening book: whether no move was better, in outcome or in captures.
    pub is_book_move: Option<bool>,
}

impl ReportedMove {
    /// `moves` are all those at the end of `game`, best first.
    pub(super) fn new(judgement: Judgement, game: &Game, moves: &[(Move, Assessment)]) -> Self {
        let (rules, position, side) = (game.rules(), game.position(), judgement.side);
        let (best, next) = (&moves[0].1, position.after(rules, judgement.played.mv));
        let own = moves.iter().find(|(mv, _)| *mv == judgement.played.mv).map(|(_, it)| it);
        let counted = Vec::from_iter(moves.iter().step_by(moves.len().div_ceil(MAX_COUNTED)));
        let sound = counted.iter().filter(|(_, it)| !it.verdict.is_worse_than(best.verdict, side));
        let sound = Vec::from_iter(sound.map(|(mv, assessment)| {
            let is_slow = Played { game, mv: *mv, assessment }.cost_in_time(best.verdict).is_some();
            (balance(rules, position, *mv), is_slow)
        }));
        let richest = sound.iter().map(|&(balance, _)| balance).max().unwrap_or_default();
        let slips =
            sound.iter().filter(|&&(balance, is_slow)| is_slow || balance < richest).count();
        let mistakes = (counted.len() - sound.len()).max(judgement.mistake.is_some().into());
        let share = |order: Ordering| {
            let differs = |it: &Assessment| {
                own.is_some_and(|own| it.rank(side).cmp(&own.rank(side)) == order)
            };
            moves.iter().filter(|(_, it)| differs(it)).count() as f32 / moves.len() as f32
        };
        let in_book = own.filter(|it| it.forced_captures.and(best.forced_captures).is_some());
        let forced = in_book.and_then(|it| it.forced_captures);
        Self {
            judgement,
            captured: next.captured(),
            forced: forced
                .unwrap_or_else(|| captures_in_sight(rules, position, judgement.played.mv)),
            danger: mistakes as f32 / counted.len() as f32,
            slipperiness: slips as f32 / counted.len() as f32,
            better: share(Ordering::Greater),
            worse: share(Ordering::Less),
            is_book_move: in_book.map(|it| it.rank(side).0 >= best.rank(side).0),
        }
    }
}

/// How a side fared in the opening book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BookExit {
    /// The rules have no book, or the side made no move in it.
    NoBook,
    /// It played the book's best moves for as long as the book lasted.
    Kept,
    /// The index of its first move that was not one of those.
    Left(usize),
}

/// How well one side played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Performance {
    /// In percent: the tests passed, as a share of those passed and failed. A mistake fails one test, and a slip half of
    /// one. A fine move passes as much of one as a move drawn by lot would have failed. It is also held against every other move
    /// for a quarter of a test, which tells quick wins and long defences from slow and short ones.
    pub accuracy: u8,
    /// How many it made.
    pub mistakes: usize,
    /// How many it made.
    pub slips: usize,
    /// Where it left the book.
    pub book: BookExit,
}

impl Performance {
    /// That of `side` in a game of these `moves`.
    pub fn of(side: Side, moves: &[ReportedMove]) -> Self {
        let own = || moves.iter().enumerate().filter(|(_, it)| it.judgement.side == side);
        let mistakes = own().filter(|(_, it)| it.judgement.mistake.is_some()).count();
        let slips = own().filter(|(_, it)| it.judgement.slip.is_some()).count();
        let fine = || own().map(|(_, it)| it).filter(|it| it.judgement.better().is_none());
        let passed: f32 = fine().map(|it| it.danger + it.slipperiness / 2.0 + it.worse / 4.0).sum();
        let failed =
            mistakes as f32 + slips as f32 / 2.0 + fine().map(|it| it.better / 4.0).sum::<f32>();
        let accuracy = if failed == 0.0 { 100 } else { (100.0 * passed / (passed + failed)) as u8 };
        let book = match own().find(|(_, it)| it.is_book_move == Some(false)) {
            Some((index, _)) => BookExit::Left(index),
            None if own().any(|(_, it)| it.is_book_move.is_some()) => BookExit::Kept,
            None => BookExit::NoBook,
        };
        Self { accuracy, mistakes, slips, book }
    }
}

/// The indices of the three mistakes or slips that mattered most, in the order of play. First comes the deciding move,
/// then mistakes by how much they gave away, then slips. Among equals the `player`'s own come first, and then the earlier.
pub fn key_moments(
    moves: &[ReportedMove],
    result: Option<Value>,
    player: Option<Side>,
) -> Vec<usize> {
    let judgements = Vec::from_iter(moves.iter().map(|it| it.judgement));
    let decider = deciding_move(&judgements, result);
    let mut faults =
        Vec::from_iter((0..moves.len()).filter(|&at| judgements[at].better().is_some()));
    faults.sort_by_key(|&index| {
        let Judgement { side, verdict, mistake, .. } = judgements[index];
        let score = |it: Verdict| it.value().score_for(side);
        let loss = mistake.map_or(0, |mistake| score(mistake.missed) - score(verdict));
        let was_open = !judgements[index].was_already_lost();
        Reverse((decider == Some(index), loss, was_open, player == Some(side)))
    });
    faults.truncate(MAX_MOMENTS);
    faults.sort_unstable();
    faults
}
