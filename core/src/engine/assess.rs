//! What is known of a position, and how surely.
//!
//! The tables answer first. What they leave open goes to alpha-beta searches of growing length, and a
//! doubt that the first two leave goes to a proof-number search, where the rules have one.

use std::collections::HashSet;

use super::draws::quiet_positions;
use super::limits::{Budget, Enough};
use super::root::{Candidate, Wanted};
use super::score::{self, Score};
use super::search::{Knowledge, Search};
use super::{Assessment, Cancel, Chances, Engine, Limits, Verdict, proof_number};
use crate::rules::{Game, Move, Repetition, Side, Value};
use crate::tablebase::TableEntry;

/// The budget when no limit is given.
pub(super) const NODES: u64 = 200_000;
/// Most positions are plain after these two searches. Each later one is [`GROWTH`] times the last.
pub(super) const FIRST_SEARCHES: [u64; 2] = [1_000, 8_000];
const GROWTH: u64 = 4;
/// How much of a solved line is shown.
const LINE_PLIES: usize = 12;
/// A search understates an edge, because the defender takes whichever reply is most misjudged. Against
/// the solver, on positions of simulated games, a mean edge of this much is a win half the time.
const EVEN_EDGE: f32 = 0.35;

impl Enough {
    /// The confidence that suffices after a search of so many `nodes`.
    pub(super) fn confidence(self, nodes: u64) -> f32 {
        match (self, FIRST_SEARCHES.iter().filter(|&&first| nodes > first).count()) {
            (Self::Proof, _) | (Self::Sure, 0) => f32::INFINITY,
            (Self::Sure, 1) => 0.99,
            (Self::Sure, _) => 0.975,
            (Self::Glance, 0) => 0.95,
            (Self::Glance, _) => 0.0,
        }
    }

    /// The length of the search to follow one of so many `nodes`, if enough are `left` for one.
    fn next_search(self, nodes: u64, left: u64) -> Option<u64> {
        let longer = match nodes.saturating_mul(GROWTH) {
            _ if nodes == FIRST_SEARCHES[0] => return (left > nodes).then_some(FIRST_SEARCHES[1]),
            // A proof may need the longest search that there is room for.
            longer if self == Self::Proof && left / 3 < longer => left,
            longer => longer,
        };
        (nodes < longer && longer <= left).then_some(longer)
    }
}

impl Engine {
    /// What the game's position is worth: proved if the solved data or the limits allow, and otherwise
    /// estimated. The default limits take about a twentieth of a second on a desktop.
    ///
    /// ```
    /// # use baghchal_core::engine::{Cancel, Engine, Limits};
    /// # use baghchal_core::rules::{Game, Rules, Value};
    /// let start = Game::new(Rules::default());
    /// let assessment = Engine::new().assess(&start, &Limits::default(), &Cancel::new());
    /// assert_eq!(assessment.verdict.proved(), Some(Value::Draw));
    /// ```
    pub fn assess(&mut self, game: &Game, limits: &Limits, cancel: &Cancel) -> Assessment {
        self.assess_until(game, Enough::Proof, limits, cancel).0
    }

    /// The same until it knows `enough`, with the nodes that this took.
    pub(crate) fn assess_until(
        &mut self,
        game: &Game,
        enough: Enough,
        limits: &Limits,
        cancel: &Cancel,
    ) -> (Assessment, u64) {
        let mut budget = Budget::new(limits.or_nodes(NODES), cancel);
        let entry = self.tablebase.probe(game, &budget.for_tablebases());
        let assessment = (self.solved(game, &entry, enough, cancel))
            .unwrap_or_else(|| self.search_heeding_the_past(game, &entry, enough, &mut budget));
        (Assessment { forced_captures: entry.forced_captures, ..assessment }, budget.nodes())
    }

    /// The assessment, if the game is over or a table gives both its outcome and the way there.
    pub(super) fn solved(
        &mut self,
        game: &Game,
        entry: &TableEntry,
        enough: Enough,
        cancel: &Cancel,
    ) -> Option<Assessment> {
        let value = entry.bounds.value(game.position().turn())?;
        (game.outcome().is_some() || !entry.best_moves.is_empty()).then_some(())?;
        if enough == Enough::Glance {
            let line = Vec::from_iter(entry.best_moves.first().copied());
            return Some(Assessment::proved(value, entry.plies, line));
        }
        let (mut game, mut best) = (game.clone(), entry.best_moves.first().copied());
        let next = || {
            let mv = best?;
            game.play(mv).ok()?;
            best = self.tablebase.probe(&game, cancel).best_moves.first().copied();
            Some(mv)
        };
        let line = std::iter::from_fn(next).take(LINE_PLIES).collect();
        Some(Assessment::proved(value, entry.plies, line))
    }

