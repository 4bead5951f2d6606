use std::collections::VecDeque;

use super::page::{OpenPage, Page, Shown};
use super::settings::{Settings, Theme};
use super::store::Store;
use super::words::{Language, Words};
use super::work::Pending;
use super::{Effect, Haptic, Moment, Sound, Worker};
use crate::engine::{Cancel, Engine};

const SETTINGS: &str = "settings.json";
const DAY_MS: i64 = 24 * 60 * 60 * 1000;

/// The system's settings, as the shell last reported them.
#[derive(Default)]
pub(super) struct System {
    pub languages: Vec<String>,
    pub dark: bool,
    pub reduced_motion: bool,
    pub screen_reader: bool,
    pub utc_offset_minutes: i32,
}

/// A change of page.
pub(super) enum Step {
    Open(Box<dyn OpenPage>),
    Close,
    Home,
}

/// What every page shares, and how a page reaches the world outside it.
pub(super) struct Context {
    pub words: Words,
    /// Saved after any event that changes them.
    pub settings: Settings,
    pub store: Store,
    pub system: System,
    /// Its uptime starts at zero and never runs back, whatever the shell's clock does.
    pub now: Moment,
    pub board_size: (f32, f32),
    pub random: fastrand::Rng,
    shell_uptime_ms: Option<i64>,
    saved_settings: Settings,
    effects: Vec<Effect>,
    steps: VecDeque<Step>,
    worker: Worker,
}

impl Context {
    pub fn new(mut store: Store, seed: u64) -> Self {
        let settings: Settings = store.read(SETTINGS).unwrap_or_default();
        Self {
            words: Words::new(settings.language.unwrap_or_default()),
            saved_settings: settings.clone(),
            settings,
            store,
            system: System::default(),
            now: Moment::default(),
            board_size: (360.0, 450.0),
            random: fastrand::Rng::with_seed(seed),
            shell_uptime_ms: None,
            effects: Vec::new(),
            steps: VecDeque::new(),
            worker: Worker::new(),
        }
    }

    pub fn set_time(&mut self, moment: Moment) {
        const YEAR_9999_MS: i64 = 253_370_764_800_000;
        let before = self.shell_uptime_ms.replace(moment.uptime_ms).unwrap_or(moment.uptime_ms);
        self.now.uptime_ms += moment.uptime_ms.saturating_sub(before).clamp(0, DAY_MS);
        self.now.unix_ms = moment.unix_ms.clamp(0, YEAR_9999_MS);
    }

    /// The local day on which `unix_ms` falls, counted from 1970.
    pub fn day_of(&self, unix_ms: i64) -> i64 {
        unix_ms
            .saturating_add(i64::from(self.system.utc_offset_minutes) * 60_000)
            .div_euclid(DAY_MS)
    }

    pub fn is_dark(&self) -> bool {
        match self.settings.theme {
            Theme::System => self.system.dark,
            Theme::Light => false,
            Theme::Dark => true,
        }
    }

    /// `light` or `dark`, as the names of pictures end.
    pub fn shade(&self) -> &'static str {
        if self.is_dark() { "dark" } else { "light" }
    }

    pub fn choose_language(&mut self) {
        let language =
            self.settings.language.unwrap_or_else(|| Language::best_for(&self.system.languages));
        if language != self.words.language() {
            self.words = Words::new(language);
        }
    }

    /// Shows `page` over the one that is open.
    pub fn open(&mut self, page: impl Page) {
        self.steps.push_back(Step::Open(Box::new(Shown::new(page))));
    }

    /// Closes the page on top.
    pub fn close(&mut self) {
        self.steps.push_back(Step::Close);
    }

    /// Closes every page but the home screen.
    pub fn go_home(&mut self) {
        self.steps.push_back(Step::Home);
    }

    pub fn next_step(&mut self) -> Option<Step> {
        self.steps.pop_front()
    }

    pub fn has_steps(&self) -> bool {
        !self.steps.is_empty()
    }

    /// Runs `job` off the UI thread. Dropping what this returns cancels the job and discards its answer.
    pub fn start_work<T: Send + 'static>(
        &mut self,
        job: impl FnOnce(&mut Engine, &Cancel) -> T + Send + 'static,
    ) -> Pending<T> {
        self.effects.push(Effect::Work);
        self.worker.queue(job)
    }

    pub fn worker(&self) -> Worker {
        self.worker.clone()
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

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn save(&mut self) {
        if self.settings != self.saved_settings {
            self.store.write(SETTINGS, &self.settings);
            self.saved_settings = self.settings.clone();
        }
        self.store.flush(self.now.uptime_ms);
    }
}
