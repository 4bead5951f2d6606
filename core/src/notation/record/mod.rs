//! A whole game as text.

mod error;
mod foreign;
mod layout;
mod notes;
mod play;
mod read;
mod start;
mod statement;
mod tag;
mod token;
mod variation;
mod word;
mod write;

use crate::rules::{Game, Move, Side, Value};
use variation::Variation;

pub use error::{LineError, MoveFault, RecordError};

/// A game, who played it, how it ended, and what else might have been played.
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
pub struct Record {
    /// The rules, the start and the main line.
    pub game: Game,
    /// Who played the prey; empty if unknown.
    pub prey: String,
    /// Who played the tigers; empty if unknown.
    pub tigers: String,
    /// Who won, or `None` for an unfinished game. The text's own result counts only where the rules
    /// give none, as after a resignation.
    pub result: Option<Value>,
    /// Its name, if it is a study; otherwise empty.
    pub title: String,
    variations: Vec<Variation>,
    /// Each after a line of the record, and none twice.
    notes: Vec<(Vec<Move>, String)>,
}

impl Record {
    /// The longest text that is read, in bytes.
    pub const MAX_BYTES: usize = 1 << 20;
    /// The most moves that are read, counting both sides' and those of variations.
    pub const MAX_MOVES: usize = 50_000;
    /// The longest name that is read, in characters.
    pub const LONGEST_NAME: usize = 1_000;
    /// The most variations that a record holds.
    pub const MAX_VARIATIONS: usize = 2_000;
    /// How many variations may stand one inside another.
    pub const DEEPEST_VARIATION: usize = 32;

    /// A record with no names, and the result that the rules give.
    pub fn new(game: Game) -> Self {
        let result =
            game.outcome().map(|outcome| outcome.winner.map_or(Value::Draw, Value::win_for));
        let (prey, tigers, title, variations, notes) = Default::default();
        Self { game, prey, tigers, result, title, variations, notes }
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
}

/// The number written before the move at `index`: a move of the prey shares one with its reply.
fn written_number(game: &Game, index: usize) -> usize {
    (index + usize::from(game.positions()[0].turn() == Side::Tigers)) / 2 + 1
}

#[cfg(test)]
mod tests;
