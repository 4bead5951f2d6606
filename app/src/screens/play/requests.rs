//! Resigning, and asking for a draw or a take-back. Each is done in one player's name, never guessed
//! from whose turn it is.

use baghchal_core::rules::Side;

use super::{Action, Play, Question};
use crate::api::Control;
use crate::model::{Decision, GameState, Offer};
use crate::runtime::{Env, Session, Ui};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Resign,
    Draw,
    TakeBack,
}

impl Play {
    /// The players who may make `request` now, the one to move first. `presser` narrows them to one.
    pub(super) fn who_may(&self, request: Request, presser: Option<Side>) -> Vec<Side> {
        let state = &self.state;
        let may = |&side: &Side| match request {
            _ if !state.options.plays_here(side) || presser == Some(!side) => false,
            // Else one person at a shared device could answer an offer, or sweep it away, by making another.
            Request::TakeBack if state.offer.is_some() && state.options.plays_here(!side) => false,
            Request::TakeBack => state.can_take_back(side),
            _ if state.is_over() => false,
            Request::Draw => !state.is_computers_turn() && state.offer.is_none(),
            Request::Resign => true,
        };
        [state.turn(), !state.turn()].into_iter().filter(may).collect()
    }

    /// Takes the first press: asks who it was where that is not known, and asks twice before an ending.
    pub(super) fn request(&mut self, request: Request, presser: Option<Side>, cx: &mut Session) {
        match (request, &self.who_may(request, presser)[..]) {
            (_, []) => {}
            (Request::Resign, &[side]) => self.question = Some(Question::Resign(side)),
            (Request::Draw, &[side]) if !self.state.options.plays_here(!side) => {
                self.question = Some(Question::OfferDraw(side));
            }
            (_, &[side]) => self.carry_out(request, side, cx),
            _ => self.question = Some(Question::Who(request)),
        }
    }

    pub(super) fn carry_out(&mut self, request: Request, side: Side, cx: &mut Session) {
        let faces_computer = self.state.options.is_computer(!side);
        match request {
            Request::Resign => self.decide(Decision::Resigned(side), cx),
            Request::Draw if faces_computer => self.weigh_draw(true, cx),
            Request::Draw => self.make_offer(Offer::Draw(side), cx),
            Request::TakeBack if !self.state.options.plays_here(!side) => self.take_back(side, cx),
            Request::TakeBack => self.make_offer(Offer::TakeBack(side), cx),
        }
    }

    pub(super) fn make_offer(&mut self, offer: Offer, cx: &mut Session) {
        self.state.make_offer(offer);
        self.save(cx);
        self.describe_offer(None, &cx.env).into_iter().for_each(|text| cx.effects.announce(text));
    }

    pub(super) fn agree(&mut self, cx: &mut Session) {
        match self.state.offer {
            Some(Offer::Draw(_)) => self.decide(Decision::AgreedDraw, cx),
            Some(Offer::TakeBack(side)) => self.take_back(side, cx),
            None => {}
        }
    }

    /// Ends an offer that the other player turns down, or that its maker withdraws.
    pub(super) fn drop_offer(&mut self, presser: Option<Side>, cx: &mut Session) {
        let Some(offer) = self.state.drop_offer() else { return };
        self.save(cx);
        self.describe_message_offer(&cx.env).into_iter().for_each(|text| cx.effects.announce(text));
        if presser != Some(offer.by()) && self.state.options.plays_here(offer.by()) {
            let name = self.state.options.name(!offer.by(), cx.words());
            self.answer(say!(cx, "offer-declined", name = name), cx);
        }
    }

    /// Shows what the opponent said, above any other note, until the player does something else.
    pub(super) fn answer(&mut self, text: String, cx: &mut Session) {
        cx.effects.announce(text.clone());
        self.answer = Some(text);
    }

    fn take_back(&mut self, side: Side, cx: &mut Session) {
        self.rewind(|state: &mut GameState| state.take_back(side), "undone", cx);
    }

    /// The standing offer, as the player at `seat` is told of it, or as both are.
    pub(super) fn describe_offer(&self, seat: Option<Side>, env: &Env) -> Option<String> {
        if self.state.exchange.is_some() {
            return self.describe_message_offer(env);
        }
        let (offer, options) = (self.state.offer?, &self.state.options);
        let (name, other) =
            (options.name(offer.by(), &env.words), options.name(!offer.by(), &env.words));
        Some(match offer {
            _ if seat == Some(offer.by()) => say!(env, "offer-waiting", name = other),
            Offer::Draw(side) if options.is_computer(side) => {
                say!(env, "offer-of-draw-stalled", name = options.character(&env.words))
            }
            Offer::Draw(_) => say!(env, "offer-of-draw", name = name, other = other),
            Offer::TakeBack(_) => say!(env, "offer-of-take-back", name = name, other = other),
        })
    }

    /// The answers to the standing offer. On a device that changes hands, the button says whose it is.
    pub(super) fn offer_prompts(&self, seat: Option<Side>, ui: &Ui<Action>) -> Vec<Control> {
        let Some(offer) = self.state.offer else { return Vec::new() };
        if seat == Some(offer.by()) {
            return Vec::from_iter(self.withdrawal(seat, ui));
        }
        let agree = if seat.is_none() && self.state.options.plays_here(offer.by()) {
            say!(ui, "accept-named", name = self.state.options.name(!offer.by(), ui.words()))
        } else {
            say!(ui, "accept")
        };
        let answers = [
            ui.control(Action::Agree.at(seat), agree).key('y'),
            ui.control(Action::Decline.at(seat), say!(ui, "decline")).key('n'),
        ];
        // The computer's offer may come to a child who cannot read.
        if self.state.options.is_computer(offer.by()) {
            let [agree, decline] = answers;
            return vec![agree.picture("sign-draw"), decline.icon("play")];
        }
        // Beside the button that starts the clock, it has room only in the menu.
        answers
            .into_iter()
            .chain(self.withdrawal(seat, ui).filter(|_| !self.clock_waits()))
            .collect()
    }

    /// The way for one of two people at this device to take back their offer.
    pub(super) fn withdrawal(&self, seat: Option<Side>, ui: &Ui<Action>) -> Option<Control> {
        let maker = self.state.options.friends().and(self.state.offer)?.by();
        (seat != Some(!maker))
            .then(|| ui.control(Action::Decline.at(Some(maker)), say!(ui, "offer-withdraw")))
    }
}
