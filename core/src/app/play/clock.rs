//! Timed turns.

use super::{Decision, Play};
use crate::app::Sound;
use crate::app::board::Access;
use crate::app::context::Context;
use crate::rules::Side;

/// From here on each second is heard.
pub(super) const URGENT_SECONDS: u32 = 5;

impl Play {
    /// What `side` has left of its turn, or will have for its next. The computer has no clock.
    pub(super) fn time_left_ms(&self, side: Side) -> Option<u32> {
        let contest = &self.contest;
        let seconds =
            contest.terms.table.turn_seconds.filter(|_| !contest.terms.is_computer(side))?;
        let used_ms = if side == contest.turn() { contest.turn_used_ms } else { 0 };
        Some((u32::from(seconds) * 1000).saturating_sub(used_ms))
    }

    /// Whether a timed turn must wait until its player says that they have the device.
    pub(super) fn needs_handover(&self) -> bool {
        let terms = &self.contest.terms;
        terms.table.turn_seconds.is_some()
            && terms.friends().is_some_and(|friends| !friends.face_to_face)
            && !self.contest.is_over()
    }

    /// Charges the time since the last call if the clock was running, and starts or stops it.
    pub(super) fn run_clock(&mut self, cx: &mut Context) {
        let (turn, now_ms) = (self.contest.turn(), cx.now.uptime_ms);
        let Some(before_ms) = self.time_left_ms(turn) else { return self.clock_read_ms = None };
        if let Some(read_ms) = self.clock_read_ms.take().filter(|&read_ms| read_ms < now_ms) {
            let spent_ms = (now_ms - read_ms).min(before_ms.into()) as u32;
            self.contest.turn_used_ms += spent_ms;
            let (before, left) = (before_ms.div_ceil(1000), (before_ms - spent_ms).div_ceil(1000));
            if left == 0 {
                self.decide(Decision::OutOfTime(turn), cx);
            } else if left < before && left <= URGENT_SECONDS {
                cx.play(Sound::Hurry);
                if before > URGENT_SECONDS {
                    cx.announce(say!(cx, "seconds-left", count = left));
                }
            }
        }
        let runs = self.access() == Access::Open && self.question.is_none();
        self.clock_read_ms = runs.then_some(now_ms);
    }
}
