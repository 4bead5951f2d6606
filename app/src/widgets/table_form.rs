//! The choices before a game that concern its table: who sits at it, the clocks, and touch-move.

use std::fmt::Debug;

use crate::api::{ListRow, ListSection};
use crate::model::{Friends, GameClock, Player, Settings};
use crate::runtime::{Env, Part, Ui};
use crate::text::{LONGEST_NAME, abridge, tidy};

const TURN_SECONDS: [Option<u16>; 4] = [None, Some(10), Some(30), Some(60)];
const MINUTES: [Option<u8>; 4] = [None, Some(3), Some(5), Some(10)];
const INCREMENTS: [u8; 3] = [0, 2, 5];
const HANDICAPS: [Option<u8>; 5] = [None, Some(1), Some(3), Some(5), Some(10)];
const USUAL_CLOCK: GameClock = GameClock { minutes: 5, increment_seconds: 2, second_minutes: None };

#[derive(Clone, Copy, Debug)]
pub(crate) enum TableAction {
    Name(usize),
    FaceToFace(bool),
    TurnSeconds(Option<u16>),
    Minutes(Option<u8>),
    Increment(u8),
    Handicap(Option<u8>),
    TouchMove,
    Help,
    Guard,
}

impl TableAction {
    /// A game has timed turns or a game clock, never both.
    pub fn apply(self, draft: &mut Settings) {
        let table = &mut draft.table;
        let clock = table.game_clock.unwrap_or(USUAL_CLOCK);
        match self {
            Self::Name(_) => {}
            Self::FaceToFace(facing) => draft.face_to_face = Some(facing),
            Self::TurnSeconds(seconds) => {
                table.turn_seconds = seconds;
                table.game_clock = table.game_clock.filter(|_| seconds.is_none());
            }
            Self::Minutes(minutes) => {
                table.game_clock = minutes.map(|minutes| GameClock { minutes, ..clock });
                table.turn_seconds = table.turn_seconds.filter(|_| minutes.is_none());
            }
            Self::Increment(increment_seconds) => {
                table.game_clock = Some(GameClock { increment_seconds, ..clock })
            }
            Self::Handicap(second_minutes) => {
                table.game_clock = Some(GameClock { second_minutes, ..clock })
            }
            Self::TouchMove => table.touch_move ^= true,
            Self::Help => draft.friends_want_help ^= true,
            Self::Guard => draft.guard ^= true,
        }
    }

    pub fn edit(self, text: &str, draft: &mut Settings) {
        if let Self::Name(seat) = self {
            draft.names[seat] = typed_name(text);
        }
    }
}

/// The rows of a screen whose own actions hold a [`TableAction`] by `wrap`.
pub(crate) struct TableForm<'a, A> {
    pub draft: &'a Settings,
    pub ui: &'a Ui<'a, A>,
    pub wrap: fn(TableAction) -> A,
}

impl<A: Debug> TableForm<'_, A> {
    /// A player has a name already, so only guests have these.
    pub fn name_fields(&self) -> Vec<ListRow> {
        let Self { draft, ui, wrap } = *self;
        let field = |seat: usize| {
            let (title, problem) =
                (say!(ui, "name-field", number = seat + 1), name_problem(draft, seat, ui.env));
            ui.field(wrap(TableAction::Name(seat)), title, &draft.names[seat], false, problem)
        };
        (0..2).filter(|&seat| seats(draft, ui.env)[seat].is_none()).map(field).collect()
    }

    /// Who sits in each seat. `choose` leads to the faces.
    pub fn seat_cards(&self, choose: fn(usize) -> A) -> Part {
        let Self { draft, ui, .. } = *self;
        Part::row([0, 1].map(|seat: usize| {
            let picture = seats(draft, ui.env)[seat].map_or("face-guest", Player::picture);
            let control = ui.control(choose(seat), say!(ui, "seat-choose", number = seat + 1));
            control.card(picture).caption(Some(abridge(&shown_name(draft, seat, ui.env))))
        }))
    }

    pub fn seating(&self) -> Part {
        let Self { draft, ui, wrap } = *self;
        let card = |(facing, id, picture): (bool, &str, &str)| {
            let card =
                ui.control(wrap(TableAction::FaceToFace(facing)), say!(ui, id)).card(picture);
            card.detail(say!(ui, &format!("{id}-detail")))
                .chosen(facing == sit_face_to_face(draft, ui.env))
        };
        let seatings =
            [(false, "pass-the-device", "sign-pass"), (true, "face-to-face", "sign-facing")];
        Part::ExplainedGrid(seatings.map(card).into())
    }

    /// The table rules that are in force, if any are.
    pub fn summary(&self) -> Option<String> {
        let table = self.draft.table;
        let rules = [
            table.turn_seconds.map(|count| say!(self.ui, "clock", count = count)),
            table
                .game_clock
                .map(|clock| say!(self.ui, "game-clock-minutes", count = clock.minutes)),
            table.touch_move.then(|| say!(self.ui, "touch-move")),
        ];
        rules.into_iter().flatten().reduce(|all, next| format!("{all} · {next}"))
    }

    pub fn table_section(&self, with_friend: bool) -> ListSection {
        let (draft, mut rows) = (self.draft, self.table_rules(with_friend));
        if with_friend {
            rows.push(self.switch(TableAction::Help, "friends-help", draft.friends_want_help));
        }
        if !with_friend || draft.friends_want_help {
            rows.push(self.switch(TableAction::Guard, "guard", draft.guard));
        }
        ListSection::titled(say!(self.ui, "table-rules"), rows)
    }

    fn switch(&self, action: TableAction, id: &str, on: bool) -> ListRow {
        let Self { ui, wrap, .. } = *self;
        ui.switch(wrap(action), say!(ui, id), Some(say!(ui, &format!("{id}-detail"))), on)
    }

    /// The clocks, and touch-move.
    pub fn table_rules(&self, has_handicap: bool) -> Vec<ListRow> {
        let Self { draft, ui, wrap } = *self;
        let turns = ui.choice(
            say!(ui, "timed-turns"),
            None,
            draft.table.turn_seconds,
            TURN_SECONDS,
            |seconds| {
                let label = seconds
                    .map_or_else(|| say!(ui, "off"), |count| say!(ui, "clock", count = count));
                (wrap(TableAction::TurnSeconds(seconds)), label)
            },
        );
        let mut rows = vec![turns];
        rows.extend(self.game_clock_rows(has_handicap));
        rows.push(self.switch(TableAction::TouchMove, "touch-move", draft.table.touch_move));
        rows
    }

    fn game_clock_rows(&self, has_handicap: bool) -> Vec<ListRow> {
        let Self { draft, ui, wrap } = *self;
        let title = say!(ui, "game-clock");
        let Some(clock) = draft.table.game_clock else {
            let start = ui.control(wrap(TableAction::Minutes(Some(USUAL_CLOCK.minutes))), title);
            return vec![start.icon("clock").key('w').row(Some(say!(ui, "game-clock-detail")))];
        };
        let mut rows = vec![ui.choice(title, None, Some(clock.minutes), MINUTES, |minutes| {
            let label = minutes.map_or_else(
                || say!(ui, "game-clock-none"),
                |count| say!(ui, "game-clock-minutes", count = count),
            );
            (wrap(TableAction::Minutes(minutes)), label)
        })];
        rows.push(ui.choice(
            say!(ui, "increment"),
            None,
            clock.increment_seconds,
            INCREMENTS,
            |count| {
                (wrap(TableAction::Increment(count)), say!(ui, "increment-seconds", count = count))
            },
        ));
        if has_handicap {
            let title = say!(ui, "handicap", name = shown_name(draft, 1, ui.env));
            let about = Some(say!(ui, "handicap-detail"));
            rows.push(ui.choice(title, about, clock.second_minutes, HANDICAPS, |minutes| {
                let label = match minutes {
                    Some(minutes) => {
                        say!(ui, "clock-minutes", minutes = minutes, tens = 0, ones = 0)
                    }
                    None => say!(ui, "handicap-none"),
                };
                (wrap(TableAction::Handicap(minutes)), label)
            }));
        }
        rows
    }
}

