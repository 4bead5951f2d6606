//! What the page calls.

use baghchal_app::hosted::ExportedJob;
use baghchal_app::{self as app, App, AppView, Event, Moment, Sound};
use baghchal_core::notation::Link;
use wasm_bindgen::prelude::*;

use crate::animation::{self, Answer};
use crate::storage::{BrowserDisk, Files};

/// The app, with the job that the page's worker has in hand.
#[wasm_bindgen]
pub struct Shell {
    app: App,
    job: Option<ExportedJob>,
    /// The view that the page has.
    view: Option<AppView>,
}

#[wasm_bindgen]
impl Shell {
    /// Opens the app on what the browser has saved. Its links lead to `address`.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32, files: Files, address: &str) -> Self {
        Link::lead_to(address);
        Self {
            app: app::hosted::open(Box::new(BrowserDisk::new(files)), seed.into()),
            job: None,
            view: None,
        }
    }

    /// Takes an event, and returns the [`Answer`].
    pub fn handle(&mut self, event: &str, uptime_ms: f64, unix_ms: f64) -> Result<String, JsError> {
        let moment = Moment { uptime_ms: uptime_ms as i64, unix_ms: unix_ms as i64 };
        let event = serde_json::from_str(event)?;
        // The same room may have other pixels, as when a window goes to another display.
        let last = self.view.take().filter(|_| !matches!(event, Event::WindowResized { .. }));
        let mut update = self.app.handle(event, moment);
        let answer = match last.and_then(|last| animation::splices(last, &mut update.view)) {
            Some(splices) => Answer::Frame { splices, effects: &update.effects },
            None => Answer::Whole(&update),
        };
        let text = serde_json::to_string(&answer)?;
        self.view = Some(update.view);
        Ok(text)
    }

    /// Takes up what another tab has saved.
    #[wasm_bindgen(js_name = catchUpWithOtherTabs)]
    pub fn catch_up_with_other_tabs(&mut self) {
        app::hosted::catch_up(&mut self.app);
    }

    /// A message in the player's language.
    pub fn text(&self, id: &str) -> String {
        self.app.text(id)
    }

    /// The tag of a language to fetch, given the browser's own.
    #[wasm_bindgen(js_name = missingLanguage)]
    pub fn missing_language(&self, system_languages: Vec<String>) -> Option<String> {
        app::hosted::missing_language(&self.app, &system_languages).map(String::from)
    }

    /// The names of the tables to store for use offline.
    #[wasm_bindgen(js_name = offlineTables)]
    pub fn offline_tables(&self) -> Vec<String> {
        app::hosted::offline_tables(&self.app).into_iter().map(String::from).collect()
    }

    /// Takes the words of a language that was missing.
    #[wasm_bindgen(js_name = supplyLanguage)]
    pub fn supply_language(&self, tag: String, words: String) {
        app::hosted::supply_language(tag, words);
    }

    /// Takes up the next job, and returns the request to give to `think`.
    #[wasm_bindgen(js_name = nextJob)]
    pub fn next_job(&mut self) -> Option<Vec<u8>> {
        self.job = self.app.worker().export_next();
        self.job.as_ref().map(|job| job.request().to_vec())
    }

    /// Whether a screen still waits for the job in hand.
    #[wasm_bindgen(js_name = jobIsWanted)]
    pub fn job_is_wanted(&self) -> bool {
        self.job.as_ref().is_some_and(ExportedJob::is_wanted)
    }

    /// Ends the job in hand, with what `think` returned if it did.
    #[wasm_bindgen(js_name = finishJob)]
    pub fn finish_job(&mut self, answer: Option<Vec<u8>>) {
        if let Some(job) = self.job.take() {
            self.app.worker().finish(job, answer.as_deref());
        }
    }
}

/// The picture that a view names.
#[wasm_bindgen]
pub fn picture(name: &str) -> Result<String, JsError> {
    let unknown = || JsError::new(&format!("there is no picture {name:?}"));
    Ok(serde_json::to_string(&app::picture(name).ok_or_else(unknown)?)?)
}

/// The sound that an effect names, as a WAV file.
#[wasm_bindgen(js_name = soundWav)]
pub fn sound_wav(name: &str) -> Result<Vec<u8>, JsError> {
    Ok(serde_json::from_value::<Sound>(name.into())?.wav())
}
