//! Two entrants' games: to play on this device, or to enter or correct the results from a real board.

use baghchal_core::rules::{Game, Side};

use super::wording::{describe_pairing, next_game};
use crate::model::store::Store;
use crate::model::tournament::{Outcome, Score};
use crate::model::{PairingId, Tournament};
use crate::runtime::{Content, Nav, Page, Part, Route, Screen, Session, Stage, Stepper, Ui};
use crate::text::{abridge, piece_name};
use crate::widgets::{banner_name, sit_face_to_face};

/// It takes the place of the tournament's screen and gives it back, so that a game can lead here from anywhere.
pub(in crate::screens) struct PairingScreen {
    tournament: Tournament,
    pair: [usize; 2],
    /// The one that is shown, from 0.
    game: usize,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::screens) enum Action {
    Show(usize),
    Winner(Option<Side>),
    Fewer,
    More,
    Clear,
    Play,
    GoOn(usize),
    Done,
}

impl PairingScreen {
    pub fn open(PairingId { id, pair }: PairingId, store: &mut Store) -> Option<Self> {
        let tournament = Tournament::load(id, store)
            .filter(|it| pair[0] < pair[1] && pair[1] < it.entrants.len())?;
        let game = next_game(&tournament, pair).unwrap_or(tournament.games_needed(pair) - 1);
        Some(Self { tournament, pair, game })
    }

    fn score(&self) -> Option<Score> {
        self.tournament.score(self.pair, self.game)
    }

    fn name_of(&self, side: Side, game: usize) -> String {
        let entrant = self.tournament.sides(self.pair, game)[usize::from(side == Side::Tigers)];
        abridge(&self.tournament.entrants[entrant].name)
    }

    fn picture(&self, winner: Option<Side>) -> &'static str {
        winner.map_or("sign-draw", |side| piece_name(&self.tournament.rules, side))
    }

    fn tabs(&self, ui: &Ui<Action>) -> Part {
        Part::row((0..self.tournament.games_needed(self.pair)).map(|game| {
            let label = if game < 2 {
                say!(ui, "pairing-game", number = game + 1)
            } else {
                say!(ui, "pairing-decider")
            };
            let picture = if self.tournament.score(self.pair, game).is_some() {
                "icon-check"
            } else {
                "icon-edit"
            };
            ui.control(Action::Show(game), label).card(picture).chosen(game == self.game)
        }))
    }

    fn results(&self, ui: &Ui<Action>) -> Part {
        let cards = [Some(Side::Prey), None, Some(Side::Tigers)].map(|winner| {
            let name = winner.map(|side| self.name_of(side, self.game));
            let label = name.as_ref().map_or_else(
                || say!(ui, "result-draw"),
                |name| say!(ui, "pairing-winner", name = name),
            );
            let card = ui.control(Action::Winner(winner), label).card(self.picture(winner));
            card.chosen(self.score().is_some_and(|score| score.winner == winner))
        });
        Part::Grid { title: Some(say!(ui, "pairing-enter")), cards: cards.into() }
    }

    /// The tigers' win is all the captures that there are, and in the third game they do not count.
    fn captures(&self, ui: &Ui<Action>) -> Option<Part> {
        let captures = self
            .score()
            .filter(|score| score.winner != Some(Side::Tigers) && self.game < 2)?
            .captures;
        let button = |is_possible: bool, action: Action, id: &str, icon: &str| {
            ui.repeatable(ui.control_if(is_possible, action, say!(ui, id))).icon(icon)
        };
        Some(Part::Stepper(Box::new(Stepper {
            title: say!(ui, "pairing-captures", name = self.name_of(Side::Tigers, self.game)),
            value: ui.words().number(captures),
            buttons: [
                button(captures > 0, Action::Fewer, "stepper-less", "minus"),
                button(
                    captures + 1 < self.tournament.rules.captures(),
                    Action::More,
                    "stepper-more",
                    "plus",
                ),
            ],
        })))
    }

    fn set_score(&mut self, score: Option<Score>, cx: &mut Session) {
        let (pair, game) = (self.pair, self.game);
        self.tournament.update(&mut cx.store, |it| it.set_score(pair, game, score));
        let count = self.score().map(|score| cx.words().number(score.captures));
        let captures = count.map(|count| format!("{}: {count}.", say!(cx, "table-captures")));
        captures
            .into_iter()
            .chain([describe_pairing(&self.tournament, pair, cx.words())])
            .for_each(|it| cx.effects.announce(it));
    }

    fn play(&mut self, cx: &mut Session) -> Nav {
        let (pair, game) = (self.pair, self.game);
        if let Some(entry) = self.tournament.saved_game(pair, game, &mut cx.store) {
            return Nav::Open(Route::SavedGame(entry.name));
        }
        let (match_id, face_to_face) =
            (cx.random_id(), sit_face_to_face(&cx.env.settings, &cx.env));
        let options = self
            .tournament
            .update(&mut cx.store, |it| it.begin_game(pair, game, match_id, face_to_face));
        Nav::Open(Route::NewGame(Game::new(self.tournament.rules), options))
    }
}

