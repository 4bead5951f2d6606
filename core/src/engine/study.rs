//! Saying what positions and moves are worth.

use std::collections::{HashMap, HashSet};

use super::limits::Budget;
use super::root::{Aim, Candidate};
use super::score::{self, MAX_PLY, Score};
use super::search::{Knowledge, Search, Window};
use super::{Assessment, Cancel, Chances, Engine, Limits, Verdict};
use crate::rules::{Game, Move, Side, Value};
use crate::tablebase;

/// The budget when no limit is given.
const NODES: u64 = 200_000;
/// With more goats in hand, searching every line to the sliding phase takes too long.
const MOST_IN_HAND_TO_EXHAUST: u8 = 9;
/// How much of a solved line is shown.
const LINE_PLIES: usize = 12;

impl Engine {
    /// What the game's position is worth, at full strength. The default limits take about a twentieth of
    /// a second on a desktop.
    pub fn assess(&mut self, game: &Game, limits: &Limits, cancel: &Cancel) -> Assessment {
        let budget = Budget::new(limits.or_nodes(NODES), cancel);
        if let Some((value, plies)) = settled(game, &budget.for_tablebases()) {
            return proved(value, plies, solved_line(game.clone()));
        }
        let mut search = Search::new(game, Knowledge::Tablebases, budget, &mut self.memory);
        let best = search.best(neutral(game), Aim::Score, &mut |_| {});
        assessed(game.position().turn(), best.score, search.principal_variation(best.mv))
    }

    /// Every legal move with its worth, best first. The limits hold for all of them together, and
    /// distances count the move itself.
    pub fn assess_moves(
        &mut self,
        game: &Game,
        limits: &Limits,
        cancel: &Cancel,
    ) -> Vec<(Move, Assessment)> {
        let budget = Budget::new(limits.or_nodes(NODES), cancel);
        let (stop, side) = (budget.for_tablebases(), game.position().turn());
        let reached = |mv| game.position().after(game.rules(), mv);
        let (mut all, mut open, mut next) = (Vec::new(), Vec::new(), game.clone());
        let (distinct, transposed) = distinct_moves(game);
        for mv in distinct {
            next.play(mv).expect("the move is legal");
            match settled(&next, &stop) {
                Some((value, plies)) => {
                    let line = [mv].into_iter().chain(solved_line(next.clone())).collect();
                    all.push((mv, proved(value, plies.map(|plies| plies + 1), line)));
                }
                None => open.push(mv),
            }
            next.undo();
        }
        let mut search = Search::new(game, Knowledge::Tablebases, budget, &mut self.memory);
        for Candidate { mv, score, .. } in search.score_all(&open) {
            all.push((mv, assessed(side, score, search.principal_variation(mv))));
        }
        let places: HashMap<_, _> = all.iter().map(|&(mv, _)| reached(mv)).zip(0..).collect();
        for mv in transposed {
            let at: usize = places[&reached(mv)];
            let mut assessment = all[at].1.clone();
            assessment.line[0] = mv;
            all.push((mv, assessment));
        }
        all.sort_by(|(_, a), (_, b)| merit(side, b).total_cmp(&merit(side, a)));
        all
    }

    /// The outcome under best play, if it can be proved within the limits; never a guess. It spends them
    /// on the proof alone, and so proves more than [`Self::assess`] does.
    pub fn prove(&mut self, game: &Game, limits: &Limits, cancel: &Cancel) -> Option<Value> {
        let budget = Budget::new(limits.or_nodes(NODES), cancel);
        if let Some((value, _)) = settled(game, &budget.for_tablebases()) {
            return Some(value);
        }
        let (rules, position) = (game.rules(), game.position());
        let side = position.turn();
        let traditional = *rules == tablebase::TRADITIONAL;
        if traditional && (1..=MOST_IN_HAND_TO_EXHAUST).contains(&position.in_hand()) {
            let score =
                Search::new(game, Knowledge::Exhaustive, budget, &mut self.memory).exhaust()?;
            return Some(Chances::with_edge(side, score.signum() as f32).likeliest());
        }
        let mut search = Search::new(game, Knowledge::Tablebases, budget, &mut self.memory);
        assessed(side, search.best(neutral(game), Aim::Score, &mut |_| {}).score, Vec::new())
            .verdict
            .proved()
    }
}

impl Search<'_> {
    /// The sign of the root's true score, where every line ends in a solved table without repeating.
    fn exhaust(mut self) -> Option<Score> {
        let mut moves = self.game.legal_moves();
        moves.sort_by_cached_key(|&mv| -self.score_move(mv, 1, Window::OPEN));
        let mut window = Window { alpha: -1, beta: 1 };
        for mv in moves {
            let score = self.score_move(mv, MAX_PLY as u32, window);
            if self.budget.is_spent() {
                return None;
            }
            window.alpha = window.alpha.max(score);
            if window.alpha >= window.beta {
                break;
            }
        }
        Some(window.alpha)
    }
}

/// The legal moves that first reach each position, and the other chains of jumps that reach the same.
fn distinct_moves(game: &Game) -> (Vec<Move>, Vec<Move>) {
    let mut reached = HashSet::new();
    let is_first = |&mv: &Move| reached.insert(game.position().after(game.rules(), mv));
    game.legal_moves().into_iter().partition(is_first)
}

fn neutral(game: &Game) -> Vec<Candidate> {
    distinct_moves(game).0.into_iter().map(|mv| Candidate::new(mv, 0)).collect()
}

/// The outcome and its distance, if the game is over or the solved data knows them.
fn settled(game: &Game, cancel: &Cancel) -> Option<(Value, Option<u32>)> {
    match game.outcome() {
        Some(outcome) => Some((outcome.winner.map_or(Value::Draw, Value::win_for), Some(0))),
        None => tablebase::outcome(game, cancel),
    }
}

fn solved_line(mut game: Game) -> Vec<Move> {
    let next = || {
        game.outcome().is_none().then_some(())?;
        let mv = *tablebase::best_moves(&game)?.first()?;
        game.play(mv).ok().map(|()| mv)
    };
    std::iter::from_fn(next).take(LINE_PLIES).collect()
}

fn proved(value: Value, plies: Option<u32>, line: Vec<Move>) -> Assessment {
    let chances = Chances::with_edge(Side::Prey, value.score_for(Side::Prey) as f32);
    Assessment { verdict: Verdict::Proved { value, plies }, chances, line }
}

fn assessed(side: Side, score: Score, line: Vec<Move>) -> Assessment {
    let chances = Chances::with_edge(side, score::edge(score));
    if score::is_proved(score) {
        return proved(chances.likeliest(), score::plies_to_end(score), line);
    }
    Assessment { verdict: Verdict::Estimated(chances.likeliest()), chances, line }
}

/// Orders by edge, with quicker wins and slower losses first.
fn merit(side: Side, assessment: &Assessment) -> f32 {
    let urgency = match assessment.verdict {
        Verdict::Proved { plies, .. } => 1.0 / plies.unwrap_or(1000).max(1) as f32,
        Verdict::Estimated(_) => 0.0,
    };
    assessment.chances.edge_for(side) * (1.0 + urgency)
}
