//! Switching between the players of one device.

use super::{Action, Home};
use crate::model::Player;
use crate::model::store::PlayerId;
use crate::runtime::{Nav, Part, Route, Screen, Session, Ui};
use crate::widgets::face_card;

/// As many as fit in a line on a phone.
const MAX_FACES: usize = 5;

impl Home {
    /// Every player's face, or the first few and the way to the rest. Somebody who plays alone has no such row.
    pub(super) fn faces(ui: &Ui<Action>) -> Option<Part> {
        let roster = Some(&ui.env.roster).filter(|roster| roster.has_several())?;
        let are_many = roster.players.len() > MAX_FACES;
        let mut shown =
            Vec::from_iter(roster.players.iter().take(MAX_FACES - usize::from(are_many)));
        if !shown.contains(&roster.current()) {
            shown[MAX_FACES - 2] = roster.current();
        }
        let card = |player: &Player| {
            let is_current = player.id == roster.current;
            let card = face_card(player, Action::Player(player.id), ui).chosen(is_current);
            if is_current { card } else { card.caption(None) }
        };
        let all = are_many.then(|| {
            ui.control(Action::AllPlayers, say!(ui, "players-all"))
                .card("sign-players")
                .caption(None)
        });
        Some(Part::row(shown.into_iter().map(card).chain(all)))
    }

    pub(super) fn switch_to(&mut self, player: PlayerId, cx: &mut Session) -> Nav {
        cx.switch_to(player);
        self.reveal(cx);
        cx.effects.announce(say!(
            cx,
            "player-current",
            name = cx.env.roster.current().shown_name(cx.words())
        ));
        if cx.is_newcomer() { Nav::Open(Route::Welcome) } else { Nav::Stay }
    }
}
