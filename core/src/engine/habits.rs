//! What a straying tiger expects of the person who plays the prey.

use super::classic::steps;
use super::score::Score;
use crate::rules::{Game, Move, Position, Rules, Side};

/// How someone who looks one move ahead picks a move for the prey.
#[derive(Clone, Copy)]
pub(super) struct Habits {
    /// The share of moves on which they overlook threats.
    pub overlooks: f32,
    /// The share on which they move at random.
    wanders: f32,
    /// How many times likelier a move is for each move that it takes from the tigers.
    closes_in: f32,
    /// The same for ending on the edge.
    keeps_to_edge: f32,
    /// The same for each neighbour that it gains.
    huddles: f32,
}

/// It is more regular than any person, which keeps the tiger's mind on the likeliest lines.
pub(super) const STEADY: Habits =
    Habits { overlooks: 0.08, wanders: 0.0, closes_in: 1000.0, keeps_to_edge: 25.0, huddles: 3.5 };
const ERRATIC: Habits =
    Habits { overlooks: 0.2, wanders: 0.25, closes_in: 25.0, keeps_to_edge: 5.0, huddles: 2.2 };
/// A move is a surprise if a steady player's chance of making it is less than this.
const SURPRISE: f32 = 0.01;
/// How many of their latest moves a person is judged by.
const REMEMBERED_MOVES: usize = 20;

/// Where a move of the prey leads, and how likely it is.
pub(super) struct Reply {
    pub position: Position,
    pub is_safe: bool,
    pub chance: f32,
}

impl Habits {
    /// Erratic if at least a third of the prey's latest moves in `game` were surprises, and otherwise steady.
    pub fn seen_in(game: &Game) -> Self {
        let is_surprise = |ply: &&[Position]| {
            let replies = STEADY.replies(game.rules(), &ply[0]);
            replies.iter().any(|reply| reply.position == ply[1] && reply.chance < SURPRISE)
        };
        let plies = game.positions().windows(2).rev();
        let moves = plies.filter(|ply| ply[0].turn() == Side::Prey).take(REMEMBERED_MOVES);
        if 3 * moves.clone().filter(is_surprise).count() >= moves.count() {
            ERRATIC
        } else {
            STEADY
        }
    }

    /// Each move of the prey in `position`.
    pub fn replies(&self, rules: &Rules, position: &Position) -> Vec<Reply> {
        let (mut replies, room) = (Vec::with_capacity(40), steps(rules, position));
        // Of all moves and of the safe ones: how many there are, and their appeal in all.
        let (mut all, mut safe) = ((0.0, 0.0), (0.0, 0.0));
        position.for_each_move(rules, |mv| {
            let next = position.after(rules, mv);
            let threats = next.threatened(rules).len() as Score;
            let appeal = self.appeal(rules, mv, &next, room - steps(rules, &next) - threats);
            all = (all.0 + 1.0, all.1 + appeal);
            if threats == 0 {
                safe = (safe.0 + 1.0, safe.1 + appeal);
            }
            replies.push(Reply { position: next, is_safe: threats == 0, chance: appeal });
        });
        let overlooks = if safe.0 == 0.0 { 1.0 } else { self.overlooks };
        for Reply { is_safe, chance, .. } in &mut replies {
            let among = |(count, appeal): (f32, f32)| {
                self.wanders / count + (1.0 - self.wanders) * *chance / appeal
            };
            let with_care = if *is_safe { (1.0 - overlooks) * among(safe) } else { 0.0 };
            *chance = overlooks * among(all) + with_care;
        }
        replies
    }

    fn appeal(&self, rules: &Rules, mv: Move, next: &Position, moves_taken: Score) -> f32 {
        // `powi` may round differently from one processor to another.
        let power = |base: f32, exponent: Score| (0..exponent).fold(1.0, |it, _| it * base);
        let around = rules.board().neighbours(mv.to());
        power(self.closes_in, moves_taken.clamp(-3, 3) + 3)
            * power(self.keeps_to_edge, Score::from(around.len() < 4))
            * power(self.huddles, (around & next.prey()).len() as Score)
    }
}
