//! The whole app: events in, views and effects out. `docs/architecture.md` shows how the parts fit.

#![warn(missing_docs)]
#![cfg_attr(test, allow(clippy::disallowed_methods, reason = "a test may draw any way it likes"))]

// Kotlin and Swift know the types of both crates under the core's name.
#[cfg(feature = "uniffi")]
uniffi::setup_scaffolding!("baghchal_core");

// Each module uses only those above it, and a test holds them to that.
mod api;

#[macro_use]
mod text;

mod theme;

mod model;

mod runtime;

mod layout;

mod board;

mod widgets;

mod screens;

pub mod backups;
pub mod hosted;

#[cfg(test)]
mod tests;

use std::path::Path;

use model::store::{Disk, Folder, Store};
use model::{Entry, Progress};
use runtime::{
    Answer, BoardInput, Body, Content, DoubleTapFilter, Nav, Notice, OpenScreen, Reply, Route,
    ScreenView, Session, System, Window,
};

pub use api::*;
pub use runtime::Worker;
pub use text::Commentator;

/// The picture that a view names.
pub fn picture(name: &str) -> Option<Picture> {
    theme::art::picture(name).or_else(|| board::diagram(name)).or_else(|| board::thumbnail(name))
}

/// The app. A shell sends it every event, shows the view that comes back and carries out the effects.
///
/// ```
/// use baghchal_app::{App, Effect, Event, Moment};
///
/// let saves = tempfile::tempdir()?;
/// let mut app = App::open(saves.path(), 7);
/// let update = app.handle(Event::TypeMove { text: "c1".into() }, Moment::default());
/// assert_eq!(update.view.screen.title, "Bagh-Chal");
///
/// assert!(update.effects.contains(&Effect::Work));
/// let worker = app.worker();
/// std::thread::spawn(move || worker.work()).join().unwrap();
/// app.handle(Event::WorkDone, Moment { uptime_ms: 1000, unix_ms: 1000 });
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct App {
    cx: Session,
    /// From the home screen up, never empty.
    screens: Vec<Box<dyn OpenScreen>>,
    screens_opened: u64,
    in_background: bool,
    /// The top screen has been revealed, and not hidden since.
    top_is_live: bool,
    /// The notice in the last view.
    notice: Option<Notice>,
    double_tap: DoubleTapFilter,
    text_widths: layout::TextWidths,
    /// It runs in a browser that has not been asked yet.
    must_ask_to_keep_saves: bool,
}

impl App {
    /// Opens the app on the saves in `folder`, which is created when there is something to save. If it
    /// was last left at a game, it comes back to that game.
    ///
    /// `seed` varies the computer's play: give a random one, or a fixed one to replay a run.
    pub fn open(folder: &Path, seed: u64) -> Self {
        Self::on_disk(Box::new(Folder::new(folder)), seed)
    }

    fn on_disk(disk: Box<dyn Disk>, seed: u64) -> Self {
        let mut cx = Session::new(Store::new(disk, seed), seed);
        let at_launch = screens::at_launch(&mut cx);
        let mut app = Self {
            cx,
            screens: Vec::new(),
            screens_opened: 0,
            in_background: false,
            top_is_live: false,
            notice: None,
            double_tap: DoubleTapFilter::default(),
            text_widths: layout::TextWidths::default(),
            must_ask_to_keep_saves: false,
        };
        at_launch.into_iter().for_each(|screen| app.push(screen));
        app
    }

    /// Takes an event. Whatever it changed is on disk when this returns, or the view has a warning.
    pub fn handle(&mut self, event: Event, moment: Moment) -> Update {
        let event_ms = if matches!(event, Event::PointerDown | Event::Touch { .. }) {
            self.cx.set_time_of_touch(moment)
        } else {
            self.cx.set_time(moment);
            self.cx.env.now.uptime_ms
        };
        // Time passes before the event counts, so that no move is made after the flag has fallen.
        self.settle();
        let is_launch = event == Event::Launched;
        if self.double_tap.admits(&event, event_ms, self.cx.env.now.uptime_ms) {
            self.dispatch(event, event_ms);
        }
        self.settle();
        if self.must_ask_to_keep_saves && (is_launch || self.cx.store.has_unsaved()) {
            self.ask_to_keep_saves();
        }
        self.cx.save();
        Update { view: self.view(), effects: self.cx.effects.take(&self.cx.env.settings) }
    }

    /// What runs the work that [`Effect::Work`] asks for.
    pub fn worker(&self) -> Worker {
        self.cx.worker.clone()
    }

    /// A message from the language files, for a shell that has no platform to word its own help.
    pub fn text(&self, id: &str) -> String {
        say!(self.cx, id)
    }

