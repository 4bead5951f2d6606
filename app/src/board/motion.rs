//! A move under way: pieces slide, tigers leap, and captured prey fly to the tally.

use std::f64::consts::PI;

use baghchal_core::rules::{Move, Point, Position, Rules, Side};

use super::placement::{At, Placement, at, piece};

const SLIDE_MS: i64 = 240;
const LEAP_MS: i64 = 380;
const SETTLE_MS: i64 = 90;
const SINK_MS: i64 = 200;
const TO_TALLY_MS: i64 = 420;
/// How much larger a piece looks in the fingers.
pub(super) const LIFTED: f64 = 1.25;

/// A piece that is not at rest.
pub(super) struct Token {
    pub side: Side,
    pub at: At,
    pub size: f64,
}

/// One step, jump or placement of a move.
struct Leg {
    from: Option<Point>,
    to: Point,
    over: Option<Point>,
    start_ms: i64,
    end_ms: i64,
}

pub(super) struct Motion {
    rules: Rules,
    side: Side,
    after: Position,
    legs: Vec<Leg>,
    /// Where a finger let go of the piece, which then has only to settle.
    dropped_at: Option<At>,
}

impl Motion {
    /// The motion of `mv` from `before`, but for those first legs that were already shown.
    pub fn new(
        rules: &Rules,
        before: &Position,
        mv: Move,
        shown: usize,
        dropped_at: Option<At>,
        now_ms: i64,
    ) -> Self {
        let placement = mv.from().is_none().then_some((None, mv.to()));
        let ends = placement.into_iter().chain(mv.legs().map(|(from, to)| (Some(from), to)));
        let mut clock_ms = now_ms;
        let leg = |(from, to): (Option<Point>, Point)| {
            let over = from.and_then(|from| rules.board().between(from, to));
            let start_ms = clock_ms;
            clock_ms += match (dropped_at, over) {
                (Some(_), _) => SETTLE_MS,
                (None, Some(_)) => LEAP_MS,
                (None, None) => SLIDE_MS,
            };
            Leg { from, to, over, start_ms, end_ms: clock_ms }
        };
        let legs = ends.skip(shown).map(leg).collect();
        Self {
            rules: *rules,
            side: before.turn(),
            after: before.after(rules, mv),
            legs,
            dropped_at,
        }
    }

    /// When each leg lands, and whether it captures.
    pub fn landings(&self) -> impl Iterator<Item = (i64, bool)> {
        self.legs.iter().map(|leg| (leg.end_ms, leg.over.is_some()))
    }

    pub fn end_ms(&self) -> i64 {
        let ends = self.landings().map(|(ms, capture)| if capture { ms + TO_TALLY_MS } else { ms });
        ends.max().unwrap_or(0)
    }

    /// The point whose piece is drawn by [`Self::tokens`] instead.
    pub fn destination(&self) -> Option<Point> {
        self.legs.last().map(|leg| leg.to)
    }

    /// How many of the tally's last pieces are drawn by [`Self::tokens`] instead.
    pub fn captures(&self) -> u8 {
        self.legs.iter().filter(|leg| leg.over.is_some()).count() as u8
    }

    /// Where each leap has landed, and how far the dust from it has spread, while it has not settled.
    pub fn impacts(&self, now_ms: i64) -> impl Iterator<Item = (Point, f64)> {
        let leaps = self.legs.iter().filter(|leg| leg.over.is_some());
        let spreads =
            leaps.map(move |leg| (leg.to, (now_ms - leg.end_ms) as f64 / TO_TALLY_MS as f64));
        spreads.filter(|(_, spread)| (0.0..1.0).contains(spread))
    }

    /// From back to front.
    pub fn tokens(&self, placement: &Placement, now_ms: i64) -> Vec<Token> {
        let first_slot = self.after.captured() - self.captures();
        let captured = self.legs.iter().filter_map(|leg| Some((leg.over?, leg.end_ms)));
        let mut tokens: Vec<Token> = (captured.zip(first_slot..))
            .map(|((over, taken_ms), slot)| {
                let gone = eased(now_ms, taken_ms, taken_ms + TO_TALLY_MS);
                let tally = placement.tray(Side::Tigers);
                let at = at(self.rules.board(), over).lerp(tally.slot(slot), gone);
                Token {
                    side: Side::Prey,
                    at,
                    size: mix(piece(self.rules.board()), tally.piece, gone)
                        * (1.0 + 0.5 * (gone * PI).sin()),
                }
            })
            .collect();
        let leg = self.legs.iter().find(|leg| now_ms < leg.end_ms).or(self.legs.last());
        tokens.extend(leg.map(|leg| self.mover(leg, placement, now_ms)));
        tokens
    }

    fn mover(&self, leg: &Leg, placement: &Placement, now_ms: i64) -> Token {
        let (board, full) = (self.rules.board(), piece(self.rules.board()));
        let (from, size) = match (self.dropped_at, leg.from) {
            (Some(dropped_at), _) => (dropped_at, full * LIFTED),
            (None, Some(from)) => (at(board, from), full),
            (None, None) => {
                let hand = placement.tray(Side::Prey);
                (hand.slot(self.after.in_hand()), hand.piece)
            }
        };
        let gone = eased(now_ms, leg.start_ms, leg.end_ms);
        let leaps = leg.over.is_some() && self.dropped_at.is_none();
        let height = if leaps { (gone * PI).sin() } else { 0.0 };
        // It sinks under its own weight as it lands.
        let sunk = if leg.over.is_some() {
            (eased(now_ms, leg.end_ms, leg.end_ms + SINK_MS) * PI).sin()
        } else {
            0.0
        };
        Token {
            side: self.side,
            at: from.lerp(at(board, leg.to), gone) - (0.0, 0.35 * full * height),
            size: mix(size, full, gone) * (1.0 + 0.4 * height - 0.16 * sunk),
        }
    }
}

/// How far `now_ms` is from the start to the end, from 0 to 1, slowly at both.
pub(super) fn eased(now_ms: i64, start_ms: i64, end_ms: i64) -> f64 {
    let part = ((now_ms - start_ms) as f64 / (end_ms - start_ms) as f64).clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}

fn mix(from: f64, to: f64, part: f64) -> f64 {
    from + (to - from) * part
}
