use std::ops::{Deref, DerefMut};

use super::env::DAY_MS;
use super::{BoardRoom, Env, Output, Refusal, System, Window, Worker};
use crate::app::api::{Effect, Moment};
use crate::app::model::store::Store;
use crate::app::model::{Settings, SetupDraft};

const SETTINGS: &str = "settings.json";

/// The handle of a screen that changes what is saved.
pub(crate) struct Session {
    pub store: Store,
    pub random: fastrand::Rng,
    /// What the last new-game screen was left with. It is offered again, but never saved.
    pub setup_draft: Option<SetupDraft>,
    /// Why the last text that was received changed nothing, until the player has read it.
    pub refusal: Option<Refusal>,
    output: Output,
    shell_uptime_ms: Option<i64>,
    saved_settings: Settings,
}

impl Deref for Session {
    type Target = Output;

    fn deref(&self) -> &Output {
        &self.output
    }
}

impl DerefMut for Session {
    fn deref_mut(&mut self) -> &mut Output {
        &mut self.output
    }
}

impl Session {
    pub fn new(mut store: Store, seed: u64) -> Self {
        let settings: Settings = store.read(SETTINGS).unwrap_or_default();
        let env = Env::new(settings.clone());
        Self {
            store,
            random: fastrand::Rng::with_seed(seed),
            setup_draft: None,
            refusal: None,
            output: Output { env, effects: Vec::new(), worker: Worker::new() },
            shell_uptime_ms: None,
            saved_settings: settings,
        }
    }

    /// The change is on disk by the end of the event.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.output.env.settings);
        self.output.env.choose_language();
    }

    /// Forwarded by hand, since `cx.announce(say!(cx, …))` does not pass the borrow checker through `DerefMut`.
    pub fn announce(&mut self, sentence: String) {
        self.output.announce(sentence);
    }

    pub fn set_system(&mut self, system: System) {
        self.output.env.system = system;
        self.output.env.choose_language();
    }

    pub fn set_window(&mut self, window: Option<Window>) {
        self.output.env.window = window;
    }

    pub fn set_board_room(&mut self, room: BoardRoom) {
        self.output.env.board_room = room;
    }

    pub fn set_text_only(&mut self) {
        self.output.env.is_text_only = true;
    }

    pub fn set_time(&mut self, moment: Moment) {
        const YEAR_9999_MS: i64 = 253_370_764_800_000;
        let before = self.shell_uptime_ms.replace(moment.uptime_ms).unwrap_or(moment.uptime_ms);
        let now = &mut self.output.env.now;
        now.uptime_ms += moment.uptime_ms.saturating_sub(before).clamp(0, DAY_MS);
        now.unix_ms = moment.unix_ms.clamp(0, YEAR_9999_MS);
    }

    pub fn worker(&self) -> Worker {
        self.output.worker.clone()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.output.effects)
    }

    pub fn save(&mut self) {
        let env = &self.output.env;
        if env.settings != self.saved_settings {
            self.store.write(SETTINGS, &env.settings);
            self.saved_settings = env.settings.clone();
        }
        self.store.flush(env.now.uptime_ms);
    }
}
