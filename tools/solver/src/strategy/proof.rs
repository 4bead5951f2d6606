//! The proof that full strength never loses traditional Bagh-Chal from the start.
//!
//! Its moves come from three places, and each is checked whole: the strategy by a walk against any
//! opponent, and the table of cages and the sliding table position by position. The
//! searches that end in the two tables try every move, so they are as right as the tables are.

use anyhow::{Result, ensure};
use baghchal_core::engine::solved::files;
use baghchal_core::engine::solved::habit::Habit;
use baghchal_core::engine::solved::strategy::{Chapter, Exceptions};
use baghchal_core::engine::solved::{EXACT_IN_HAND, TRADITIONAL};
use baghchal_core::rules::Side;
use sha2::{Digest, Sha256};

use super::walk::{Reached, walk};
use crate::data::{cages, sliding};
use crate::{Solution, random_position};

const RULE_SAMPLES: usize = 20_000;

/// Proves the shipped data, and returns the record of it that `tests/proof.txt` holds.
pub fn prove(solution: &Solution) -> Result<String> {
    let mut record = fingerprint();
    for (side, name) in [(Side::Prey, "goats"), (Side::Tigers, "tigers")] {
        let counts = walk(side, |chapter, now, next| check(solution, chapter, now, next))?;
        let count: u64 = counts.iter().map(|(_, count)| count).sum();
        record += &format!("{name}: every move keeps the value, in {count} positions\n");
    }
    record += &format!("cages: {} positions agree with the solution\n", cages::check(solution)?);
    let (count, longest) = sliding::check(1, Some(solution))?;
    Ok(record
        + &format!("sliding: {count} positions agree; the longest win takes {longest} plies\n"))
}

fn check(solution: &Solution, chapter: Chapter, now: &Reached, reached: &Reached) -> Result<u64> {
    let exceptions = Exceptions::read(files::STRATEGY.bytes(), chapter)?;
    let (mut habit, mut count) = (Habit::default(), 0);
    for (position, spot) in now.drain(chapter.group) {
        let (value, mut moves, mut sound) = (solution.value(&position), 0, 0);
        exceptions.for_each_next(&mut habit, (&position, spot), |next| {
            moves += 1;
            sound += u32::from(solution.value(&next) == value);
            reached.follow(&next);
        });
        let holds = value.score_for(chapter.side) >= 0 && moves > 0 && sound == moves;
        ensure!(holds, "the strategy fails in {}", position.to_text(&TRADITIONAL));
        count += 1;
    }
    Ok(count)
}

/// A line each for the tables, the network's weights and what the habit does in a sample of positions.
pub fn fingerprint() -> String {
    let (mut habit, mut rng, mut behaviour) =
        (Habit::default(), fastrand::Rng::with_seed(0), String::new());
    for _ in 0..RULE_SAMPLES {
        let position = random_position(&TRADITIONAL, rng.u8(EXACT_IN_HAND..20), &mut rng);
        if position.captured() + 1 < TRADITIONAL.captures() {
            habit.consider(&position);
            behaviour.extend(habit.nexts().iter().map(|next| next.position.to_text(&TRADITIONAL)));
            behaviour += &habit.favourite().to_string();
        }
    }
    let parts: [(&str, &[u8]); 5] = [
        ("strategy.bin", files::STRATEGY.bytes()),
        ("cages.bin", files::CAGES.bytes()),
        ("sliding.bin", files::SLIDING.bytes()),
        ("bagh-chal.weights", include_bytes!("../../../../core/data/bagh-chal.weights")),
        ("the habit", behaviour.as_bytes()),
    ];
    parts.map(|(name, bytes)| format!("{:x}  {name}\n", Sha256::digest(bytes))).concat()
}
