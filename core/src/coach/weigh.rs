//! The worth of one position of a game under review.

use crate::engine::{Assessment, Cancel, Chances, Engine, Limits, Verdict};
use crate::rules::{Game, Move, Repetition, Side, Value};

/// Each search's nodes, and how sure its answer must be to spare the next. Most positions are plain.
const LADDER: [(u64, f32); 4] = [(1_000, 2.0), (12_000, 0.99), (60_000, 0.97), (300_000, 0.98)];
/// A search understates an edge, because the defender takes whichever reply is most misjudged. Against
/// the solver, on positions of simulated games, a mean edge of this much is a win half the time.
const EVEN_EDGE: f32 = 0.35;

/// From a third up to 1 for an estimate, and more for a proof.
pub(super) fn sureness(assessment: &Assessment) -> f32 {
    let Chances { tigers, draw, prey } = assessment.chances;
    if assessment.verdict.proved().is_some() { 2.0 } else { tigers.max(draw).max(prey) }
}

/// A search counts any return to an earlier position as a draw, and would blame a winner who merely
/// dawdles. So the position is weighed on its own, unless the past really bears on it.
pub(super) fn weigh(game: &Game, engine: &mut Engine, cancel: &Cancel) -> Assessment {
    if game.rules().repetition() == Repetition::Ban || game.outcome().is_some() {
        return search(game, engine, cancel);
    }
    let fresh = search(&Game::from_position(*game.rules(), *game.position()), engine, cancel);
    let value = fresh.verdict.value();
    if value == Value::Draw || !has_repeated(game) {
        return fresh;
    }
    let remembering = search(game, engine, cancel);
    let draws = |mv: Move| game.standings(&game.position().after(game.rules(), mv)) >= 2;
    let escapes =
        value.winner() != Some(game.position().turn()) && game.legal_moves().into_iter().any(draws);
    if escapes || remembering.verdict.proved().is_some() {
        remembering
    } else {
        Assessment { verdict: Verdict::Estimated(value), ..fresh }
    }
}

/// Whether a position that can stand again has stood twice. Until one has, the quickest win, which
/// passes through no position twice, cannot be cut short by a draw.
fn has_repeated(game: &Game) -> bool {
    let now = game.position();
    (game.positions().iter().rev())
        .take_while(|old| (old.in_hand(), old.captured()) == (now.in_hand(), now.captured()))
        .any(|old| game.standings(old) >= 2)
}

fn search(game: &Game, engine: &mut Engine, cancel: &Cancel) -> Assessment {
    let (mut edges, mut line) = (0.0, Vec::new());
    for (nodes, enough) in LADDER {
        let assessment = engine.assess(game, &Limits::nodes(nodes), cancel);
        if sureness(&assessment) >= enough {
            return assessment;
        }
        edges += assessment.chances.edge_for(Side::Tigers);
        line = assessment.line;
    }
    // In a doubtful position the searches err in different ways, and their mean beats the deepest.
    let chances = Chances::with_edge(Side::Tigers, calibrated(edges / LADDER.len() as f32));
    Assessment { verdict: Verdict::Estimated(chances.likeliest()), chances, line }
}

fn calibrated(edge: f32) -> f32 {
    let above = edge.abs() - EVEN_EDGE;
    let room = if above < 0.0 { EVEN_EDGE } else { 1.0 - EVEN_EDGE };
    (0.5 + 0.5 * above / room).copysign(edge)
}
