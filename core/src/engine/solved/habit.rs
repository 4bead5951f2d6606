//! The fixed rule that the strategy follows unless an exception says otherwise: order the moves by looks.
//! The goats play the first, and the tigers the network's pick among the first few. It reads no clock and gives every machine the same answer.
//!
//! Any change here, or to the network, voids the proof: see `docs/solver.md`.

use std::cmp::Reverse;

use super::{INDEX, TRADITIONAL};
use crate::engine::network::Judge;
use crate::rules::{Geometry, Points, Position, Side};

/// How many of the tigers' best-looking moves the network is asked about.
const SHORTLIST: usize = 6;

/// The strides along a row, a column and the two diagonals, each with the points that it may start from.
const DIRECTIONS: [(u32, u32); 4] = {
    let (mut directions, mut at) = ([(1, 0), (4, 0), (5, 0), (6, 0)], 0);
    while at < 4 * 25 {
        let (stride, point) = (directions[at / 25].0, at % 25);
        let neighbours = Geometry::of(TRADITIONAL.board()).neighbours[point];
        directions[at / 25].1 |= (neighbours >> point >> stride & 1) << point;
        at += 1;
    }
    directions
};
const RIM: u32 = 0b11111_10001_10001_10001_11111;

/// The prey that the tigers threaten, and how many steps they have.
#[inline]
fn reach(position: &Position) -> (Points, u32) {
    let (tigers, prey) = (position.tigers().bits(), position.prey().bits());
    let (empty, mut threatened, mut steps) = (!(tigers | prey), 0, 0);
    for (stride, starts) in DIRECTIONS {
        let (forward, back) = (|set| (set & starts) << stride, |set| set >> stride & starts);
        threatened |= forward(tigers) & back(empty) | back(tigers) & forward(empty);
        steps += (forward(tigers) & empty).count_ones() + (back(tigers) & empty).count_ones();
    }
    (Points::from_bits(threatened & prey), steps)
}

/// A position that one move leads to.
#[derive(Clone, Copy, Debug)]
pub struct Next {
    /// The position.
    pub position: Position,
    /// How good the move looks: first by captures and threats, and then by its shape.
    looks: (i32, u64),
}

impl Next {
    #[inline]
    fn new(position: Position) -> Self {
        let (threatened, steps) = reach(&position);
        let threats = threatened.len() as i32;
        let looks = match !position.turn() {
            Side::Tigers => (i32::from(position.captured()) * 16 + threats, steps.into()),
            Side::Prey => (-threats, shape(position.prey())),
        };
        Self { position, looks }
    }

    /// Whether the two moves capture as much and leave as many threats.
    pub fn looks_like(&self, other: &Self) -> bool {
        self.looks.0 == other.looks.0
    }
}

/// Prefers the rim and then company, and breaks ties with no regard to the tigers. The goats then build the
/// same few shapes wherever the tigers wander, which keeps the exceptions few.
fn shape(goats: Points) -> u64 {
    let bits = goats.bits();
    let pairs = DIRECTIONS.map(|(stride, starts)| ((bits & starts) << stride & bits).count_ones());
    let images = (0..INDEX.symmetries().len()).map(|symmetry| INDEX.image(symmetry, goats));
    let form = (bits & RIM).count_ones() * 64 + pairs.iter().sum::<u32>();
    u64::from(form) << 32 | u64::from(images.max().unwrap_or_default())
}

/// The rule, applied to one position at a time.
pub struct Habit {
    judge: Judge,
    turn: Side,
    nexts: Vec<Next>,
}

impl Default for Habit {
    fn default() -> Self {
        let judge = Judge::new(&TRADITIONAL).expect("Bagh-Chal has a network");
        Self { judge, turn: Side::Prey, nexts: Vec::new() }
    }
}

impl Habit {
    /// Turns to `position`.
    #[inline]
    pub fn consider(&mut self, position: &Position) {
        self.turn = position.turn();
        self.nexts.clear();
        position.for_each_move(&TRADITIONAL, |mv| {
            self.nexts.push(Next::new(position.after(&TRADITIONAL, mv)));
        });
        self.nexts.sort_by_key(|next| Reverse(next.looks));
    }

    /// Where each move leads, the best looking first.
    pub fn nexts(&self) -> &[Next] {
        &self.nexts
    }

    /// The place in [`Self::nexts`] of the move that the rule plays.
    #[inline]
    pub fn favourite(&self) -> usize {
        let shortlist = self.nexts.iter().take(SHORTLIST).enumerate();
        let for_goats = |(_, next): &(usize, &Next)| self.judge.evaluate(&next.position);
        match self.turn {
            Side::Prey => 0,
            Side::Tigers => shortlist.min_by_key(for_goats).map_or(0, |(at, _)| at),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_board_shifts_see_what_the_move_generator_does() {
        let (mut rng, mut position) = (fastrand::Rng::with_seed(1), TRADITIONAL.start());
        for _ in 0..5000 {
            let mv = rng.choice(position.moves(&TRADITIONAL));
            position = mv.map_or(TRADITIONAL.start(), |mv| position.after(&TRADITIONAL, mv));
            let free = |tiger| TRADITIONAL.board().neighbours(tiger) & position.empty(&TRADITIONAL);
            let steps = position.tigers().map(|tiger| free(tiger).len() as u32).sum();
            assert_eq!(reach(&position), (position.threatened(&TRADITIONAL), steps));
        }
    }
}
