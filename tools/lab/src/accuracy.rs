//! Whether the report's accuracy rises with the level.

use std::iter;

use anyhow::Result;
use baghchal_core::coach::{Performance, Review};
use baghchal_core::engine::{Cancel, Engine};
use baghchal_core::rules::{Rules, Side};
use fastrand::Rng;

use crate::matches::play_game;
use crate::people::{CASUAL, Simulated, VARIATIONS};
use crate::ratings::computers;

const PLIES: usize = 70;

/// Prints each level's mean accuracy with each side, over so many `games` against the casual player.
pub fn measure(rules: &Rules, games: usize, seed: u64) -> Result<()> {
    let (mut engine, mut rng) = (Engine::new(), Rng::with_seed(seed));
    for side in [Side::Prey, Side::Tigers] {
        let mut row = format!("{rules}\t{side:?}");
        for mut level in computers() {
            let mut total = 0;
            for &variation in VARIATIONS.iter().cycle().take(games) {
                let person = &mut Simulated(CASUAL, variation);
                let mut review =
                    Review::new(&play_game(rules, (&mut level, side), person, PLIES, &mut rng)?);
                let moves = Vec::from_iter(iter::from_fn(|| {
                    review.report_next(&mut engine, &Cancel::new())
                }));
                total += usize::from(Performance::of(side, &moves).accuracy);
            }
            row += &format!("\t{:.1}", total as f64 / games as f64);
        }
        println!("{row}");
    }
    Ok(())
}
