//! The principal variation, carried far enough to show its point.

use super::Idea;
use crate::engine::{Cancel, Engine, Limits, Verdict};
use crate::rules::{Game, Move};

const NODES: u64 = 40_000;
/// About as many as a player will sit through.
const PLIES: usize = 10;
/// A line is followed this far if that is known to finish the game.
const PLIES_TO_AN_END: usize = 24;

/// The legal moves `opening`, played at the end of `game`, and then best play by both sides.
pub fn play_out(
    mut game: Game,
    opening: &[Move],
    engine: &mut Engine,
    cancel: &Cancel,
) -> Vec<Idea> {
    let mut line = Vec::new();
    while line.len() < PLIES_TO_AN_END {
        let best = || {
            let assessment = engine.assess(&game, &Limits::nodes(NODES), cancel);
            let ends = matches!(assessment.verdict, Verdict::Proved { plies: Some(plies), .. }
                if line.len() + plies as usize <= PLIES_TO_AN_END);
            assessment.line.first().copied().filter(|_| ends || line.len() < PLIES)
        };
        let Some(mv) = opening.get(line.len()).copied().or_else(best) else { break };
        line.push(Idea::of(&game, mv));
        game.play(mv).expect("the move is legal");
    }
    line
}
