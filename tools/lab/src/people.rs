//! Simulated people, the yardsticks of the lower levels. They look one move ahead and no further.
//!
//! A description in words leaves much open, so each person comes in several [`VARIATIONS`].

use anyhow::{Context, Result};
use baghchal_core::rules::{Game, Move, Point, Points, Position, Rules, Side};

use crate::matches::{Player, rng_for};

#[derive(Clone, Copy, Debug)]
pub struct Person {
    /// The share of moves on which it notices a capture or a threat.
    notices: f32,
    /// The share on which it picks what looks best, rather than moving at random.
    chooses: f32,
}

pub const CHILD: Person = Person { notices: 0.7, chooses: 0.5 };
pub const CASUAL: Person = Person { notices: 0.93, chooses: 0.85 };

/// One reading of what a person does. The weights say what looks best.
#[derive(Clone, Copy, Debug)]
pub struct Variation {
    /// Whether it picks what looks best only on moves where it also notices.
    nested: bool,
    /// Whether a tiger that notices nothing passes over captures, rather than making one by chance.
    blind: bool,
    /// Whether the prey judge all their pieces, rather than the one that moved.
    whole_board: bool,
    /// For the prey: a piece on the edge, a neighbour, a placement, and a move left to the tigers.
    prey: [f32; 4],
    /// For the tigers: a threat, against one for each move of their own.
    threat: f32,
    /// The most that chance adds to a move's looks.
    noise: f32,
    /// What it would give not to bring back an earlier position.
    novelty: f32,
}

const PLAIN: Variation = Variation {
    nested: false,
    blind: false,
    whole_board: false,
    prey: [0.5, 0.2, 0.0, 1.0],
    threat: 3.0,
    noise: 0.5,
    novelty: 2.0,
};

pub const VARIATIONS: [Variation; 8] = [
    PLAIN,
    Variation { nested: true, threat: 5.0, ..PLAIN },
    Variation { blind: true, noise: 2.0, novelty: 10.0, ..PLAIN },
    Variation { prey: [1.0, 0.5, 3.0, 1.0], ..PLAIN },
    Variation { whole_board: true, prey: [2.0, 0.2, 1.0, 1.0], threat: 10.0, ..PLAIN },
    Variation { nested: true, prey: [0.5, 0.5, 0.0, 1.0], threat: 10.0, noise: 0.01, ..PLAIN },
    Variation { whole_board: true, prey: [0.3, 0.2, 0.0, 1.0], threat: 1.5, noise: 1.0, ..PLAIN },
    Variation { prey: [1.0, 0.3, 0.0, 1.0], threat: 5.0, noise: 1.0, novelty: 0.0, ..PLAIN },
];

pub struct Simulated(pub Person, pub Variation);

impl Player for Simulated {
    fn choose(&mut self, game: &Game, seed: u64) -> Result<Move> {
        let Self(person, variation) = *self;
        let (rules, position, mut rng) = (game.rules(), game.position(), rng_for(game, seed));
        let notices = rng.f32() < person.notices;
        let chooses = rng.f32() < person.chooses && (notices || !variation.nested);
        let merit = |mv: Move| {
            let next = position.after(rules, mv);
            let tactics = match position.turn() {
                Side::Prey if notices => -(next.threatened(rules).len() as i32),
                Side::Tigers if notices => next.captured().into(),
                Side::Tigers if variation.blind => -i32::from(next.captured()),
                _ => 0,
            };
            let staleness = variation.novelty * game.standings(&next) as f32;
            let looks = if chooses { variation.looks(rules, mv, &next) - staleness } else { 0.0 };
            let looks = (1e5 * (looks + variation.noise * rng.f32())) as i32;
            ((is_won(rules, &next), tactics, looks), mv)
        };
        game.legal_moves().into_iter().map(merit).max().map(|(_, mv)| mv).context("no move")
    }
}

impl Variation {
    fn looks(&self, rules: &Rules, mv: Move, next: &Position) -> f32 {
        let (board, empty) = (rules.board(), next.empty(rules));
        let threats = next.threatened(rules).len() as f32;
        let steps: usize = next.tigers().map(|tiger| (board.neighbours(tiger) & empty).len()).sum();
        if next.turn() == Side::Prey {
            return self.threat * threats + steps as f32;
        }
        let [edge, neighbour, placement, mobility] = self.prey;
        let judged = if self.whole_board { next.prey() } else { Points::from(mv.to()) };
        let piece = |point: Point| {
            let neighbours = (board.neighbours(point) & next.prey()).len();
            edge * f32::from(is_on_edge(rules, point)) + neighbour * neighbours as f32
        };
        judged.map(piece).sum::<f32>() + placement * f32::from(mv.from().is_none())
            - mobility * (steps as f32 + threats)
    }
}

/// Whether the side that has just moved has won.
fn is_won(rules: &Rules, next: &Position) -> bool {
    next.captured() >= rules.captures()
        || (next.turn() == Side::Tigers && next.trapped(rules) == next.tigers())
}

/// A point is on the edge if some line ends there.
fn is_on_edge(rules: &Rules, point: Point) -> bool {
    let (board, neighbours) = (rules.board(), rules.board().neighbours(point));
    let leads_on = |from| neighbours.into_iter().any(|to| board.between(from, to) == Some(point));
    !neighbours.into_iter().all(leads_on)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of 2,000 moves in `position` satisfy `counts`, over all variations.
    fn tally(person: Person, position: &str, counts: impl Fn(Move) -> bool) -> usize {
        let rules = Rules::default();
        let game = Game::from_position(rules, Position::parse(&rules, position).unwrap());
        let chosen = |(seed, &variation)| Simulated(person, variation).choose(&game, seed).unwrap();
        (0..2000).zip(VARIATIONS.iter().cycle()).map(chosen).filter(|&mv| counts(mv)).count()
    }

    #[test]
    fn they_take_a_capture_about_as_often_as_they_notice_and_a_win_always() {
        let is_capture = |mv: Move| mv.to_string() == "a1c1";
        let position = "TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @19 c0";
        assert!((1340..1520).contains(&tally(CHILD, position, is_capture)));
        assert!((1820..1920).contains(&tally(CASUAL, position, is_capture)));
        assert_eq!(tally(CHILD, "TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @15 c4", is_capture), 2000);
    }

    #[test]
    fn the_edge_of_a_square_board_is_its_rim() {
        let rules = Rules::default();
        assert_eq!(rules.board().points().filter(|&point| is_on_edge(&rules, point)).count(), 16);
    }
}
