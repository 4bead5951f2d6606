use std::cmp::Ordering;

use crate::engine::forcing_search::{can_force, fewest_moves, forces, gains_prize, static_score};
use crate::rules::{Move, Position, Rules};

/// What the side to move is asked to do. The prey's prize is a trap, and the tigers' is a capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// Gain the prize within this many moves, against any defence.
    Force(u8),
    /// Make a move after which the other side cannot force its prize within this many moves.
    Prevent(u8),
    /// Play one of these moves, which follow some piece of advice.
    OneOf(&'static [Move]),
    /// Place a piece anywhere.
    Place,
    /// Move a piece anywhere.
    Step,
}

/// A position with an objective.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the types say it all")]
pub struct Task {
    pub rules: Rules,
    pub position: Position,
    pub objective: Objective,
}

/// What comes of a try.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The objective is reached.
    Done,
    /// The try works. This is the reply that holds out longest, and what is left to do after it.
    GoOn(Move, Task),
    /// The try fails, as these moves after it show. There are none if nothing comes of it so soon.
    Refuted(Vec<Move>),
}

impl Task {
    /// Whether the legal move `mv` meets the objective, or leads to it by force.
    pub fn accepts(&self, mv: Move) -> bool {
        let Self { rules, position, objective } = self;
        match *objective {
            Objective::Force(moves) => forces(rules, position, mv, moves),
            Objective::Prevent(moves) => !can_force(rules, &position.after(rules, mv), moves),
            Objective::OneOf(moves) => moves.contains(&mv),
            Objective::Place => mv.from().is_none(),
            Objective::Step => mv.from().is_some(),
        }
    }

    /// Every move that works, the most natural first.
    pub fn solutions(&self) -> Vec<Move> {
        let mut moves = self.position.moves(&self.rules);
        moves.retain(|&mv| self.accepts(mv));
        moves.sort_by_cached_key(|&mv| -static_score(&self.rules, &self.position, mv));
        moves
    }

    /// One way to the objective, with the best replies; empty if there is none.
    pub fn line(&self) -> Vec<Move> {
        let Some(&mv) = self.solutions().first() else { return Vec::new() };
        match self.answer(mv) {
            Answer::GoOn(reply, rest) => [vec![mv, reply], rest.line()].concat(),
            Answer::Done | Answer::Refuted(_) => vec![mv],
        }
    }

    /// Points for how far ahead the player must look, for how many moves look better than `key` or as
    /// good, and for how many there are to choose from.
    pub fn difficulty(&self, key: Move) -> usize {
        let Self { rules, position, objective } = self;
        let plies = match *objective {
            Objective::Force(moves) => 2 * moves - 1,
            Objective::Prevent(moves) => 2 * moves,
            Objective::OneOf(_) | Objective::Place | Objective::Step => 1,
        };
        let (moves, key_score) = (position.moves(rules), static_score(rules, position, key));
        let distraction = |&mv: &Move| match static_score(rules, position, mv).cmp(&key_score) {
            Ordering::Greater => 2,
            Ordering::Equal => usize::from(mv != key),
            Ordering::Less => 0,
        };
        let distractions = moves.iter().map(distraction).sum::<usize>().div_ceil(2);
        usize::from(plies) + distractions.min(4) + (moves.len() / 8).min(2)
    }

    /// Judges the legal move `mv`.
    pub fn answer(&self, mv: Move) -> Answer {
        let (rules, next) = (self.rules, self.position.after(&self.rules, mv));
        match (self.objective, self.accepts(mv)) {
            (Objective::Force(moves), true) if !gains_prize(&rules, &self.position, &next) => {
                let reply = best_defence(&rules, &next, moves - 1).expect("the game goes on");
                let position = next.after(&rules, reply);
                Answer::GoOn(
                    reply,
                    Self { rules, position, objective: Objective::Force(moves - 1) },
                )
            }
            (_, true) => Answer::Done,
            // A reply that only puts the prize off by one move would convince nobody.
            (Objective::Force(moves), false) => Answer::Refuted(
                best_defence(&rules, &next, (moves - 1).max(2)).into_iter().collect(),
            ),
            (Objective::Prevent(moves), false) => Answer::Refuted(punishment(&rules, &next, moves)),
            (Objective::OneOf(_), false) => Answer::Refuted(punishment(&rules, &next, 1)),
            (Objective::Place | Objective::Step, false) => Answer::Refuted(Vec::new()),
        }
    }
}

/// The shortest line by which the side to move forces its prize, if that takes at most `moves`.
fn punishment(rules: &Rules, position: &Position, moves: u8) -> Vec<Move> {
    let task =
        |moves: u8| Task { rules: *rules, position: *position, objective: Objective::Force(moves) };
    fewest_moves(rules, position, moves).map_or_else(Vec::new, |moves| task(moves).line())
}

/// The move that keeps the other side from its prize for longest, looking `moves` moves ahead.
fn best_defence(rules: &Rules, position: &Position, moves: u8) -> Option<Move> {
    position.moves(rules).into_iter().max_by_key(|&mv| {
        let delay = fewest_moves(rules, &position.after(rules, mv), moves).unwrap_or(u8::MAX);
        (delay, static_score(rules, position, mv))
    })
}
