//! What games between people came to.

use std::collections::BTreeMap;

use baghchal_core::rules::Side;
use serde::{Deserialize, Serialize};

use super::store::PlayerId;
use super::{GameResult, Ladder, Opponent, Roster, SavedGame};
use crate::text::{Words, isolate};

/// A finished game between people, from the usual start, as one player's Results tell of it. This is a part of a
/// saved format.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Meeting {
    /// The game's match and seed, or by message its series and round, so that it counts once.
    pub game: [u32; 2],
    /// Who played in the player's place, if both seats were guests'. A name is empty where none was given.
    guest: Option<String>,
    rival: String,
    /// The rival may have been renamed since.
    pub rival_id: Option<PlayerId>,
    /// For the player, or for the guest.
    result: GameResult,
}

/// All the games between the same two people.
pub(crate) struct HeadToHead {
    /// None for the player.
    pub guest: Option<String>,
    pub rival: String,
    /// Won, drawn and lost.
    pub tally: [usize; 3],
}

impl Meeting {
    /// None for a game that `player` only watched, unless it was between their guests.
    pub fn of(saved: &SavedGame, player: PlayerId) -> Option<Self> {
        let winner = saved.result().filter(|_| !saved.options.practice)?.winner();
        let result = |side: Side| match winner {
            None => GameResult::Drawn,
            Some(winner) if winner == side => GameResult::Won,
            Some(_) => GameResult::Lost,
        };
        match &saved.options.opponent {
            Opponent::Computer { .. } => None,
            Opponent::Message(friend) => Some(Self {
                game: [friend.series, friend.round.into()],
                guest: None,
                rival: friend.name.clone(),
                rival_id: None,
                result: result(!friend.plays),
            }),
            Opponent::Friend(friends) => {
                let own = friends.players.iter().position(|&it| it == Some(player));
                let has_only_guests = friends.players == [None; 2] && friends.tournament.is_none();
                let seat = own.or(has_only_guests.then_some(0))?;
                Some(Self {
                    game: [friends.match_id, saved.seed],
                    guest: own.is_none().then(|| friends.names[0].clone()),
                    rival: friends.names[1 - seat].clone(),
                    rival_id: friends.players[1 - seat],
                    result: result(if seat == 0 {
                        friends.first_plays
                    } else {
                        !friends.first_plays
                    }),
                })
            }
        }
    }

    fn names(&self, roster: &Roster, words: &Words) -> (Option<String>, String) {
        let shown = |name: &str, seat: u8| match (name, &self.guest) {
            ("", Some(_)) => say!(words, "name-player", number = seat),
            ("", None) => say!(words, "message-friend"),
            _ => isolate(name),
        };
        let rival = self.rival_id.and_then(|id| roster.get(id)).map(|it| it.shown_name(words));
        (self.guest.as_ref().map(|it| shown(it, 1)), rival.unwrap_or_else(|| shown(&self.rival, 2)))
    }
}

impl Ladder {
    /// The player's own rivals come first. People are told apart by their names, in either case.
    pub fn head_to_head(&self, roster: &Roster, words: &Words) -> Vec<HeadToHead> {
        let mut pairs = BTreeMap::new();
        for meeting in &self.meetings {
            let ((mut guest, mut rival), mut column) =
                (meeting.names(roster, words), meeting.result as usize);
            if let Some(guest) =
                guest.as_mut().filter(|it| it.to_lowercase() > rival.to_lowercase())
            {
                std::mem::swap(guest, &mut rival);
                column = 2 - column;
            }
            let key = (guest.as_deref().map(str::to_lowercase), rival.to_lowercase());
            pairs.entry(key).or_insert(HeadToHead { guest, rival, tally: [0; 3] }).tally[column] +=
                1;
        }
        pairs.into_values().collect()
    }
}
