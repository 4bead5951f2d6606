//! The one order in which the tables are asked.

use super::books::Books;
use super::dtw::value_of_sign;
use super::endgame::{Endgame, Lookup};
use super::goat_wins::GoatWins;
use super::policy::Evaluate;
use super::prover::Prover;
use super::retrograde::Distances;
use super::sliding::Sliding;
use super::small::SmallSolution;
use super::whole_game::WholeGame;
use super::{EXACT_IN_HAND, TRADITIONAL, layers, opening, strategy, value_of_start};
use crate::cancel::Cancel;
use crate::rules::{Game, Move, Position, Rules, Side, Value};

/// With up to this many goats in hand, distances to the end are exact.
const TIMED_IN_HAND: u8 = 1;
/// Where each takes long to prove, no more sound moves than this are sought.
const FEW_MOVES: usize = 3;

/// The least and the most that a position can be worth to the side to move: -1 is a loss, 0 a draw and 1
/// a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The worst that it can be.
    pub least: i8,
    /// The best that it can be.
    pub most: i8,
}

impl Bounds {
    /// Nothing is known.
    pub const OPEN: Self = Self { least: -1, most: 1 };

    /// The outcome when `turn` is to move, if only one is possible.
    pub fn value(self, turn: Side) -> Option<Value> {
        (self.least == self.most).then(|| value_of_sign(self.least, turn))
    }

    fn only(value: Value, turn: Side) -> Self {
        let sign = value.score_for(turn) as i8;
        Self { least: sign, most: sign }
    }
}

/// What is proved of a position, given those that its game has already seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableEntry {
    /// Its worth.
    pub bounds: Bounds,
    /// The winner can end the game within this many plies, where that is known.
    pub plies: Option<u32>,
    /// In the opening book: how many captures in all the tigers can force.
    pub forced_captures: Option<u8>,
    /// Where distances are known: the moves that win soonest, keep a draw or lose last.
    pub best_moves: Vec<Move>,
}

impl From<Bounds> for TableEntry {
    fn from(bounds: Bounds) -> Self {
        Self { bounds, plies: None, forced_captures: None, best_moves: Vec::new() }
    }
}

/// The moves that full strength must choose among.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RootMoves {
    /// At least one.
    pub moves: Vec<Move>,
    /// Whether a search could tell them apart: by finding a win, a quicker win or a slower loss.
    pub needs_search: bool,
    /// Whether to choose among them evenly at random, so that games open differently.
    pub varied: bool,
}

/// Looks positions up. It keeps some of what it has inflated and searched, and its last solution of a
/// small rule set. That changes no answer.
#[derive(Default)]
pub struct Tablebase {
    prover: Prover,
    goat_wins: GoatWins,
    small: SmallSolution,
    whole_game: WholeGame,
}

impl Tablebase {
    /// All that the tables prove of the position at the end of `game`. Once `cancel` is set, answers
    /// that need a search or a solve are [`Bounds::OPEN`].
    pub fn probe(&mut self, game: &Game, cancel: &Cancel) -> TableEntry {
        let (rules, position, turn) = (game.rules(), game.position(), game.position().turn());
        if let Some(outcome) = game.outcome() {
            let value = outcome.winner.map_or(Value::Draw, Value::win_for);
            return TableEntry { plies: Some(0), ..Bounds::only(value, turn).into() };
        }
        if let Some(Lookup { outcome, moves }) = self.distances(game, cancel) {
            let bounds = outcome.map_or(Bounds::OPEN, |(value, _)| Bounds::only(value, turn));
            let plies = outcome.and_then(|(_, plies)| plies);
            return TableEntry { plies, best_moves: moves, ..bounds.into() };
        }
        let is_start = game.moves().is_empty() && *position == rules.start();
        let entry = self.probe_placing(rules, position, cancel);
        match is_start.then(|| value_of_start(rules)).flatten() {
            Some(value) => TableEntry { bounds: Bounds::only(value, turn), ..entry },
            None => entry,
        }
    }

    /// Moves of `game` that are proved to keep what its `entry` promises the side to move: all, unless that would take
    /// long. There is none if it promises nothing, and may be none where a book ends.
    pub(crate) fn sound_moves(
        &mut self,
        game: &Game,
        entry: &TableEntry,
        cancel: &Cancel,
    ) -> Vec<Move> {
        let (rules, position, Bounds { least, most }) =
            (game.rules(), game.position(), entry.bounds);
        if !entry.best_moves.is_empty() || least < 0 && most >= 0 {
            return entry.best_moves.clone();
        }
        let mut moves = game.legal_moves();
        if *rules == layers::RULES && least >= 0 {
            return self.proved_by_layers(position, moves, least > 0, cancel);
        }
        moves.retain(|&mv| {
            let next = position.after(rules, mv);
            least < 0 || -self.probe_placing(rules, &next, cancel).bounds.most >= least
        });
        moves
    }

