//! What the two players of one game have said to each other, and what a link may change.

use baghchal_core::notation::{Finish, GameEnd, Link, Message, Purpose, Signal};
use baghchal_core::rules::Game;
use serde::{Deserialize, Serialize};

use crate::model::{Decision, GameState, Offer};

/// This is a part of the saved format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Exchange {
    /// What the player's latest message says, until the friend is known to have it.
    pub outgoing: Option<Signal>,
    /// That message has been handed to another app, which does not say whether it went.
    pub sent: bool,
    serial: u32,
    /// The serial of the friend's latest message.
    heard: Option<u32>,
    /// How many of the moves the friend may have seen. Those are final.
    shared_plies: usize,
    /// As in [`Message`].
    #[serde(default)]
    offered: u32,
    #[serde(default)]
    refused: u32,
}

/// Why a well-formed link does not fit the saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misfit {
    Own,
    Repeated,
    Old,
    Rewrites,
    /// It makes moves for the player.
    Ahead,
    NoOffer,
}

/// What a link brought that the board does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum News {
    /// The game was not on this device.
    NewGame,
    Declined,
    /// The friend's offer crossed the player's move.
    OfferLapsed,
    /// The game had ended before what the link says.
    TooLate,
}

impl Misfit {
    pub fn message(self) -> &'static str {
        match self {
            Self::Own => "message-link-own",
            Self::Repeated => "message-link-repeated",
            Self::Old => "message-link-old",
            Self::Rewrites => "message-link-rewrites",
            Self::Ahead => "message-link-ahead",
            Self::NoOffer => "message-link-no-offer",
        }
    }
}

impl Exchange {
    /// Whether something waits to be sent.
    pub fn is_due(&self) -> bool {
        self.outgoing.is_some() && !self.sent
    }

    /// Whether the friend cannot know of the game yet.
    pub fn is_unused(&self) -> bool {
        self.heard.is_none() && !self.sent && self.serial <= 1
    }

    /// Whether the friend has yet to say anything.
    pub fn is_invitation(&self) -> bool {
        self.heard.is_none()
    }

    /// Fills in what format 2 left to `outgoing` alone.
    pub fn migrated(mut self) -> Self {
        match self.outgoing {
            Some(Signal::OfferDraw) if self.offered == 0 => self.offered = self.serial,
            Some(Signal::DeclineDraw) => self.refused = self.heard.unwrap_or(0),
            _ => {}
        }
        self
    }

    /// Whether the friend's latest message holds an offer that the player has refused.
    fn is_declining(&self) -> bool {
        self.heard == Some(self.refused)
    }

    /// The serial passes the friend's too, so that it still rises in a game that was picked up from a link.
    fn compose(&mut self, signal: Signal) {
        self.serial = self.serial.max(self.heard.unwrap_or(0)).saturating_add(1);
        (self.outgoing, self.sent) = (Some(signal), false);
    }
}

impl GameState {
    fn offers_draw(&self) -> bool {
        self.offer == Some(Offer::Draw(self.options.near()))
    }

    /// What the player has to say of a draw, with any moves.
    fn word_on_draw(&self) -> Option<Signal> {
        let declines = self.exchange?.is_declining() && !self.is_over();
        (self.offers_draw().then_some(Signal::OfferDraw))
            .or(declines.then_some(Signal::DeclineDraw))
    }

    /// Leaves the game as it now stands to be sent, if it is one by message.
    pub(in crate::model) fn tell(&mut self) {
        let signal = match self.decision {
            Some(Decision::AgreedDraw) => Signal::AcceptDraw,
            Some(_) => Signal::Resign,
            None => self.word_on_draw().unwrap_or(Signal::Play),
        };
        self.exchange.iter_mut().for_each(|exchange| exchange.compose(signal));
    }

    pub fn make_offer(&mut self, offer: Offer) {
        self.offer = Some(offer);
        self.tell();
        self.exchange.iter_mut().for_each(|exchange| exchange.offered = exchange.serial);
    }

    /// Ends the offer that stands, and gives it.
    pub fn drop_offer(&mut self) -> Option<Offer> {
        let offer = self.offer.take()?;
        self.exchange.iter_mut().for_each(|it| it.refused = it.heard.unwrap_or(0));
        self.tell();
        Some(offer)
    }

    /// Whether the last move is the player's, and no link has held it.
    pub(in crate::model) fn has_unshared_move(&self) -> bool {
        let is_unshared = |exchange: Exchange| self.game.moves().len() > exchange.shared_plies;
        self.turn() != self.options.near() && self.exchange.is_some_and(is_unshared)
    }

    /// Call this once such a move has been taken back.
    pub(in crate::model) fn unsay_move(&mut self) {
        let word = self.word_on_draw();
        if let Some(exchange) = &mut self.exchange {
            exchange.outgoing = word;
            self.undone.clear();
        }
    }

    /// The link of the player's latest message, which from now on counts as sent. To send a move is to
    /// turn down the friend's offer.
    pub fn send(&mut self, signature: &str) -> Option<Link> {
        if self.has_unshared_move() && !self.offers_draw() {
            self.offer = None;
        }
        let (friend, exchange) = (self.options.correspondent()?, self.exchange.as_mut()?);
        let message = Message {
            series: friend.series,
            round: friend.round,
            sender: !friend.plays,
            serial: exchange.serial,
            signal: exchange.outgoing?,
            offered: exchange.offered,
            refused: exchange.refused,
            wins: friend.wins,
            earlier: friend.earlier.clone(),
            name: signature.to_owned(),
        };
        (exchange.sent, exchange.shared_plies) = (true, self.game.moves().len());
        Some(Link { game: self.game.clone(), purpose: Purpose::Message(message) })
    }

