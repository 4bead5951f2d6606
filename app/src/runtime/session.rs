use super::env::DAY_MS;
use super::{Effects, Env, Job, Pending, Refusal, Worker};
use crate::api::Moment;
use crate::model::store::Store;
use crate::model::{Settings, SetupDraft};
use crate::text::Words;

const SETTINGS: &str = "settings.json";
/// A touch that seems to have waited longer than this was stamped by some other clock.
const LONGEST_WAIT_MS: i64 = 10_000;

/// What a screen acts through.
pub(crate) struct Session {
    pub env: Env,
    pub effects: Effects,
    pub store: Store,
    pub worker: Worker,
    pub random: fastrand::Rng,
    /// What the last new-game screen was left with. It is offered again, but never saved.
    pub setup_draft: Option<SetupDraft>,
    /// Why the last text that was received changed nothing, until the player has read it.
    pub refusal: Option<Refusal>,
    shell_uptime_ms: Option<i64>,
    saved_settings: Settings,
}

impl Session {
    pub fn new(mut store: Store, seed: u64) -> Self {
        let settings: Settings = store.read(SETTINGS).unwrap_or_default();
        let env = Env::new(settings.clone());
        Self {
            env,
            effects: Effects::default(),
            store,
            worker: Worker::default(),
            random: fastrand::Rng::with_seed(seed),
            setup_draft: None,
            refusal: None,
            shell_uptime_ms: None,
            saved_settings: settings,
        }
    }

    /// The change is on disk by the end of the event.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.env.settings);
        self.env.choose_language();
    }

    /// For [`say!`].
    pub fn words(&self) -> &Words {
        &self.env.words
    }

    /// Runs `job` off the UI thread. Dropping what this returns cancels the job and discards its result.
    pub fn start_job(&mut self, job: Job) -> Pending {
        self.effects.ask_for_work();
        self.worker.queue(job)
    }

    pub fn set_time(&mut self, moment: Moment) {
        const YEAR_9999_MS: i64 = 253_370_764_800_000;
        let before = self.shell_uptime_ms.replace(moment.uptime_ms).unwrap_or(moment.uptime_ms);
        let now = &mut self.env.now;
        now.uptime_ms += moment.uptime_ms.saturating_sub(before).clamp(0, DAY_MS);
        now.unix_ms = moment.unix_ms.clamp(0, YEAR_9999_MS);
    }

    /// As [`Self::set_time`], for a touch, which may have waited while later events were handled. Gives
    /// the uptime at which it happened.
    pub fn set_time_of_touch(&mut self, moment: Moment) -> i64 {
        let latest_ms = self.shell_uptime_ms.unwrap_or(i64::MIN).max(moment.uptime_ms);
        self.set_time(Moment { uptime_ms: latest_ms, ..moment });
        let waited_ms = latest_ms.saturating_sub(moment.uptime_ms);
        self.env.now.uptime_ms - if waited_ms > LONGEST_WAIT_MS { 0 } else { waited_ms }
    }

    /// Takes up the settings that another run has saved, unless this one has some yet to be saved.
    pub fn reload_settings(&mut self) {
        if let Some(saved) = self.store.read::<Settings>(SETTINGS) {
            self.saved_settings = saved.clone();
            self.change_settings(|settings| *settings = saved);
        }
    }

    pub fn save(&mut self) {
        let env = &self.env;
        if env.settings != self.saved_settings {
            self.store.write(SETTINGS, &env.settings);
            self.saved_settings = env.settings.clone();
        }
        self.store.flush(env.now.uptime_ms);
    }
}
