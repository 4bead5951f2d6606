//! How much time each player has. These are parts of the saved format.

use baghchal_core::rules::Side;
use serde::{Deserialize, Serialize};

use super::GameState;

/// A clock for the whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameClock {
    pub minutes: u8,
    /// Added after each move.
    pub increment_seconds: u8,
    /// The minutes of the second of two friends, where a handicap makes them differ.
    pub second_minutes: Option<u8>,
}

/// The time that each side had on the game clock when this turn began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reserves {
    prey_ms: u32,
    tigers_ms: u32,
}

impl Reserves {
    fn of(&mut self, side: Side) -> &mut u32 {
        if side == Side::Prey { &mut self.prey_ms } else { &mut self.tigers_ms }
    }
}

impl GameState {
    /// What `side` has left of the game or of its turn. The computer has no clock.
    pub fn time_left_ms(&self, side: Side) -> Option<u32> {
        let for_a_turn = self.options.table.turn_seconds.map(|seconds| u32::from(seconds) * 1000);
        let allowed_ms = self.reserves_now().map(|mut all| *all.of(side)).or(for_a_turn)?;
        let used_ms = if side == self.turn() { self.turn_used_ms } else { 0 };
        self.options.plays_here(side).then(|| allowed_ms.saturating_sub(used_ms))
    }

    fn reserves_now(&self) -> Option<Reserves> {
        let clock = self.options.table.game_clock?;
        let at_start = |side: Side| {
            let handicap = clock.second_minutes.filter(|_| side != self.options.near());
            u32::from(handicap.unwrap_or(clock.minutes)) * 60_000
        };
        let start = Reserves { prey_ms: at_start(Side::Prey), tigers_ms: at_start(Side::Tigers) };
        Some(self.reserves.unwrap_or(start))
    }

    /// Takes from `side` what it earned by a move that has been taken back, short of its last second: to
    /// agree to a take-back must not end the game.
    pub(super) fn forfeit_increment(&mut self, side: Side) {
        if let (Some(clock), Some(reserves)) = (self.options.table.game_clock, &mut self.reserves) {
            let reserve = reserves.of(side);
            let earned_ms = u32::from(clock.increment_seconds) * 1000;
            *reserve = reserve.saturating_sub(earned_ms).max(1000.min(*reserve));
        }
    }

    /// Ends the turn of `side`, which earns the increment if it made a move.
    pub(super) fn charge_turn(&mut self, side: Side, moved: bool) {
        let used_ms = std::mem::take(&mut self.turn_used_ms);
        if let (Some(clock), Some(mut reserves)) =
            (self.options.table.game_clock, self.reserves_now())
        {
            let earned_ms = if moved { u32::from(clock.increment_seconds) * 1000 } else { 0 };
            let reserve = reserves.of(side);
            *reserve = reserve.saturating_sub(used_ms).saturating_add(earned_ms);
            self.reserves = Some(reserves);
        }
    }
}
