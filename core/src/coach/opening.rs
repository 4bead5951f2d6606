//! The main openings, named by the shape that the first prey make, in any order and any mirror image.

use std::sync::LazyLock;

use crate::rules::{Game, GameKind, Move, Points, Rules, Symmetry};
use crate::tsv;

/// An opening of a game with its usual rules.
#[derive(Debug, PartialEq, Eq)]
pub struct Opening {
    /// The game.
    pub game: GameKind,
    /// The message `opening-NAME` words it.
    pub name: String,
    /// At least one, each from the start.
    lines: Vec<Vec<Move>>,
}

static OPENINGS: LazyLock<Vec<Opening>> = LazyLock::new(|| {
    let read = |(rules, name, lines): (Rules, String, String)| {
        let line = |text: &str| text.split_whitespace().map(|mv| mv.parse().ok()).collect();
        let lines = lines.split(',').map(line).collect::<Option<_>>();
        Opening { game: rules.kind(), name, lines: lines.expect("the shipped lines are moves") }
    };
    tsv::shipped(include_str!("../../data/opening-names.tsv")).into_iter().map(read).collect()
});

fn shape(line: &[Move]) -> Points {
    line.iter().step_by(2).map(|mv| mv.to()).collect()
}

impl Opening {
    /// No name depends on more plies than this.
    pub const PLIES: usize = 3;

    /// Game by game.
    pub fn all() -> &'static [Self] {
        &OPENINGS
    }

    /// The one that `moves` from the usual start begin with. A larger shape counts before a smaller.
    pub fn of(rules: &Rules, moves: &[Move]) -> Option<&'static Self> {
        let named = OPENINGS.iter().filter(|it| Rules::new(it.game) == *rules);
        named.filter(|it| it.begins(moves)).max_by_key(|it| it.lines[0].len())
    }

    /// Whether `moves` from the usual start begin with its shape.
    pub fn begins(&self, moves: &[Move]) -> bool {
        let rules = Rules::new(self.game);
        self.lines.iter().any(|line| {
            let made = shape(moves.get(..line.len()).unwrap_or_default());
            Symmetry::of_rules(&rules).any(|symmetry| symmetry.points(shape(line)) == made)
        })
    }

    /// A game that has just made the shape.
    pub fn example(&self) -> Game {
        let mut game = Game::new(Rules::new(self.game));
        self.lines[0].iter().for_each(|&mv| game.play(mv).expect("the shipped lines are legal"));
        game
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_first_move_has_a_name_and_every_example_has_its_own() {
        for opening in Opening::all() {
            let (game, rules) = (opening.example(), Rules::new(opening.game));
            assert_eq!(Opening::of(&rules, game.moves()), Some(opening));
            assert!(game.moves().len() <= Opening::PLIES);
            assert!(
                rules.start().moves(&rules).iter().all(|&mv| Opening::of(&rules, &[mv]).is_some())
            );
        }
    }

    #[test]
    fn a_shape_is_known_in_any_order_and_mirror_image_under_the_usual_rules() {
        let name = |rules: &str, moves: &str| {
            let moves = Vec::from_iter(moves.split(' ').map(|mv| mv.parse().unwrap()));
            Opening::of(&rules.parse().unwrap(), &moves).map(|it| it.name.as_str())
        };
        assert_eq!(name("bagh-chal", "a3 e1d1 a4 d1c1 c3"), Some("wall"));
        assert_eq!(name("bagh-chal", "d5 a1b1 c5"), Some("wall"));
        assert_eq!(name("bagh-chal", "e3 a1b1 c3"), Some("gate"));
        assert_eq!(name("bagh-chal,captures=2", "c1"), None);
    }
}
