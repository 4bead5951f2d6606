//! The winner of each pairing goes on. All byes come in the first round, as far apart as they can be.

use super::{Draw, Outcome, Place, Round, Tournament, pair_in};

/// The places of a first round for so many entrants, in the order in which a seeded draw has them.
pub(super) fn slots(entrants: usize) -> Vec<Option<usize>> {
    let mut seeds = vec![0];
    while seeds.len() < entrants {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    seeds.into_iter().map(|seed| (seed < entrants).then_some(seed)).collect()
}

impl Tournament {
    pub(super) fn knockout_rounds(&self, slots: &[Option<usize>]) -> Vec<Round> {
        let (mut places, mut rounds) =
            (Vec::from_iter(slots.iter().map(|&slot| Place::from(slot))), Vec::new());
        while places.len() > 1 {
            let round: Round = places.as_chunks().0.to_vec();
            places = round.iter().map(|&places| self.survivor(places)).collect();
            rounds.push(round);
        }
        rounds
    }

    /// Who goes on from these places.
    pub fn survivor(&self, places: [Place; 2]) -> Place {
        match (places, pair_in(places).map(|pair| self.outcome(pair))) {
            ([Place::Empty, only] | [only, Place::Empty], _) => only,
            (_, Some(Outcome::Won(winner, _))) => Place::Entrant(winner),
            (_, Some(Outcome::Void)) => Place::Empty,
            _ => Place::Unknown,
        }
    }

    /// Pairs a latecomer with somebody who has yet to play: one with a bye, or in a full draw anyone, in a round
    /// before the first. Says whether there was such a one.
    pub(super) fn place_in_knockout(&mut self, latecomer: usize) -> bool {
        let Draw::Knockout(slots) = &self.draw else { return false };
        let mut slots = slots.clone();
        if !slots.contains(&None) {
            slots = slots.into_iter().flat_map(|slot| [slot, None]).collect();
        }
        let played: Vec<[usize; 2]> = self.pairs().filter(|&pair| self.has_begun(pair)).collect();
        let is_fresh = |entrant: usize| {
            !self.entrants[entrant].withdrawn && played.iter().all(|it| !it.contains(&entrant))
        };
        let free = (0..slots.len())
            .filter(|&at| slots[at].is_none() && slots[at ^ 1].is_some_and(is_fresh));
        // The last in the draw loses their bye, so that it is by lot too.
        let Some(at) = free.max_by_key(|at| slots[at ^ 1]) else { return false };
        slots[at] = Some(latecomer);
        self.draw = Draw::Knockout(slots);
        true
    }
}
