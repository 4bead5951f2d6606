//! Best play where a table gives each position's distance to win, in a game that has a past.
//!
//! A winner who shortens the distance with every move never repeats a position of that run. But the game
//! may have seen some of those positions before, and then they may be closed: a third standing draws, and
//! under `repetition=ban` a second is illegal.

use std::collections::HashMap;

use super::Dtw;
use crate::rules::{Game, Move, Position, Repetition, Side, Value};

/// How many positions the search for a way round closed ones may visit.
const MAX_DETOURS: usize = 20_000;

/// What a table says of a game that is not over.
pub(super) struct Lookup {
    /// The outcome, and the most plies that a win takes; `None` if the past leaves it in doubt.
    pub outcome: Option<(Value, Option<u32>)>,
    /// The best moves; at least one.
    pub moves: Vec<Move>,
}

/// A legal move, where it leads, and its player's distance to win after it.
struct Choice {
    mv: Move,
    next: Position,
    dtw: Dtw,
}

pub(super) struct Endgame<'a, F> {
    game: &'a Game,
    dtw: F,
    /// The fewest plies left in a closed position that the winner could meet.
    nearest_closed: u32,
    still_won: HashMap<Position, bool>,
}

impl<'a, F: Fn(&Position) -> Option<Dtw>> Endgame<'a, F> {
    pub fn new(game: &'a Game, dtw: F) -> Self {
        Self { game, dtw, nearest_closed: u32::MAX, still_won: HashMap::new() }
    }

    /// `None` if the table does not hold the position, or if the ban makes nothing of its draw.
    pub fn look_up(mut self) -> Option<Lookup> {
        let (rules, position) = (self.game.rules(), self.game.position());
        let (own, turn) = ((self.dtw)(position)?, position.turn());
        let choice = |mv: Move| {
            let next = position.after(rules, mv);
            Some(Choice { mv, next, dtw: (self.dtw)(&next)?.before() })
        };
        let mut choices: Vec<Choice> =
            self.game.legal_moves().into_iter().filter_map(choice).collect();
        choices.sort_by_key(|choice| std::cmp::Reverse(choice.dtw));
        let Some(winner) = own.value(turn).winner() else {
            let moves = best_of(choices.iter().filter(|choice| choice.dtw == Dtw::DRAW))?.1;
            return (!self.bans()).then_some(Lookup { outcome: Some((Value::Draw, None)), moves });
        };
        let closed = self.game.positions().iter().filter(|old| self.may_recur(old));
        let distances = closed.filter(|old| self.is_closed(old)).filter_map(|old| {
            (self.dtw)(old).filter(|dtw| dtw.value(old.turn()).winner() == Some(winner))
        });
        self.nearest_closed = distances.filter_map(Dtw::plies).min().unwrap_or(u32::MAX);
        if winner == turn { self.press(&choices) } else { self.resist(&choices) }
    }

    fn press(&mut self, choices: &[Choice]) -> Option<Lookup> {
        let (position, winner) = (self.game.position(), self.game.position().turn());
        let wins: Vec<&Choice> = choices.iter().filter(|choice| choice.dtw.sign() > 0).collect();
        for equals in wins.chunk_by(|a, b| a.dtw == b.dtw) {
            let sure = equals.iter().filter(|choice| self.is_still_won(&choice.next, winner));
            if let Some((dtw, moves)) = best_of(sure.copied()) {
                return Some(Lookup { outcome: Some((dtw.value(winner), dtw.plies())), moves });
            }
        }
        let (_, moves) = best_of(choices.iter().filter(|choice| !self.is_closed(&choice.next)))
            .filter(|&(dtw, _)| dtw >= Dtw::DRAW)
            .or_else(|| best_of(choices.iter()))
            .filter(|_| choices.len() == position.moves(self.game.rules()).len())?;
        let drawn = !self.bans() && wins.iter().all(|choice| self.is_closed(&choice.next));
        Some(Lookup { outcome: drawn.then_some((Value::Draw, None)), moves })
    }

    fn resist(&mut self, choices: &[Choice]) -> Option<Lookup> {
        let turn = self.game.position().turn();
        if let Some((_, moves)) = best_of(choices.iter().filter(|to| self.is_closed(&to.next))) {
            return Some(Lookup { outcome: Some((Value::Draw, None)), moves });
        }
        let hopes = choices.iter().filter(|choice| !self.is_still_won(&choice.next, !turn));
        if let Some((_, moves)) = best_of(hopes) {
            return Some(Lookup { outcome: None, moves });
        }
        let (dtw, moves) = best_of(choices.iter())?;
        Some(Lookup { outcome: Some((dtw.value(turn), dtw.plies())), moves })
    }

    fn bans(&self) -> bool {
        self.game.rules().repetition() == Repetition::Ban
    }

    /// No position comes back after a placement or a capture.
    fn may_recur(&self, position: &Position) -> bool {
        let now = self.game.position();
        (position.in_hand(), position.captured()) == (now.in_hand(), now.captured())
    }

    fn is_banned(&self, position: &Position) -> bool {
        self.bans() && position.in_hand() == 0 && self.game.standings(position) > 0
    }

    fn is_closed(&self, position: &Position) -> bool {
        self.is_banned(position) || self.game.standings(position) >= 2
    }

    /// Whether, after a move to `position`, `winner` can shorten the distance to the end with every move
    /// and never meet a closed position.
    fn is_still_won(&mut self, position: &Position, winner: Side) -> bool {
        if self.is_closed(position) {
            return self.is_banned(position) && position.turn() == winner;
        }
        if let Some(&known) = self.still_won.get(position) {
            return known;
        }
        let Some(own) = (self.dtw)(position) else { return false };
        if !self.may_recur(position) || own.plies() <= Some(self.nearest_closed) {
            return true;
        }
        if self.still_won.len() >= MAX_DETOURS {
            return false;
        }
        let rules = self.game.rules();
        let mut nexts = position.moves(rules).into_iter().map(|mv| position.after(rules, mv));
        let won = if position.turn() == winner {
            nexts.any(|next| {
                (self.dtw)(&next).map(Dtw::before) == Some(own) && self.is_still_won(&next, winner)
            })
        } else {
            nexts.all(|next| self.is_still_won(&next, winner))
        };
        self.still_won.insert(*position, won);
        won
    }
}

/// The first distance to win of `choices`, which are sorted, and all the moves that have it.
fn best_of<'a>(mut choices: impl Iterator<Item = &'a Choice>) -> Option<(Dtw, Vec<Move>)> {
    let first = choices.next()?;
    let equals = choices.take_while(|choice| choice.dtw == first.dtw);
    Some((first.dtw, [first].into_iter().chain(equals).map(|choice| choice.mv).collect()))
}