    /// A search counts any return to an earlier position as a draw, and would blame a winner who merely
    /// dawdles. So the position is searched on its own, unless the past really bears on it.
    fn search_heeding_the_past(
        &mut self,
        game: &Game,
        entry: &TableEntry,
        enough: Enough,
        budget: &mut Budget,
    ) -> Assessment {
        let (rules, position) = (game.rules(), game.position());
        if rules.repetition() == Repetition::Ban {
            return self.search(game, entry, enough, budget);
        }
        // Until a position has stood twice, no draw can cut short a win that repeats nothing itself.
        let has_repeated = quiet_positions(game).any(|old| game.standings(old) >= 2);
        let mut first = budget.part(if has_repeated { budget.nodes_left() / 2 } else { u64::MAX });
        let fresh = self.search(&Game::from_position(*rules, *position), entry, enough, &mut first);
        budget.count_many(first.nodes());
        let value = fresh.verdict.value();
        if value == Value::Draw || !has_repeated {
            return fresh;
        }
        let remembering = self.search(game, entry, enough, budget);
        let draws = |mv: Move| game.standings(&position.after(rules, mv)) >= 2;
        let escapes =
            value.winner() != Some(position.turn()) && game.legal_moves().into_iter().any(draws);
        if escapes || remembering.verdict.proved().is_some() {
            remembering
        } else {
            Assessment { verdict: Verdict::Estimated(value), line: remembering.line, ..fresh }
        }
    }

    /// Where `entry` gives the outcome, this only looks for a line that bears it out.
    fn search(
        &mut self,
        game: &Game,
        entry: &TableEntry,
        enough: Enough,
        budget: &mut Budget,
    ) -> Assessment {
        let side = game.position().turn();
        let known = entry.bounds.value(side);
        let sound = match enough {
            Enough::Glance => Vec::new(),
            _ => self.tablebase.sound_moves(game, entry, &budget.for_tablebases()),
        };
        let is_line_sound = enough == Enough::Glance || !sound.is_empty();
        let moves = if sound.is_empty() { distinct_moves(game).0 } else { sound };
        let (mut nodes, mut edges) = (FIRST_SEARCHES[0], Vec::new());
        loop {
            let mut search =
                Search::new(game, Knowledge::Tablebases, budget.part(nodes), &mut self.memory);
            let candidates = moves.iter().map(|&mv| Candidate::new(mv, 0)).collect();
            let best = search.best(candidates, Wanted::Score, &mut |_| {});
            let guess =
                assessed(side, search.calibrated(best.score), search.principal_variation(best.mv));
            let is_cut_short = search.budget.is_spent();
            budget.count_many(search.budget.nodes());
            let agrees = is_line_sound || known.is_none_or(|value| value == guess.verdict.value());
            let found = guess.within(entry.bounds, side);
            if agrees && found.confidence() >= enough.confidence(nodes) {
                return found;
            }
            if nodes == FIRST_SEARCHES[1]
                && let Some(settled) =
                    proof_number::settle(game, &found, entry.bounds, enough, budget)
            {
                return settled;
            }
            edges.push(found.chances.edge_for(Side::Tigers));
            match enough.next_search(nodes, budget.nodes_left()) {
                Some(longer) if is_cut_short && !budget.is_spent() => nodes = longer,
                _ if known.is_some() => return found,
                _ => return mean_of(&edges, found.line),
            }
        }
    }
}

/// The legal moves that first reach each position, and the other chains of jumps that reach the same.
pub(super) fn distinct_moves(game: &Game) -> (Vec<Move>, Vec<Move>) {
    let mut reached = HashSet::new();
    let is_first = |&mv: &Move| reached.insert(game.position().after(game.rules(), mv));
    game.legal_moves().into_iter().partition(is_first)
}

pub(super) fn assessed(side: Side, score: Score, line: Vec<Move>) -> Assessment {
    let chances = Chances::with_edge(side, score::edge(score));
    if score::is_proved(score) {
        Assessment::proved(chances.likeliest(), score::plies_to_end(score), line)
    } else {
        Assessment::estimated(chances, line)
    }
}

/// In a doubtful position the searches err in different ways, and the mean of the tigers' `edges` beats
/// the deepest.
fn mean_of(edges: &[f32], line: Vec<Move>) -> Assessment {
    let mean = edges.iter().sum::<f32>() / edges.len() as f32;
    Assessment::estimated(Chances::with_edge(Side::Tigers, calibrated(mean)), line)
}

/// Stretches an edge so that [`EVEN_EDGE`] becomes an even chance, while none and a certain one stay.
fn calibrated(edge: f32) -> f32 {
    let above = edge.abs() - EVEN_EDGE;
    let room = if above < 0.0 { EVEN_EDGE } else { 1.0 - EVEN_EDGE };
    (0.5 + 0.5 * above / room).copysign(edge)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn calibration_moves_the_even_chance_and_keeps_the_ends_the_order_and_the_sign() {
        assert_eq!([0.0, EVEN_EDGE, 1.0].map(calibrated), [0.0, 0.5, 1.0]);
        let edges = (-100..=100).map(|percent| percent as f32 / 100.0);
        assert!(edges.clone().map(calibrated).is_sorted_by(|a, b| a < b));
        assert!(edges.into_iter().all(|edge| calibrated(-edge) == -calibrated(edge)));
    }
}
