//! Plausible games: good moves with slips.

use baghchal_core::rules::{Move, Position, Rules, Side, Value};
use baghchal_solver::Solution;
use fastrand::Rng;

const MAX_PLIES: usize = 90;

/// Whether a move looks right at first sight: the tigers capture, and the prey leave nothing to capture.
pub fn looks_natural(rules: &Rules, position: &Position, mv: Move) -> bool {
    let next = position.after(rules, mv);
    match position.turn() {
        Side::Prey => next.threatened(rules).is_empty(),
        Side::Tigers if position.threatened(rules).is_empty() => !next.threatened(rules).is_empty(),
        Side::Tigers => next.captured() > position.captured(),
    }
}

/// Deals a position's moves in a random order.
pub struct Moves<'a> {
    rules: &'a Rules,
    position: &'a Position,
    moves: Vec<Move>,
    /// The moves before this one do not look natural.
    passed_over: usize,
}

impl<'a> Moves<'a> {
    /// With `natural`, the moves that look natural come first.
    pub fn new(rules: &'a Rules, position: &'a Position, natural: bool) -> Self {
        let mut moves = Vec::with_capacity(48);
        position.for_each_move(rules, |mv| moves.push(mv));
        Self { rules, position, passed_over: if natural { 0 } else { moves.len() }, moves }
    }

    pub fn draw(&mut self, rng: &mut Rng) -> Option<Move> {
        while self.passed_over < self.moves.len() {
            let at = rng.usize(self.passed_over..self.moves.len());
            if looks_natural(self.rules, self.position, self.moves[at]) {
                return Some(self.moves.swap_remove(at));
            }
            self.moves.swap(at, self.passed_over);
            self.passed_over += 1;
        }
        rng.choice(0..self.moves.len()).map(|at| self.moves.swap_remove(at))
    }
}

/// The positions of one game with their values. Each game has its own rates of slips and of natural moves,
/// and tends to stop once its outcome is no longer in question.
pub fn play(solution: &Solution, rng: &mut Rng) -> Vec<(Position, Value)> {
    let rules = solution.rules();
    let slips = [0.03, 0.08, 0.2, 0.4][rng.usize(..4)];
    let natural = [[0.0, 0.0, 0.5, 0.9], [0.0, 0.5, 0.9, 0.9]].map(|rates| rates[rng.usize(..4)]);
    let mut position = rules.start();
    let mut game = Vec::new();
    while game.len() < MAX_PLIES {
        let value = solution.value(&position);
        let mut moves = Moves::new(rules, &position, rng.f32() < natural[position.turn() as usize]);
        let slip = rng.f32() < slips;
        let mut children =
            std::iter::from_fn(|| moves.draw(rng)).map(|mv| position.after(rules, mv));
        let Some(next) = children.find(|child| slip || solution.value(child) == value) else {
            break;
        };
        game.push((position, value));
        position = next;
        let stop = if value == Value::Tigers {
            0.15
        } else if position.in_hand() == 0 {
            0.06
        } else {
            0.0
        };
        if rng.f32() < stop {
            break;
        }
    }
    game
}
