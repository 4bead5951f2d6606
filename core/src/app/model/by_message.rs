//! A game by message: what has passed between the two players, and what a link may change.
//!
//! Every link holds the whole game, so one that is lost costs nothing once a later one arrives.

use serde::{Deserialize, Serialize};

use super::store::{GameFile, Store};
use super::{Decision, Entry, GameOptions, GameState, Offer, Opponent, SavedGame, TableRules};
use crate::notation::{Link, Message, Purpose, Signal};
use crate::rules::{Game, Side, Value};

/// A friend at another device. This is a part of the saved format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Correspondent {
    /// Empty where none was given. It is in no link of the game.
    pub name: String,
    pub plays: Side,
    pub series: u32,
    pub round: u16,
    /// The player's wins and the friend's, in the earlier games of the series.
    pub wins: [u16; 2],
}

/// What has been said in a game by message. This is a part of the saved format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Exchange {
    /// What the player's latest message says, until the friend has answered it.
    pub outgoing: Option<Signal>,
    /// That message has been handed to another app, which does not say whether it went.
    pub sent: bool,
    serial: u32,
    /// The serial of the friend's latest message.
    heard: Option<u32>,
    /// How many of the moves the friend may have seen. Those are final.
    shared_plies: usize,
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
    Over,
}

/// A game as a link leaves it, yet to be saved.
pub(crate) struct Delivery {
    pub state: GameState,
    pub file: GameFile,
    /// The game's last move came with this link.
    pub has_move: bool,
    pub signal: Signal,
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
            Self::Over => "message-link-over",
        }
    }
}

impl Correspondent {
    pub fn options(self) -> GameOptions {
        let table = TableRules::default();
        GameOptions { opponent: Opponent::Message(self), table, practice: false }
    }

    pub fn wins_after(&self, result: Option<Value>) -> [u16; 2] {
        let mut wins = self.wins;
        if let Some(winner) = result.and_then(Value::winner) {
            let seat = usize::from(winner == self.plays);
            wins[seat] = wins[seat].saturating_add(1);
        }
        wins
    }

    /// Both devices work out the same rematch, so it is one game whoever asks first.
    pub fn next(&self, result: Option<Value>) -> Self {
        let (plays, round) = (!self.plays, self.round.wrapping_add(1));
        Self { plays, round, wins: self.wins_after(result), ..self.clone() }
    }

    /// The saved game that is this round of this series.
    pub fn find(series: u32, round: u16, store: &mut Store) -> Option<Entry> {
        Entry::all(store).find(|entry| {
            let friend = entry.game.options.correspondent();
            friend.is_some_and(|friend| (friend.series, friend.round) == (series, round))
        })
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

    /// The serial passes the friend's too, so that it still rises in a game that was picked up from a link.
    fn compose(&mut self, signal: Signal) {
        self.serial = self.serial.max(self.heard.unwrap_or(0)).saturating_add(1);
        (self.outgoing, self.sent) = (Some(signal), false);
    }
}

impl GameState {
    /// Leaves `signal` to be sent with the moves, if this is a game by message.
    pub fn tell(&mut self, signal: Signal) {
        self.exchange.iter_mut().for_each(|exchange| exchange.compose(signal));
    }

    fn offers_draw(&self) -> bool {
        self.offer == Some(Offer::Draw(self.options.near()))
    }

    /// Leaves the position to be sent, with the player's offer if one stands.
    pub(super) fn tell_position(&mut self) {
        self.tell(if self.offers_draw() { Signal::OfferDraw } else { Signal::Play });
    }

    /// Whether the last move is the player's, and no link has held it.
    pub(super) fn has_unshared_move(&self) -> bool {
        let is_unshared = |exchange: Exchange| self.game.moves().len() > exchange.shared_plies;
        self.turn() != self.options.near() && self.exchange.is_some_and(is_unshared)
    }

    /// Call this once such a move has been taken back.
    pub(super) fn unsay_move(&mut self) {
        let offers_draw = self.offers_draw();
        if let Some(exchange) = &mut self.exchange {
            exchange.outgoing.take_if(|_| !offers_draw);
            self.undone.clear();
        }
    }

    /// The link of the player's latest message, which from now on counts as sent.
    pub fn send(&mut self) -> Option<Link> {
        let (friend, exchange) = (self.options.correspondent()?, self.exchange.as_mut()?);
        let (series, round, sender) = (friend.series, friend.round, !friend.plays);
        let (serial, signal) = (exchange.serial, exchange.outgoing?);
        (exchange.sent, exchange.shared_plies) = (true, self.game.moves().len());
        let purpose = Purpose::Message(Message { series, round, sender, serial, signal });
        Some(Link { game: self.game.clone(), purpose })
    }