    fn dispatch(&mut self, event: Event, event_ms: i64) {
        match event {
            Event::Configure {
                languages,
                dark,
                reduced_motion,
                screen_reader,
                utc_offset_minutes,
            } => {
                self.cx.env.system =
                    System { languages, dark, reduced_motion, screen_reader, utc_offset_minutes };
                self.cx.env.choose_language();
            }
            Event::WindowResized { width, height, text_scale } => {
                self.cx.env.window = Window::new(width, height, text_scale);
            }
            Event::TextMeasured { widths } => self.text_widths.learn(widths),
            Event::TextOnly => self.cx.env.is_text_only = true,
            Event::Background => {
                self.in_background = true;
                self.cx.store.retry_now();
            }
            Event::Foreground => self.in_background = false,
            Event::Tick | Event::WorkDone | Event::PointerDown | Event::Drawn { .. } => {}
            Event::Launched => self.greet(),
            Event::Received { text } => self.receive(&text),
            // The system's sheet may have put the app in the background.
            Event::ShareCancelled => self.reply(Reply::ShareCancelled),
            Event::Pasted { text } => self.reply(Reply::Pasted(text)),
            Event::FileOpened { text } => {
                // The system may even have ended the app meanwhile.
                if self.screens.last().is_some_and(|top| top.name() != screens::BACKUP) {
                    self.start_over_at(Route::Backup);
                }
                self.reply(Reply::File(text));
            }
            Event::FileFailed => self.cx.refuse(say!(self.cx, "file-failed")),
            Event::SavesAtRisk { can_install } => self.cx.env.saves_at_risk = Some(can_install),
            Event::Back | Event::Escape if self.notice.is_some() => self.answer_notice(None),
            Event::Press { action } if self.notice.is_some() => self.answer_notice(Some(&action)),
            input if self.top_is_live => {
                let nav = self.pass_to_screen(input, event_ms);
                self.navigate(nav);
            }
            _ => {}
        }
    }

    /// Some browsers put the question to the player, who should not meet it before they have played.
    fn ask_to_keep_saves(&mut self) {
        let store = &mut self.cx.store;
        if Entry::all(store).next().is_some() || Progress::load(store).count() > 0 {
            self.must_ask_to_keep_saves = false;
            self.cx.effects.ask(Effect::KeepSaves);
        }
    }

    fn reply(&mut self, reply: Reply) {
        let top = self.screens.last_mut().expect("the home screen is never closed");
        let nav = top.hear(reply, &mut self.cx);
        self.navigate(nav);
    }

    fn greet(&mut self) {
        if self.screens.len() == 1 && self.cx.is_newcomer() {
            self.navigate(Nav::Open(Route::Welcome));
        }
    }

    fn answer_notice(&mut self, action: Option<&str>) {
        let game = self.cx.refusal.as_ref().and_then(|refusal| refusal.game.clone());
        match (self.notice.and_then(|notice| notice.answer(action, &mut self.cx)), game) {
            (Some(Answer::Leave), _) => self.navigate(Nav::Back),
            (Some(Answer::OpenGame), Some(name)) => self.start_over_at(Route::SavedGame(name)),
            _ => {}
        }
    }

    fn receive(&mut self, text: &str) {
        self.cx.refusal = None;
        match Route::to_received(text, &mut self.cx) {
            Ok(route) => self.start_over_at(route),
            Err(refusal) => self.cx.refusal = Some(refusal),
        }
    }

    /// Closes the other screens first, since one of them may hold the very game that `route` opens.
    fn start_over_at(&mut self, route: Route) {
        self.set_live(false);
        self.close_down_to(1);
        self.navigate(Nav::Open(route));
    }

    fn pass_to_screen(&mut self, event: Event, at_ms: i64) -> Nav {
        let (Some(screen), cx) = (self.screens.last_mut(), &mut self.cx) else { return Nav::Stay };
        match event {
            Event::Press { action } if action == layout::back_action(&screen.id()) => {
                if screen.show(&cx.env).content.dialog.is_some() {
                    Nav::Stay
                } else {
                    screen.back(cx)
                }
            }
            Event::Press { action } => screen.press(&action, cx),
            Event::Keystroke { typed, on_us_layout } => {
                // A Latin layout keeps its own places for the letters.
                let is_latin = typed.len() == 1;
                let key = if is_latin { typed } else { on_us_layout };
                screen
                    .show(&cx.env)
                    .shortcut(&key)
                    .map_or(Nav::Stay, |action| screen.press(&action, cx))
            }
            Event::Submit => screen
                .show(&cx.env)
                .submission()
                .map_or(Nav::Stay, |action| screen.press(&action, cx)),
            Event::Edit { action, text } => {
                screen.edit(&action, text, cx);
                Nav::Stay
            }
            Event::Touch { phase, finger, x, y } => {
                screen.input(BoardInput::Touch { phase, finger, x, y, at_ms }, cx)
            }
            Event::Key { key } => screen.input(BoardInput::Key(key), cx),
            Event::TypeMove { text } => screen.input(BoardInput::Typed(text), cx),
            Event::Escape if screen.show(&cx.env).holds_piece() => {
                screen.input(BoardInput::Key(BoardKey::Cancel), cx)
            }
            Event::Back | Event::Escape => screen.back(cx),
            _ => Nav::Stay,
        }
    }

