//! Each piece of advice, as a way to sort a position's moves.

use baghchal_core::engine::forcing_search::{exits, forces, lines_over};
use baghchal_core::rules::{Move, Point, Points, Position, Rules, Side};

/// A move, with the positions before and after it.
pub struct Turn<'a> {
    pub rules: &'a Rules,
    pub before: &'a Position,
    pub mv: Move,
    pub after: Position,
}

pub struct Maxim {
    pub side: Side,
    pub text: &'static str,
    /// Whether a move follows the advice or goes against it; none where the advice says nothing.
    pub follows: fn(&Turn) -> Option<bool>,
}

const fn prey(text: &'static str, follows: fn(&Turn) -> Option<bool>) -> Maxim {
    Maxim { side: Side::Prey, text, follows }
}

const fn tigers(text: &'static str, follows: fn(&Turn) -> Option<bool>) -> Maxim {
    Maxim { side: Side::Tigers, text, follows }
}

const NO_GAP: Maxim = prey("leave nothing to jump", |turn| Some(turn.threats() == 0));
const THREATEN_TWO: Maxim =
    tigers("threaten two at once", |turn| turn.is_step().then(|| turn.threats() >= 2));
const TIGERS_APART: Maxim = tigers("step where no tiger is next to you", |turn| {
    turn.is_step().then(|| turn.friends() == 0)
});
const CAPTURE: Maxim = tigers("capture when you can", |turn| Some(!turn.is_step()));
const LOOK_AHEAD: Maxim = tigers("step so as to force a capture next move", |turn| {
    turn.is_step().then(|| forces(turn.rules, turn.before, turn.mv, 2))
});
const REFUSE_DEAD_END: Maxim = tigers("step, rather than capture into a dead end", |turn| {
    (turn.is_step() || turn.is_dead_end()).then(|| turn.is_step())
});
const CAPTURE_IN_THE_OPEN: Maxim = tigers("capture where two exits remain", |turn| {
    (turn.is_step() || !turn.is_dead_end()).then(|| !turn.is_step())
});

const BAGH_CHAL: &[Maxim] = &[
    prey("place the first ten on the edge", |turn| {
        (turn.is_safe() && turn.is_early()).then(|| turn.is_edge(turn.to()))
    }),
    prey("place the first ten in a corner, not elsewhere on the edge", |turn| {
        (turn.is_safe() && turn.is_early() && turn.is_edge(turn.to()))
            .then(|| turn.is_corner(turn.to()))
    }),
    prey("place beside two goats, not alone", |turn| {
        let compared = turn.is_safe() && turn.mv.from().is_none() && turn.friends() != 1;
        compared.then(|| turn.friends() >= 2)
    }),
    NO_GAP,
    TIGERS_APART,
    tigers("step to an eight-way point", |turn| {
        turn.is_step().then(|| turn.rules.board().neighbours(turn.to()).len() == 8)
    }),
    THREATEN_TWO,
    tigers("leave a corner once ten goats are placed", |turn| {
        (turn.is_step() && !turn.is_early())
            .then(|| turn.mv.from().is_some_and(|from| turn.is_corner(from)))
    }),
    tigers("stay out of the corners once ten goats are placed", |turn| {
        (turn.is_step() && !turn.is_early()).then(|| !turn.is_corner(turn.to()))
    }),
    CAPTURE,
];

const LEN_CHOA: &[Maxim] = &[
    prey("end beside another fish", |turn| turn.is_safe().then(|| turn.friends() > 0)),
    prey("leave no fish alone", |turn| turn.is_safe().then(|| turn.loners().is_empty())),
    prey("advance beside another fish, rather than retreat", |turn| {
        let distance = |point: Point| turn.before.tigers().map(|t| steps_apart(point, t)).min();
        let advances = distance(turn.to()) < distance(turn.mv.from()?);
        (turn.is_safe() && (!advances || turn.friends() > 0)).then_some(advances)
    }),
    prey("place, rather than step", |turn| turn.is_safe().then(|| turn.mv.from().is_none())),
    NO_GAP,
    LOOK_AHEAD,
    REFUSE_DEAD_END,
    CAPTURE_IN_THE_OPEN,
    tigers("step to the edge while half the fish are in hand", |turn| {
        (turn.is_step() && turn.is_early()).then(|| turn.is_edge(turn.to()))
    }),
    tigers("step to the edge later", |turn| {
        (turn.is_step() && !turn.is_early()).then(|| turn.is_edge(turn.to()))
    }),
];

const TRIANGLE: &[Maxim] = &[
    prey("place beside another leopard", |turn| {
        (turn.is_safe() && turn.mv.from().is_none()).then(|| turn.friends() > 0)
    }),
    prey("place on b2 or b3", |turn| {
        (turn.is_safe() && turn.mv.from().is_none()).then(|| !turn.is_edge(turn.to()))
    }),
    NO_GAP,
    tigers("step to b2 or b3", |turn| turn.is_step().then(|| !turn.is_edge(turn.to()))),
    THREATEN_TWO,
    REFUSE_DEAD_END,
    CAPTURE_IN_THE_OPEN,
];

/// For a game with no advice of its own.
const GENERAL: &[Maxim] = &[
    prey("place the first half on the edge", |turn| {
        (turn.is_safe() && turn.is_early()).then(|| turn.is_edge(turn.to()))
    }),
    prey("place beside another, not alone", |turn| {
        (turn.is_safe() && turn.mv.from().is_none()).then(|| turn.friends() > 0)
    }),
    NO_GAP,
    TIGERS_APART,
    tigers("step to an inner point", |turn| turn.is_step().then(|| !turn.is_edge(turn.to()))),
    THREATEN_TWO,
    LOOK_AHEAD,
    CAPTURE,
];

const BY_GAME: [(&str, &[Maxim]); 3] =
    [("bagh-chal", BAGH_CHAL), ("len-choa", LEN_CHOA), ("len-choa-triangle", TRIANGLE)];

/// The advice for the game with this name.
pub fn of(game: &str) -> &'static [Maxim] {
    BY_GAME.into_iter().find(|&(name, _)| name == game).map_or(GENERAL, |(_, maxims)| maxims)
}

impl Turn<'_> {
    fn to(&self) -> Point {
        self.mv.to()
    }

    fn is_step(&self) -> bool {
        self.after.captured() == self.before.captured()
    }

    fn is_early(&self) -> bool {
        2 * self.before.in_hand() > self.rules.prey()
    }

    fn threats(&self) -> usize {
        self.after.threatened(self.rules).len()
    }

    /// Advice on where prey belong is judged among safe moves, or it would only measure blunders.
    fn is_safe(&self) -> bool {
        self.threats() == 0
    }

    /// A capture that wins leads nowhere, but is no dead end.
    fn is_dead_end(&self) -> bool {
        self.after.captured() < self.rules.captures() && exits(self.rules, &self.after).len() <= 1
    }

    fn friends(&self) -> usize {
        (self.rules.board().neighbours(self.to()) & self.after.pieces(self.before.turn())).len()
    }

    fn loners(&self) -> Points {
        let (board, prey) = (self.rules.board(), self.after.prey());
        prey.filter(|&point| (board.neighbours(point) & prey).is_empty()).collect()
    }

    fn is_edge(&self, point: Point) -> bool {
        lines_over(self.rules, point) <= 1
    }

    fn is_corner(&self, point: Point) -> bool {
        lines_over(self.rules, point) == 0
    }
}

fn steps_apart(a: Point, b: Point) -> u8 {
    a.column().abs_diff(b.column()) + a.row().abs_diff(b.row())
}
