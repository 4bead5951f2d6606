use std::path::Path;

use super::board::BoardInput;
use super::context::{Context, Step, System};
use super::page::{OpenPage, Page, Shown};
use super::pages::Home;
use super::play::Play;
use super::store::{Disk, Folder, Store};
use super::ui::Ui;
use super::{AppDialog, AppView, Event, Moment, Palette, Update, Worker};

/// The app. A shell sends it every event, shows the view that comes back and carries out the effects.
///
/// ```
/// use baghchal_core::app::{App, Effect, Event, Moment};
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
    cx: Context,
    /// From the home screen up, never empty.
    pages: Vec<Box<dyn OpenPage>>,
    pages_opened: u64,
    in_background: bool,
    /// The top page has been revealed, and not hidden since.
    top_is_live: bool,
    /// The action that dismisses the store's notice, while one is shown.
    notice_action: Option<String>,
}

impl App {
    /// Opens the app on the saves in `folder`, which is created when there is something to save. If it
    /// was last left at a game, it comes back to that game.
    ///
    /// `seed` varies the computer's play: give a random one, or a fixed one to replay a run.
    pub fn open(folder: &Path, seed: u64) -> Self {
        Self::on_disk(Box::new(Folder::new(folder)), seed)
    }

    pub(super) fn on_disk(disk: Box<dyn Disk>, seed: u64) -> Self {
        let mut cx = Context::new(Store::new(disk, seed), seed);
        if cx.settings.at_board
            && let Some(name) = cx.store.game_names().first()
            && let Some(play) = Play::resume(name, &mut cx)
        {
            cx.open(play);
        }
        let pages: Vec<Box<dyn OpenPage>> = vec![Box::new(Shown::new(Home::default()))];
        Self {
            cx,
            pages,
            pages_opened: 0,
            in_background: false,
            top_is_live: false,
            notice_action: None,
        }
    }

    /// Takes an event. Whatever it changed is on disk when this returns, or the view has a warning.
    pub fn handle(&mut self, event: Event, moment: Moment) -> Update {
        self.cx.set_time(moment);
        // Time passes before the event counts, so that no move is made after the flag has fallen.
        self.settle();
        self.dispatch(event);
        self.settle();
        self.cx.save();
        Update { view: self.view(), effects: self.cx.take_effects() }
    }

    /// What runs the work that [`Effect::Work`](super::Effect::Work) asks for.
    pub fn worker(&self) -> Worker {
        self.cx.worker()
    }

    /// A message from the language files, for a shell that has no platform to word its own help.
    pub fn text(&self, id: &str) -> String {
        say!(self.cx, id)
    }

    fn dispatch(&mut self, event: Event) {
        match event {
            Event::Configure {
                languages,
                dark,
                reduced_motion,
                screen_reader,
                utc_offset_minutes,
            } => {
                self.cx.system =
                    System { languages, dark, reduced_motion, screen_reader, utc_offset_minutes };
                self.cx.choose_language();
            }
            Event::BoardResized { width, height } => self.cx.board_size = (width, height),
            Event::Background => {
                self.in_background = true;
                self.cx.store.retry_now();
            }
            Event::Foreground => self.in_background = false,
            Event::Tick | Event::WorkDone => {}
            Event::Back if self.notice_action.is_some() => self.cx.store.dismiss_trouble(),
            Event::Press { action } if self.notice_action.as_ref() == Some(&action) => {
                self.cx.store.dismiss_trouble();
            }
            input if self.top_is_live => self.pass_to_page(input),
            _ => {}
        }
    }

    fn pass_to_page(&mut self, event: Event) {
        let (Some(page), cx) = (self.pages.last_mut(), &mut self.cx) else { return };
        match event {
            Event::Press { action } => page.press(&action, cx),
            Event::Edit { action, text } => page.edit(&action, text, cx),
            Event::Touch { phase, finger, x, y } => {
                page.input(BoardInput::Touch { phase, finger, x, y }, cx);
            }
            Event::Key { key } => page.input(BoardInput::Key(key), cx),
            Event::TypeMove { text } => page.input(BoardInput::Typed(text), cx),
            Event::Back => page.back(cx),
            _ => {}
        }
    }

    /// Carries out the changes of page that were asked for, and lets the top page catch up.
    fn settle(&mut self) {
        loop {
            while let Some(step) = self.cx.next_step() {
                self.set_live(false);
                self.take(step);
            }
            self.set_live(!self.in_background && self.cx.store.trouble().is_none());
            if let Some(page) = self.pages.last_mut().filter(|_| self.top_is_live) {
                page.advance(&mut self.cx);
            }
            if !self.cx.has_steps() {
                break;
            }
        }
        self.cx.settings.at_board = self.pages.iter().any(|page| page.name() == Play::NAME);
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::Open(mut page) => {
                self.pages_opened += 1;
                page.set_serial(self.pages_opened);
                self.pages.push(page);
            }
            Step::Close => self.close_down_to(self.pages.len() - 1),
            Step::Home => self.close_down_to(1),
        }
    }

    fn close_down_to(&mut self, depth: usize) {
        for mut page in self.pages.drain(depth.max(1)..).rev() {
            page.close(&mut self.cx);
        }
    }

    fn set_live(&mut self, live: bool) {
        if let Some(page) = self.pages.last_mut().filter(|_| live != self.top_is_live) {
            self.top_is_live = live;
            if live { page.reveal(&mut self.cx) } else { page.hide(&mut self.cx) }
        }
    }

    fn view(&mut self) -> AppView {
        let notice = self.notice();
        self.notice_action = notice.as_ref().map(|notice| notice.buttons[0].action.clone());
        let cx = &self.cx;
        let (top, below) = self.pages.split_last().expect("the home screen is never closed");
        let face = top.show(cx);
        let wake_in_ms = [face.wake_in_ms, cx.store.retry_in_ms(cx.now.uptime_ms)]
            .into_iter()
            .flatten()
            .min()
            .filter(|_| !self.in_background && notice.is_none())
            .map(|ms| ms.clamp(0, i32::MAX.into()) as i32);
        AppView {
            trail: below.iter().map(|page| page.id()).collect(),
            screen: face.screen,
            dialog: notice.or(face.dialog),
            warning: cx.store.failure().map(|cause| say!(cx, "save-failed", cause = cause)),
            back_label: say!(cx, "back"),
            language: cx.words.language().tag().to_owned(),
            palette: Palette::of(cx.is_dark()),
            wake_in_ms,
        }
    }

    fn notice(&self) -> Option<AppDialog> {
        let (trouble, files) = self.cx.store.trouble()?;
        let ui = Ui::new(&self.cx, "notice".to_owned());
        Some(AppDialog {
            title: say!(ui, trouble.message(), count = files),
            text: Some(say!(ui, &format!("{}-detail", trouble.message()), count = files)),
            buttons: vec![ui.control(trouble, say!(ui, "ok"))],
            upside_down: false,
        })
    }
}
