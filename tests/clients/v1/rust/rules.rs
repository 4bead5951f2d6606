//! Every name, signature, field, variant and trait of `baghchal_core::rules` in release 1.0.0.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, Not, Sub};
use std::str::FromStr;
use baghchal_core::notation::{MoveTextError, PositionTextError};
use baghchal_core::rules::{Board, Ending, Game, GameKind, Illegal, Jumps, Move, Outcome, Point, Points, Position, PositionError, Repetition, Rules, RulesError, Setup, Side, Value};
use serde::{Deserialize, Serialize};

fn board_traits() where Board: Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Sync {}
fn match_board(it: Board) {
    match it {
        Board::Alquerque => {}
        Board::Grid => {}
        Board::Triangle => {}
        _ => {}
    }
}
fn board_points(it: Board) -> Points { Board::points(it) }
fn board_neighbours(it: Board, point: Point) -> Points { Board::neighbours(it, point) }
fn board_between(it: Board, from: Point, to: Point) -> Option<Point> { Board::between(it, from, to) }

fn ending_traits() where Ending: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync {}
fn match_ending(it: Ending) {
    match it {
        Ending::Captures => {}
        Ending::TigersTrapped => {}
        Ending::PreyBlocked => {}
        Ending::OnlyRepeats => {}
        Ending::Repetition => {}
        _ => {}
    }
}

fn game_traits() where Game: Clone + Debug + Eq + PartialEq + Send + Sync {}
fn game_new(rules: Rules) -> Game { Game::new(rules) }
fn game_from_position(rules: Rules, start: Position) -> Game { Game::from_position(rules, start) }
fn game_rules(it: &Game) -> &Rules { Game::rules(it) }
fn game_position(it: &Game) -> &Position { Game::position(it) }
fn game_positions(it: &Game) -> &[Position] { Game::positions(it) }
fn game_moves(it: &Game) -> &[Move] { Game::moves(it) }
fn game_standings(it: &Game, position: &Position) -> usize { Game::standings(it, position) }
fn game_legal_moves(it: &Game) -> Vec<Move> { Game::legal_moves(it) }
fn game_check(it: &Game, mv: Move) -> Result<(), Illegal> { Game::check(it, mv) }
fn game_play(it: &mut Game, mv: Move) -> Result<(), Illegal> { Game::play(it, mv) }
fn game_undo(it: &mut Game) -> Option<Move> { Game::undo(it) }
fn game_outcome(it: &Game) -> Option<Outcome> { Game::outcome(it) }

fn game_kind_traits() where GameKind: Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Sync {}
fn match_game_kind(it: GameKind) {
    match it {
        GameKind::BaghChal => {}
        GameKind::LenChoa => {}
        GameKind::LenChoaTriangle => {}
        _ => {}
    }
}

fn illegal_traits() where Illegal: Clone + Copy + Debug + Display + Eq + Error + PartialEq + Send + Sync {}
fn match_illegal(it: Illegal) {
    match it {
        Illegal::GameOver => {}
        Illegal::OffBoard(a) => { let _: Point = a; }
        Illegal::NoPiece(a) => { let _: Point = a; }
        Illegal::NotYours(a) => { let _: Point = a; }
        Illegal::TigersDoNotPlace => {}
        Illegal::HandEmpty => {}
        Illegal::StillInHand => {}
        Illegal::Taken(a) => { let _: Point = a; }
        Illegal::NotAGate(a) => { let _: Point = a; }
        Illegal::NoLine(a, b) => { let _: (Point, Point) = (a, b); }
        Illegal::PreyDoNotJump => {}
        Illegal::NothingToJump(a) => { let _: Point = a; }
        Illegal::NoChains => {}
        Illegal::StepInChain => {}
        Illegal::ChainTurns => {}
        Illegal::ChainPastTarget => {}
        Illegal::WouldRepeat => {}
        _ => {}
    }
}

fn jumps_traits() where Jumps: Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Sync {}
fn match_jumps(it: Jumps) {
    match it {
        Jumps::Single => {}
        Jumps::Straight => {}
        Jumps::Free => {}
        _ => {}
    }
}

