//! Who plays a game, and with which options. These are parts of the saved format.

use baghchal_core::engine::{Goal, Level};
use baghchal_core::rules::{Rules, Side, Value};
use serde::{Deserialize, Serialize};

use super::store::PlayerId;
use super::{Correspondent, GameClock, PairingId};
use crate::text::{Words, abridge, isolate, level_name, level_title};

/// What is settled before the first move, apart from the rule set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameOptions {
    pub opponent: Opponent,
    pub table: TableRules,
    /// It began from a position other than the start, so it does not count among the results.
    pub practice: bool,
    /// The computer plays at this rating. Its level is then the nearest, and gives only its face and name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub matched: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Opponent {
    Computer { plays: Side, level: u8 },
    Friend(Friends),
    Message(Correspondent),
}

/// Two people at one device. The first sits at the bottom of the screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Friends {
    /// Empty where none was given.
    pub names: [String; 2],
    pub first_plays: Side,
    pub face_to_face: bool,
    /// Both want hints.
    pub help: bool,
    /// Their wins in the games that led to this one by rematch.
    pub wins: [u16; 2],
    /// The same in all of those games.
    #[serde(default)]
    pub match_id: u32,
    /// None for a guest.
    #[serde(default)]
    pub players: [Option<PlayerId>; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<PairingId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TableRules {
    pub turn_seconds: Option<u16>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game_clock: Option<GameClock>,
    pub touch_move: bool,
}

impl TableRules {
    pub fn is_timed(&self) -> bool {
        self.turn_seconds.is_some() || self.game_clock.is_some()
    }
}

impl Friends {
    pub fn seat(&self, side: Side) -> usize {
        usize::from(side != self.first_plays)
    }

    /// Their wins, once a game with this result is counted.
    pub fn wins_after(&self, result: Option<Value>) -> [u16; 2] {
        let mut wins = self.wins;
        if let Some(seat) = result.and_then(Value::winner).map(|winner| self.seat(winner)) {
            wins[seat] = wins[seat].saturating_add(1);
        }
        wins
    }
}

impl GameOptions {
    /// Whether a game against the computer is one of the climb.
    pub fn climbs(&self) -> bool {
        !self.practice && self.matched.is_none()
    }

    pub fn friends(&self) -> Option<&Friends> {
        match &self.opponent {
            Opponent::Friend(friends) => Some(friends),
            Opponent::Computer { .. } | Opponent::Message(_) => None,
        }
    }

    /// The pairing of a tournament that the game belongs to.
    pub fn pairing(&self) -> Option<PairingId> {
        self.friends()?.tournament
    }

    pub fn correspondent(&self) -> Option<&Correspondent> {
        match &self.opponent {
            Opponent::Message(friend) => Some(friend),
            Opponent::Computer { .. } | Opponent::Friend(_) => None,
        }
    }

    /// The wins of `side` and of the other player in their match, once a game with this result is counted.
    pub fn score(&self, side: Side, result: Option<Value>) -> Option<[u16; 2]> {
        let [near, far] = match &self.opponent {
            Opponent::Computer { .. } => return None,
            Opponent::Friend(friends) => friends.wins_after(result),
            Opponent::Message(friend) => friend.wins_after(result),
        };
        Some(if side == self.near() { [near, far] } else { [far, near] })
    }

    /// The side that plays from the bottom of the screen.
    pub fn near(&self) -> Side {
        match &self.opponent {
            Opponent::Computer { plays, .. } => !*plays,
            Opponent::Friend(friends) => friends.first_plays,
            Opponent::Message(friend) => !friend.plays,
        }
    }

    pub fn is_computer(&self, side: Side) -> bool {
        matches!(self.opponent, Opponent::Computer { plays, .. } if plays == side)
    }

    /// Whether the player of `side` is a person at this device.
    pub fn plays_here(&self, side: Side) -> bool {
        self.friends().is_some() || side == self.near()
    }

    /// What a new game with these options asks of the player, where that is not simply to win.
    pub fn goal(&self, rules: &Rules) -> Option<Goal> {
        let Opponent::Computer { plays, level } = self.opponent else { return None };
        Goal::of(rules, !plays, Level::new(level)?).filter(|_| self.climbs())
    }

    pub fn passes_device(&self) -> bool {
        self.friends().is_some_and(|friends| !friends.face_to_face)
    }

    /// Two people get hints only if both want them, which a link cannot ask.
    pub fn allows_help(&self) -> bool {
        self.correspondent().is_none() && self.friends().is_none_or(|friends| friends.help)
    }

    /// Whether the player of `side` sits across the table.
    pub fn is_across(&self, side: Side) -> bool {
        self.friends().is_some_and(|friends| friends.face_to_face) && side != self.near()
    }

    /// The name of whoever plays `side`, if they have one.
    pub fn own_name(&self, side: Side, words: &Words) -> Option<String> {
        let typed = match &self.opponent {
            Opponent::Computer { plays, level } if *plays == side => {
                let rated = |rating: u16| {
                    say!(words, "name-rated", name = self.character(words), rating = rating)
                };
                return Some(self.matched.map_or_else(|| level_title(*level, words), rated));
            }
            Opponent::Message(friend) if friend.plays == side => &friend.name,
            Opponent::Computer { .. } | Opponent::Message(_) => return None,
            Opponent::Friend(friends) => &friends.names[friends.seat(side)],
        };
        (!typed.is_empty()).then(|| isolate(typed))
    }

    /// The computer's name without its level; empty in a game between people.
    pub fn character(&self, words: &Words) -> String {
        match self.opponent {
            Opponent::Computer { level, .. } => level_name(level, words),
            Opponent::Friend(_) | Opponent::Message(_) => String::new(),
        }
    }

    /// What this device calls the player of `side`.
    pub fn name(&self, side: Side, words: &Words) -> String {
        self.own_name(side, words).unwrap_or_else(|| match self.friends() {
            Some(friends) => say!(words, "name-player", number = friends.seat(side) + 1),
            None if side == self.near() => say!(words, "name-you"),
            None => say!(words, "message-friend"),
        })
    }

    /// The result, as a headline.
    pub fn describe_result(&self, result: Value, words: &Words) -> String {
        match (result.winner(), self.friends()) {
            (None, _) => say!(words, "result-draw"),
            (Some(winner), None) if self.is_computer(winner) => {
                say!(words, "result-computer", name = self.character(words))
            }
            (Some(winner), None) if winner == self.near() => say!(words, "result-you"),
            (Some(winner), _) => {
                say!(words, "result-named", name = abridge(&self.name(winner, words)))
            }
        }
    }
}
