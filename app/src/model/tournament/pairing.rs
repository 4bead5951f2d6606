//! Two entrants' games. The sides are unequal, so they play one with each; then captures count, and then a third game.

use std::cmp::Ordering;

use baghchal_core::rules::{Side, Value};
use serde::{Deserialize, Serialize};

use super::Tournament;

/// This is a part of a game's saved format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PairingId {
    /// The tournament's.
    pub id: u32,
    pub pair: [usize; 2],
}

/// It is known by its pair and not by its round, since no two meet twice. So it outlives a change of the draw.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Pairing {
    /// In the order of the draw.
    pub pair: [usize; 2],
    pub games: [Board; 3],
    /// Who had withdrawn from it when the tournament moved on.
    pub forfeit: Option<Vec<usize>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Board {
    pub score: Option<Score>,
    pub match_id: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    /// None for a draw.
    pub winner: Option<Side>,
    /// By the tigers.
    pub captures: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Open,
    Won(usize, Decider),
    /// Both have withdrawn.
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Decider {
    Games,
    Captures,
    ThirdGame,
    Forfeit,
}

impl Score {
    pub fn new(result: Value, captures: u8) -> Self {
        Self { winner: result.winner(), captures }
    }
}

impl Tournament {
    pub(super) fn pairing(&self, pair: [usize; 2]) -> Option<&Pairing> {
        let index = self.pairings.binary_search_by_key(&pair, |pairing| pairing.pair);
        index.ok().map(|index| &self.pairings[index])
    }

    pub(super) fn pairing_mut(&mut self, pair: [usize; 2]) -> &mut Pairing {
        let index = self.pairings.partition_point(|pairing| pairing.pair < pair);
        if self.pairing(pair).is_none() {
            self.pairings.insert(index, Pairing { pair, ..Pairing::default() });
        }
        &mut self.pairings[index]
    }

    /// Who has the prey and who the tigers in one of a pair's games, from 0. Lots decide the first and the third.
    pub fn sides(&self, pair @ [one, other]: [usize; 2], game: usize) -> [usize; 2] {
        let mut lots =
            fastrand::Rng::with_seed(u64::from(self.lots) << 16 | (one << 8 | other) as u64);
        let first = lots.bool();
        if [first, !first, lots.bool()][game] { pair } else { [other, one] }
    }

    pub fn score(&self, pair: [usize; 2], game: usize) -> Option<Score> {
        self.pairing(pair)?.games[game].score
    }

    /// Enters, corrects or clears a result. A win for the tigers counts as every capture that they needed, or their
    /// opponent would gain by resigning early.
    pub fn set_score(&mut self, pair: [usize; 2], game: usize, score: Option<Score>) {
        let target = self.rules.captures();
        let counted = |Score { winner, captures }| match winner {
            Some(Side::Tigers) => Score { winner, captures: target },
            _ => Score { winner, captures: captures.min(target - 1) },
        };
        self.pairing_mut(pair).games[game] = Board { score: score.map(counted), match_id: None };
    }

    pub(super) fn has_begun(&self, pair: [usize; 2]) -> bool {
        self.pairing(pair).is_some_and(|it| it.games != [Board::default(); 3])
    }

    /// What `entrant` captured as the tigers, before any third game.
    pub fn captures(&self, pair: [usize; 2], entrant: usize) -> u8 {
        let game = usize::from(self.sides(pair, 0)[1] != entrant);
        self.score(pair, game).map_or(0, |score| score.captures)
    }

    /// How many of the first two games `entrant` won.
    pub fn wins(&self, pair: [usize; 2], entrant: usize) -> usize {
        let winner = |game| {
            Some(
                self.sides(pair, game)
                    [usize::from(self.score(pair, game)?.winner? == Side::Tigers)],
            )
        };
        (0..2).filter(|&game| winner(game) == Some(entrant)).count()
    }

    /// What the first two games come to, once both are over.
    fn after_two(&self, pair: [usize; 2]) -> Option<Outcome> {
        self.score(pair, 0).and(self.score(pair, 1))?;
        let [one, other] =
            pair.map(|entrant| (self.wins(pair, entrant), self.captures(pair, entrant)));
        let decider = if one.0 == other.0 { Decider::Captures } else { Decider::Games };
        Some(match one.cmp(&other) {
            Ordering::Greater => Outcome::Won(pair[0], decider),
            Ordering::Less => Outcome::Won(pair[1], decider),
            Ordering::Equal => Outcome::Open,
        })
    }

    /// Two, or three if those were level.
    pub fn games_needed(&self, pair: [usize; 2]) -> usize {
        2 + usize::from(self.after_two(pair) == Some(Outcome::Open))
    }

    /// A draw in the third game counts for the prey, so that there is never a fourth.
    pub fn outcome(&self, pair: [usize; 2]) -> Outcome {
        match (self.after_two(pair), self.score(pair, 2)) {
            (Some(won @ Outcome::Won(..)), _) => won,
            (Some(_), Some(third)) => {
                let winner = self.sides(pair, 2)[usize::from(third.winner == Some(Side::Tigers))];
                Outcome::Won(winner, Decider::ThirdGame)
            }
            _ => match pair.map(|entrant| self.forfeits(pair, entrant)) {
                [false, false] => Outcome::Open,
                [true, true] => Outcome::Void,
                [has_left, _] => Outcome::Won(pair[usize::from(has_left)], Decider::Forfeit),
            },
        }
    }

    fn forfeits(&self, pair: [usize; 2], entrant: usize) -> bool {
        let settled = self.pairing(pair).and_then(|pairing| pairing.forfeit.as_ref());
        settled.map_or(self.entrants[entrant].withdrawn, |absent| absent.contains(&entrant))
    }

    /// Keeps a forfeit as it stands, whoever withdraws or comes back later.
    pub(super) fn settle(&mut self, pair: [usize; 2]) {
        if matches!(self.outcome(pair), Outcome::Void | Outcome::Won(_, Decider::Forfeit)) {
            let absent = pair.into_iter().filter(|&entrant| self.forfeits(pair, entrant)).collect();
            self.pairing_mut(pair).forfeit = Some(absent);
        }
    }
}