fn move_traits() where Move: Clone + Copy + Debug + Display + Eq + FromStr<Err = MoveTextError> + Hash + Ord + PartialEq + PartialOrd + Send + Sync {}
const fn move_place(to: Point) -> Move { Move::place(to) }
const fn move_hop(from: Point, to: Point) -> Move { Move::hop(from, to) }
fn move_then(it: Move, to: Point) -> Option<Move> { Move::then(it, to) }
fn move_through(path: impl IntoIterator<Item = Point>) -> Option<Move> { Move::through(path) }
const fn move_from(it: Move) -> Option<Point> { Move::from(it) }
const fn move_to(it: Move) -> Point { Move::to(it) }
const fn move_hops(it: Move) -> usize { Move::hops(it) }
fn move_path(it: Move) -> impl Iterator<Item = Point> { Move::path(it) }
fn move_legs(it: Move) -> impl Iterator<Item = (Point, Point)> { Move::legs(it) }
fn move_captures(it: Move, board: Board) -> Points { Move::captures(it, board) }

fn outcome_traits() where Outcome: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync {}
fn build_outcome(winner: Option<Side>, ending: Ending) -> Outcome { Outcome { winner, ending } }

fn point_traits() where Point: Clone + Copy + Debug + Display + Eq + FromStr<Err = MoveTextError> + Hash + Ord + PartialEq + PartialOrd + Send + Sync {}
const fn point_new(column: u8, row: u8) -> Option<Point> { Point::new(column, row) }
const fn point_index(it: Point) -> usize { Point::index(it) }
const fn point_column(it: Point) -> u8 { Point::column(it) }
const fn point_row(it: Point) -> u8 { Point::row(it) }

fn points_traits() where Points: BitAnd<Output = Points> + BitOr<Output = Points> + Clone + Copy + Debug + Default + Eq + From<Point> + FromIterator<Point> + Hash + Iterator<Item = Point> + Ord + PartialEq + PartialOrd + Send + Sub<Output = Points> + Sync {}
const _: Points = Points::EMPTY;
const fn points_from_bits(bits: u32) -> Points { Points::from_bits(bits) }
const fn points_bits(it: Points) -> u32 { Points::bits(it) }
const fn points_len(it: Points) -> usize { Points::len(it) }
const fn points_is_empty(it: Points) -> bool { Points::is_empty(it) }
const fn points_contains(it: Points, point: Point) -> bool { Points::contains(it, point) }

fn position_traits() where Position: Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Sync {}
fn position_to_text(it: &Position, rules: &Rules) -> String { Position::to_text(it, rules) }
fn position_parse(rules: &Rules, text: &str) -> Result<Position, PositionTextError> { Position::parse(rules, text) }
fn position_is_legal(it: &Position, rules: &Rules, mv: Move) -> bool { Position::is_legal(it, rules, mv) }
fn position_check(it: &Position, rules: &Rules, mv: Move) -> Result<(), Illegal> { Position::check(it, rules, mv) }
fn position_for_each_move(it: &Position, rules: &Rules, visit: impl FnMut(Move)) { Position::for_each_move(it, rules, visit) }
fn position_moves(it: &Position, rules: &Rules) -> Vec<Move> { Position::moves(it, rules) }
fn position_threatened(it: &Position, rules: &Rules) -> Points { Position::threatened(it, rules) }
fn position_trapped(it: &Position, rules: &Rules) -> Points { Position::trapped(it, rules) }
fn position_perft(it: &Position, rules: &Rules, depth: u32) -> u64 { Position::perft(it, rules, depth) }
fn position_new(rules: &Rules, setup: Setup) -> Result<Position, PositionError> { Position::new(rules, setup) }
const fn position_setup(it: &Position) -> Setup { Position::setup(it) }
const fn position_tigers(it: &Position) -> Points { Position::tigers(it) }
const fn position_prey(it: &Position) -> Points { Position::prey(it) }
const fn position_in_hand(it: &Position) -> u8 { Position::in_hand(it) }
const fn position_captured(it: &Position) -> u8 { Position::captured(it) }
const fn position_turn(it: &Position) -> Side { Position::turn(it) }
fn position_piece_at(it: &Position, point: Point) -> Option<Side> { Position::piece_at(it, point) }
const fn position_pieces(it: &Position, side: Side) -> Points { Position::pieces(it, side) }
fn position_empty(it: &Position, rules: &Rules) -> Points { Position::empty(it, rules) }
fn position_after(it: &Position, rules: &Rules, mv: Move) -> Position { Position::after(it, rules, mv) }

