//! Every name, signature, field, variant and trait of `baghchal_core::notation` in release 1.0.0.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;
use baghchal_core::notation::{MoveFault, MoveTextError, PositionTextError, Record, RecordError};
use baghchal_core::rules::{Game, Illegal, PositionError, RulesError, Side, Value};

fn move_fault_traits() where MoveFault: Clone + Debug + Display + Eq + Error + From<Illegal> + From<MoveTextError> + PartialEq + Send + Sync {}
fn match_move_fault(it: MoveFault) {
    match it {
        MoveFault::Unreadable(a) => { let _: MoveTextError = a; }
        MoveFault::Illegal(a) => { let _: Illegal = a; }
        MoveFault::AfterResult => {}
        _ => {}
    }
}

fn move_text_error_traits() where MoveTextError: Clone + Debug + Display + Eq + Error + PartialEq + Send + Sync {}
fn match_move_text_error(it: MoveTextError) {
    match it {
        MoveTextError::NotAPoint(a) => { let _: String = a; }
        MoveTextError::NotAMove(a) => { let _: String = a; }
        MoveTextError::NotAChain(a) => { let _: String = a; }
        MoveTextError::TooLong => {}
        _ => {}
    }
}

fn position_text_error_traits() where PositionTextError: Clone + Debug + Display + Eq + Error + From<PositionError> + PartialEq + Send + Sync {}
fn match_position_text_error(it: PositionTextError) {
    match it {
        PositionTextError::RowCount { found, expected } => { let _: (usize, usize) = (found, expected); }
        PositionTextError::RowLength { row, found, expected } => { let _: (usize, usize, usize) = (row, found, expected); }
        PositionTextError::NotAPiece(a) => { let _: char = a; }
        PositionTextError::NoSide => {}
        PositionTextError::BadField(a) => { let _: String = a; }
        PositionTextError::NoCounts => {}
        PositionTextError::TooLong => {}
        PositionTextError::Impossible(a) => { let _: PositionError = a; }
        _ => {}
    }
}

fn record_traits() where Record: Clone + Debug + Display + Eq + FromStr<Err = RecordError> + PartialEq + Send + Sync {}
fn read_record(it: Record) {
    let _: Game = it.game;
    let _: String = it.prey;
    let _: String = it.tigers;
    let _: Option<Value> = it.result;
}
const _: usize = Record::MOST_BYTES;
const _: usize = Record::MOST_MOVES;
const _: usize = Record::LONGEST_NAME;
fn record_new(game: Game) -> Record { Record::new(game) }
fn record_result_text(it: &Record) -> &'static str { Record::result_text(it) }

fn record_error_traits() where RecordError: Clone + Debug + Display + Eq + Error + PartialEq + Send + Sync {}
fn match_record_error(it: RecordError) {
    match it {
        RecordError::Empty => {}
        RecordError::TooLong => {}
        RecordError::TooManyMoves => {}
        RecordError::NameTooLong => {}
        RecordError::UnclosedTag(a) => { let _: String = a; }
        RecordError::RepeatedTag(a) => { let _: String = a; }
        RecordError::LateTag(a) => { let _: String = a; }
        RecordError::Rules(a) => { let _: RulesError = a; }
        RecordError::Position(a) => { let _: PositionTextError = a; }
        RecordError::Result(a) => { let _: String = a; }
        RecordError::Move { ply, number, side, text, cause } => { let _: (usize, usize, Side, String, MoveFault) = (ply, number, side, text, cause); }
        _ => {}
    }
}
