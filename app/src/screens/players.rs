//! Everyone who plays on this device.

use crate::api::{ListRow, ListSection};
use crate::model::store::PlayerId;
use crate::model::{Player, Roster};
use crate::runtime::{Content, Nav, Route, Screen, Session, Ui};

pub(super) struct Players;

/// Opens this player, or a new one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Open(Option<PlayerId>);

impl Screen for Players {
    type Action = Open;

    const NAME: &str = "players";

    fn show(&self, ui: &Ui<Open>) -> Content {
        let roster = &ui.env.roster;
        let row = |player: &Player| {
            let detail = (player.id == roster.current).then(|| say!(ui, "player-now"));
            ui.control(Open(Some(player.id)), player.shown_name(ui.words()))
                .pictured(player.picture(), detail)
        };
        let add = ui.control_if(
            roster.players.len() < Roster::MAX_PLAYERS,
            Open(None),
            say!(ui, "player-add"),
        );
        let sections = vec![
            ListSection::plain(roster.players.iter().map(row)),
            ListSection::plain([ListRow::text(say!(ui, "players-about"))]),
        ];
        Content::list(say!(ui, "players"), sections, vec![add.icon("plus").primary().key('n')])
    }

    fn act(&mut self, Open(player): Open, _: &mut Session) -> Nav {
        Nav::Open(Route::Profile(player))
    }
}
