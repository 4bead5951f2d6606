use super::SettingsPage;
use super::about::About;
use super::games::{Entry, Games};
use super::setup::{Setup, against_computer};
use crate::app::board::{BoardInput, describe_illegal};
use crate::app::context::Context;
use crate::app::learn::{LearnMenu, Lessons};
use crate::app::page::{Page, Sheet};
use crate::app::play::Play;
use crate::app::presets::banner;
use crate::app::ui::Ui;
use crate::app::{ListRow, ListSection};
use crate::rules::{Game, Side};

#[derive(Default)]
pub(in crate::app) struct Home {
    /// The game last played, if it is unfinished.
    unfinished: Option<Entry>,
    /// Why the last typed move did not start a game.
    refusal: Option<String>,
    /// No game has been played, and the offer has been neither taken nor declined.
    offers_lessons: bool,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::app) enum Action {
    Continue,
    Computer,
    Friend,
    TakeLessons,
    DeclineLessons,
    Learn,
    Games,
    Settings,
    About,
}

impl Page for Home {
    type Action = Action;

    const NAME: &str = "home";

    fn show(&self, ui: &Ui<Action>) -> Sheet {
        let row =
            |action: Action, id: &str, icon: &str| ui.control(action, say!(ui, id)).icon(icon);
        let resume = self.unfinished.as_ref().map(|entry| {
            row(Action::Continue, "continue", "play").primary().row(Some(entry.summary(ui)))
        });
        let computer = row(Action::Computer, "play-computer", "computer");
        let computer = if resume.is_none() { computer.primary() } else { computer };
        let play = [
            computer.row(Some(say!(ui, "play-computer-detail"))),
            row(Action::Friend, "play-friend", "friends").row(Some(say!(ui, "play-friend-detail"))),
        ];
        let offer = self.offers_lessons.then(|| {
            [
                row(Action::TakeLessons, "lessons-offer", "star")
                    .row(Some(say!(ui, "lessons-detail"))),
                row(Action::DeclineLessons, "lessons-decline", "close").row(None),
            ]
        });
        let sections = vec![
            ListSection::plain([banner(ui.settings.rules.kind(), ui)]),
            ListSection::plain(self.refusal.clone().map(ListRow::text)),
            ListSection::plain(resume.into_iter().chain(play)),
            ListSection::plain(offer.into_iter().flatten()),
            ListSection::plain([
                row(Action::Learn, "learn", "learn").row(None),
                row(Action::Games, "your-games", "games").row(None),
            ]),
        ];
        Sheet::list(say!(ui, "app-name"), sections, Vec::new()).toolbar(vec![
            row(Action::Settings, "settings", "settings"),
            row(Action::About, "about", "about"),
        ])
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Continue => {
                if let Some(entry) = self.unfinished.take() {
                    Play::reopen(&entry.name, cx);
                }
            }
            Action::Computer => cx.open(Setup::new(false, cx)),
            Action::Friend => cx.open(Setup::new(true, cx)),
            Action::TakeLessons => {
                cx.settings.lessons_offered = true;
                cx.open(Lessons::default());
            }
            Action::DeclineLessons => {
                (cx.settings.lessons_offered, self.offers_lessons) = (true, false);
                cx.announce(say!(cx, "lessons-declined"));
            }
            Action::Learn => cx.open(LearnMenu::default()),
            Action::Games => cx.open(Games::default()),
            Action::Settings => cx.open(SettingsPage),
            Action::About => cx.open(About),
        }
    }

    /// A first move, typed here, is the shortest way into a game.
    fn input(&mut self, input: BoardInput, cx: &mut Context) {
        let BoardInput::Typed(text) = input else { return };
        let mut game = Game::new(cx.settings.rules);
        let why = match text.parse().map(|mv| game.play(mv)) {
            Ok(Ok(())) => return Play::start(game, against_computer(Side::Prey, cx), cx),
            Ok(Err(reason)) => describe_illegal(cx, game.rules(), reason),
            Err(_) => say!(cx, "refused-unreadable"),
        };
        cx.announce(why.clone());
        self.refusal = Some(why);
    }

    fn reveal(&mut self, cx: &mut Context) {
        self.refusal = None;
        let latest = cx.store.game_names().into_iter().find_map(|name| Entry::read(name, cx));
        self.offers_lessons = latest.is_none() && !cx.settings.lessons_offered;
        self.unfinished = latest.filter(|entry| entry.game.result().is_none());
    }
}
