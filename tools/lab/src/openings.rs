//! How much level 8's openings vary against an opponent who always answers alike.

use std::collections::BTreeSet;

use anyhow::Result;
use baghchal_core::engine::Level;
use baghchal_core::rules::{Game, Rules, Side, Symmetry};

use crate::matches::{Computer, Player};

const GAMES: u64 = 100;
const PLIES: usize = 8;
const NODES: u64 = 5000;

/// Prints, for each level as the opponent, how many different openings level 8 plays with each side.
pub fn measure(rules: &Rules, seed: u64) -> Result<()> {
    println!("opponent\tprey\ttigers");
    for level in (1..).map_while(Level::new) {
        let [prey, tigers] = [Side::Prey, Side::Tigers].map(|side| count(rules, side, level, seed));
        println!("{level}\t{}\t{}", prey?, tigers?);
    }
    Ok(())
}

/// The opponent plays every game by `seed`. Mirror images count once.
fn count(rules: &Rules, side: Side, level: Level, seed: u64) -> Result<usize> {
    let mut player = Computer::strongest(NODES);
    let mut opponent =
        if level == Level::MAX { Computer::strongest(NODES) } else { Computer::new(level) };
    let mut openings = BTreeSet::new();
    for own_seed in 0..GAMES {
        let mut game = Game::new(*rules);
        while game.outcome().is_none() && game.moves().len() < PLIES {
            game.play(match game.position().turn() == side {
                true => player.choose(&game, own_seed)?,
                false => opponent.choose(&game, seed)?,
            })?;
        }
        let image = |symmetry: &Symmetry| -> Vec<String> {
            game.moves().iter().map(|&mv| symmetry.mv(mv).to_string()).collect()
        };
        openings.extend(Symmetry::of_rules(rules).map(image).min());
    }
    Ok(openings.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hundred_games_of_bagh_chal_open_in_thirty_ways_with_each_side() {
        for side in [Side::Prey, Side::Tigers] {
            let openings = count(&Rules::default(), side, Level::new(5).unwrap(), 1).unwrap();
            assert!(openings >= 30, "{side:?} open in {openings} ways");
        }
    }
}
