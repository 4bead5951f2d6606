//! A game's file, format 3. The earlier formats are the same without some fields that have defaults.
//! Moves and positions are in the public notation.
//!
//! Opening a game does not change its file.
//!
//! ```json
//! {
//!   "version": 3,
//!   "rules": "bagh-chal",
//!   "start": "TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0",
//!   "moves": "b1 a1c1",
//!   "undone": "c3 e5d4",
//!   "terms": {
//!     "opponent": { "computer": { "plays": "tigers", "level": 5 } },
//!     "table": { "turn_seconds": null, "touch_move": false },
//!     "practice": false
//!   },
//!   "goal": null,
//!   "decision": null,
//!   "offer": null,
//!   "touched": null,
//!   "turn_used_ms": 0,
//!   "reserves": null,
//!   "help": { "hints": 0, "undos": 1 },
//!   "seed": 2718281828,
//!   "saved_unix_ms": 1798000260000,
//!   "standing": "unfinished",
//!   "goal_met": false
//! }
//! ```
//!
//! | Field | Meaning |
//! |---|---|
//! | `undone` | Moves taken back that can be redone, in the order of play |
//! | `opponent` | Or `{"friend": {"names", "first_plays", "face_to_face", "help", "wins"}}`; `wins` is the score before this game |
//! | `practice` | It began from a set-up or reviewed position, and is left out of the results |
//! | `decision` | An ending that the board does not show: `{"resigned": SIDE}`, `{"out_of_time": SIDE}`, `"agreed_draw"`, `{"goal_met": SIDE}` or `"both_resigned"` |
//! | `touched`, `turn_used_ms` | The piece that touch-move binds, and the time spent on this turn, which is saved each second |
//! | `standing` | `"unfinished"`, `"drawn"` or `{"won": SIDE}`, so that a list need not replay each game |
//!
//! A `SIDE` is `"prey"` or `"tigers"`.
//!
//! Format 1 lacks the fields below, and format 2 those that are marked. Such a game opens without them, and becomes format 3 when
//! it is next played in.
//!
//! | Field | Meaning |
//! |---|---|
//! | `goal`, `goal_met` | The level's goal, as `{"capture": N}`, `{"hold-out": N}`, `{"win-within": N}` or `"win-without-loss"`, and whether it was reached |
//! | `offer` | An unanswered request: `{"draw": SIDE}` or `{"take_back": SIDE}` |
//! | `table.game_clock` | `minutes`, `increment_seconds`, and `second_minutes` for a handicap |
//! | `reserves` | `prey_ms` and `tigers_ms` on that clock when this turn began; `null` until the first turn ends |
//! | `help` | How many `hints` (any help from the coach) and `undos` were used; `null` for a game begun in format 1 |
//! | `warnings` | From format 3: how often the guard has interrupted |
//! | `terms.matched` | From format 3: the rating at which the computer plays, in place of its level |
//! | `friend.match_id` | A random number that the games of one match share |
//! | `holders` | From format 3: the ids of the players who have the game. Without it the game is the first player's. |
//! | `friend.players` | From format 3: each seat's player, or `null` for a guest |
//! | `friend.tournament` | From format 3: the `id` of its tournament, and the `pair` of entrants |
//! | `opponent.message` | A friend at another device: their `name`, their side as `plays`, the links' `series` and `round`, the earlier `wins`, the player's first, and from format 3 the ends of the two `earlier` games, as a link writes them |
//! | `exchange` | Only in such a game: see below |
//!
//! | Field of `exchange` | Meaning |
//! |---|---|
//! | `outgoing` | What the player's latest message says: `"play"`, `"offer_draw"`, `"accept_draw"`, `"decline_draw"` or `"resign"`; `null` once the friend is known to have it |
//! | `sent` | Send was pressed for it. This is saved before the link is shared, and undone if the sharing is cancelled. |
//! | `serial`, `heard` | The serials of the player's latest message and of the friend's; `heard` is `null` until there is one |
//! | `shared_plies` | How many moves have been in a link, and so cannot be taken back |
//! | `offered`, `refused` | From format 3: as in a link |

use std::error::Error;

use baghchal_core::engine::{Goal, GoalStatus, Level};
use baghchal_core::rules::{Game, Move, Position, Rules, Side, Value};
use serde::{Deserialize, Serialize};

use super::clock::Reserves;
use super::store::PlayerId;
use super::{Decision, Exchange, GameOptions, GameState, HelpUsed, Offer, Opponent};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SavedGame {
    pub rules: Rules,
    pub(super) start: String,
    pub(super) moves: String,
    /// In the order in which they were played.
    undone: String,
    #[serde(rename = "terms")]
    pub options: GameOptions,
    #[serde(default)]
    pub(super) goal: Option<Goal>,
    decision: Option<Decision>,
    #[serde(default)]
    offer: Option<Offer>,
    touched: Option<String>,
    turn_used_ms: u32,
    #[serde(default)]
    reserves: Option<Reserves>,
    #[serde(default)]
    pub help: Option<HelpUsed>,
    #[serde(default)]
    warnings: u8,
    pub seed: u32,
    pub saved_unix_ms: i64,
    /// What the moves and the decision come to, so that a list of games need not replay them.
    standing: Standing,
    #[serde(default)]
    pub(super) goal_met: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    exchange: Option<Exchange>,
    #[serde(default = "first_player")]
    pub holders: Vec<PlayerId>,
}

