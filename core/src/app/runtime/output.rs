use std::ops::Deref;

use super::work::Data;
use super::{Env, Pending, Worker};
use crate::app::api::{Effect, Haptic, Sound};
use crate::engine::{Cancel, Engine};

/// How a screen tells the player something and starts work. It cannot change what is saved.
pub(crate) struct Output {
    pub(super) env: Env,
    pub(super) effects: Vec<Effect>,
    pub(super) worker: Worker,
}

impl Deref for Output {
    type Target = Env;

    fn deref(&self) -> &Env {
        &self.env
    }
}

impl Output {
    /// Runs `job` off the UI thread. Dropping what this returns cancels the job and discards its answer.
    ///
    /// A job captures nothing and gets all that it needs as `input`, because in a browser it runs in
    /// another memory.
    pub fn start_work<I: Data, T: Data>(
        &mut self,
        input: I,
        job: fn(I, &mut Engine, &Cancel) -> T,
    ) -> Pending<T> {
        self.effects.push(Effect::Work);
        self.worker.queue(input, job)
    }

    pub fn play(&mut self, sound: Sound) {
        if self.settings.sounds {
            self.effects.push(Effect::Play { sound });
        }
    }

    pub fn vibrate(&mut self, haptic: Haptic) {
        if self.settings.haptics {
            self.effects.push(Effect::Vibrate { haptic });
        }
    }

    /// One event makes one announcement, because a screen reader drops the first of two.
    pub fn announce(&mut self, sentence: String) {
        for effect in &mut self.effects {
            if let Effect::Announce { text } = effect {
                text.push(' ');
                return text.push_str(&sentence);
            }
        }
        self.effects.push(Effect::Announce { text: sentence });
    }

    pub fn share(&mut self, title: String, text: String) {
        self.effects.push(Effect::Share { title, text });
    }
}