fn position_error_traits() where PositionError: Clone + Copy + Debug + Display + Eq + Error + PartialEq + Send + Sync {}
fn match_position_error(it: PositionError) {
    match it {
        PositionError::OffBoard(a) => { let _: Point = a; }
        PositionError::Overlap(a) => { let _: Point = a; }
        PositionError::TigerCount { found, expected } => { let _: (u8, u8) = (found, expected); }
        PositionError::PreyCount { on_board, in_hand, captured, expected } => { let _: (u8, u8, u8, u8) = (on_board, in_hand, captured, expected); }
        PositionError::PastTarget { captured, target } => { let _: (u8, u8) = (captured, target); }
        _ => {}
    }
}

fn repetition_traits() where Repetition: Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Sync {}
fn match_repetition(it: Repetition) {
    match it {
        Repetition::Draw => {}
        Repetition::Ban => {}
        _ => {}
    }
}

fn rules_traits() where Rules: Clone + Copy + Debug + Default + Display + Eq + FromStr<Err = RulesError> + Hash + Ord + PartialEq + PartialOrd + Send + Sync {}
const fn rules_new(kind: GameKind) -> Rules { Rules::new(kind) }
fn rules_with(it: Rules, option: &str, value: &str) -> Result<Rules, RulesError> { Rules::with(it, option, value) }
const fn rules_kind(it: &Rules) -> GameKind { Rules::kind(it) }
const fn rules_board(it: &Rules) -> Board { Rules::board(it) }
const fn rules_jumps(it: &Rules) -> Jumps { Rules::jumps(it) }
const fn rules_repetition(it: &Rules) -> Repetition { Rules::repetition(it) }
const fn rules_captures(it: &Rules) -> u8 { Rules::captures(it) }
const fn rules_prey(it: &Rules) -> u8 { Rules::prey(it) }
const fn rules_tigers(it: &Rules) -> u8 { Rules::tigers(it) }
const fn rules_gates(it: &Rules) -> Points { Rules::gates(it) }
fn rules_entries(it: &Rules) -> Points { Rules::entries(it) }
const fn rules_prey_step_early(it: &Rules) -> bool { Rules::prey_step_early(it) }
const fn rules_start(it: &Rules) -> Position { Rules::start(it) }

fn rules_error_traits() where RulesError: Clone + Debug + Display + Eq + Error + PartialEq + Send + Sync {}
fn match_rules_error(it: RulesError) {
    match it {
        RulesError::UnknownGame(a) => { let _: String = a; }
        RulesError::UnknownOption { option, known } => { let _: (String, String) = (option, known); }
        RulesError::BadValue { option, value, known } => { let _: (String, String, String) = (option, value, known); }
        RulesError::RepeatedOption(a) => { let _: String = a; }
        RulesError::TooLong(a) => { let _: usize = a; }
        _ => {}
    }
}

fn setup_traits() where Setup: Clone + Copy + Debug + Eq + PartialEq + Send + Sync {}
fn build_setup(tigers: Points, prey: Points, in_hand: u8, captured: u8, turn: Side) -> Setup { Setup { tigers, prey, in_hand, captured, turn } }

fn side_traits() where Side: Clone + Copy + Debug + Eq + Hash + Not<Output = Side> + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + for<'de> Deserialize<'de> {}
fn match_side(it: Side) {
    match it {
        Side::Prey => {}
        Side::Tigers => {}
    }
}

fn value_traits() where Value: Clone + Copy + Debug + Eq + Hash + PartialEq + Send + Sync {}
fn match_value(it: Value) {
    match it {
        Value::Tigers => {}
        Value::Prey => {}
        Value::Draw => {}
    }
}
const fn value_win_for(side: Side) -> Value { Value::win_for(side) }
const fn value_winner(it: Value) -> Option<Side> { Value::winner(it) }
fn value_score_for(it: Value, side: Side) -> i32 { Value::score_for(it, side) }
