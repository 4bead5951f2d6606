use super::RulesPage;
use super::variants::Variants;
use crate::app::context::Context;
use crate::app::page::{Page, Sheet};
use crate::app::play::{Friends, Opponent, Play, Terms};
use crate::app::presets::{GAMES, describe_variant, game_name, game_picture};
use crate::app::ui::Ui;
use crate::app::{ListRow, ListSection};
use crate::engine::Level;
use crate::rules::{Game, GameKind, Rules, Side};

/// In characters.
const LONGEST_NAME: usize = 40;
const TURN_SECONDS: [Option<u16>; 4] = [None, Some(10), Some(30), Some(60)];

/// The choices before a game. They are kept in the settings, to be offered again next time.
pub(in crate::app) struct Setup {
    with_friend: bool,
    /// As typed so far.
    names: [String; 2],
    /// A game to go on from, in place of a new one.
    begun: Option<Game>,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::app) enum Action {
    Game(GameKind),
    Variant,
    WithFriend(bool),
    Side(Side),
    Level(u8),
    Name(usize),
    FaceToFace(bool),
    TurnSeconds(Option<u16>),
    TouchMove,
    Help,
    Guard,
    Rules,
    Start,
}

/// The terms last chosen for a game against the computer, with the player on `side`.
pub(super) fn against_computer(side: Side, cx: &Context) -> Terms {
    let level = cx.settings.level.clamp(1, Level::MAX.get());
    Terms {
        opponent: Opponent::Computer { plays: !side, level },
        table: cx.settings.table,
        practice: false,
    }
}

impl Setup {
    pub fn new(with_friend: bool, cx: &Context) -> Self {
        Self { with_friend, names: cx.settings.names.clone(), begun: None }
    }

    /// Opens the choices for playing on from the end of `game`, as `side`.
    pub fn go_on_from(game: Game, side: Side, cx: &mut Context) {
        cx.settings.side = side;
        cx.open(Self { begun: Some(game), ..Self::new(false, cx) });
    }

    fn rules(&self, cx: &Context) -> Rules {
        self.begun.as_ref().map_or(cx.settings.rules, |game| *game.rules())
    }

    fn name_is_too_long(&self, seat: usize) -> bool {
        self.with_friend && self.names[seat].trim().chars().nth(LONGEST_NAME).is_some()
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
        let rules = ui.settings.rules;
        let games = GAMES.map(|kind| {
            let detail = say!(ui, &format!("game-{kind}-detail"));
            ui.control(Action::Game(kind), game_name(&Rules::new(kind), ui)).alternative(
                Some(game_picture(kind)),
                detail,
                kind == rules.kind(),
            )
        });
        let (name, detail) = describe_variant(&rules, ui);
        let variant =
            ui.control(Action::Variant, say!(ui, "variant-chosen", name = name)).icon("edit");
        ListSection::plain(games.into_iter().chain([variant.row(Some(detail))]))
    }

    fn side_choice(&self, title: String, detail: Option<String>, ui: &Ui<Action>) -> ListRow {
        let rules = self.rules(ui);
        ui.choice(title, detail, ui.settings.side, [Side::Prey, Side::Tigers], |side| {
            (Action::Side(side), say!(ui, &rules => "side-name", side = side))
        })
    }

    fn computer_rows(&self, ui: &Ui<Action>) -> Vec<ListRow> {
        let level = ui.settings.level.clamp(1, Level::MAX.get());
        let aim = say!(ui, &self.rules(ui) => "side-aim", side = ui.settings.side, count = self.rules(ui).captures());
        let about_level = say!(ui, &format!("level-{level}"));
        vec![
            self.side_choice(say!(ui, "you-play"), Some(aim), ui),
            ui.choice(say!(ui, "level"), Some(about_level), level, 1..=Level::MAX.get(), |level| {
                (Action::Level(level), ui.words.number(level))
            }),
        ]
    }

    fn friend_rows(&self, ui: &Ui<Action>) -> Vec<ListRow> {
        let name_field = |seat: usize| {
            let problem = self
                .name_is_too_long(seat)
                .then(|| say!(ui, "name-too-long", count = LONGEST_NAME));
            let title = say!(ui, "name-field", number = seat + 1);
            ui.field(Action::Name(seat), title, &self.names[seat], false, problem)
        };
        let advice =
            (self.rules(ui).kind() == GameKind::LenChoa).then(|| say!(ui, "newcomer-takes-fish"));
        let seating = |facing: bool| if facing { "face-to-face" } else { "pass-the-device" };
        let facing = ui.settings.face_to_face;
        let about_seating = say!(ui, &format!("{}-detail", seating(facing)));
        vec![
            name_field(0),
            name_field(1),
            self.side_choice(say!(ui, "first-player-plays"), advice, ui),
            ui.choice(say!(ui, "seating"), Some(about_seating), facing, [false, true], |facing| {
                (Action::FaceToFace(facing), say!(ui, seating(facing)))
            }),
        ]
    }

