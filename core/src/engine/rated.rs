//! The levels' ratings, and an opponent of any rating between them.

use std::sync::LazyLock;

use fastrand::Rng;

use super::Level;
use super::transposition::hash;
use super::tuning::LevelTable;
use crate::rules::{Game, Rules, Side};

static RATINGS: LazyLock<LevelTable<u16>> = LazyLock::new(|| {
    let table = LevelTable::parse(include_str!("../../data/ratings.tsv"), |it| it.parse().ok());
    table.expect("ratings.tsv is well formed")
});

impl Level {
    /// Its rating as `side`, on this app's own scale. That was measured under the game's usual rules.
    pub fn rating(self, rules: &Rules, side: Side) -> u16 {
        RATINGS.get(rules, side, self).expect("every level has a rating")
    }

    /// The level whose rating as `side` is nearest to `rating`.
    pub fn nearest(rating: u16, rules: &Rules, side: Side) -> Self {
        let levels = (1..).map_while(Self::new);
        levels.min_by_key(|it| it.rating(rules, side).abs_diff(rating)).unwrap_or(Self::MAX)
    }

    /// The level that makes the next move of `game` for an opponent of this `rating`: one of the two on either side
    /// of it, and more often the nearer. One `seed` serves a whole game.
    pub fn for_rating(rating: u16, game: &Game, seed: u64) -> Self {
        let own = |level: Self| level.rating(game.rules(), game.position().turn());
        let mut rng = Rng::with_seed(hash(seed) ^ game.moves().len() as u64);
        let mut steps = (1..).map_while(|number| Self::new(number).zip(Self::new(number + 1)));
        match steps.find(|&(_, higher)| own(higher) > rating) {
            Some((lower, higher)) if rating > rng.u16(own(lower)..own(higher)) => higher,
            Some((lower, _)) => lower,
            None => Self::MAX,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::GameKind;

    #[test]
    fn ratings_rise_with_the_level_in_every_game_and_side() {
        for (&kind, side) in
            GameKind::ALL.iter().flat_map(|it| [(it, Side::Prey), (it, Side::Tigers)])
        {
            let ratings = (1..).map_while(Level::new).map(|it| it.rating(&Rules::new(kind), side));
            assert!(ratings.is_sorted_by(|a, b| a < b), "{kind} {side:?}");
        }
    }

    #[test]
    fn a_rating_between_two_levels_mixes_them_by_its_distance_and_one_outside_has_the_last() {
        let game = Game::new(Rules::default());
        let [low, high] = [3, 4].map(|it| Level::new(it).unwrap().rating(game.rules(), Side::Prey));
        let mean = |rating: u16| {
            let levels = (0..1000).map(|seed| Level::for_rating(rating, &game, seed).get());
            levels.map(f64::from).sum::<f64>() / 1000.0
        };
        assert_eq!([0, low, high, u16::MAX].map(mean), [1.0, 3.0, 4.0, 8.0]);
        assert!((mean(low + (high - low) / 4) - 3.25).abs() < 0.06);
    }
}
