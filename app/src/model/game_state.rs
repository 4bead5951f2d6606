use baghchal_core::coach::PlayerGoal;
use baghchal_core::engine::{Goal, GoalStatus};
use baghchal_core::notation::Record;
use baghchal_core::rules::{Game, Move, Point, Side, Value};
use serde::{Deserialize, Serialize};

use super::clock::Reserves;
use super::store::PlayerId;
use super::{Exchange, GameOptions, SavedGame};
use crate::text::{Words, describe_ending, describe_goal_met, tidy};

/// A game between two players, with all that must outlive the app.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameState {
    pub game: Game,
    /// Moves taken back, the next to be redone last.
    pub undone: Vec<Move>,
    pub options: GameOptions,
    /// What beats the computer's level, where that is not simply to win.
    pub goal: Option<Goal>,
    pub decision: Option<Decision>,
    pub offer: Option<Offer>,
    /// The piece that touch-move binds the player to.
    pub touched: Option<Point>,
    pub turn_used_ms: u32,
    /// None until a turn has ended on a game clock.
    pub reserves: Option<Reserves>,
    /// None for a game begun before this was counted.
    pub help: Option<HelpUsed>,
    /// How often the guard has interrupted.
    pub warnings: u8,
    /// Picks among the computer's equal moves.
    pub seed: u32,
    /// Only a game by message has one.
    pub exchange: Option<Exchange>,
    /// The players who have it among their games.
    pub holders: Vec<PlayerId>,
}

/// An ending that the board does not show. This is a part of the saved format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Decision {
    Resigned(Side),
    /// By message, each before hearing from the other.
    BothResigned,
    OutOfTime(Side),
    AgreedDraw,
    GoalMet(Side),
}

/// What one side has asked for, and only the other can grant. This is a part of the saved format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Offer {
    Draw(Side),
    /// Of that side's last move, and of any reply to it.
    TakeBack(Side),
}

/// This is a part of the saved format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HelpUsed {
    /// Also each warning of the guard, and each visit to the coach or the computer from the running game.
    pub hints: u16,
    pub undos: u16,
}

impl Offer {
    pub fn by(self) -> Side {
        let (Self::Draw(side) | Self::TakeBack(side)) = self;
        side
    }
}

impl GameState {
    /// A game that `host` begins. It is also that of any player who has a seat in it.
    pub fn new(game: Game, options: GameOptions, seed: u32, host: PlayerId) -> Self {
        let seated = options.friends().into_iter().flat_map(|friends| friends.players).flatten();
        let mut state = Self {
            holders: [host].into_iter().chain(seated.filter(|&player| player != host)).collect(),
            goal: options.goal(game.rules()),
            exchange: options.correspondent().map(|_| Exchange::default()),
            game,
            undone: Vec::new(),
            options,
            decision: None,
            offer: None,
            touched: None,
            turn_used_ms: 0,
            reserves: None,
            help: Some(HelpUsed::default()),
            warnings: 0,
            seed,
        };
        // A friend who is to move first must be invited to.
        if !state.is_persons_turn() {
            state.tell();
        }
        state
    }

    pub fn turn(&self) -> Side {
        self.game.position().turn()
    }

    /// None while the game goes on.
    pub fn result(&self) -> Option<Value> {
        match self.decision {
            Some(Decision::Resigned(loser) | Decision::OutOfTime(loser)) => {
                Some(Value::win_for(!loser))
            }
            Some(Decision::AgreedDraw | Decision::BothResigned) => Some(Value::Draw),
            Some(Decision::GoalMet(side)) => Some(Value::win_for(side)),
            None => self.game.outcome().map(|end| end.winner.map_or(Value::Draw, Value::win_for)),
        }
    }

    pub fn is_over(&self) -> bool {
        self.result().is_some()
    }

    /// What the coach is to judge this game by, if not by its result.
    pub fn player_goal(&self) -> Option<PlayerGoal> {
        self.goal.map(|goal| PlayerGoal { goal, player: self.options.near() })
    }

    pub fn goal_status(&self) -> Option<GoalStatus> {
        let (goal, player) = (self.goal?, self.options.near());
        Some(match (self.decision, goal) {
            (None, _) => goal.status(&self.game, player),
            (Some(Decision::GoalMet(_)), _) | (Some(Decision::AgreedDraw), Goal::HoldOut(_)) => {
                GoalStatus::Met
            }
            (Some(_), _) => GoalStatus::Failed,
        })
    }

    pub fn goal_is_met(&self) -> bool {
        self.goal_status() == Some(GoalStatus::Met)
    }

