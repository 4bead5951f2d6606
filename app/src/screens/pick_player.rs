//! Every player's face, to choose one by.

use crate::model::Roster;
use crate::model::store::PlayerId;
use crate::runtime::{Content, Nav, Page, Part, Reply, Route, Screen, Session, Stage, Ui};
use crate::widgets::{banner_name, face_card};

pub(super) struct PickPlayer {
    pub chosen: Option<PlayerId>,
    pub allows_guest: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Pick(Option<PlayerId>),
    Add,
}

impl Screen for PickPlayer {
    type Action = Action;

    const NAME: &str = "faces";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let players = &ui.env.roster.players;
        let faces = players.iter().map(|player| {
            face_card(player, Action::Pick(Some(player.id)), ui)
                .chosen(self.chosen == Some(player.id))
        });
        let guest = (self.allows_guest).then(|| {
            ui.control(Action::Pick(None), say!(ui, "player-guest"))
                .card("face-guest")
                .chosen(self.chosen.is_none())
        });
        let add = (players.len() < Roster::MAX_PLAYERS)
            .then(|| ui.control(Action::Add, say!(ui, "player-add")).card("sign-add"));
        let stage = Stage::Banner(banner_name(ui.env.own_rules().kind(), ui.env));
        let page = Page::new(stage, vec![Part::grid(faces.chain(guest).chain(add))], Vec::new());
        Content::page(say!(ui, "player-who"), page, ui.env)
    }

    fn act(&mut self, action: Action, _: &mut Session) -> Nav {
        match action {
            Action::Pick(player) => Nav::Answer(Reply::Player(player)),
            Action::Add => Nav::Open(Route::Profile(None)),
        }
    }

    /// A player who has just been added is the one that was wanted.
    fn hear(&mut self, reply: Reply, _: &mut Session) -> Nav {
        if matches!(reply, Reply::Player(_)) { Nav::Answer(reply) } else { Nav::Stay }
    }
}
