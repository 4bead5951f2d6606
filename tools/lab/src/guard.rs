//! How often the guard interrupts a child.

use anyhow::Result;
use baghchal_core::coach::guard;
use baghchal_core::engine::Level;
use baghchal_core::rules::{Game, GameKind, Move, Rules, Side};
use fastrand::Rng;

use crate::matches::{Computer, MAX_PLIES, Player, play_game};
use crate::people::{CHILD, Simulated, VARIATIONS};

/// A child who thinks again when warned, and then plays whatever comes of that.
struct Guarded {
    child: Simulated,
    warnings: u8,
}

impl Player for Guarded {
    fn choose(&mut self, game: &Game, seed: u64) -> Result<Move> {
        let mv = self.child.choose(game, seed)?;
        if guard(game, mv, None, self.warnings).is_none() {
            return Ok(mv);
        }
        self.warnings += 1;
        self.child.choose(game, !seed)
    }
}

/// Prints a line for each game and side.
pub fn measure(level: Level, games: usize) -> Result<()> {
    println!("game\tside\twarnings a game\tmost\tmoves a game");
    for (&kind, side) in GameKind::ALL.iter().flat_map(|it| [(it, Side::Prey), (it, Side::Tigers)])
    {
        let (mut computer, mut rng) = (Computer::new(level), Rng::with_seed(1));
        let (mut warnings, mut most, mut moves) = (0, 0, 0);
        for &variation in VARIATIONS.iter().cycle().take(games) {
            let mut child = Guarded { child: Simulated(CHILD, variation), warnings: 0 };
            let game = play_game(
                &Rules::new(kind),
                (&mut child, side),
                &mut computer,
                MAX_PLIES,
                &mut rng,
            )?;
            warnings += usize::from(child.warnings);
            most = most.max(child.warnings);
            moves += game.moves().len().div_ceil(2);
        }
        let [warnings, moves] = [warnings, moves].map(|sum| sum as f64 / games as f64);
        println!("{kind}\t{side:?}\t{warnings:.1}\t{most}\t{moves:.0}");
    }
    Ok(())
}