    fn table_section(&self, ui: &Ui<Action>) -> ListSection {
        let switch = |action: Action, id: &str, on: bool| {
            ui.switch(action, say!(ui, id), Some(say!(ui, &format!("{id}-detail"))), on)
        };
        let table = ui.settings.table;
        let mut rows = vec![
            ui.choice(say!(ui, "timed-turns"), None, table.turn_seconds, TURN_SECONDS, |seconds| {
                let label = seconds
                    .map_or_else(|| say!(ui, "off"), |count| say!(ui, "clock", count = count));
                (Action::TurnSeconds(seconds), label)
            }),
            switch(Action::TouchMove, "touch-move", table.touch_move),
        ];
        if self.with_friend {
            rows.push(switch(Action::Help, "friends-help", ui.settings.friends_want_help));
        }
        if !self.with_friend || ui.settings.friends_want_help {
            rows.push(switch(Action::Guard, "guard", ui.settings.guard));
        }
        ListSection::titled(say!(ui, "table-rules"), rows)
    }

    fn start(&self, cx: &mut Context) {
        let mut terms = against_computer(cx.settings.side, cx);
        if self.with_friend {
            cx.settings.names = self.names.each_ref().map(|name| tidy(name));
            terms.opponent = Opponent::Friend(Friends {
                names: cx.settings.names.clone(),
                first_plays: cx.settings.side,
                face_to_face: cx.settings.face_to_face,
                help: cx.settings.friends_want_help,
                wins: [0, 0],
            });
        }
        terms.practice = self.begun.is_some();
        Play::start(self.begun.clone().unwrap_or_else(|| Game::new(cx.settings.rules)), terms, cx);
    }
}

/// A name on one line, with nothing in it that a terminal would obey.
pub(in crate::app) fn tidy(name: &str) -> String {
    let words = name.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

impl Page for Setup {
    type Action = Action;

    const NAME: &str = "setup";

    fn show(&self, ui: &Ui<Action>) -> Sheet {
        let players = if self.with_friend { self.friend_rows(ui) } else { self.computer_rows(ui) };
        let sections =
            vec![self.game_section(ui), ListSection::plain(players), self.table_section(ui)];
        let title = match (&self.begun, self.with_friend) {
            (Some(_), _) => "play-from-here",
            (None, true) => "play-friend",
            (None, false) => "play-computer",
        };
        let ready = !self.name_is_too_long(0) && !self.name_is_too_long(1);
        let start =
            ui.control_if(ready, Action::Start, say!(ui, "start")).icon("play").primary().key('s');
        Sheet::list(say!(ui, title), sections, vec![start])
            .toolbar(vec![ui.control(Action::Rules, say!(ui, "rules")).icon("rules").key('i')])
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let settings = &mut cx.settings;
        match action {
            Action::Game(kind) if kind != settings.rules.kind() => {
                settings.rules = Rules::new(kind)
            }
            Action::Game(_) | Action::Name(_) => {}
            Action::Variant => cx.open(Variants),
            Action::WithFriend(with_friend) => self.with_friend = with_friend,
            Action::Side(side) => settings.side = side,
            Action::Level(level) => settings.level = level,
            Action::FaceToFace(facing) => settings.face_to_face = facing,
            Action::TurnSeconds(seconds) => settings.table.turn_seconds = seconds,
            Action::TouchMove => settings.table.touch_move ^= true,
            Action::Help => settings.friends_want_help ^= true,
            Action::Guard => settings.guard ^= true,
            Action::Rules => cx.open(RulesPage::new(self.rules(cx), cx.settings.table)),
            Action::Start => self.start(cx),
        }
    }

    fn edit(&mut self, field: Action, text: String, _: &mut Context) {
        if let Action::Name(seat) = field {
            // Enough to show that it is too long, however much was pasted.
            self.names[seat] = text.chars().take(25 * LONGEST_NAME).collect();
        }
    }
}
