//! One round of a tournament: who meets whom, and how each pairing stands.

use super::wording::{current_round, describe_champions, describe_pairing, face, round_name};
use crate::api::AppDialog;
use crate::model::tournament::{Format, Outcome, Place, bye_in, pair_in};
use crate::model::{PairingId, Tournament};
use crate::runtime::{Card, Content, Nav, Page, Part, Route, Screen, Session, Stage, Ui};
use crate::text::abridge;
use crate::widgets::banner_name;

pub(in crate::screens) struct Overview {
    tournament: Tournament,
    /// The round that the organiser has turned to, in place of the current one.
    turned_to: Option<usize>,
    asks_to_delete: bool,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::screens) enum Action {
    Pairing([usize; 2]),
    Earlier,
    Later,
    PairNextRound,
    Chart,
    Entrants,
    AskToDelete,
    Delete,
    Keep,
}

impl Overview {
    pub fn new(tournament: Tournament) -> Self {
        Self { tournament, turned_to: None, asks_to_delete: false }
    }

    fn round(&self) -> usize {
        self.turned_to.map_or_else(
            || current_round(&self.tournament),
            |round| round.min(self.tournament.rounds().len() - 1),
        )
    }

    fn card(&self, pair: [usize; 2], ui: &Ui<Action>) -> Card {
        let (tournament, [first, second]) =
            (&self.tournament, pair.map(|it| abridge(&self.tournament.entrants[it].name)));
        let picture = match tournament.outcome(pair) {
            Outcome::Open => "sign-friends",
            Outcome::Won(winner, _) => face(tournament, winner, ui.env).unwrap_or("medal-gold"),
            Outcome::Void => "sign-flag",
        };
        let control = ui.control(
            Action::Pairing(pair),
            say!(ui, "pairing-title", first = first, second = second),
        );
        control.card(picture).detail(describe_pairing(tournament, pair, ui.words()))
    }

    /// Those that are open come first, so that the next to be entered is never far down.
    fn pairings(&self, ui: &Ui<Action>) -> Vec<Part> {
        let round = self.tournament.rounds().swap_remove(self.round());
        let mut pairs = Vec::from_iter(round.iter().filter_map(|&places| pair_in(places)));
        pairs.sort_by_cached_key(|&pair| {
            usize::from(self.tournament.outcome(pair) != Outcome::Open)
        });
        let mut parts =
            Vec::from_iter(pairs.into_iter().map(|pair| Part::Item(Box::new(self.card(pair, ui)))));
        let byes = Vec::from_iter(
            round.iter().filter_map(|&places| bye_in(places)).map(|it| self.tournament.name_of(it)),
        );
        parts.extend(
            (!byes.is_empty()).then(|| Part::Text(say!(ui, "round-byes", names = byes.join(", ")))),
        );
        let waits = round.iter().flatten().any(|&place| place == Place::Unknown);
        parts.extend(waits.then(|| Part::Text(say!(ui, "round-waits"))));
        parts
    }

    fn dialog(&self, ui: &Ui<Action>) -> AppDialog {
        let buttons = vec![
            ui.control(Action::Delete, say!(ui, "delete")).destructive(),
            ui.control(Action::Keep, say!(ui, "cancel")),
        ];
        AppDialog::new(
            say!(ui, "tournament-delete-question"),
            Some(say!(ui, "tournament-delete-detail")),
            buttons,
        )
    }
}

impl Screen for Overview {
    type Action = Action;

    const NAME: &str = "tournament";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let (tournament, round) = (&self.tournament, self.round());
        let champions = describe_champions(tournament, ui.words());
        let mut parts = Vec::from_iter(champions.clone().map(Part::Result));
        parts.push(Part::Heading(round_name(tournament, round, ui.words())));
        parts.extend(self.pairings(ui));
        let turn = |is_possible: bool, action: Action, id: &str, icon: &str, key: char| {
            ui.repeatable(ui.control_if(is_possible, action, say!(ui, id)))
                .key(key)
                .card(icon)
                .caption(None)
        };
        let chart = ui.control(
            Action::Chart,
            say!(
                ui,
                if tournament.format() == Format::Knockout {
                    "chart-bracket"
                } else {
                    "chart-table"
                }
            ),
        );
        let chart = if champions.is_some() { chart.primary() } else { chart };
        let pair_next = tournament.next_swiss_round().map(|_| {
            Part::buttons([ui
                .control(Action::PairNextRound, say!(ui, "round-pair-next"))
                .icon("play")
                .primary()
                .key('n')])
        });
        let turning = Part::row([
            turn(round > 0, Action::Earlier, "round-previous", "icon-previous", ','),
            chart.key('t').card(tournament.format().signs().1),
            turn(
                round + 1 < tournament.rounds().len(),
                Action::Later,
                "round-next",
                "icon-next",
                '.',
            ),
        ]);
        let stage = Stage::Banner(banner_name(tournament.rules.kind(), ui.env));
        let page = Page::new(stage, parts, pair_next.into_iter().chain([turning]).collect());
        Content::page(tournament.title(ui.words()), page, ui.env)
            .toolbar(vec![
                ui.control(Action::Entrants, say!(ui, "entrants")).icon("friends").key('p'),
                ui.control(Action::AskToDelete, say!(ui, "tournament-delete")).icon("trash"),
            ])
            .dialog(self.asks_to_delete.then(|| self.dialog(ui)))
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        let id = self.tournament.id;
        match action {
            Action::Pairing(pair) => return Nav::Replace(Route::Pairing(PairingId { id, pair })),
            Action::Earlier => self.turned_to = Some(self.round() - 1),
            Action::Later => self.turned_to = Some(self.round() + 1),
            Action::PairNextRound => {
                self.tournament.update(&mut cx.store, Tournament::pair_next_round);
                self.turned_to = None;
            }
            Action::Chart => return Nav::Open(Route::Chart(id)),
            Action::Entrants => return Nav::Open(Route::Entrants(id)),
            Action::AskToDelete | Action::Keep => self.asks_to_delete ^= true,
            Action::Delete if self.tournament.delete(&mut cx.store) => return Nav::Back,
            Action::Delete => cx.refuse(say!(cx, "file-failed")),
        }
        Nav::Stay
    }

    fn reveal(&mut self, cx: &mut Session) {
        self.tournament.reload(&mut cx.store);
    }
}
