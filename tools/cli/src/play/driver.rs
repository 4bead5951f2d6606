//! The app with a clock, and its latest view.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use baghchal_app::{App, AppView, Effect, Event, Moment, ScreenBody, Worker};
use chrono::Local;

use super::board_text::BoardText;

/// The terminal places the tiles itself, so it reports a phone so tall that the layout leaves none out.
const WINDOW: Event = Event::WindowResized { width: 520.0, height: 2000.0, text_scale: 1.0 };
/// Keeps a request for the next frame from becoming a busy loop.
const SHORTEST_SLEEP_MS: u64 = 20;

pub struct Driver {
    app: App,
    view: AppView,
    effects: Vec<Effect>,
    started: Instant,
    skipped: Duration,
    last_event: Instant,
    drawn_edition: Option<i32>,
}

impl Driver {
    pub fn open(directory: &Path, seed: u64, languages: Vec<String>) -> Self {
        let mut app = App::open(directory, seed);
        let system = Event::Configure {
            languages,
            dark: true,
            reduced_motion: true,
            screen_reader: false,
            utc_offset_minutes: Local::now().offset().local_minus_utc() / 60,
        };
        let update = app.handle(system, moment(Duration::ZERO));
        let (view, effects, started) = (update.view, update.effects, Instant::now());
        let mut driver = Self {
            app,
            view,
            effects,
            started,
            skipped: Duration::ZERO,
            last_event: started,
            drawn_edition: None,
        };
        driver.send(Event::TextOnly);
        driver.send(WINDOW);
        driver
    }

    pub fn send(&mut self, event: Event) {
        self.send_at(event, Instant::now());
    }

    pub fn send_at(&mut self, event: Event, happened: Instant) {
        self.last_event = Instant::now();
        let update = self.app.handle(event, moment(happened - self.started + self.skipped));
        self.view = update.view;
        self.effects.extend(update.effects);
    }

    /// Call this once the view is on the screen. It is true if the app was told, and so made another.
    pub fn report_drawn(&mut self) -> bool {
        let edition = self.view.edition;
        let is_news = self.drawn_edition.replace(edition) != Some(edition);
        if is_news {
            self.send(Event::Drawn { edition });
        }
        is_news
    }

    pub fn press(&mut self, action: &str) {
        self.send(Event::Press { action: action.to_owned() });
    }

    pub fn view(&self) -> &AppView {
        &self.view
    }

    /// The board on the top screen, under any dialog.
    pub fn board(&self) -> Option<BoardText<'_>> {
        let ScreenBody::Board { board } = &self.view.screen.body else { return None };
        Some(BoardText::of(board))
    }

    /// Tries once more to save whatever is waiting, and says whether anything still is.
    pub fn has_unsaved(&mut self) -> bool {
        if self.view.warning.is_some() {
            self.send(Event::Background);
            self.send(Event::Foreground);
        }
        self.view.warning.is_some()
    }

    /// Saves for the last time. It is an error to leave anything behind.
    pub fn close(&mut self) -> io::Result<()> {
        self.send(Event::Background);
        match self.view.warning {
            Some(_) => Err(io::Error::other(self.text("terminal-lost"))),
            None => Ok(()),
        }
    }

    pub fn text(&self, id: &str) -> String {
        self.app.text(id)
    }

    /// The effects asked for since the last call.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn worker(&self) -> Worker {
        self.app.worker()
    }

    /// How long until the app wants [`Event::Tick`], if it ever does.
    pub fn until_tick(&self) -> Option<Duration> {
        let wanted = u64::try_from(self.view.wake_in_ms?).unwrap_or(0).max(SHORTEST_SLEEP_MS);
        Some(Duration::from_millis(wanted).saturating_sub(self.last_event.elapsed()))
    }

    /// Tells the app that `time` has passed, without waiting for it to.
    pub fn skip(&mut self, time: Duration) {
        self.skipped += time;
        self.send(Event::Tick);
    }
}

fn moment(uptime: Duration) -> Moment {
    Moment { uptime_ms: uptime.as_millis() as i64, unix_ms: Local::now().timestamp_millis() }
}
