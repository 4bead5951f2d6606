//! Measures how often the review calls a mistake what the solver does, on positions of simulated games.

use std::fmt::Write;
use std::iter;

use anyhow::Result;
use baghchal_core::coach::{Judgement, Review};
use baghchal_core::engine::{Cancel, Engine};
use baghchal_core::rules::{Game, Move, Position};
use baghchal_solver::Solution;
use fastrand::Rng;

use crate::games::{self, keeps_value};

/// The plies of a whole game that are reviewed.
const PLIES: usize = 70;

/// Of moves that keep the value and of those that do not: how many there were, and how many were judged so.
#[derive(Debug, Default, PartialEq)]
struct Tally {
    judged: [usize; 2],
    agreed: [usize; 2],
    better_offered: usize,
    better_sound: usize,
}

impl Tally {
    fn add(&mut self, solution: &Solution, before: &Position, judgement: &Judgement) {
        let is_mistake = !keeps_value(solution, before, judgement.played.mv);
        self.judged[usize::from(is_mistake)] += 1;
        self.agreed[usize::from(is_mistake)] +=
            usize::from(judgement.mistake.is_some() == is_mistake);
        if let Some(better) = judgement.better() {
            self.better_offered += 1;
            self.better_sound += usize::from(keeps_value(solution, before, better.mv));
        }
    }

    fn report(&self) -> Result<String> {
        let mut report = String::new();
        for (name, part, whole) in [
            ("sound moves not called mistakes", self.agreed[0], self.judged[0]),
            ("mistakes found", self.agreed[1], self.judged[1]),
            ("all moves", self.agreed.iter().sum(), self.judged.iter().sum()),
            ("better moves that keep the value", self.better_sound, self.better_offered),
        ] {
            let percent = 100.0 * part as f64 / whole as f64;
            writeln!(report, "  {name}: {part} of {whole}, {percent:.2}%")?;
        }
        Ok(report)
    }
}

fn review(game: &Game, engine: &mut Engine) -> Vec<Judgement> {
    let mut review = Review::new(game);
    iter::from_fn(|| review.judge_next(engine, &Cancel::new())).collect()
}

/// A position of the game that `seed` gives, with a move that keeps its value and one that does not.
fn sample(solution: &Solution, seed: u64) -> Option<(Position, [Move; 2])> {
    let mut random = Rng::with_seed(seed);
    let mut both_kinds = |position: Position| {
        let moves = position.moves(solution.rules()).into_iter();
        let (sound, unsound): (Vec<_>, Vec<_>) =
            moves.partition(|&mv| keeps_value(solution, &position, mv));
        Some((position, [random.choice(sound)?, random.choice(unsound)?]))
    };
    let found: Vec<_> =
        games::play(solution, seed).into_iter().filter_map(&mut both_kinds).collect();
    random.choice(found)
}

fn single_moves(solution: &Solution, seeds: impl Iterator<Item = u64>) -> Result<Tally> {
    let (mut tally, mut engine) = (Tally::default(), Engine::new());
    for (position, moves) in seeds.filter_map(|seed| sample(solution, seed)) {
        for mv in moves {
            let mut game = Game::from_position(*solution.rules(), position);
            game.play(mv)?;
            tally.add(solution, &position, &review(&game, &mut engine)[0]);
        }
    }
    Ok(tally)
}

fn whole_games(solution: &Solution, seeds: impl Iterator<Item = u64>) -> Result<Tally> {
    let (rules, mut tally, mut engine) = (solution.rules(), Tally::default(), Engine::new());
    for seed in seeds {
        let mut game = Game::new(*rules);
        for next in games::play(solution, seed).into_iter().skip(1).take(PLIES) {
            let leads_there = |&mv: &Move| game.position().after(rules, mv) == next;
            game.play(game.legal_moves().into_iter().find(leads_there).expect("it was played"))?;
        }
        for (before, judgement) in game.positions().iter().zip(review(&game, &mut engine)) {
            tally.add(solution, before, &judgement);
        }
    }
    Ok(tally)
}

/// The agreement on one position from each of `positions` games, and on `games` whole ones, from `seed` on.
pub fn report(solution: &Solution, seed: u64, positions: u64, games: u64) -> Result<String> {
    let single = single_moves(solution, seed..seed + positions)?.report()?;
    let whole = whole_games(solution, seed..seed + games)?.report()?;
    Ok(format!("{}\nsingle moves\n{single}whole games\n{whole}", solution.rules()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_review_of_a_solved_game_always_agrees() {
        let solution = Solution::solve(&"len-choa-triangle".parse().unwrap()).unwrap();
        for tally in [single_moves(&solution, 0..20), whole_games(&solution, 0..80)] {
            let tally = tally.unwrap();
            assert!(tally.judged.iter().all(|&count| count > 0), "{tally:?}");
            assert_eq!((tally.agreed, tally.better_sound), (tally.judged, tally.better_offered));
        }
    }
}
