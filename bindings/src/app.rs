use std::path::Path;
use std::sync::{Mutex, PoisonError};

use baghchal_app::{self as app, Event, Moment, Picture, Sound, Update, Worker};

use crate::error::{BaghchalError, catch_faults};

/// The whole app: send it every event, show the view that comes back, and carry out the effects.
#[derive(uniffi::Object)]
pub struct App {
    app: Mutex<app::App>,
    worker: Worker,
}

#[uniffi::export]
impl App {
    /// Opens the app on the saves in `directory`. A `seed` makes the computer's play repeatable.
    #[uniffi::constructor(default(seed = None))]
    pub fn new(directory: String, seed: Option<i64>) -> Result<Self, BaghchalError> {
        catch_faults(|| {
            crate::logging::start();
            let seed = seed.map_or_else(|| fastrand::u64(..), i64::cast_unsigned);
            let app = app::App::open(Path::new(&directory), seed);
            Ok(Self { worker: app.worker(), app: Mutex::new(app) })
        })
    }

    /// Takes an event, on the UI thread.
    pub fn handle(&self, event: Event, moment: Moment) -> Result<Update, BaghchalError> {
        catch_faults(|| {
            Ok(self.app.lock().unwrap_or_else(PoisonError::into_inner).handle(event, moment))
        })
    }

    /// Does the work that a `Work` effect asks for. Call it off the UI thread, then send `WorkDone`.
    pub fn work(&self) -> Result<(), BaghchalError> {
        catch_faults(|| {
            self.worker.work();
            Ok(())
        })
    }

    /// The picture that a view names.
    pub fn picture(&self, name: String) -> Result<Picture, BaghchalError> {
        let unknown = || BaghchalError::bad_input(format!("there is no picture {name:?}"));
        catch_faults(|| app::picture(&name).ok_or_else(unknown))
    }
}

/// Every sound, for a shell that loads them ahead.
#[uniffi::export]
pub fn sounds() -> Result<Vec<Sound>, BaghchalError> {
    Ok(Sound::ALL.to_vec())
}

/// A sound, as the bytes of a WAV file.
#[uniffi::export]
pub fn sound_wav(sound: Sound) -> Result<Vec<u8>, BaghchalError> {
    catch_faults(|| Ok(sound.wav()))
}