    /// How this game by message has ended, if it has.
    pub fn end(&self) -> Option<GameEnd> {
        let decided = match self.decision {
            Some(Decision::Resigned(side)) => Some(Finish::Resigned(side)),
            Some(Decision::BothResigned) => Some(Finish::BothResigned),
            Some(Decision::AgreedDraw) => Some(Finish::AgreedDraw),
            Some(Decision::OutOfTime(_) | Decision::GoalMet(_)) | None => None,
        };
        GameEnd::of(&self.game, decided)
    }

    /// Ends the game as `end` says, if its moves lead there. A move that crossed the ending is dropped.
    pub(super) fn end_as(&mut self, end: GameEnd) {
        let mut game = self.game.clone();
        while game.moves().len() > end.plies {
            game.undo();
        }
        let lacking = end.last.filter(|_| game.moves().len() < end.plies);
        let decision = match end.finish {
            Finish::OnTheBoard(_) => None,
            Finish::Resigned(side) => Some(Decision::Resigned(side)),
            Finish::BothResigned => Some(Decision::BothResigned),
            Finish::AgreedDraw => Some(Decision::AgreedDraw),
        };
        if lacking.is_none_or(|mv| game.play(mv).is_ok())
            && GameEnd::of(&game, decision.map(|_| end.finish)) == Some(end)
            && self.end() != Some(end)
        {
            (self.game, self.decision, self.offer) = (game, decision, None);
            // What was left to say has been overtaken, unless it is the player's part of this ending.
            let is_shared = end.finish == Finish::BothResigned;
            self.exchange.iter_mut().for_each(|it| it.outgoing = it.outgoing.filter(|_| is_shared));
        }
    }

    /// Whether `message`, which holds `game`, is the friend's next word.
    pub(super) fn admit(&self, game: &Game, message: &Message) -> Result<(), Misfit> {
        let (ours, theirs) = (self.game.moves(), game.moves());
        if message.sender == self.options.near() {
            return Err(Misfit::Own);
        }
        if (game.rules(), game.positions()[0]) != (self.game.rules(), self.game.positions()[0])
            || ours.iter().zip(theirs).any(|(our, their)| our != their)
        {
            return Err(Misfit::Rewrites);
        }
        let (exchange, serial) = (self.exchange.unwrap_or_default(), Some(message.serial));
        // A friend who has changed devices may bring a new move under an old serial.
        let has_new_move = theirs.len() > ours.len() && !self.is_over();
        // The sender may have moved since, or may not have seen the player's last move.
        let leeway = usize::from(self.turn() == message.sender);
        let has_offered = self.offers_draw() || self.is_over() && exchange.offered > 0;
        Err(match message.signal {
            _ if !has_new_move && serial == exchange.heard => Misfit::Repeated,
            _ if !has_new_move && serial < exchange.heard => Misfit::Old,
            _ if theirs.len() + leeway < ours.len() => Misfit::Old,
            _ if theirs.len() > ours.len() + leeway => Misfit::Ahead,
            Signal::AcceptDraw if !has_offered => Misfit::NoOffer,
            _ => return Ok(()),
        })
    }

    /// Takes the moves of `game`, and what `message` says after them.
    pub(super) fn hear(&mut self, game: Game, message: &Message) -> Option<News> {
        let (theirs, ours, plies) = (message.end_of(&game), self.end(), game.moves().len());
        let exchange = self.exchange.get_or_insert_default();
        exchange.heard = exchange.heard.max(Some(message.serial));
        exchange.shared_plies = exchange.shared_plies.max(plies);
        let has_moved = plies > self.game.moves().len() && ours.is_none();
        if has_moved {
            self.game = game;
        }
        let Some(end) = theirs.into_iter().chain(ours).reduce(GameEnd::merge) else {
            return self.hear_of_draw(message, plies, has_moved);
        };
        self.end_as(end);
        self.offer = None;
        if theirs == Some(end) {
            self.exchange.as_mut()?.outgoing = None;
        }
        (theirs != Some(end) && ours == Some(end)).then_some(News::TooLate)
    }

    /// Settles both players' offers in a game that goes on. The message holds `plies` moves.
    fn hear_of_draw(&mut self, message: &Message, plies: usize, has_moved: bool) -> Option<News> {
        let offered = self.offers_draw();
        let exchange = self.exchange.as_mut()?;
        let is_declined = offered && message.refused >= exchange.offered;
        let still_offers = offered && !is_declined && !has_moved;
        let mut news = is_declined.then_some(News::Declined);
        self.offer = self.offer.filter(|_| still_offers);
        match message.signal {
            Signal::OfferDraw if exchange.shared_plies > plies => news = Some(News::OfferLapsed),
            Signal::OfferDraw if message.offered <= exchange.refused => {
                exchange.refused = exchange.heard?;
            }
            Signal::OfferDraw if still_offers => {
                self.decide(Decision::AgreedDraw);
                return None;
            }
            Signal::OfferDraw => self.offer = Some(Offer::Draw(message.sender)),
            _ => {}
        }
        let unseen_move = (self.game.moves().len() > plies).then_some(Signal::Play);
        let outgoing = self.word_on_draw().or(unseen_move);
        self.exchange.as_mut()?.outgoing = outgoing;
        news
    }
}
