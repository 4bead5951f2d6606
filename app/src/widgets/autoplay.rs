//! A demonstration that steps by itself until the player takes over.

use std::fmt::Debug;

use crate::api::Control;
use crate::runtime::{Env, Ui};

/// Long enough to follow an arrow and read a line about it.
const PACE_MS: i64 = 1800;
/// The same, when the line has to be spoken.
const SPOKEN_PACE_MS: i64 = 6000;

#[derive(Default)]
pub(crate) struct Autoplay {
    /// When the next step is due, unless it is paused.
    next_ms: Option<i64>,
}

impl Autoplay {
    /// One that is playing, unless a screen reader is: each step would cut short the words before it.
    pub fn starting(env: &Env) -> Self {
        let mut autoplay = Self::default();
        if !env.system.screen_reader {
            autoplay.play(env);
        }
        autoplay
    }

    /// Makes the next step due after the usual time.
    pub fn play(&mut self, env: &Env) {
        let pace = if env.system.screen_reader { SPOKEN_PACE_MS } else { PACE_MS };
        self.next_ms = Some(env.now.uptime_ms + pace);
    }

    pub fn pause(&mut self) {
        self.next_ms = None;
    }

    pub fn is_playing(&self) -> bool {
        self.next_ms.is_some()
    }

    pub fn is_due(&self, env: &Env) -> bool {
        self.next_ms.is_some_and(|next_ms| next_ms <= env.now.uptime_ms)
    }

    /// The button that pauses or plays. It also asks to be woken for a step that is still to come.
    pub fn control<A: Debug>(&self, action: A, ui: &Ui<A>) -> Control {
        if let Some(next_ms) = self.next_ms.filter(|_| !self.is_due(ui.env)) {
            ui.wake_in(next_ms - ui.env.now.uptime_ms);
        }
        let (label, icon) = if self.is_playing() {
            (say!(ui, "line-pause"), "pause")
        } else {
            (say!(ui, "line-play"), "play")
        };
        ui.control(action, label).icon(icon).key('p')
    }
}