    /// Whether the player has met the goal of a level, or won where it sets none.
    pub fn beats_level(&self) -> bool {
        SavedGame::new(self, 0).beats_level()
    }

    /// How it ended, in a few words.
    pub fn describe_result(&self, words: &Words) -> Option<String> {
        self.is_over().then(|| SavedGame::new(self, 0).describe_result(words))?
    }

    pub fn is_computers_turn(&self) -> bool {
        self.options.is_computer(self.turn()) && !self.is_over()
    }

    /// Whether someone at this device is to move.
    pub fn is_persons_turn(&self) -> bool {
        self.options.plays_here(self.turn()) && !self.is_over()
    }

    /// Plays `mv` if it is legal, and says whether it was. To move is to turn down the other side's
    /// offer, though by message only once the move is sent.
    pub fn play(&mut self, mv: Move) -> bool {
        let mover = self.turn();
        if self.is_over() || self.game.play(mv).is_err() {
            return false;
        }
        if self.undone.pop() != Some(mv) {
            self.undone.clear();
        }
        self.charge_turn(mover, true);
        self.touched = None;
        if self.goal_is_met() && !self.is_over() {
            self.decision = Some(Decision::GoalMet(self.options.near()));
        }
        let stands = |offer: &Offer| *offer == Offer::Draw(mover) || self.exchange.is_some();
        self.offer = self.offer.filter(|offer| stands(offer) && !self.is_over());
        self.tell();
        true
    }

    pub fn decide(&mut self, decision: Decision) {
        (self.decision, self.offer) = (Some(decision), None);
        self.tell();
    }

    fn plies_to_take_back(&self, side: Side) -> usize {
        if self.turn() == side { 2 } else { 1 }
    }

    /// A finished game reopens only against the computer, if the board ended it, there is no clock
    /// and it did not beat the level. By message, a move is final once it is sent.
    pub fn can_take_back(&self, side: Side) -> bool {
        let is_casual = self.options.is_computer(!side) && !self.options.table.is_timed();
        self.options.plays_here(side)
            && (self.exchange.is_none() || self.has_unshared_move())
            && self.game.moves().len() >= self.plies_to_take_back(side)
            && (!self.is_over() || is_casual && self.decision.is_none() && !self.beats_level())
    }

    /// Goes back to the last turn of `side`. Time spent on a game clock stays spent, and time earned goes.
    pub fn take_back(&mut self, side: Side) {
        self.charge_turn(self.turn(), false);
        for _ in 0..self.plies_to_take_back(side) {
            self.undone.extend(self.game.undo());
            self.forfeit_increment(self.turn());
        }
        self.touched = None;
        // An offer by message may be on its way, and so cannot be withdrawn.
        self.offer.take_if(|_| self.exchange.is_none());
        self.unsay_move();
        self.help.iter_mut().for_each(|help| help.undos = help.undos.saturating_add(1));
    }

    pub fn count_hint(&mut self) {
        self.help.iter_mut().for_each(|help| help.hints = help.hints.saturating_add(1));
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() && !self.is_over() && self.touched.is_none()
    }

    pub fn redo(&mut self) {
        while let Some(&mv) = self.undone.last()
            && self.play(mv)
            && self.is_computers_turn()
        {}
    }

    /// It has only the names that are true for any reader.
    pub fn record(&self, words: &Words) -> Record {
        let mut record = Record::new(self.game.clone());
        record.prey = tidy(&self.options.own_name(Side::Prey, words).unwrap_or_default());
        record.tigers = tidy(&self.options.own_name(Side::Tigers, words).unwrap_or_default());
        record.result = self.result();
        record
    }

    /// Why the game is over, if it is.
    pub fn describe_ending(&self, words: &Words) -> Option<String> {
        let rules = self.game.rules();
        Some(match self.decision {
            None => return describe_ending(words, &self.game),
            Some(Decision::GoalMet(_)) => describe_goal_met(words, rules, self.goal?),
            Some(Decision::AgreedDraw) => say!(words, "ending-agreed"),
            Some(Decision::BothResigned) => say!(words, "message-both-resigned"),
            Some(Decision::Resigned(side)) if self.options.friends().is_some() => {
                say!(words, "ending-resigned-named", name = self.options.name(side, words))
            }
            Some(Decision::Resigned(side)) => say!(words, rules => "ending-resigned", side = side),
            Some(Decision::OutOfTime(side)) => {
                say!(words, rules => "ending-out-of-time", side = side)
            }
        })
    }
}
