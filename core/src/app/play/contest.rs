use serde::{Deserialize, Serialize};

use super::Terms;
use crate::app::board::describe_ending;
use crate::app::context::Context;
use crate::notation::Record;
use crate::rules::{Game, Move, Point, Side, Value};

/// A game between two players, with all that must outlive the app.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::app) struct Contest {
    pub game: Game,
    /// Moves taken back, the next to be redone last.
    pub undone: Vec<Move>,
    pub terms: Terms,
    pub decision: Option<Decision>,
    /// The piece that touch-move binds the player to.
    pub touched: Option<Point>,
    pub turn_used_ms: u32,
    /// Picks among the computer's equal moves.
    pub seed: u32,
}

/// An ending that the board does not show. This is a part of the saved format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::app) enum Decision {
    Resigned(Side),
    OutOfTime(Side),
    AgreedDraw,
}

impl Contest {
    pub fn new(game: Game, terms: Terms, seed: u32) -> Self {
        Self {
            game,
            undone: Vec::new(),
            terms,
            decision: None,
            touched: None,
            turn_used_ms: 0,
            seed,
        }
    }

    pub fn turn(&self) -> Side {
        self.game.position().turn()
    }

    /// None while the game goes on.
    pub fn result(&self) -> Option<Value> {
        match self.decision {
            Some(Decision::Resigned(loser) | Decision::OutOfTime(loser)) => {
                Some(Value::win_for(!loser))
            }
            Some(Decision::AgreedDraw) => Some(Value::Draw),
            None => self.game.outcome().map(|end| end.winner.map_or(Value::Draw, Value::win_for)),
        }
    }

    pub fn is_over(&self) -> bool {
        self.result().is_some()
    }

    pub fn is_computers_turn(&self) -> bool {
        self.terms.is_computer(self.turn()) && !self.is_over()
    }

    pub fn is_persons_turn(&self) -> bool {
        !self.terms.is_computer(self.turn()) && !self.is_over()
    }

    /// Plays `mv` if it is legal, and says whether it was.
    pub fn play(&mut self, mv: Move) -> bool {
        if self.is_over() || self.game.play(mv).is_err() {
            return false;
        }
        if self.undone.pop() != Some(mv) {
            self.undone.clear();
        }
        self.begin_turn();
        true
    }

    fn begin_turn(&mut self) {
        (self.touched, self.turn_used_ms) = (None, 0);
    }

    /// How many plies an undo takes back to reach a person's turn.
    fn plies_to_undo(&self) -> usize {
        if self.terms.is_computer(!self.turn()) { 2 } else { 1 }
    }

    /// A finished game reopens only against the computer, if the board ended it and there is no clock.
    pub fn can_undo(&self) -> bool {
        let casual = self.terms.friends().is_none() && self.terms.table.turn_seconds.is_none();
        self.game.moves().len() >= self.plies_to_undo()
            && (!self.is_over() || casual && self.decision.is_none())
    }

    pub fn undo(&mut self) {
        for _ in 0..self.plies_to_undo() {
            self.undone.extend(self.game.undo());
        }
        self.begin_turn();
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() && !self.is_over() && self.touched.is_none()
    }

    pub fn redo(&mut self) {
        while let Some(&mv) = self.undone.last()
            && self.play(mv)
            && self.is_computers_turn()
        {}
    }

    pub fn record(&self, cx: &Context) -> Record {
        let mut record = Record::new(self.game.clone());
        record.prey = self.terms.name(Side::Prey, cx);
        record.tigers = self.terms.name(Side::Tigers, cx);
        record.result = self.result();
        record
    }

    /// Why the game is over, if it is.
    pub fn describe_ending(&self, cx: &Context) -> Option<String> {
        let (id, side) = match self.decision {
            None => return describe_ending(cx, &self.game),
            Some(Decision::AgreedDraw) => return Some(say!(cx, "ending-agreed")),
            Some(Decision::Resigned(side)) => ("ending-resigned", side),
            Some(Decision::OutOfTime(side)) => ("ending-out-of-time", side),
        };
        Some(say!(cx, self.game.rules() => id, side = side))
    }
}

impl Terms {
    /// The result, as a headline.
    pub fn describe_result(&self, result: Value, cx: &Context) -> String {
        match (result.winner(), self.friends()) {
            (None, _) => say!(cx, "result-draw"),
            (Some(winner), Some(_)) => say!(cx, "result-named", name = self.name(winner, cx)),
            (Some(winner), None) if self.is_computer(winner) => say!(cx, "result-computer"),
            (Some(_), None) => say!(cx, "result-you"),
        }
    }
}
