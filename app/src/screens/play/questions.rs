//! The dialogs of a game.

use baghchal_core::rules::Side;

use super::{Action, Play, Request};
use crate::api::{AppDialog, Control};
use crate::runtime::Ui;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    /// With the seat that opened it, where each player has their own.
    Menu(Option<Side>),
    /// Which of two people at one device makes this request.
    Who(Request),
    Resign(Side),
    /// To an opponent who is not at the device, and may end the game by agreeing.
    OfferDraw(Side),
}

impl Play {
    pub(super) fn dialog(&self, ui: &Ui<Action>) -> Option<AppDialog> {
        let (question, options) = (self.question?, &self.state.options);
        let commit = |request: Request, side: Side, label: String| {
            let control = ui.control(Action::CarryOut(request, side), label);
            if request == Request::Resign { control.destructive() } else { control }
        };
        let (title, text, mut buttons, way_out, asked) = match question {
            Question::Menu(seat) => {
                let title = seat
                    .map_or_else(|| say!(ui, "this-game"), |side| options.name(side, ui.words()));
                (title, None, self.menu(seat, ui), "cancel", seat)
            }
            Question::Who(request) => {
                let (title, label) = match request {
                    Request::Resign => ("who-resigns", "resign-named"),
                    Request::Draw => ("who-offers-draw", "offer-draw-named"),
                    Request::TakeBack => ("who-takes-back", "take-back-named"),
                };
                let named = |side: Side| {
                    commit(request, side, say!(ui, label, name = options.name(side, ui.words())))
                };
                let buttons = self.who_may(request, None).into_iter().map(named).collect();
                (say!(ui, title), None, buttons, "play-on", None)
            }
            Question::Resign(side) => {
                let text = say!(ui, self.state.game.rules() => "resign-detail", side = !side);
                let resign = commit(Request::Resign, side, say!(ui, "resign"));
                (say!(ui, "resign-question"), Some(text), vec![resign], "play-on", Some(side))
            }
            Question::OfferDraw(side) => {
                let offer = commit(Request::Draw, side, say!(ui, "offer-draw"));
                let text = say!(ui, "offer-draw-detail");
                (say!(ui, "offer-draw-question"), Some(text), vec![offer], "play-on", None)
            }
        };
        buttons.push(ui.control(Action::Dismiss, say!(ui, way_out)));
        let upside_down = asked.is_some_and(|side| options.is_across(side));
        Some(AppDialog { upside_down, ..AppDialog::new(title, text, buttons) })
    }

    fn menu(&self, seat: Option<Side>, ui: &Ui<Action>) -> Vec<Control> {
        let may = |request: Request| !self.who_may(request, seat).is_empty();
        // A seat has no room for Redo among its buttons.
        let may_redo = self.state.can_redo() && seat == Some(self.state.turn());
        // A game that the friend cannot know of is dropped when its screen closes.
        let may_name = self.state.exchange.is_some_and(|exchange| !exchange.is_unused());
        let has_link = self.state.exchange.is_some_and(|it| it.outgoing.is_some() && it.sent)
            && !ui.env.is_text_only;
        let items = [
            (may(Request::Draw), Action::Request(Request::Draw), "offer-draw", "draw"),
            (may(Request::Resign), Action::Request(Request::Resign), "resign", "flag"),
            (may_redo, Action::Redo, "redo", "redo"),
            (self.state.exchange.is_some(), Action::Paste, "message-paste", "paste"),
            (has_link, Action::Code, "qr-code", "qr"),
            (may_name, Action::NameFriend, "message-name", "edit"),
            (true, Action::Share, "share", "share"),
            (true, Action::Settings, "settings", "settings"),
        ];
        let offered = items.into_iter().filter(|(is_offered, ..)| *is_offered);
        let controls = offered
            .map(|(_, action, id, icon)| ui.control(action.at(seat), say!(ui, id)).icon(icon));
        self.withdrawal(seat, ui).map(|it| it.icon("close")).into_iter().chain(controls).collect()
    }
}
