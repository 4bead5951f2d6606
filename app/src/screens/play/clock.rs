//! The running clock. It passes to the other player with each move, as a chess clock does.

use baghchal_core::rules::Side;

use super::Play;
use crate::api::Sound;
use crate::board::Access;
use crate::model::Decision;
use crate::runtime::{Env, Panel, Session};
use crate::text::clock_text;

/// From here on each second is heard.
const URGENT_SECONDS: u32 = 5;
/// A whole game's clock stands out sooner.
const URGENT_GAME_SECONDS: u32 = 20;

impl Play {
    /// Whether the player to move has a clock that waits for them to start it, or to touch the board.
    pub(super) fn clock_waits(&self) -> bool {
        self.paused && self.state.options.table.is_timed() && self.state.is_persons_turn()
    }

    /// Charges the time since the last call if the clock was running, and starts or stops it.
    pub(super) fn run_clock(&mut self, cx: &mut Session) {
        let (turn, now_ms) = (self.state.turn(), cx.env.now.uptime_ms);
        let Some(before_ms) = self.state.time_left_ms(turn) else {
            return self.clock_read_ms = None;
        };
        if let Some(read_ms) = self.clock_read_ms.take().filter(|&read_ms| read_ms < now_ms) {
            let spent_ms = (now_ms - read_ms).min(before_ms.into()) as u32;
            self.state.turn_used_ms += spent_ms;
            let (before, left) = (before_ms.div_ceil(1000), (before_ms - spent_ms).div_ceil(1000));
            if left == 0 {
                self.decide(Decision::OutOfTime(turn), cx);
            } else if left < before {
                // Saved each second, so that killing the app wins no time.
                self.save(cx);
                if left <= URGENT_SECONDS {
                    cx.effects.play(Sound::Hurry);
                }
                if left <= URGENT_SECONDS && before > URGENT_SECONDS {
                    cx.effects.announce(say!(cx, "seconds-left", count = left));
                }
            }
        }
        let runs = self.access() == Access::Open
            && self.question.is_none()
            && self.warning.is_none()
            && !self.paused;
        self.clock_read_ms = runs.then_some(now_ms);
    }

    /// How long until the running clock shows another second.
    pub(super) fn next_second_ms(&self) -> Option<i64> {
        let left_ms = self.clock_read_ms.and(self.state.time_left_ms(self.state.turn()))?;
        Some(i64::from(left_ms.saturating_sub(1) % 1000 + 1))
    }

    pub(super) fn show_clock(&self, panel: &mut Panel, side: Side, env: &Env) {
        let Some(left) = self.state.time_left_ms(side).map(|ms| ms.div_ceil(1000)) else { return };
        let (text, urgent_from) = if self.state.options.table.game_clock.is_some() {
            (clock_text(left.into(), &env.words), URGENT_GAME_SECONDS)
        } else {
            (say!(env, "clock", count = left), URGENT_SECONDS)
        };
        (panel.clock, panel.urgent) = (Some(text), left <= urgent_from && !self.state.is_over());
    }
}
