//! A player's strength with one side of one game, by Glicko-2, on the scale of [`Level::rating`].

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use crate::engine::Level;
use crate::rules::{Rules, Side, Value};

/// How sure the computer's rating is taken to be.
const COMPUTERS_DEVIATION: f64 = 50.0;
/// A newcomer is taken for the equal of this level, give or take so much.
const NEWCOMER: (u8, f64) = (2, 350.0);
/// A longer rest adds no more doubt.
const MAX_IDLE_WEEKS: u32 = 260;

/// Each game is a rating period of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    side: Side,
    glicko: Glicko2Rating,
}

impl Rating {
    /// That of a player of `side` who has played no game.
    pub fn new(rules: &Rules, side: Side) -> Self {
        let rating = Level::new(NEWCOMER.0).unwrap_or(Level::MAX).rating(rules, !side).into();
        Self {
            side,
            glicko: Glicko2Rating { rating, deviation: NEWCOMER.1, ..Glicko2Rating::new() },
        }
    }

    /// After a game with this `result`, against a computer that is rated `opponent`.
    #[must_use]
    pub fn after(self, opponent: u16, result: Value) -> Self {
        let (rating, deviation) = (opponent.into(), COMPUTERS_DEVIATION);
        let computer = Glicko2Rating { rating, deviation, ..Glicko2Rating::new() };
        let outcome = match result.score_for(self.side) {
            1 => Outcomes::WIN,
            0 => Outcomes::DRAW,
            _ => Outcomes::LOSS,
        };
        Self { glicko: glicko2(&self.glicko, &computer, &outcome, &Glicko2Config::new()).0, ..self }
    }

    /// After so many weeks with no game, which make it less sure.
    #[must_use]
    pub fn after_rest(self, weeks: u32) -> Self {
        let glicko = (0..weeks.min(MAX_IDLE_WEEKS)).fold(self.glicko, |it, _| decay_deviation(&it));
        Self { glicko, ..self }
    }

    /// The number itself.
    pub fn value(self) -> u16 {
        self.glicko.rating.round() as u16
    }

    /// The player's strength lies within this much of it, 19 times in 20.
    pub fn margin(self) -> u16 {
        (2.0 * self.glicko.deviation).round() as u16
    }

    /// The rating of the computer that should give the player the closest game.
    pub fn matched_opponent(self, rules: &Rules) -> u16 {
        let [least, most] = [1, Level::MAX.get()].map(Level::new).map(Option::unwrap);
        self.value().clamp(least.rating(rules, !self.side), most.rating(rules, !self.side))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_move_it_less_as_it_grows_sure_and_a_rest_undoes_some_of_that() {
        let new = Rating::new(&Rules::default(), Side::Tigers);
        let after = |it: Rating, result| it.after(it.value(), result);
        assert!(after(new, Value::Tigers).value() > new.value() + 100);
        assert!(after(new, Value::Prey).value() < new.value() - 100);
        let settled = (0..40).fold(new, |it, _| after(it, Value::Draw));
        assert_eq!(settled.value(), new.value());
        assert!(settled.margin() < 140 && after(settled, Value::Tigers).value() < new.value() + 20);
        assert!(settled.after_rest(52).margin() > settled.margin() + 40);
    }
}
