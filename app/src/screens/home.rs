//! What to do now, and the way to everything else.

use baghchal_core::engine::Level;
use baghchal_core::rules::{Game, Side};

use crate::api::{Control, ListRow, ListSection};
use crate::board::thumbnail_name;
use crate::model::{Entry, Ladder, Medal, Progress, Series, Training};
use crate::runtime::{BoardInput, Content, Env, Nav, Route, Screen, Session, Ui};
use crate::text::{describe_illegal, describe_puzzle, first_game, level_name, rules_name};
use crate::widgets::{Challenge, banner, last_position};

/// A match that this many other games have followed is offered only in Your games.
const RECENT_GAMES: usize = 5;

#[derive(Default)]
pub(super) struct Home {
    /// The unfinished game that was played last.
    unfinished: Option<Entry>,
    /// The latest match between friends that waits for its next game.
    open_match: Option<Entry>,
    ladder: Ladder,
    progress: Progress,
    training: Training,
    /// Why the last typed move did not start a game.
    refusal: Option<String>,
    /// Neither the first launch's question nor a game against the computer has said which game the player plays.
    has_no_game_yet: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Continue,
    NextGame,
    NextOpponent,
    DailyPuzzle,
    Computer,
    Friend,
    Message,
    Climb,
    Learn,
    Games,
    Settings,
    About,
}

impl Home {
    fn next_opponent(&self, env: &Env) -> Challenge {
        let rules = if self.has_no_game_yet { first_game(&env.words) } else { env.settings.rules };
        let (side, last) = (env.settings.side, env.settings.level.clamp(1, Level::MAX.get()));
        Challenge { rules, side, level: self.ladder.suggestion(&rules, side, last).unwrap_or(last) }
    }

    fn opponent_row(&self, ui: &Ui<Action>) -> ListRow {
        let next @ Challenge { rules, side, level } = self.next_opponent(ui.env);
        let label = say!(ui, "next-opponent", name = level_name(level, ui.words()));
        let control = ui.control(Action::NextOpponent, label).key('n');
        let control = if self.unfinished.is_none() { control.primary() } else { control };
        let game =
            say!(ui, &rules => "results-as", game = rules_name(&rules, ui.words()), side = side);
        let facts = [Some(say!(ui, "level-number", level = level)), Some(game)];
        let detail = facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        control.pictured(next.picture(self.ladder.medal(&rules, side, level)), Some(detail))
    }

    fn puzzle_row(&self, ui: &Ui<Action>) -> ListRow {
        let today = ui.today();
        let puzzle = self.training.daily(today);
        let state = match self.progress.has_day(today) {
            true => say!(ui, "puzzle-daily-solved"),
            false => describe_puzzle(puzzle, ui.words()),
        };
        let detail = match self.progress.streak(today) {
            0 => state,
            count => format!("{state} · {}", say!(ui, "home-streak", count = count)),
        };
        let picture = thumbnail_name(puzzle.rules(), puzzle.position(), ui.env.shade());
        ui.control(Action::DailyPuzzle, say!(ui, "puzzle-daily"))
            .key('p')
            .pictured(picture, Some(detail))
    }

    fn climb_row(&self, ui: &Ui<Action>) -> ListRow {
        let Challenge { rules, side, .. } = self.next_opponent(ui.env);
        let [beaten, unaided] =
            [Medal::Beaten, Medal::Unaided].map(|least| self.ladder.count(&rules, side, least));
        let tally =
            say!(ui, "climb-tally", beaten = beaten, count = Level::MAX.get(), unaided = unaided);
        control(Action::Climb, "climb", "star", ui).key('l').row(Some(tally))
    }
}

fn control(action: Action, id: &str, icon: &str, ui: &Ui<Action>) -> Control {
    ui.control(action, say!(ui, id)).icon(icon)
}

impl Screen for Home {
    type Action = Action;

