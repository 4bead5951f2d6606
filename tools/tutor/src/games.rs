//! Games such as people play: moves that look natural, by players who see the truth only some of the time.

use std::collections::HashSet;

use baghchal_core::engine::forcing_search::static_score;
use baghchal_core::rules::{Move, Position, Rules, Side, Symmetry};
use baghchal_solver::Solution;
use fastrand::Rng;

const LONGEST_GAME: usize = 90;
/// On the scale of [`static_score`]: more than a few exits, less than leaving prey to be taken.
const NOISE: i32 = 8;
/// Enough to overlook a threat or a capture.
const CARELESS_NOISE: i32 = 100;
const CARELESS_PERCENT: u8 = 20;

/// The positions of the game that `seed` gives, up to its end or its first repetition.
pub fn play(solution: &Solution, seed: u64) -> Vec<Position> {
    play_among(solution, seed, |position| position.moves(solution.rules()))
}

/// The same, by players who consider only the moves that `choices` gives.
pub fn play_among(
    solution: &Solution,
    seed: u64,
    choices: impl Fn(&Position) -> Vec<Move>,
) -> Vec<Position> {
    let (rules, mut random) = (solution.rules(), Rng::with_seed(seed));
    let (prey_skill, tiger_skill) = (random.u8(30..=95), random.u8(50..=95));
    let (mut positions, mut position) = (Vec::new(), rules.start());
    while positions.len() < LONGEST_GAME && !positions.contains(&position) {
        positions.push(position);
        let skill = if position.turn() == Side::Prey { prey_skill } else { tiger_skill };
        let noise = if random.u8(0..100) < CARELESS_PERCENT { CARELESS_NOISE } else { NOISE };
        let mut moves = choices(&position);
        moves.sort_by_cached_key(|&mv| -static_score(rules, &position, mv) - random.i32(0..noise));
        let Some(&natural) = moves.first() else { break };
        let sees_truth = random.u8(0..100) < skill;
        let sound =
            moves.into_iter().find(|&mv| !sees_truth || keeps_value(solution, &position, mv));
        position = position.after(rules, sound.unwrap_or(natural));
    }
    positions
}

/// The positions of the first `games` games, each with its game's seed, and none twice even as a mirror image.
pub fn positions(solution: &Solution, games: u64) -> impl Iterator<Item = (u64, Position)> {
    let mut seen = HashSet::new();
    (0..games)
        .flat_map(|seed| play(solution, seed).into_iter().map(move |position| (seed, position)))
        .filter(move |(_, position)| seen.insert(canonical(solution.rules(), position)))
}

/// The same position for all mirror images.
pub fn canonical(rules: &Rules, position: &Position) -> Position {
    Symmetry::of_rules(rules).map(|symmetry| symmetry.position(position)).min().unwrap_or(*position)
}

pub fn keeps_value(solution: &Solution, position: &Position, mv: Move) -> bool {
    solution.value(&position.after(solution.rules(), mv)) == solution.value(position)
}
