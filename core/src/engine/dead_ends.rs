//! How tigers of little skill wander into dead ends.
//!
//! A few tigers have so much room that careless ones are still seldom trapped by a beginner. So they are
//! drawn to where ordinary play would shut them in, which they find by short random playouts.

use fastrand::Rng;

use super::classic::{are_tigers_trapped, steps};
use super::score::Score;
use crate::rules::{Geometry, Move, Points, Position, Rules};

/// More tigers than this crowd each other enough without being drawn anywhere.
pub(super) const MAX_TIGERS: u8 = 3;
/// Divided by the number of tigers, since each makes a playout slower.
const PLAYOUTS: Score = 48;
/// The prey's moves in a playout.
const PLAYOUT_MOVES: Score = 3;
/// The score of a playout that traps the tiger at once, and what each further move takes from it.
const TRAPPED: Score = 3_000;
const DELAY: Score = 400;
/// Against that: a step on the way to a nook, and a piece missing from its walls.
const STEP: Score = 120;
const GAP: Score = 4 * STEP;
/// How far away the tiger sees a nook.
const FARTHEST_NOOK: Score = 3;

/// How much the tigers are drawn to `position`, in which the prey are to move. Moves are compared more
/// fairly if they share a `seed`.
pub(super) fn attraction(rules: &Rules, position: &Position, seed: u64) -> Score {
    let mut rng = Rng::with_seed(seed);
    let playouts = PLAYOUTS / Score::from(rules.tigers());
    (0..playouts).map(|_| play_out(rules, *position, &mut rng)).sum::<Score>() / playouts
}

/// The prey keep safe, and on half of their moves also close in along the edge. The tigers make for nooks.
fn play_out(rules: &Rules, mut position: Position, rng: &mut Rng) -> Score {
    for moves in 0..PLAYOUT_MOVES {
        let closes_in = Score::from(rng.bool());
        position = cheapest(rules, &position, |mv, next| {
            if are_tigers_trapped(rules, next) {
                return Score::MIN;
            }
            let looks =
                100 * steps(rules, next) + 20 * rules.board().neighbours(mv.to()).len() as Score;
            1000 * next.threatened(rules).len() as Score + closes_in * looks + rng.i32(0..100)
        });
        if are_tigers_trapped(rules, &position) {
            return TRAPPED - moves * DELAY;
        }
        position = cheapest(rules, &position, |_, next| {
            let captures = Score::from(next.captured()) * TRAPPED;
            captures + ways_to_nooks(rules, next) + rng.i32(0..STEP * 3 / 2)
        });
    }
    -ways_to_nooks(rules, &position)
}

/// Where the move of least `cost` leads, or `position` itself if there is no move.
fn cheapest(
    rules: &Rules,
    position: &Position,
    mut cost: impl FnMut(Move, &Position) -> Score,
) -> Position {
    let mut best = (Score::MAX, *position);
    position.for_each_move(rules, |mv| {
        let next = position.after(rules, mv);
        best = best.min((cost(mv, &next), next));
    });
    best.1
}

fn ways_to_nooks(rules: &Rules, position: &Position) -> Score {
    position.tigers().map(|tiger| way_to_nook(rules, position, tiger.into())).sum()
}

/// The steps to the best nook nearby, and the pieces that its walls lack to trap `tiger` there.
fn way_to_nook(rules: &Rules, position: &Position, tiger: Points) -> Score {
    let (board, open) = (rules.board(), position.empty(rules) | tiger);
    let (mut ring, mut seen, mut least) = (tiger, tiger, Score::MAX);
    for distance in 0..=FARTHEST_NOOK {
        let mut beyond = Points::EMPTY;
        for point in ring {
            let exits = board.neighbours(point) & open;
            let landings =
                Geometry::of(board).leaps(point).iter().filter(|it| open.contains(it.to));
            least = least.min((exits.len() + landings.count()) as Score * GAP + distance * STEP);
            beyond = beyond | exits;
        }
        (ring, seen) = (beyond - seen, seen | beyond);
    }
    least
}
