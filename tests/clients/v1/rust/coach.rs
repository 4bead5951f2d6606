//! Every name, signature, field, variant and trait of `baghchal_core::coach` in release 1.0.0.

use std::fmt::Debug;
use baghchal_core::coach::{Clue, Hint, Idea, Judgement, Mistake, Puzzle, Reason, Review, Survey, Warning, deciding_move, in_danger};
use baghchal_core::engine::{Assessment, Cancel, Chances, Engine, Verdict};
use baghchal_core::rules::{Game, Move, Point, Points, Position, Rules, Side, Value};

fn clue_traits() where Clue: Clone + Copy + Debug + Eq + PartialEq + Send + Sync {}
fn match_clue(it: Clue) {
    match it {
        Clue::Piece(a) => { let _: Point = a; }
        Clue::Row(a) => { let _: Points = a; }
        _ => {}
    }
}

fn hint_traits() where Hint: Clone + Copy + Debug + PartialEq + Send + Sync {}
fn read_hint(it: Hint) {
    let _: Clue = it.clue;
    let _: Idea = it.idea;
    let _: Verdict = it.verdict;
    let _: Option<Verdict> = it.others;
}

fn idea_traits() where Idea: Clone + Copy + Debug + Eq + PartialEq + Send + Sync {}
fn read_idea(it: Idea) {
    let _: Move = it.mv;
    let _: Option<Reason> = it.reason;
}
fn idea_of(game: &Game, mv: Move) -> Idea { Idea::of(game, mv) }

fn judgement_traits() where Judgement: Clone + Copy + Debug + PartialEq + Send + Sync {}
fn read_judgement(it: Judgement) {
    let _: Side = it.side;
    let _: Idea = it.played;
    let _: Verdict = it.verdict;
    let _: Chances = it.chances;
    let _: Option<Mistake> = it.mistake;
}
fn judgement_retry(it: &Judgement, before: &Game, mv: Move, engine: &mut Engine, cancel: &Cancel) -> Option<Judgement> { Judgement::retry(it, before, mv, engine, cancel) }

fn mistake_traits() where Mistake: Clone + Copy + Debug + PartialEq + Send + Sync {}
fn read_mistake(it: Mistake) {
    let _: Idea = it.better;
    let _: Verdict = it.missed;
    let _: Option<Idea> = it.reply;
}

fn puzzle_traits() where Puzzle: Debug + Send + Sync {}
fn puzzle_all() -> &'static [Puzzle] { Puzzle::all() }
fn puzzle_rules(it: &Puzzle) -> &Rules { Puzzle::rules(it) }
fn puzzle_position(it: &Puzzle) -> &Position { Puzzle::position(it) }
fn puzzle_theme(it: &Puzzle) -> String { Puzzle::theme(it) }
fn puzzle_grade(it: &Puzzle) -> &'static str { Puzzle::grade(it) }
fn puzzle_solution(it: &Puzzle) -> &[Move] { Puzzle::solution(it) }

fn reason_traits() where Reason: Clone + Copy + Debug + Eq + PartialEq + Send + Sync {}
fn match_reason(it: Reason) {
    match it {
        Reason::Wins => {}
        Reason::Draws => {}
        Reason::Captures(a) => { let _: Points = a; }
        Reason::ForcesCapture(a) => { let _: Points = a; }
        Reason::Threatens(a) => { let _: Points = a; }
        Reason::Frees(a) => { let _: Points = a; }
        Reason::Escapes(a) => { let _: Point = a; }
        Reason::Saves(a) => { let _: Points = a; }
        Reason::ShutsIn(a) => { let _: Points = a; }
        Reason::Offers(a) => { let _: Points = a; }
        Reason::Shelters => {}
        Reason::Cramps => {}
        Reason::LeavesNoCapture => {}
        Reason::TakesCrossing => {}
        Reason::GainsRoom => {}
        _ => {}
    }
}

fn review_traits() where Review: Clone + Debug + Send + Sync {}
fn review_new(game: &Game) -> Review { Review::new(game) }
fn review_judge_next(it: &mut Review, engine: &mut Engine, cancel: &Cancel) -> Option<Judgement> { Review::judge_next(it, engine, cancel) }

fn survey_traits() where Survey: Clone + Debug + Send + Sync {}
fn survey_new(game: Game, engine: &mut Engine, cancel: &Cancel) -> Survey { Survey::new(game, engine, cancel) }
fn survey_moves(it: &Survey) -> &[(Move, Assessment)] { Survey::moves(it) }
fn survey_hint(it: &Survey, touched: Option<Point>) -> Option<Hint> { Survey::hint(it, touched) }
fn survey_warning(it: &Survey, mv: Move, touched: Option<Point>) -> Option<Warning> { Survey::warning(it, mv, touched) }

fn warning_traits() where Warning: Clone + Copy + Debug + PartialEq + Send + Sync {}
fn read_warning(it: Warning) {
    let _: Verdict = it.verdict;
    let _: Option<Idea> = it.reply;
}

fn call_deciding_move(judgements: &[Judgement], result: Option<Value>) -> Option<usize> { deciding_move(judgements, result) }

fn call_in_danger(rules: &Rules, position: &Position) -> Points { in_danger(rules, position) }
