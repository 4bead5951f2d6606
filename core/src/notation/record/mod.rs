//! A whole game as text.

mod error;
mod layout;
mod read;
mod tag;
mod token;

use std::fmt;

pub use error::{MoveFault, RecordError};

use crate::rules::{Game, Side, Value};

const LINE_WIDTH: usize = 79;

/// A game, who played it and how it ended.
///
/// Reading checks every move, and passes over a title above the game and words after its result.
///
/// ```
/// # use baghchal_core::notation::Record;
/// let record: Record = "Tuesday’s game\n[Prey “Sita”]\n1. C1 a1-b2".parse()?;
/// assert_eq!((record.prey.as_str(), record.game.moves().len()), ("Sita", 2));
/// assert!(record.to_string().ends_with("1. c1 a1b2 *\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The rules, the start and the moves.
    pub game: Game,
    /// Who played the prey; empty if unknown.
    pub prey: String,
    /// Who played the tigers; empty if unknown.
    pub tigers: String,
    /// Who won, or `None` for an unfinished game. The text's own result counts only where the rules
    /// give none, as after a resignation.
    pub result: Option<Value>,
}

impl Record {
    /// The longest text that is read, in bytes.
    pub const MOST_BYTES: usize = 1 << 20;
    /// The most moves that are read, counting both sides'.
    pub const MOST_MOVES: usize = 50_000;
    /// The longest name that is read, in characters.
    pub const LONGEST_NAME: usize = 1_000;

    /// A record with no names, and the result that the rules give.
    pub fn new(game: Game) -> Self {
        let result =
            game.outcome().map(|outcome| outcome.winner.map_or(Value::Draw, Value::win_for));
        Self { game, prey: String::new(), tigers: String::new(), result }
    }

    /// The result as it is written: `1-0` (prey), `0-1`, `1/2-1/2` or `*`.
    pub fn result_text(&self) -> &'static str {
        match self.result {
            Some(Value::Prey) => "1-0",
            Some(Value::Tigers) => "0-1",
            Some(Value::Draw) => "1/2-1/2",
            None => "*",
        }
    }

    fn write_moves(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = self.game.moves().iter().zip(self.game.positions()).enumerate();
        let words = moves.map(|(index, (mv, position))| match position.turn() {
            Side::Prey => format!("{}. {mv}", written_number(&self.game, index)),
            Side::Tigers if index == 0 => format!("1... {mv}"),
            Side::Tigers => mv.to_string(),
        });
        let mut column = 0;
        for word in words.chain([self.result_text().to_owned()]) {
            if column > 0 {
                let fits = column + 1 + word.len() <= LINE_WIDTH;
                f.write_str(if fits { " " } else { "\n" })?;
                column = if fits { column + 1 } else { 0 };
            }
            f.write_str(&word)?;
            column += word.len();
        }
        writeln!(f)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, start) = (self.game.rules(), self.game.positions()[0]);
        tag::write(f, "Rules", &rules.to_string())?;
        if start != rules.start() {
            tag::write(f, "Position", &start.to_text(rules))?;
        }
        for (label, name) in [("Prey", &self.prey), ("Tigers", &self.tigers)] {
            if !name.is_empty() {
                tag::write(f, label, name)?;
            }
        }
        tag::write(f, "Result", self.result_text())?;
        writeln!(f)?;
        self.write_moves(f)
    }
}

/// The number written before the move at `index`: a move of the prey shares one with its reply.
fn written_number(game: &Game, index: usize) -> usize {
    (index + usize::from(game.positions()[0].turn() == Side::Tigers)) / 2 + 1
}

#[cfg(test)]
mod tests;