    /// Lets the top screen catch up.
    fn settle(&mut self) {
        self.set_live(!self.in_background && Notice::due(&self.cx).is_none());
        if let Some(screen) = self.screens.last_mut().filter(|_| self.top_is_live) {
            screen.advance(&mut self.cx);
        }
        let at_board = self.is_at_board();
        self.cx.change_settings(|settings| settings.at_board = at_board);
    }

    fn is_at_board(&self) -> bool {
        self.screens.iter().any(|screen| screen.name() == screens::PLAY)
    }

    fn navigate(&mut self, nav: Nav) {
        if !matches!(nav, Nav::Stay) {
            self.set_live(false);
        }
        let depth = self.screens.len();
        let (route, kept) = match nav {
            Nav::Stay => return,
            Nav::Receive(text) => return self.receive(&text),
            Nav::Back => return self.close_down_to(depth - 1),
            Nav::Answer(reply) => {
                self.close_down_to(depth - 1);
                return self.reply(reply);
            }
            Nav::Open(route) if route.changes_players() && self.is_at_board() => (route, 1),
            Nav::Open(route) => (route, depth),
            Nav::Replace(route) => (route, depth - 1),
            Nav::FromHome(route) => (route, 1),
        };

        if route.consults_computer() {
            self.screens.iter_mut().for_each(|screen| screen.computer_consulted(&mut self.cx));
        }
        if let Some(screen) = screens::open(route, &mut self.cx) {
            self.close_down_to(kept);
            self.push(screen);
        }
    }

    fn push(&mut self, mut screen: Box<dyn OpenScreen>) {
        screen.set_serial(self.screens_opened);
        self.screens_opened += 1;
        self.screens.push(screen);
    }

    fn close_down_to(&mut self, depth: usize) {
        for mut screen in self.screens.drain(depth.max(1)..).rev() {
            screen.close(&mut self.cx);
        }
    }

    fn set_live(&mut self, live: bool) {
        if let Some(screen) = self.screens.last_mut().filter(|_| live != self.top_is_live) {
            self.top_is_live = live;
            if live { screen.reveal(&mut self.cx) } else { screen.hide(&mut self.cx) }
        }
    }

    fn view(&mut self) -> AppView {
        self.notice = Notice::due(&self.cx);
        let notice = self.notice.map(|notice| notice.dialog(&self.cx));
        let (view, layout) = self.show_top();
        let (cx, below) = (&self.cx, &self.screens[..self.screens.len() - 1]);
        let dialog = notice.as_ref().or(view.content.dialog.as_ref());
        let edition = self.double_tap.show(&view, dialog, cx.env.now.uptime_ms);
        let wake_in_ms = [view.wake_in_ms, cx.store.retry_in_ms(cx.env.now.uptime_ms)]
            .into_iter()
            .flatten()
            .min()
            .filter(|_| !self.in_background && notice.is_none())
            .map(|ms| ms.clamp(0, i32::MAX.into()) as i32);
        let Content { title, toolbar, body, dialog } = view.content;
        let body = match body {
            Body::Rows { sections, footer } => ScreenBody::Rows { sections, footer },
            Body::Board(board) => {
                let layout = layout.expect("a board is laid out");
                ScreenBody::Board { board: BoardScreen { scene: board.scene, layout } }
            }
            Body::Page(_) => ScreenBody::Drawn { layout: layout.expect("a page is laid out") },
        };
        AppView {
            trail: below.iter().map(|screen| screen.id()).collect(),
            screen: Screen { id: view.id, title, toolbar, body },
            dialog: notice.or(dialog),
            warning: cx.store.failure().map(|cause| say!(cx, "save-failed", cause = cause)),
            back_label: say!(cx, "back"),
            language: cx.env.words.language().tag().to_owned(),
            palette: Palette::of(cx.env.is_dark()),
            wake_in_ms,
            edition,
        }
    }

    /// The top screen, with its layout unless it is a list.
    fn show_top(&mut self) -> (ScreenView, Option<ScreenLayout>) {
        let (top, env) = (self.screens.last().expect("home is never closed"), &mut self.cx.env);
        let view = top.show(env);
        match layout::lay_out(&view, self.screens.len() > 1, &self.text_widths, env) {
            // The scene was drawn before the layout could say where.
            Some((layout, Some(room))) if room != env.board_room => {
                env.board_room = room;
                (top.show(env), Some(layout))
            }
            laid_out => (view, laid_out.map(|(layout, _)| layout)),
        }
    }
}