/// Until the players have chosen, a tablet lies between them and a phone changes hands.
pub(crate) fn sit_face_to_face(draft: &Settings, env: &Env) -> bool {
    draft.face_to_face.unwrap_or(env.window.is_tablet())
}

/// The player in each seat, or none for a guest. Where there are several, the current one has the first seat until
/// the seats are chosen.
pub(crate) fn seats<'a>(draft: &Settings, env: &'a Env) -> [Option<&'a Player>; 2] {
    let usual = [env.roster.has_several().then_some(env.roster.current), None];
    draft.seats.unwrap_or(usual).map(|id| env.roster.get(id?))
}

/// Empty for a guest who has given none.
fn given_name(draft: &Settings, seat: usize, env: &Env) -> String {
    tidy(
        &seats(draft, env)[seat]
            .map_or_else(|| draft.names[seat].clone(), |it| it.shown_name(&env.words)),
    )
}

fn shown_name(draft: &Settings, seat: usize, env: &Env) -> String {
    let given = Some(given_name(draft, seat, env)).filter(|name| !name.is_empty());
    given.unwrap_or_else(|| say!(env, "name-player", number = seat + 1))
}

/// Enough of `text` to show that it is too long, however much was pasted.
pub(crate) fn typed_name(text: &str) -> String {
    text.chars().take(25 * LONGEST_NAME).collect()
}

pub(crate) fn length_problem(name: &str, env: &Env) -> Option<String> {
    name.trim().chars().nth(LONGEST_NAME).map(|_| say!(env, "name-too-long", count = LONGEST_NAME))
}

/// The field for the name of a friend at another device.
pub(crate) fn friend_name_field<A: Debug>(action: A, name: &str, ui: &Ui<A>) -> ListRow {
    ui.field(action, say!(ui, "message-name-field"), name, false, length_problem(name, ui.env))
}

/// The field for the name that the player's links carry.
pub(crate) fn signature_field<A: Debug>(action: A, name: &str, ui: &Ui<A>) -> ListRow {
    ui.field(action, say!(ui, "message-signature-field"), name, false, length_problem(name, ui.env))
}

/// Why the name typed for `seat` will not do.
pub(crate) fn name_problem(draft: &Settings, seat: usize, env: &Env) -> Option<String> {
    let seated = seats(draft, env);
    if seated[seat].is_some() {
        return None;
    }
    let [own, other] = [seat, 1 - seat].map(|seat| shown_name(draft, seat, env).to_lowercase());
    length_problem(&draft.names[seat], env).or_else(|| {
        // Said once: under the later of the names that were typed.
        let is_later = seat == 1 && !draft.names[1].trim().is_empty()
            || draft.names[1 - seat].trim().is_empty()
            || seated[1 - seat].is_some();
        (own == other && is_later).then(|| say!(env, "names-alike"))
    })
}

/// The two people of a new match.
pub(crate) fn chosen_friends(draft: &Settings, match_id: u32, env: &Env) -> Friends {
    Friends {
        names: [0, 1].map(|seat| given_name(draft, seat, env)),
        players: seats(draft, env).map(|player| Some(player?.id)),
        tournament: None,
        first_plays: draft.side,
        face_to_face: sit_face_to_face(draft, env),
        help: draft.friends_want_help,
        wins: [0, 0],
        match_id,
    }
}
