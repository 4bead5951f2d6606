use thiserror::Error;

use super::Record;
use crate::notation::typed::is_invisible;
use crate::notation::{LinkError, MoveTextError, PositionTextError};
use crate::rules::{Illegal, RulesError, Side};

/// Why a text is no record. Text quoted from the record is cut short and holds no control character.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum RecordError {
    #[error("the record is empty")]
    Empty,
    #[error("the record is too long: the limit is {} bytes", Record::MAX_BYTES)]
    TooLong,
    #[error("the record has too many moves: the limit is {}", Record::MAX_MOVES)]
    TooManyMoves,
    #[error("a name is too long: the limit is {} characters", Record::LONGEST_NAME)]
    NameTooLong,
    #[error("the {0} tag is not closed: a tag is written [{0} \"…\"]")]
    UnclosedTag(String),
    #[error("the {0} tag is given twice, with different values")]
    RepeatedTag(String),
    #[error("the {0} tag follows the moves: tags come first, and a record holds one game")]
    LateTag(String),
    #[error("the Rules tag: {0}")]
    Rules(RulesError),
    #[error("the Position tag: {0}")]
    Position(PositionTextError),
    #[error("the Result tag: {0:?} is not 1-0, 0-1, 1/2-1/2 or *")]
    Result(String),
    #[error("move {ply} ({number}{} {text}): {cause}", if *side == Side::Prey { "." } else { "..." })]
    Move {
        /// The move's place among both sides' moves, from 1.
        ply: usize,
        /// The number that a record writes before it, which a move of the prey shares with its reply.
        number: usize,
        /// The side to move.
        side: Side,
        /// The move as it was written.
        text: String,
        cause: MoveFault,
    },
    #[error("the rule set: {0}")]
    UntaggedRules(RulesError),
    #[error("the position: {0}")]
    UntaggedPosition(PositionTextError),
    #[error("the record names both {0:?} and {1:?}: keep the rules that it was played by")]
    TwoRuleSets(String, String),
    #[error("the record holds a second position: give only the start, above the moves")]
    TwoPositions,
    #[error(
        "this looks like another program's format: the formats read are moves such as \
         \"1. c3 a1b1\", OBX, and those of the Python package baghchal"
    )]
    Foreign,
    #[error("a bracket is not matched: a variation is written 1. c3 (1. c1 a1b2) a1b1")]
    UnmatchedBracket,
    #[error("in a variation, {0}")]
    InVariation(Box<RecordError>),
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Variations(#[from] LineError),
}

/// Why a record cannot keep a line of play.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum LineError {
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("variations are nested too deeply: the limit is {}", Record::DEEPEST_VARIATION)]
    TooDeep,
    #[error("the record has too many variations: the limit is {}", Record::MAX_VARIATIONS)]
    TooMany,
    #[error("the record has too many moves: the limit is {}", Record::MAX_MOVES)]
    TooLong,
}

/// What is wrong with one move of a record.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum MoveFault {
    /// The text is no move.
    #[error(transparent)]
    Unreadable(#[from] MoveTextError),
    /// The rules refuse the move.
    #[error(transparent)]
    Illegal(#[from] Illegal),
    /// More moves, or a second game, follow the result.
    #[error("it follows the result, and a record holds one game")]
    AfterResult,
    /// Among points with spaces between them, the last may end a chain of jumps or be the reply.
    #[error("its last point may be one more jump or the reply: write each move without spaces")]
    Ambiguous,
}

/// The start of `text`, safe to print.
pub(super) fn excerpt(text: &str) -> String {
    let printable =
        |c: char| if c.is_control() || is_invisible(c) { char::REPLACEMENT_CHARACTER } else { c };
    crate::notation::typed::opening(text, 48).chars().map(printable).collect()
}
