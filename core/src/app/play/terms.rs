//! Who plays a game, and on what terms. These are parts of the saved format.

use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::rules::{Side, Value};

/// What is settled before the first move, apart from the rule set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::app) struct Terms {
    pub opponent: Opponent,
    pub table: TableRules,
    /// It began from a position other than the start, so it does not count among the results.
    pub practice: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(in crate::app) enum Opponent {
    Computer { plays: Side, level: u8 },
    Friend(Friends),
}

/// Two people at one device. The first sits at the bottom of the screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::app) struct Friends {
    /// Empty where none was given.
    pub names: [String; 2],
    pub first_plays: Side,
    pub face_to_face: bool,
    /// Both want hints.
    pub help: bool,
    /// Their wins in the games that led to this one by rematch.
    pub wins: [u16; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::app) struct TableRules {
    pub turn_seconds: Option<u16>,
    pub touch_move: bool,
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

impl Terms {
    pub fn friends(&self) -> Option<&Friends> {
        match &self.opponent {
            Opponent::Friend(friends) => Some(friends),
            Opponent::Computer { .. } => None,
        }
    }

    /// The side that plays from the bottom of the screen.
    pub fn near(&self) -> Side {
        match &self.opponent {
            Opponent::Computer { plays, .. } => !*plays,
            Opponent::Friend(friends) => friends.first_plays,
        }
    }

    pub fn is_computer(&self, side: Side) -> bool {
        self.friends().is_none() && side != self.near()
    }

    /// Two people get hints only if both want them.
    pub fn allows_help(&self) -> bool {
        self.friends().is_none_or(|friends| friends.help)
    }

    /// Whether the player of `side` sits across the table.
    pub fn is_across(&self, side: Side) -> bool {
        self.friends().is_some_and(|friends| friends.face_to_face) && side != self.near()
    }

    pub fn name(&self, side: Side, cx: &Context) -> String {
        match &self.opponent {
            Opponent::Computer { plays, level } if *plays == side => {
                say!(cx, "name-computer", level = level)
            }
            Opponent::Computer { .. } => say!(cx, "name-you"),
            Opponent::Friend(friends) => match friends.names[friends.seat(side)].as_str() {
                "" => say!(cx, "name-player", number = friends.seat(side) + 1),
                name => name.to_owned(),
            },
        }
    }

    /// The terms of the next game. Friends swap sides and keep score.
    pub fn rematch(&self, result: Option<Value>) -> Self {
        let mut next = Self { practice: false, ..self.clone() };
        if let Opponent::Friend(friends) = &mut next.opponent {
            friends.wins = friends.wins_after(result);
            friends.first_plays = !friends.first_plays;
        }
        next
    }
}
