//! A board's symmetries, applied to positions and moves.

use super::{Move, Position, Rules, Symmetry};

#[allow(dead_code, reason = "which are used depends on the features")]
impl Symmetry {
    /// The symmetries of the board that also keep the gates where they are, the identity first.
    pub fn of_rules(rules: &Rules) -> impl Iterator<Item = &'static Self> + use<> {
        let entries = rules.entries();
        Self::of(rules.board()).iter().filter(move |symmetry| symmetry.points(entries) == entries)
    }

    /// The image of a position.
    #[inline]
    pub fn position(&self, position: &Position) -> Position {
        Position {
            tigers: self.points(position.tigers),
            prey: self.points(position.prey),
            ..*position
        }
    }

    /// The image of a move.
    pub fn mv(&self, mv: Move) -> Move {
        Move::through(mv.path().map(|point| self.point(point)))
            .expect("a symmetry keeps the shape of a chain")
    }
}