    /// Of `moves`, those that keep a win, or else a draw.
    fn proved_by_layers(
        &self,
        position: &Position,
        mut moves: Vec<Move>,
        is_won: bool,
        cancel: &Cancel,
    ) -> Vec<Move> {
        let after = |mv: Move| position.after(&layers::RULES, mv);
        let side = if is_won { position.turn() } else { !position.turn() };
        let is_sound = |&mv: &Move| match opening::probe(&layers::RULES, &after(mv)) {
            Some(found) => (found.value.winner() == Some(side)) == is_won,
            None => self.whole_game.is_won_by(&after(mv), side, cancel) == Some(is_won),
        };
        moves.sort_by_cached_key(|&mv| -WholeGame::promise(&after(mv)));
        let most = if WholeGame::is_slow(position) { FEW_MOVES } else { moves.len() };
        moves.into_iter().filter(is_sound).take(most).collect()
    }

    /// What the solved data allows in a game that is not over, if it has anything to say. `evaluate`
    /// is the engine's network, which the strategy was proved with.
    pub fn root_moves(
        &mut self,
        game: &Game,
        evaluate: Evaluate,
        cancel: &Cancel,
    ) -> Option<RootMoves> {
        let (moves, needs_search, varied) = if let Some(moves) = strategy::moves(game, evaluate) {
            (moves, false, game.moves().len() < strategy::VARIED_PLIES)
        } else {
            let entry = self.probe(game, cancel);
            // A draw in Bagh-Chal's opening book leads to positions that no table holds.
            let stays_drawn = entry.bounds == Bounds { least: 0, most: 0 }
                && (game.position().in_hand() <= EXACT_IN_HAND || *game.rules() == layers::RULES);
            let needs_search = entry.best_moves.is_empty() && !stays_drawn;
            (self.sound_moves(game, &entry, cancel), needs_search, false)
        };
        (!moves.is_empty()).then_some(RootMoves { moves, needs_search, varied })
    }

    /// The solution of `rules`, if they are [small](super::is_small) and `cancel` lets it be finished.
    pub(crate) fn solution(&mut self, rules: &Rules, cancel: &Cancel) -> Option<&Distances> {
        self.small.get(rules, cancel)
    }

    /// Does a short part of that solve. If more is left, it gives about how much is done.
    pub(crate) fn solve_a_little(&mut self, rules: &Rules, cancel: &Cancel) -> Option<f32> {
        self.small.advance(rules, cancel)
    }

    /// A win that repeats nothing is a win under the ban too, so both rules share the tables.
    fn distances(&mut self, game: &Game, cancel: &Cancel) -> Option<Lookup> {
        let rules = game.rules().without_ban();
        if rules == TRADITIONAL {
            (game.position().in_hand() <= TIMED_IN_HAND).then_some(())?;
            return Endgame::new(game, |position| Some(Sliding::shipped().dtw(position))).look_up();
        }
        if rules == layers::RULES {
            (game.position().in_hand() <= TIMED_IN_HAND).then_some(())?;
            return Endgame::new(game, |position| Some(self.whole_game.dtw(position))).look_up();
        }
        if let Some(solution) = self.solution(&rules, cancel) {
            return Endgame::new(game, |position| Some(solution.dtw(position))).look_up();
        }
        let book = Books::shipped().get(&rules)?;
        Endgame::new(game, |position| book.dtw(position)).look_up()
    }

    /// These tables know no past, and need none: no position repeats while the prey only place.
    fn probe_placing(&mut self, rules: &Rules, position: &Position, cancel: &Cancel) -> TableEntry {
        let turn = position.turn();
        if let Some(found) = opening::probe(rules, position) {
            let forced_captures = Some(found.captures);
            return TableEntry { forced_captures, ..Bounds::only(found.value, turn).into() };
        }
        let exactly = |sign: i8| Bounds { least: sign, most: sign };
        let bounds = if *rules == layers::RULES {
            self.whole_game.sign(position, cancel).map(exactly)
        } else if *rules != TRADITIONAL {
            None
        } else if position.in_hand() <= EXACT_IN_HAND || position.captured() >= rules.captures() {
            self.prover.sign(position, cancel).map(exactly)
        } else {
            self.goat_wins.probe(position).map(|goats_win| match (goats_win, turn) {
                (true, _) => Bounds::only(Value::Prey, turn),
                (false, Side::Prey) => Bounds { least: -1, most: 0 },
                (false, Side::Tigers) => Bounds { least: 0, most: 1 },
            })
        };
        bounds.unwrap_or(Bounds::OPEN).into()
    }
}

/// The value of a position with no past, where a shipped table gives it without a search.
#[inline]
pub fn value(rules: &Rules, position: &Position) -> Option<Value> {
    let is_sliding = position.in_hand() == 0 && *rules == TRADITIONAL;
    is_sliding.then(|| value_of_sign(Sliding::shipped().sign(position), position.turn()))
}
