//! Fixes the levels' ratings by a match between them, and tries the opponent that plays at a player's rating.

use anyhow::{Context, Result};
use baghchal_core::coach::Rating;
use baghchal_core::engine::Level;
use baghchal_core::rules::{Game, Move, Rules, Side, Value};
use fastrand::Rng;

use crate::matches::{Computer, Player, play_game};
use crate::people::{CASUAL, CHILD, Simulated, VARIATIONS};

const LEVELS: usize = Level::MAX.get() as usize;
const SIDES: [Side; 2] = [Side::Prey, Side::Tigers];
/// A game that lasts longer is a draw.
const MAX_PLIES: usize = 160;
/// Level 8's positions a move.
const NODES: u64 = 5_000;
/// Levels that are further apart do not meet.
const REACH: usize = 3;
/// The lower of level 1's two ratings, and the least that a level has over the one below.
const FLOOR: f64 = 600.0;
const LEAST_STEP: f64 = 20.0;

pub fn computers() -> Vec<Computer> {
    let computer =
        |it| if it == Level::MAX { Computer::strongest(NODES) } else { Computer::new(it) };
    (1..).map_while(Level::new).map(computer).collect()
}

fn result(game: &Game) -> Value {
    game.outcome().and_then(|outcome| outcome.winner).map_or(Value::Draw, Value::win_for)
}

fn score(result: Value, side: Side) -> f64 {
    f64::from(result.score_for(side) + 1) / 2.0
}

/// The likeliest ratings, the prey's and then the tigers', from the prey's level, the tigers' and the prey's mean score in
/// each pairing.
fn fit(pairings: &[(usize, usize, f64)]) -> [[f64; LEVELS]; 2] {
    let mut ratings = [[0.0; LEVELS]; 2];
    for _ in 0..20_000 {
        for &(prey, tigers, score) in pairings {
            let expected =
                1.0 / (1.0 + 10_f64.powf((ratings[1][tigers] - ratings[0][prey]) / 400.0));
            ratings[0][prey] += 2.0 * (score - expected);
            ratings[1][tigers] -= 2.0 * (score - expected);
        }
    }
    let lowest = ratings[0][0].min(ratings[1][0]);
    for side in &mut ratings {
        let mut below = f64::MIN;
        for rating in side {
            below = (*rating - lowest + FLOOR).max(below + LEAST_STEP);
            *rating = below;
        }
    }
    ratings
}

/// Prints the two rows of `rules` for `ratings.tsv`, from so many `games` of each pairing.
pub fn measure(rules: &Rules, games: u32) -> Result<()> {
    let (mut sides, mut pairings, mut rng) =
        ([computers(), computers()], Vec::new(), Rng::with_seed(1));
    let all = (0..LEVELS).flat_map(|prey| (0..LEVELS).map(move |tigers| (prey, tigers)));
    for (prey, tigers) in all.filter(|(prey, tigers)| prey.abs_diff(*tigers) <= REACH) {
        // One draw more keeps a level that wins every game from an endless rating.
        let ([first, second], mut total) = (&mut sides, 0.5);
        for _ in 0..games {
            let player = (&mut first[prey] as &mut dyn Player, Side::Prey);
            let game = play_game(rules, player, &mut second[tigers], MAX_PLIES, &mut rng)?;
            total += score(result(&game), Side::Prey);
        }
        pairings.push((prey, tigers, total / f64::from(games + 1)));
    }
    for (ratings, side) in fit(&pairings).into_iter().zip(["prey", "tigers"]) {
        println!("{rules}\t{side}\t{}", ratings.map(|it| format!("{it:.0}")).join("\t"));
    }
    Ok(())
}

/// The computer at a rating.
struct Matched(Vec<Computer>, u16);

impl Player for Matched {
    fn choose(&mut self, game: &Game, seed: u64) -> Result<Move> {
        self.0[usize::from(Level::for_rating(self.1, game, seed).get()) - 1].choose(game, seed)
    }
}

/// Prints what a child, a casual player and level 5 score against their match with each side, in so many `games`
/// after the first twenty, and the ratings that they end with.
pub fn settle(rules: &Rules, games: u32) -> Result<()> {
    const SETTLING_GAMES: u32 = 20;
    let (mut opponent, mut rng) = (Matched(computers(), 0), Rng::with_seed(2));
    for side in SIDES {
        let people: [(&str, Box<dyn Player>); 3] = [
            ("child", Box::new(Simulated(CHILD, VARIATIONS[0]))),
            ("casual", Box::new(Simulated(CASUAL, VARIATIONS[0]))),
            ("club", Box::new(Computer::new(Level::new(5).context("no such level")?))),
        ];
        for (name, mut person) in people {
            let (mut rating, mut total) = (Rating::new(rules, side), 0.0);
            for number in 0..SETTLING_GAMES + games {
                opponent.1 = rating.matched_opponent(rules);
                let game =
                    play_game(rules, (&mut *person, side), &mut opponent, MAX_PLIES, &mut rng)?;
                rating = rating.after(opponent.1, result(&game));
                total += if number < SETTLING_GAMES { 0.0 } else { score(result(&game), side) };
            }
            let percent = 100.0 * total / f64::from(games);
            println!(
                "{rules}\t{side:?}\t{name}\t{percent:.0}%\t{} ± {}",
                rating.value(),
                rating.margin()
            );
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_finds_the_ratings_that_gave_the_scores() {
        let truth = |level: usize, lead: f64| FLOOR + lead + 130.0 * level as f64;
        let pairing = |at: usize| {
            let gap = truth(at % LEVELS, 50.0) - truth(at / LEVELS, 0.0);
            (at / LEVELS, at % LEVELS, 1.0 / (1.0 + 10_f64.powf(gap / 400.0)))
        };
        let [prey, tigers] = fit(&Vec::from_iter((0..LEVELS * LEVELS).map(pairing)));
        assert!((prey[7] - truth(7, 0.0)).abs() < 2.0 && (tigers[3] - truth(3, 50.0)).abs() < 2.0);
    }
}
