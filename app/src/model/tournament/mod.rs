//! A tournament between people. Only its entrants, its draw and its results are saved: who meets whom and who leads
//! are worked out from those, so a corrected result changes all that follows from it.
//!
//! `tournaments/ID.json`, version 1, has these fields. An entrant is known by their place in `entrants`, from 0.
//!
//! | Field | Meaning |
//! |---|---|
//! | `id`, `lots` | Random numbers. The second decides who has which side. |
//! | `name`, `begun_unix_ms` | The name if it has one, and when it was drawn |
//! | `rules`, `table` | As in a game's file |
//! | `entrants` | In the order of the draw: each one's `name`, their `player` here if they are one, and whether they have `withdrawn` |
//! | `draw` | `{"knockout": SLOTS}`, an entrant or `null` for each place in the first round; `"round_robin"`; or `{"swiss": ROUNDS}`, the pairs of each round so far |
//! | `pairings` | For each `pair` that has met, its three `games`, and who lost it by `forfeit` |
//! | `games` | Each has its `score`, the `winner` with the `captures`, or while it is being played here its `match_id` |

mod crosstable;
mod knockout;
mod names;
mod pairing;
mod round_robin;
mod saving;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use baghchal_core::random::Portable;
use baghchal_core::rules::Rules;
use serde::{Deserialize, Serialize};

use super::TableRules;
use super::store::PlayerId;
use crate::text::{Words, isolate};
use pairing::Pairing;

pub(crate) use names::{NameList, NameListError, distinct};
pub(crate) use pairing::{Decider, Outcome, PairingId, Score};
pub(crate) use standings::Standing;

/// This is a saved format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tournament {
    pub id: u32,
    /// Decides who has which side.
    lots: u32,
    pub name: String,
    pub begun_unix_ms: i64,
    pub rules: Rules,
    pub table: TableRules,
    pub entrants: Vec<Entrant>,
    draw: Draw,
    pairings: Vec<Pairing>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub name: String,
    pub player: Option<PlayerId>,
    pub withdrawn: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Knockout,
    RoundRobin,
    Swiss,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Draw {
    Knockout(Vec<Option<usize>>),
    RoundRobin,
    Swiss(Vec<Vec<(usize, Option<usize>)>>),
}

/// Who stands in one place of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Entrant(usize),
    /// Nobody, so that the other has a bye.
    Empty,
    /// The winner of a pairing that is not over.
    Unknown,
}

/// Each two places that meet.
pub(crate) type Round = Vec<[Place; 2]>;

impl From<Option<usize>> for Place {
    fn from(entrant: Option<usize>) -> Self {
        entrant.map_or(Self::Empty, Self::Entrant)
    }
}

/// The two who meet in these places, in the order of the draw, if both are known.
pub(crate) fn pair_in(places: [Place; 2]) -> Option<[usize; 2]> {
    let [Place::Entrant(one), Place::Entrant(other)] = places else { return None };
    Some([one.min(other), one.max(other)])
}

/// Who has a bye in these places.
pub(crate) fn bye_in(places: [Place; 2]) -> Option<usize> {
    match places {
        [Place::Entrant(one), Place::Empty] | [Place::Empty, Place::Entrant(one)] => Some(one),
        _ => None,
    }
}

impl Entrant {
    pub fn new(name: String, player: Option<PlayerId>) -> Self {
        Self { name, player, withdrawn: false }
    }
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Knockout, Self::RoundRobin, Self::Swiss];

    /// The id of its name, and the name of its picture.
    pub fn signs(self) -> (&'static str, &'static str) {
        match self {
            Self::Knockout => ("format-knockout", "sign-knockout"),
            Self::RoundRobin => ("format-round-robin", "sign-round-robin"),
            Self::Swiss => ("format-swiss", "sign-swiss"),
        }
    }

    pub fn rounds_for(self, entrants: usize) -> usize {
        let halvings = entrants.next_power_of_two().ilog2() as usize;
        match self {
            Self::Knockout => halvings,
            Self::RoundRobin => entrants.next_multiple_of(2).saturating_sub(1),
            Self::Swiss => halvings.max(3),
        }
    }
}

impl Tournament {
    pub const SIZES: RangeInclusive<usize> = 3..=64;

    /// Draws lots for the order of `entrants`, and so for their opponents and byes.
    pub fn new(
        format: Format,
        rules: Rules,
        mut entrants: Vec<Entrant>,
        random: &mut fastrand::Rng,
    ) -> Self {
        random.permute(&mut entrants);
        let draw = match format {
            Format::Knockout => Draw::Knockout(knockout::slots(entrants.len())),
            Format::RoundRobin => Draw::RoundRobin,
            Format::Swiss => Draw::Swiss(Vec::new()),
        };
        let (name, begun_unix_ms, table, pairings) = Default::default();
        let mut tournament = Self {
            id: random.u32(..),
            lots: random.u32(..),
            name,
            begun_unix_ms,
            rules,
            table,
            entrants,
            draw,
            pairings,
        };
        tournament.pair_next_round();
        tournament
    }

    pub fn format(&self) -> Format {
        match self.draw {
            Draw::Knockout(_) => Format::Knockout,
            Draw::RoundRobin => Format::RoundRobin,
            Draw::Swiss(_) => Format::Swiss,
        }
    }

    pub fn title(&self, words: &Words) -> String {
        if self.name.is_empty() {
            say!(words, self.format().signs().0)
        } else {
            isolate(&self.name)
        }
    }

    pub fn name_of(&self, entrant: usize) -> String {
        isolate(&self.entrants[entrant].name)
    }

    /// All that are drawn, which in a Swiss are those paired so far.
    pub fn rounds(&self) -> Vec<Round> {
        match &self.draw {
            Draw::Knockout(slots) => self.knockout_rounds(slots),
            Draw::RoundRobin => round_robin::rounds(self.entrants.len()),
            Draw::Swiss(rounds) => {
                let places =
                    |&(one, other): &(usize, Option<usize>)| [Place::Entrant(one), other.into()];
                rounds.iter().map(|round| round.iter().map(places).collect()).collect()
            }
        }
    }

    /// Every two who meet in those rounds.
    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        self.rounds().into_iter().flatten().filter_map(pair_in)
    }

    pub fn round_count(&self) -> usize {
        match &self.draw {
            Draw::Knockout(slots) => Format::Knockout.rounds_for(slots.len()),
            _ => self.format().rounds_for(self.entrants.len()),
        }
    }

    /// The first round in which something is left to play.
    pub fn open_round(&self) -> Option<usize> {
        let is_open = |round: &Round| {
            round
                .iter()
                .filter_map(|&places| pair_in(places))
                .any(|pair| self.outcome(pair) == Outcome::Open)
        };
        self.rounds().iter().position(is_open)
    }

    pub fn is_over(&self) -> bool {
        self.open_round().is_none() && self.next_swiss_round().is_none()
    }

    /// Adds somebody who has come late, and says whether there was a place for them. No result is lost by it.
    pub fn admit(&mut self, entrant: Entrant) -> bool {
        let has_room = self.entrants.len() < *Self::SIZES.end() && !self.is_over();
        let is_placed = has_room
            && match self.format() {
                Format::Knockout => self.place_in_knockout(self.entrants.len()),
                Format::RoundRobin => true,
                Format::Swiss => {
                    self.place_in_swiss(self.entrants.len());
                    true
                }
            };
        self.entrants.extend(is_placed.then_some(entrant));
        is_placed
    }
}
