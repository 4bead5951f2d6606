//! Moves that are acted out and not played: by a hand that teaches, or by ghosts that warn.

use std::f64::consts::PI;

use baghchal_core::rules::{Move, Point, Position, Rules, Side};
use kurbo::{Circle, Vec2};

use super::motion::eased;
use super::placement::At;
use super::scene::Painter;
use crate::layout::pen::faded;

const GHOST_MS: i64 = 850;
const HAND_MS: i64 = 2600;
/// How solid a ghost is, and a piece whose ghost has left it.
pub(super) const GHOST: f32 = 0.62;
const LEFT_BEHIND: f32 = 0.22;
/// From the fingertip to the middle of the hand's picture, whose width is 1.
const FINGERTIP_TO_MIDDLE: Vec2 = Vec2::new(0.2, 0.44);
const HAND: f64 = 175.0;

/// One move of a rehearsal.
#[derive(Clone, Copy)]
pub(crate) struct Act {
    before: Position,
    mv: Move,
    by_hand: bool,
}

impl Act {
    pub fn by_hand(before: Position, mv: Move) -> Self {
        Self { before, mv, by_hand: true }
    }

    /// Ghosts play `moves` from `position`.
    pub fn line(
        rules: &Rules,
        position: Position,
        moves: impl IntoIterator<Item = Move>,
    ) -> Vec<Self> {
        let act = |position: &mut Position, mv: Move| {
            let before = std::mem::replace(position, position.after(rules, mv));
            Some(Self { before, mv, by_hand: false })
        };
        moves.into_iter().scan(position, act).collect()
    }

    fn length_ms(&self) -> i64 {
        if self.by_hand { HAND_MS } else { GHOST_MS }
    }
}

pub(super) struct Rehearsal {
    pub acts: Vec<Act>,
    pub start_ms: i64,
}

impl Rehearsal {
    /// The act that is under way, and how many thousandths of it have passed. None once all are over.
    pub fn at(&self, now_ms: i64) -> Option<(Act, i64)> {
        let mut into_ms = (now_ms - self.start_ms).max(0);
        self.acts.iter().find_map(|act| {
            into_ms -= act.length_ms();
            (into_ms < 0).then(|| (*act, 1000 + 1000 * into_ms / act.length_ms()))
        })
    }
}

impl Painter<'_> {
    /// The pieces as they stand in `act`, in place of the game's own.
    pub fn rehearse(&mut self, Act { before, mv, by_hand }: Act, time: i64) {
        let (real, board) = (self.snapshot.position, self.snapshot.rules.board());
        let gone = if by_hand { eased(time, 380, 680) } else { eased(time, 120, 720) };
        let (taken, solid) = (mv.captures(board), if by_hand { 0.9 } else { GHOST });
        for side in [Side::Prey, Side::Tigers] {
            for point in real.pieces(side) | before.pieces(side) {
                let has_left =
                    !before.pieces(side).contains(point) || mv.from() == Some(point) && gone > 0.0;
                let alpha = match real.pieces(side).contains(point) {
                    true if has_left => LEFT_BEHIND,
                    true => 1.0,
                    false if has_left => continue,
                    false => GHOST,
                };
                let fading = if taken.contains(point) { (2.0 * gone - 1.0).max(0.0) } else { 0.0 };
                if taken.contains(point) {
                    self.halo(point, self.inks.danger);
                }
                self.piece(
                    side,
                    self.at(point),
                    self.size * (1.0 - 0.5 * fading),
                    alpha * (1.0 - 0.8 * fading as f32),
                );
            }
        }
        let path: Vec<At> = mv.path().map(|point| self.at(point)).collect();
        let along = gone * mv.hops() as f64;
        let leg = (along as usize).min(mv.hops().saturating_sub(1));
        let place = path[leg].lerp(path[mv.hops().min(leg + 1)], along - leg as f64);
        let height = if taken.is_empty() { 0.0 } else { ((along - leg as f64) * PI).sin() };
        let size = self.size * if mv.from().is_some() { 1.0 + 0.4 * height } else { gone };
        let place = place - (0.0, 0.45 * self.size * height);
        if gone > 0.0 {
            self.piece(before.turn(), place, size, solid);
        }
        if by_hand {
            self.ripple(path[0], eased(time, 240, 440));
            self.ripple(
                path[mv.hops()],
                if mv.from().is_some() { eased(time, 680, 880) } else { 0.0 },
            );
            let away = 1.0 - eased(time, 0, 240) + eased(time, 800, 1000);
            self.hand(place + away * Vec2::new(70.0, 130.0), 1.0 - away as f32);
        }
    }

    fn ripple(&mut self, centre: At, spread: f64) {
        if spread > 0.0 && spread < 1.0 {
            let ring = Circle::new(centre, (0.3 + 0.5 * spread) * self.size);
            self.pen.stroke(ring, 12.0, faded(self.inks.hint, (255.0 * (1.0 - spread)) as u8));
        }
    }

    fn hand(&mut self, fingertip: At, alpha: f32) {
        self.pen.sprite("hand", fingertip + HAND * FINGERTIP_TO_MIDDLE, HAND, 0.0, alpha);
    }

    /// The hand at rest, a little off the middle of `point` to leave its piece in sight.
    pub fn point_at(&mut self, point: Point) {
        self.hand(self.at(point) + Vec2::new(0.12, 0.2) * self.size, 1.0);
    }
}
