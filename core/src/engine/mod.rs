//! The computer: it chooses moves at eight levels, and says what positions are worth.
//!
//! ```
//! use baghchal_core::engine::{Cancel, Engine, Level, Limits};
//! use baghchal_core::rules::{Game, Rules};
//!
//! let mut game = Game::new(Rules::default());
//! game.play("b1".parse()?)?;
//! let level = Level::new(3).expect("there are eight levels");
//! let reply = Engine::new().choose(&game, level, 7, &Limits::default(), &Cancel::new());
//! assert_eq!(reply, Some("a1c1".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assessment;
mod classic;
mod level;
mod limits;
mod root;
mod score;
mod search;
#[cfg(feature = "internals")]
pub mod solved;
#[cfg(not(feature = "internals"))]
#[allow(dead_code, reason = "the solver uses the rest")]
pub(crate) mod solved;
mod table;

pub use assessment::{Assessment, Chances, Progress, Verdict};
pub use level::Level;
pub use limits::{Cancel, Limits};

use crate::rules::{Game, Move, Value};
use limits::Budget;
use search::{Memory, Search};

/// The computer. It holds only working memory, taken when first needed: no answer depends on an earlier one.
#[derive(Default)]
pub struct Engine {
    memory: Memory,
}

impl std::fmt::Debug for Engine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}

impl Engine {
    /// An engine that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The move that `level` plays, or `None` if the game is over. `seed` picks among equal moves; one
    /// seed serves a whole game. A cancelled search returns the best move so far.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        limits: &Limits,
        cancel: &Cancel,
    ) -> Option<Move> {
        self.choose_reporting(game, level, seed, limits, cancel, |_| {})
    }

    /// As [`Self::choose`], with a call to `report` after each depth.
    pub fn choose_reporting(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        limits: &Limits,
        cancel: &Cancel,
        mut report: impl FnMut(&Progress),
    ) -> Option<Move> {
        let mut moves = game.legal_moves();
        moves.first()?;
        fastrand::Rng::with_seed(seed ^ table::hash(table::key(game.position())))
            .shuffle(&mut moves);
        let style = level.style();
        let mut limits = limits.or_nodes(style.nodes);
        limits.depth = Some(limits.depth.unwrap_or(u32::MAX).min(style.plies));
        let mut search = Search::new(game, style, Budget::new(limits, cancel), &mut self.memory);
        Some(search.rank(&moves, 0, &mut report)[0].mv)
    }

    /// What the game's position is worth, at full strength. The default limits take about a twentieth of
    /// a second on a desktop.
    pub fn assess(&mut self, game: &Game, limits: &Limits, cancel: &Cancel) -> Assessment {
        self.assess_moves(game, limits, cancel).into_iter().next().map_or_else(
            || {
                let value =
                    game.outcome().and_then(|end| end.winner).map_or(Value::Draw, Value::win_for);
                let side = game.position().turn();
                let chances = Chances::with_edge(side, value.score_for(side) as f32);
                Assessment {
                    verdict: Verdict::Proved { value, plies: Some(0) },
                    chances,
                    line: Vec::new(),
                }
            },
            |(_, best)| best,
        )
    }

    /// Every legal move with its worth, best first. The limits hold for all of them together, and
    /// distances count the move itself.
    pub fn assess_moves(
        &mut self,
        game: &Game,
        limits: &Limits,
        cancel: &Cancel,
    ) -> Vec<(Move, Assessment)> {
        let moves = game.legal_moves();
        if moves.is_empty() {
            return Vec::new();
        }
        let budget = Budget::new(limits.or_nodes(150_000), cancel);
        let mut search = Search::new(game, Level::MAX.style(), budget, &mut self.memory);
        let side = game.position().turn();
        let ranked = search.rank(&moves, 2 * score::INFINITE, &mut |_| {});
        let assess = |root::Ranked { mv, score }| {
            let chances =
                Chances::with_edge(side, (score as f32 / score::CERTAIN as f32).clamp(-1.0, 1.0));
            let verdict = if score::is_proved(score) {
                Verdict::Proved { value: chances.likeliest(), plies: score::plies_to_end(score) }
            } else {
                Verdict::Estimated(chances.likeliest())
            };
            (mv, Assessment { verdict, chances, line: search.line(mv) })
        };
        ranked.into_iter().map(assess).collect()
    }

    /// The outcome under best play, if it can be proved within the limits; never a guess. It spends them
    /// on the proof alone, and so proves more than [`Self::assess`] does.
    pub fn prove(&mut self, game: &Game, limits: &Limits, cancel: &Cancel) -> Option<Value> {
        self.assess(game, limits, cancel).verdict.proved()
    }
}