    const NAME: &str = "home";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let row = |action: Action, id: &str, icon: &str, detail: Option<&str>| {
            control(action, id, icon, ui).row(detail.map(|id| say!(ui, id)))
        };
        let resume = self.unfinished.as_ref().map(|entry| {
            let control = ui.control(Action::Continue, say!(ui, "continue")).primary();
            control.pictured(last_position(&entry.game, ui.env), Some(entry.summary(ui.words())))
        });
        let next_game = self.open_match.as_ref().map(|entry| {
            control(Action::NextGame, "match-continue", "rematch", ui)
                .key('m')
                .row(entry.game.describe_score(ui.words()))
        });
        let sections = vec![
            ListSection::plain([banner(self.next_opponent(ui.env).rules.kind(), ui.env)]),
            ListSection::plain(self.refusal.clone().map(ListRow::text)),
            ListSection::plain(
                resume
                    .into_iter()
                    .chain(next_game)
                    .chain([self.opponent_row(ui), self.puzzle_row(ui)]),
            ),
            ListSection::plain([
                row(Action::Computer, "play-computer", "computer", Some("play-computer-detail")),
                row(Action::Friend, "play-friend", "friends", Some("play-friend-detail")),
                control(Action::Message, "message-play", "share", ui)
                    .key('t')
                    .row(Some(say!(ui, "message-play-detail"))),
            ]),
            ListSection::plain([
                self.climb_row(ui),
                row(Action::Learn, "learn", "learn", None),
                row(Action::Games, "your-games", "games", None),
            ]),
        ];
        Content::list(say!(ui, "app-name"), sections, Vec::new()).toolbar(vec![
            control(Action::Settings, "settings", "settings", ui),
            control(Action::About, "about", "about", ui),
        ])
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        let (rules, next) = (cx.env.settings.rules, self.next_opponent(&cx.env));
        Nav::Open(match action {
            Action::Continue => match self.unfinished.take() {
                Some(entry) => Route::SavedGame(entry.name),
                None => return Nav::Stay,
            },
            Action::NextGame => match self.open_match.take().map(|entry| entry.game.next_game()) {
                Some((game, options)) => Route::NewGame(game, options),
                None => return Nav::Stay,
            },
            Action::NextOpponent => return next.start(cx),
            Action::DailyPuzzle => {
                Route::Exercise(Series::Daily(cx.env.day_of(cx.env.now.unix_ms)))
            }
            Action::Computer => Route::Setup { with_friend: false, rules },
            Action::Friend => Route::Setup { with_friend: true, rules },
            Action::Message => Route::Invite(rules),
            Action::Climb => Route::Climb(next.rules, next.side),
            Action::Learn => Route::Learn,
            Action::Games => Route::Games,
            Action::Settings => Route::Settings,
            Action::About => Route::About,
        })
    }

    /// A first move, typed here, is the shortest way into a game.
    fn input(&mut self, input: BoardInput, cx: &mut Session) -> Nav {
        let BoardInput::Typed(text) = input else { return Nav::Stay };
        let mut game = Game::new(cx.env.settings.rules);
        let why = match text.parse().map(|mv| game.play(mv)) {
            Ok(Ok(())) => {
                return Nav::Open(Route::NewGame(
                    game,
                    cx.env.settings.against_computer(Side::Prey),
                ));
            }
            Ok(Err(reason)) => describe_illegal(cx.words(), game.rules(), reason),
            Err(_) => say!(cx, "refused-unreadable"),
        };
        cx.effects.announce(why.clone());
        self.refusal = Some(why);
        Nav::Stay
    }

    fn reveal(&mut self, cx: &mut Session) {
        self.refusal = None;
        self.unfinished = Entry::all(&mut cx.store).find(|entry| entry.game.is_unfinished());
        self.open_match = Entry::all(&mut cx.store)
            .take(RECENT_GAMES)
            .find(|entry| entry.game.options.friends().is_some())
            .filter(|entry| entry.game.result().is_some());
        (self.ladder, self.progress) = (Ladder::load(&mut cx.store), Progress::load(&mut cx.store));
        self.training = Training::load(&mut cx.store);
        let is_solo = |entry: Entry| entry.game.options.is_computer(!entry.game.options.near());
        self.has_no_game_yet = !cx.env.settings.lessons_offered
            && self.ladder.games().is_empty()
            && !Entry::all(&mut cx.store).any(is_solo);
    }
}