    /// Whether `message`, which holds `game`, is the friend's next word.
    fn admit(&self, game: &Game, message: Message) -> Result<(), Misfit> {
        let (ours, theirs) = (self.game.moves(), game.moves());
        if message.sender == self.options.near() {
            return Err(Misfit::Own);
        }
        if (game.rules(), game.positions()[0]) != (self.game.rules(), self.game.positions()[0])
            || ours.iter().zip(theirs).any(|(our, their)| our != their)
        {
            return Err(Misfit::Rewrites);
        }
        let (heard, serial) = (self.exchange.and_then(|it| it.heard), Some(message.serial));
        let is_senders_turn = self.turn() == message.sender;
        let ends_game = matches!(message.signal, Signal::Resign | Signal::AcceptDraw);
        // An ending may have crossed the player's own last move on its way.
        let may_lack = usize::from(ends_game && is_senders_turn);
        Err(match message.signal {
            _ if theirs.len() <= ours.len() && serial == heard => Misfit::Repeated,
            _ if theirs.len() <= ours.len() && serial < heard => Misfit::Old,
            _ if theirs.len() + may_lack < ours.len() => Misfit::Old,
            _ if self.is_over() => Misfit::Over,
            _ if theirs.len() > ours.len() + usize::from(is_senders_turn) => Misfit::Ahead,
            Signal::AcceptDraw if !self.offers_draw() => Misfit::NoOffer,
            Signal::DeclineDraw if !self.offers_draw() => Misfit::Old,
            _ => return Ok(()),
        })
    }

    /// Takes the moves of `game`, and what `message` says after them.
    fn hear(&mut self, game: Game, Message { sender, serial, signal, .. }: Message) {
        let has_moved = game.moves().len() > self.game.moves().len();
        let both_offer = signal == Signal::OfferDraw && self.offers_draw() && !has_moved;
        let exchange = self.exchange.get_or_insert_default();
        exchange.heard = exchange.heard.max(Some(serial));
        exchange.shared_plies = game.moves().len();
        self.game = game;
        // A bare invitation answers nothing: it has crossed the player's own.
        if signal == Signal::Play && !has_moved {
            return;
        }
        (exchange.outgoing, self.offer) = (None, None);
        match signal {
            _ if self.game.outcome().is_some() => {}
            Signal::OfferDraw if both_offer => self.decide(Decision::AgreedDraw),
            Signal::OfferDraw => self.offer = Some(Offer::Draw(sender)),
            Signal::AcceptDraw => self.decision = Some(Decision::AgreedDraw),
            Signal::Resign => self.decision = Some(Decision::Resigned(sender)),
            Signal::Play | Signal::DeclineDraw => {}
        }
    }
}

impl Delivery {
    /// What `message`, which holds `game`, makes of its saved game, or of a new one where there is none.
    /// A refusal comes with the name of the game's file. Nothing is written.
    pub fn of(
        game: Game,
        message: Message,
        store: &mut Store,
    ) -> Result<Self, (Misfit, Option<String>)> {
        let Message { series, round, sender, signal, .. } = message;
        let before = round.checked_sub(1).and_then(|it| Correspondent::find(series, it, store));
        let expected = before
            .and_then(|Entry { game, .. }| Some(game.options.correspondent()?.next(game.result())));
        let saved = Correspondent::find(series, round, store)
            .and_then(|entry| store.read_game(&entry.name, SavedGame::into_state));
        let (mut state, file) = match saved {
            Some((state, file)) => match state.admit(&game, message) {
                Ok(()) => (state, file),
                Err(misfit) => return Err((misfit, file.name().map(str::to_owned))),
            },
            None if expected.as_ref().is_some_and(|friend| friend.plays != sender) => {
                return Err((Misfit::Own, None));
            }
            None => {
                let (name, wins) = Default::default();
                let stranger = Correspondent { name, plays: sender, series, round, wins };
                let mut options = expected.clone().unwrap_or(stranger).options();
                options.practice = game.positions()[0] != game.rules().start();
                let start = Game::from_position(*game.rules(), game.positions()[0]);
                (GameState::new(start, options, 0), GameFile::New)
            }
        };
        // The end of the game before may have been opened only after this one began.
        if let (Opponent::Message(friend), Some(expected)) = (&mut state.options.opponent, expected)
        {
            friend.wins = expected.wins;
        }
        let has_move = game.moves().len() > state.game.moves().len();
        state.hear(game, message);
        Ok(Self { state, file, has_move, signal })
    }
}
