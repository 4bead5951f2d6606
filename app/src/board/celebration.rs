//! The moment of a win: the winners hop in turn, under a shower of marigold petals.

use std::f64::consts::{PI, TAU};

use baghchal_core::rules::Side;
use kurbo::{BezPath, Circle, PathEl, Vec2};

use super::placement::{At, CENTRE, SLAB};
use crate::layout::pen::{GOLDEN, Pen, faded};

const LENGTH_MS: i64 = 1900;
const PETALS: u32 = 32;
/// Marigold, saffron, rhododendron and jasmine.
const PETAL_COLORS: [i32; 4] = [0xFF_8F00, 0xFF_C928, 0xD8_1B45, 0xFF_F8EA];

pub(super) struct Celebration {
    pub winner: Side,
    start_ms: i64,
}

impl Celebration {
    pub fn new(winner: Side, start_ms: i64) -> Self {
        Self { winner, start_ms }
    }

    pub fn end_ms(&self) -> i64 {
        self.start_ms + LENGTH_MS
    }

    /// From 0 to 1.
    fn progress(&self, now_ms: i64) -> f64 {
        ((now_ms - self.start_ms) as f64 / LENGTH_MS as f64).clamp(0.0, 1.0)
    }

    /// How high the winner's piece at `place` is, from 0 to 1. Two waves cross the board.
    pub fn hop(&self, place: At, now_ms: i64) -> f64 {
        let hops = (self.progress(now_ms) - 0.25 * place.x / SLAB) / 0.27;
        if (0.0..2.0).contains(&hops) { (hops * PI).sin().abs() * (1.0 - 0.2 * hops) } else { 0.0 }
    }

    pub fn draw_glow(&self, pen: &mut Pen, place: At, piece: f64, now_ms: i64) {
        let strength = (self.progress(now_ms) * PI).sin();
        let glow = Circle::new(place, (0.4 + 0.2 * strength) * piece);
        pen.fill(glow, faded(PETAL_COLORS[3], (130.0 * strength) as u8));
    }

    /// They burst from the centre, slow down, and shrink as they fall.
    pub fn draw_petals(&self, pen: &mut Pen, now_ms: i64) {
        let time = self.progress(now_ms);
        let petal = |index: u32| {
            let (turn, far) =
                (f64::from(index) * GOLDEN, (f64::from(index + 4) / f64::from(PETALS)).sqrt());
            let burst = Vec2::from_angle(turn * TAU) * far * 430.0 * (1.0 - (1.0 - time).powi(4));
            let sway = 16.0 * time * (time * 11.0 + turn * 7.0).sin();
            let place = CENTRE + burst + Vec2::new(sway, 230.0 * time * time - 130.0 * time);
            let size = (time * 14.0).min((1.0 - time) * 4.0).min(1.0)
                * (25.0 + 14.0 * (turn * 3.0).fract());
            let flutter = 0.45 + 0.2 * (time * 17.0 + turn * 5.0).cos();
            let along = size * Vec2::from_angle(turn * 9.0 + time * 7.0);
            let (across, tip, stalk) =
                (2.2 * flutter * along.turn_90(), place + along, place - along);
            [
                PathEl::MoveTo(stalk),
                PathEl::QuadTo(place + across, tip),
                PathEl::QuadTo(place - across, stalk),
            ]
        };
        // Many small paths fill more quickly than a few that span the board.
        let colors = PETAL_COLORS.into_iter().cycle();
        for (index, color) in (0..PETALS).zip(colors).filter(|_| time > 0.0 && time < 1.0) {
            pen.fill(BezPath::from_iter(petal(index)), faded(color, 255));
        }
    }
}
