//! The policy that a strategy follows unless an exception says otherwise. It orders the moves by a few
//! simple features. The tigers play the evaluation's choice among the first few. The prey keep to the
//! order unless the evaluation warns of it. It reads no clock and gives every machine the same answer.
//!
//! Any change to its results voids the proofs: see `docs/data.md`.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::index::Index;
use crate::rules::{GameKind, Geometry, Point, Points, Position, Rules, Side};

/// How many of each side's first moves are evaluated.
const TIGERS_SHORTLIST: usize = 6;
const PREY_SHORTLIST: usize = 4;
/// To the prey, all smaller scores are a draw and all larger ones a win or a loss.
const DOUBTFUL: RangeInclusive<i32> = 512..=1280;
/// How much better a later move must look for the prey to leave their order.
const MARGIN: i32 = 256;

/// Scores a position for the side to move. A strategy is proved for the engine's network alone.
pub type Evaluate<'a> = &'a (dyn Fn(&Position) -> i32 + Sync);

/// A position that one move leads to.
#[derive(Clone, Copy, Debug)]
pub struct Next {
    /// The position.
    pub position: Position,
    /// The move's first key in the order: captures and threats.
    pub tactics: i32,
    /// Its second: the tigers' mobility, or the prey's shape.
    placement: u64,
}

/// The policy of one game, applied to one position at a time.
pub struct Policy<'a> {
    rules: Rules,
    index: &'static Index,
    /// The points that can be jumped along one line at most.
    rim: Points,
    evaluate: Evaluate<'a>,
    turn: Side,
    nexts: Vec<Next>,
}

impl<'a> Policy<'a> {
    /// The policy that chooses by `evaluate`.
    pub fn new(kind: GameKind, evaluate: Evaluate<'a>) -> Self {
        let rules = Rules::new(kind);
        let (points, geometry) = (rules.board().points(), Geometry::of(rules.board()));
        let leaps_over = |point: Point| {
            points.flat_map(|from| geometry.leaps(from)).filter(|leap| leap.over == point).count()
        };
        let rim = points.filter(|&point| leaps_over(point) <= 2).collect();
        Self {
            rules,
            index: Index::of_game(kind),
            rim,
            evaluate,
            turn: Side::Prey,
            nexts: Vec::new(),
        }
    }

    /// Turns to `position`.
    #[inline]
    pub fn consider(&mut self, position: &Position) {
        let rules = self.rules;
        self.turn = position.turn();
        self.nexts.clear();
        position.for_each_move(&rules, |mv| {
            let next = self.next(position.after(&rules, mv));
            self.nexts.push(next);
        });
        self.nexts.sort_by_key(|next| Reverse((next.tactics, next.placement)));
    }

    /// Where each move leads, in the policy's order.
    pub fn nexts(&self) -> &[Next] {
        &self.nexts
    }

    /// Where the policy's own move leads.
    #[inline]
    pub fn choice(&self) -> Option<Position> {
        self.nexts.get(self.place_of_choice()).map(|next| next.position)
    }

    /// Where each move leads, in the order by which an exception names it: the likeliest first, so that
    /// the numbers are small, and so the policy's own last.
    pub fn alternatives(&self) -> Vec<Next> {
        let mut nexts = self.nexts.clone();
        let choice = (!nexts.is_empty()).then(|| nexts.remove(self.place_of_choice()));
        if self.turn == Side::Tigers {
            nexts.sort_by_cached_key(|next| (self.evaluate)(&next.position));
        }
        nexts.extend(choice);
        nexts
    }

    #[inline]
    fn place_of_choice(&self) -> usize {
        let score = |next: &Next| -(self.evaluate)(&next.position);
        if self.turn == Side::Tigers {
            let scores = self.nexts.iter().take(TIGERS_SHORTLIST).map(score).enumerate();
            return scores.min_by_key(|&(_, score)| Reverse(score)).map_or(0, |(at, _)| at);
        }
        let (least, most) = DOUBTFUL.into_inner();
        let mut worths = [i32::MIN; PREY_SHORTLIST];
        for (worth, score) in worths.iter_mut().zip(self.nexts.iter().map(score)) {
            *worth = score.signum() * (score.abs().clamp(least, most) - least);
        }
        let best = worths.into_iter().max().unwrap_or_default();
        worths.iter().position(|worth| worth + MARGIN >= best).unwrap_or_default()
    }

    #[inline]
    fn next(&self, position: Position) -> Next {
        let (geometry, empty) =
            (Geometry::of(self.rules.board()), position.empty(&self.rules).bits());
        let (mut threatened, mut steps) = (0, 0);
        for tiger in position.tigers() {
            steps += (geometry.neighbours[tiger.index()] & empty).count_ones();
            for leap in geometry.leaps(tiger) {
                threatened |= (empty >> leap.to.index() & 1) << leap.over.index();
            }
        }
        let threats = (threatened & position.prey().bits()).count_ones() as i32;
        let (tactics, placement) = match self.turn {
            Side::Tigers => (i32::from(position.captured()) * 16 + threats, steps.into()),
            Side::Prey => (-threats, self.shape(position.prey())),
        };
        Next { position, tactics, placement }
    }

    /// Prefers the rim and then neighbours, and breaks ties with no regard to the tigers. The prey then
    /// build the same few shapes wherever the tigers wander, which keeps the exceptions few.
    fn shape(&self, prey: Points) -> u64 {
        let neighbours = |point: Point| (self.rules.board().neighbours(point) & prey).len();
        let form = (prey & self.rim).len() * 64 + prey.map(neighbours).sum::<usize>() / 2;
        let images = (0..self.index.symmetries().len()).map(|at| self.index.image(at, prey));
        (form as u64) << 32 | u64::from(images.max().unwrap_or_default())
    }
}
