use baghchal_core::engine::Level;
use baghchal_core::rules::{Game, GameKind, Rules, Side};

use crate::api::{ListRow, ListSection};
use crate::model::{Correspondent, FriendChoice, Opponent, SetupDraft, TableRules};
use crate::runtime::{Content, Nav, Route, Screen, Session, Ui};
use crate::text::{
    GAMES, describe_level, describe_variant, game_name, game_picture, level_picture, level_title,
    tidy,
};
use crate::widgets::{
    Challenge, TableAction, TableForm, chosen_friends, friend_name_field, is_name_too_long,
    name_problem, typed_name,
};

/// The choices before a game.
pub(super) struct Setup {
    with_friend: bool,
    /// The choices so far, with the names as typed. Start saves them, to be offered again next time.
    draft: SetupDraft,
    /// The levels are listed with their faces.
    lists_levels: bool,
    /// A game to go on from, in place of a new one.
    begun: Option<Game>,
    /// The friend is at another device.
    by_message: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Game(GameKind),
    Variant,
    WithFriend(bool),
    Side(Side),
    Level(u8),
    ListLevels,
    Table(TableAction),
    Correspondent,
    Paste,
    Rules,
    Start,
}

impl Setup {
    pub fn new(with_friend: bool, rules: Rules, cx: &mut Session) -> Self {
        let earlier = cx.setup_draft.take();
        let offered =
            if with_friend { cx.env.settings.for_friends() } else { cx.env.settings.clone() };
        let mut draft = SetupDraft::new(&offered, earlier);
        if rules != cx.env.settings.rules {
            draft.choose_rules(rules);
        }
        Self { with_friend, draft, lists_levels: false, begun: None, by_message: false }
    }

    pub fn by_message(rules: Rules, cx: &mut Session) -> Self {
        Self { with_friend: false, by_message: true, ..Self::new(true, rules, cx) }
    }

    /// The choices for playing on from the end of `game`, as `side`.
    pub fn go_on_from(game: Game, side: Side, cx: &mut Session) -> Self {
        let mut setup = Self::new(false, cx.env.settings.rules, cx);
        (setup.draft.choices.side, setup.begun) = (side, Some(game));
        setup
    }

    fn rules(&self) -> Rules {
        self.begun.as_ref().map_or(self.draft.choices.rules, |game| *game.rules())
    }

    fn game_section(&self, ui: &Ui<Action>) -> ListSection {
        if self.begun.is_some() {
            let label = |friend: bool| {
                say!(ui, if friend { "opponent-friend" } else { "opponent-computer" })
            };
            let option = |friend: bool| (Action::WithFriend(friend), label(friend));
            return ListSection::plain([ui.choice(
                say!(ui, "opponent"),
                None,
                self.with_friend,
                [false, true],
                option,
            )]);
        }
        let rules = self.draft.choices.rules;
        let games = GAMES.map(|kind| {
            let detail = say!(ui, &format!("game-{kind}-detail"));
            let game = ui.control(Action::Game(kind), game_name(&Rules::new(kind), ui.words()));
            game.alternative(Some(game_picture(kind)), detail, kind == rules.kind())
        });
        let (name, detail) = describe_variant(&rules, ui.words());
        let variant =
            ui.control(Action::Variant, say!(ui, "variant-chosen", name = name)).icon("edit");
        ListSection::plain(games.into_iter().chain([variant.row(Some(detail))]))
    }

    fn side_choice(&self, ui: &Ui<Action>) -> ListRow {
        let (rules, side) = (self.rules(), self.draft.choices.side);
        let aim = say!(ui, &rules => "side-aim", side = side, count = rules.captures());
        ui.choice(say!(ui, "you-play"), Some(aim), side, [Side::Prey, Side::Tigers], |side| {
            (Action::Side(side), say!(ui, &rules => "side-name", side = side))
        })
    }

    fn computer_rows(&self, ui: &Ui<Action>) -> Vec<ListRow> {
        let (rules, side) = (self.rules(), self.draft.choices.side);
        let chosen = self.draft.choices.level.clamp(1, Level::MAX.get());
        let mut rows = vec![self.side_choice(ui)];
        // A practice game has no goal.
        let about = |level: u8| match self.begun {
            Some(_) => describe_level(level, ui.words()),
            None => Challenge { rules, side, level }.describe(ui.words()),
        };
        let levels = 1..=Level::MAX.get();
        if self.lists_levels {
            rows.extend(levels.map(|level| {
                let control = ui.control(Action::Level(level), level_title(level, ui.words()));
                control.alternative(Some(level_picture(level)), about(level), level == chosen)
            }));
        } else {
            let face = ui.control(Action::ListLevels, level_title(chosen, ui.words())).key('l');
            rows.push(face.pictured(level_picture(chosen), Some(about(chosen))));
            rows.push(ui.choice(say!(ui, "level"), None, chosen, levels, |level| {
                (Action::Level(level), ui.env.words.number(level))
            }));
        }
        rows
    }

