//! Every name, signature, field, variant and trait of `baghchal_core::engine` in release 1.0.0.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::path::PathBuf;
use std::time::Duration;
use baghchal_core::engine::{Assessment, Cancel, Chances, Engine, Level, Limits, Progress, Verdict, locate_table};
use baghchal_core::rules::{Game, Move, Side, Value};

fn assessment_traits() where Assessment: Clone + Debug + PartialEq + Send + Sync {}
fn read_assessment(it: Assessment) {
    let _: Verdict = it.verdict;
    let _: Chances = it.chances;
    let _: Vec<Move> = it.line;
}

fn cancel_traits() where Cancel: Clone + Debug + Default + Send + Sync {}
fn cancel_new() -> Cancel { Cancel::new() }
fn cancel_cancel(it: &Cancel) { Cancel::cancel(it) }
fn cancel_is_cancelled(it: &Cancel) -> bool { Cancel::is_cancelled(it) }

fn chances_traits() where Chances: Clone + Copy + Debug + PartialEq + Send + Sync {}
fn build_chances(tigers: f32, draw: f32, prey: f32) -> Chances { Chances { tigers, draw, prey } }
fn chances_edge_for(it: Chances, side: Side) -> f32 { Chances::edge_for(it, side) }

fn engine_traits() where Engine: Debug + Default + Send + Sync {}
fn engine_choose(it: &mut Engine, game: &Game, level: Level, seed: u64, limits: &Limits, cancel: &Cancel) -> Option<Move> { Engine::choose(it, game, level, seed, limits, cancel) }
fn engine_choose_reporting(it: &mut Engine, game: &Game, level: Level, seed: u64, limits: &Limits, cancel: &Cancel, report: impl FnMut(&Progress)) -> Option<Move> { Engine::choose_reporting(it, game, level, seed, limits, cancel, report) }
fn engine_assess(it: &mut Engine, game: &Game, limits: &Limits, cancel: &Cancel) -> Assessment { Engine::assess(it, game, limits, cancel) }
fn engine_assess_moves(it: &mut Engine, game: &Game, limits: &Limits, cancel: &Cancel) -> Vec<(Move, Assessment)> { Engine::assess_moves(it, game, limits, cancel) }
fn engine_prove(it: &mut Engine, game: &Game, limits: &Limits, cancel: &Cancel) -> Option<Value> { Engine::prove(it, game, limits, cancel) }
fn engine_new() -> Engine { Engine::new() }

fn level_traits() where Level: Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Sync {}
const _: Level = Level::MAX;
const fn level_new(number: u8) -> Option<Level> { Level::new(number) }
const fn level_get(it: Level) -> u8 { Level::get(it) }

fn limits_traits() where Limits: Clone + Copy + Debug + Default + Eq + PartialEq + Send + Sync {}
fn build_limits(movetime: Option<Duration>, depth: Option<u32>, nodes: Option<u64>) -> Limits { Limits { movetime, depth, nodes } }
const fn limits_movetime(movetime: Duration) -> Limits { Limits::movetime(movetime) }
const fn limits_depth(depth: u32) -> Limits { Limits::depth(depth) }
const fn limits_nodes(nodes: u64) -> Limits { Limits::nodes(nodes) }

fn progress_traits() where Progress: Clone + Debug + Eq + PartialEq + Send + Sync {}
fn read_progress(it: Progress) {
    let _: u32 = it.depth;
    let _: u64 = it.nodes;
    let _: Duration = it.time;
    let _: Vec<Move> = it.line;
}

fn verdict_traits() where Verdict: Clone + Copy + Debug + Eq + PartialEq + Send + Sync {}
fn match_verdict(it: Verdict) {
    match it {
        Verdict::Proved { value, plies } => { let _: (Value, Option<u32>) = (value, plies); }
        Verdict::Estimated(a) => { let _: Value = a; }
    }
}
const fn verdict_value(it: Verdict) -> Value { Verdict::value(it) }
const fn verdict_proved(it: Verdict) -> Option<Value> { Verdict::proved(it) }

fn call_locate_table(name: &str, path: PathBuf, offset: u64, len: u64) { locate_table(name, path, offset, len) }
