//! Elo ratings of puzzles and of those who solve them, in whole numbers so that all devices agree.

use super::{Grade, Puzzle};
use crate::random::Portable;
use crate::rules::GameKind;

/// The rating of a player who has tried no puzzle.
pub const NEWCOMER: u16 = 600;
/// A puzzle's rating is this, and [`PER_POINT`] for each point of its difficulty.
const BASE: u16 = 400;
const PER_POINT: u16 = 100;
const HIGHEST: u16 = 2400;
/// The most that a try changes a rating. It is doubled for the first [`PROVISIONAL_TRIES`].
const K_FACTOR: i32 = 40;
const PROVISIONAL_TRIES: usize = 10;

impl Puzzle {
    /// The rating of a player who should solve it at the first try half the time.
    pub fn rating(&self) -> u16 {
        BASE + PER_POINT * self.task.difficulty(self.solution()[0]) as u16
    }
}

/// The rating of a player who had `rating` after `tries` first tries, and has now had one more.
pub fn after(rating: u16, tries: usize, puzzle: u16, is_solved: bool) -> u16 {
    // Elo's curve is nearly straight over the 360 points on either side of an even match.
    let expected_percent = (50 + (i32::from(rating) - i32::from(puzzle)) / 8).clamp(5, 95);
    let factor = if tries < PROVISIONAL_TRIES { 2 * K_FACTOR } else { K_FACTOR };
    let change = factor * (100 * i32::from(is_solved) - expected_percent) / 100;
    (i32::from(rating) + change).clamp(PER_POINT.into(), HIGHEST.into()) as u16
}

/// A game's puzzle for a day, counted from 1970. A player at the easy grade gets an easy one, and all
/// others get the same as each other. None comes again until all have had their day.
pub fn daily(day: i64, game: GameKind, rating: u16) -> &'static Puzzle {
    let own = Grade::of(usize::from(rating.saturating_sub(BASE) / PER_POINT));
    let suits = |it: &&Puzzle| it.rules().kind() == game && (own > Grade::Easy || it.grade == own);
    let mut order: Vec<&Puzzle> = Puzzle::all().iter().filter(suits).collect();
    // A game may be added before its puzzles are mined.
    if order.is_empty() {
        order.extend(Puzzle::all());
    }
    fastrand::Rng::with_seed(0).permute(&mut order);
    order[day.rem_euclid(order.len() as i64) as usize]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_first_try_moves_the_rating_and_a_surprise_moves_it_most() {
        for (tries, puzzle) in [(0, 500), (0, 1700), (50, 500), (50, 1700)] {
            assert!(
                after(1000, tries, puzzle, true) > 1000 && after(1000, tries, puzzle, false) < 1000
            );
        }
        assert!(after(1000, 50, 1300, true) > after(1000, 50, 700, true));
        assert!(after(1000, 50, 700, false) < after(1000, 50, 1300, false));
        assert_eq!([after(600, 0, 600, true), after(600, 10, 600, true)], [640, 620]);
    }

    #[test]
    fn the_days_go_through_a_games_easy_puzzles_for_a_newcomer_and_all_of_them_for_others() {
        use std::collections::BTreeSet;
        for &game in GameKind::ALL {
            for (rating, hardest) in [(NEWCOMER, Grade::Easy), (1000, Grade::Hard)] {
                let suits = |it: &&Puzzle| it.rules().kind() == game && it.grade <= hardest;
                let all =
                    BTreeSet::from_iter(Puzzle::all().iter().filter(suits).map(std::ptr::from_ref));
                for first in [-3, 20_800] {
                    let days = (first..).take(all.len()).map(|day| daily(day, game, rating));
                    assert_eq!(BTreeSet::from_iter(days.map(std::ptr::from_ref)), all, "{game}");
                }
            }
        }
    }
}