    fn sections(&self, ui: &Ui<Action>) -> Vec<ListSection> {
        if self.by_message {
            let name = &self.draft.correspondent;
            let paste = ui.control(Action::Paste, say!(ui, "message-paste")).icon("paste").key('p');
            let players =
                [self.side_choice(ui), friend_name_field(Action::Correspondent, name, ui)];
            return vec![
                ListSection::plain([ListRow::text(say!(ui, "message-about")), paste.row(None)]),
                self.game_section(ui),
                ListSection::plain(players),
            ];
        }
        let table = TableForm { draft: &self.draft.choices, ui, wrap: Action::Table };
        let players = if self.with_friend {
            table.friend_rows(&self.rules())
        } else {
            self.computer_rows(ui)
        };
        vec![
            self.game_section(ui),
            ListSection::plain(players),
            table.table_section(self.with_friend),
        ]
    }

    fn start(&mut self, cx: &mut Session) -> Nav {
        let mut draft = self.draft.choices.clone();
        let mut options = draft.against_computer(draft.side);
        if self.with_friend {
            let friends = chosen_friends(&draft, cx.random.u32(1..), &cx.env);
            draft.names = friends.names.clone();
            options.opponent = Opponent::Friend(friends);
        } else {
            draft.names = cx.env.settings.names.clone();
        }
        if self.by_message {
            let name = &std::mem::take(&mut self.draft.correspondent);
            // The calendar tells apart the games of two runs that were given the same seed.
            let series = cx.random.u32(..) ^ cx.env.now.unix_ms as u32;
            options = Correspondent::new(tidy(name), !draft.side, series).options();
        }
        options.practice = self.begun.is_some();
        let game = self.begun.clone().unwrap_or_else(|| Game::new(draft.rules));
        let has_friend = self.with_friend || self.by_message;
        if has_friend && !options.practice {
            draft.with_friend = Some(FriendChoice { rules: draft.rules, side: draft.side });
        }
        // Only a game that counts in the climb moves it.
        if has_friend || options.practice {
            let saved = &cx.env.settings;
            (draft.rules, draft.side, draft.level) = (saved.rules, saved.side, saved.level);
        }
        cx.change_settings(|settings| *settings = draft);
        Nav::FromHome(Route::NewGame(game, options))
    }
}

impl Screen for Setup {
    type Action = Action;

    const NAME: &str = "setup";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let sections = self.sections(ui);
        let title = match (&self.begun, self.with_friend) {
            (Some(_), _) => "play-from-here",
            _ if self.by_message => "message-play",
            (None, true) => "play-friend",
            (None, false) => "play-computer",
        };
        let ready = !self.with_friend
            || (0..2).all(|seat| name_problem(&self.draft.choices, seat, ui.env).is_none());
        let ready = ready && !(self.by_message && is_name_too_long(&self.draft.correspondent));
        let start =
            ui.control_if(ready, Action::Start, say!(ui, "start")).icon("play").primary().key('s');
        Content::list(say!(ui, title), sections, vec![start])
            .toolbar(vec![ui.control(Action::Rules, say!(ui, "rules")).icon("rules").key('i')])
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        let settings = &mut self.draft.choices;
        match action {
            Action::Game(kind) => self.draft.choose_game(kind),
            Action::Variant => return Nav::Open(Route::Variants(settings.rules)),
            Action::WithFriend(with_friend) => self.with_friend = with_friend,
            Action::Side(side) => settings.side = side,
            Action::Level(level) => (settings.level, self.lists_levels) = (level, false),
            Action::ListLevels => self.lists_levels = true,
            Action::Table(action) => action.apply(settings),
            Action::Correspondent => {}
            Action::Paste => return Nav::Open(Route::Paste),
            Action::Rules => {
                let table = if self.by_message { TableRules::default() } else { settings.table };
                return Nav::Open(Route::Rules(self.rules(), table));
            }
            Action::Start => return self.start(cx),
        }
        Nav::Stay
    }

    fn rules_picked(&mut self, rules: Rules, _: &mut Session) {
        self.draft.choose_rules(rules);
    }

    fn close(&mut self, cx: &mut Session) {
        if self.begun.is_some() {
            self.draft.choices.side = cx.env.settings.side;
        }
        cx.setup_draft = Some(self.draft.clone());
    }

    fn edit(&mut self, field: Action, text: String, _: &mut Session) {
        match field {
            Action::Table(field) => field.edit(&text, &mut self.draft.choices),
            Action::Correspondent => self.draft.correspondent = typed_name(&text),
            _ => {}
        }
    }
}