fn first_player() -> Vec<PlayerId> {
    vec![PlayerId::FIRST]
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Standing {
    Unfinished,
    Drawn,
    Won(Side),
}

impl SavedGame {
    pub fn new(state: &GameState, unix_ms: i64) -> Self {
        let (game, rules) = (&state.game, *state.game.rules());
        Self {
            rules,
            start: game.positions()[0].to_text(&rules),
            moves: spaced(game.moves().iter()),
            undone: spaced(state.undone.iter().rev()),
            options: state.options.clone(),
            decision: state.decision,
            touched: state.touched.map(|point| point.to_string()),
            turn_used_ms: state.turn_used_ms,
            goal: state.goal,
            goal_met: state.goal_status() == Some(GoalStatus::Met),
            offer: state.offer,
            reserves: state.reserves,
            help: state.help,
            warnings: state.warnings,
            seed: state.seed,
            exchange: state.exchange,
            holders: state.holders.clone(),
            saved_unix_ms: unix_ms,
            standing: (state.result()).map_or(Standing::Unfinished, |result| {
                result.winner().map_or(Standing::Drawn, Standing::Won)
            }),
        }
    }

    pub fn result(&self) -> Option<Value> {
        match self.standing {
            Standing::Unfinished => None,
            Standing::Drawn => Some(Value::Draw),
            Standing::Won(side) => Some(Value::win_for(side)),
        }
    }

    /// Whether a game by message has something that waits to be sent.
    pub fn must_send(&self) -> bool {
        self.exchange.is_some_and(|exchange| exchange.is_due())
    }

    /// Whether the other side has made an offer that waits for the player's answer.
    pub fn owes_answer(&self) -> bool {
        self.offer.is_some_and(|offer| offer.by() != self.options.near())
    }

    /// Whether the player has more to do in it: to play on, or to send its ending.
    pub fn is_unfinished(&self) -> bool {
        self.result().is_none() || self.must_send()
    }

    pub fn plies(&self) -> usize {
        self.moves.split_whitespace().count()
    }

    /// Whether the player met the goal of a level, or won where it sets none.
    pub fn beats_level(&self) -> bool {
        let Opponent::Computer { plays, .. } = self.options.opponent else { return false };
        let has_won = self.result() == Some(Value::win_for(!plays));
        self.options.climbs() && if self.goal.is_some() { self.goal_met } else { has_won }
    }

    /// Whether the player never moved, and the game holds no result, score, message or set-up position.
    pub fn is_untouched(&self) -> bool {
        let options = &self.options;
        self.plies() <= usize::from(options.is_computer(self.rules.start().turn()))
            && self.undone.is_empty()
            && self.result().is_none()
            && !options.practice
            && self.exchange.is_none_or(|exchange| exchange.is_unused())
            && options.friends().is_none_or(|friends| friends.wins == [0, 0])
    }

    /// The last position, as far as the moves can be played.
    pub fn position(&self) -> Position {
        *self.played().position()
    }

    /// The game, as far as its moves can be played.
    pub fn played(&self) -> Game {
        let start = Position::parse(&self.rules, &self.start).unwrap_or(self.rules.start());
        let mut game = Game::from_position(self.rules, start);
        self.moves.split_whitespace().try_for_each(|text| game.play(text.parse().ok()?).ok());
        game
    }

    /// Replays the game, which checks all of it.
    pub fn into_state(self) -> Result<GameState, Box<dyn Error>> {
        let mut game = Game::from_position(self.rules, Position::parse(&self.rules, &self.start)?);
        for text in self.moves.split_whitespace().chain(self.undone.split_whitespace()) {
            game.play(text.parse()?)?;
        }
        let undone = self.undone.split_whitespace().filter_map(|_| game.undo()).collect();
        let touched = self.touched.map(|point| point.parse()).transpose()?;
        if touched.is_some() && game.legal_moves().iter().all(|mv| mv.from() != touched) {
            return Err("the touched piece cannot move".into());
        }
        if let Opponent::Computer { level, .. } = self.options.opponent {
            Level::new(level).ok_or("there is no such level")?;
        }
        if self.options.correspondent().is_some() != self.exchange.is_some() {
            return Err("a game by message, and no other, has an exchange".into());
        }
        let Self { options, goal, decision, offer, turn_used_ms, reserves, help, seed, .. } = self;
        let mut state = GameState {
            game,
            undone,
            options,
            goal,
            decision,
            offer,
            touched,
            turn_used_ms,
            reserves,
            help,
            warnings: self.warnings,
            seed,
            exchange: self.exchange.map(Exchange::migrated),
            holders: self.holders,
        };
        state.offer = offer.filter(|&offer| match offer {
            Offer::Draw(_) => !state.is_over(),
            Offer::TakeBack(side) => state.can_take_back(side),
        });
        Ok(state)
    }
}

fn spaced<'a>(moves: impl Iterator<Item = &'a Move>) -> String {
    moves.map(Move::to_string).collect::<Vec<_>>().join(" ")
}