impl Screen for PairingScreen {
    type Action = Action;

    const NAME: &str = "pairing";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let (tournament, rules) = (&self.tournament, &self.tournament.rules);
        let state = describe_pairing(tournament, self.pair, ui.words());
        let [prey, tigers] = [Side::Prey, Side::Tigers].map(|side| self.name_of(side, self.game));
        let mut parts = vec![
            if tournament.outcome(self.pair) == Outcome::Open {
                Part::Heading(state)
            } else {
                Part::Result(state)
            },
            self.tabs(ui),
            Part::Text(say!(ui, rules => "pairing-sides", first = prey, second = tigers)),
            self.results(ui),
        ];
        parts.extend(self.captures(ui));
        parts.push(Part::Text(
            say!(ui, rules => if self.game < 2 { "pairing-rule" } else { "pairing-decider-rule" }),
        ));
        let next = match (self.score(), next_game(tournament, self.pair)) {
            (None, _) => ui.control(Action::Play, say!(ui, "pairing-play")).icon("play").key('p'),
            (_, Some(game)) => {
                ui.control(Action::GoOn(game), say!(ui, "pairing-go-on")).icon("onward").key('n')
            }
            (_, None) => ui.control(Action::Done, say!(ui, "done")).icon("check").key('n'),
        };
        let page = Page::new(
            Stage::Banner(banner_name(rules.kind(), ui.env)),
            parts,
            vec![Part::buttons([next.primary()])],
        );
        let [first, second] = self.pair.map(|entrant| abridge(&tournament.entrants[entrant].name));
        let clear = ui
            .control_if(self.score().is_some(), Action::Clear, say!(ui, "pairing-clear"))
            .icon("eraser");
        Content::page(say!(ui, "pairing-title", first = first, second = second), page, ui.env)
            .toolbar(vec![clear])
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        let kept = self.score().filter(|score| score.winner != Some(Side::Tigers));
        let stepped = |step: i8| {
            kept.map(|it| Score { captures: it.captures.saturating_add_signed(step), ..it })
        };
        match action {
            Action::Show(game) | Action::GoOn(game) => self.game = game,
            Action::Winner(winner) => self
                .set_score(Some(Score { winner, captures: kept.map_or(0, |it| it.captures) }), cx),
            Action::Fewer => self.set_score(stepped(-1), cx),
            Action::More => self.set_score(stepped(1), cx),
            Action::Clear => self.set_score(None, cx),
            Action::Play => return self.play(cx),
            Action::Done => return self.back(cx),
        }
        Nav::Stay
    }

    fn back(&mut self, cx: &mut Session) -> Nav {
        let id = self.tournament.id;
        Tournament::load(id, &mut cx.store)
            .map_or(Nav::Back, |_| Nav::Replace(Route::Tournament(id)))
    }

    fn reveal(&mut self, cx: &mut Session) {
        self.tournament.reload(&mut cx.store);
        self.tournament.forget_abandoned(self.pair, &mut cx.store);
    }
}
