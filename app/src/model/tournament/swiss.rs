//! Each round pairs those who stand nearest each other and have not met.

use super::{Draw, Outcome, Tournament, pair_in};

type Pairs = Vec<(usize, Option<usize>)>;

impl Tournament {
    /// None in another format, while a pairing is open, after the last round, or if so many have withdrawn that the
    /// rest have all met.
    pub fn next_swiss_round(&self) -> Option<Pairs> {
        let Draw::Swiss(rounds) = &self.draw else { return None };
        if rounds.len() >= self.round_count() || self.open_round().is_some() {
            return None;
        }
        let ranked = self.standings().into_iter().map(|standing| standing.entrant);
        let active: Vec<usize> = ranked.filter(|&it| !self.entrants[it].withdrawn).collect();
        let met: Vec<[usize; 2]> = self.pairs().collect();
        if active.len().is_multiple_of(2) {
            return pair_off(&active, &met).filter(|pairs| !pairs.is_empty());
        }
        // The bye goes to the lowest of those who have played the most, so that nobody sits out twice before another has once.
        let mut candidates = Vec::from_iter(active.iter().rev().copied());
        candidates.sort_by_cached_key(|&entrant| {
            let byes = rounds.iter().flatten().filter(|&&pair| pair == (entrant, None)).count();
            (byes, rounds.len() - met.iter().filter(|pair| pair.contains(&entrant)).count())
        });
        candidates.into_iter().find_map(|bye| {
            let others: Vec<usize> = active.iter().copied().filter(|&it| it != bye).collect();
            let mut pairs = pair_off(&others, &met).filter(|pairs| !pairs.is_empty())?;
            pairs.push((bye, None));
            Some(pairs)
        })
    }

    /// It waits for the organiser, so that a wrong result can be put right before it decides who meets whom.
    pub fn pair_next_round(&mut self) {
        let Some(next) = self.next_swiss_round() else { return };
        self.pairs().for_each(|pair| self.settle(pair));
        if let Draw::Swiss(rounds) = &mut self.draw {
            rounds.push(next);
        }
    }

    /// A latecomer meets whoever has the bye while that round goes on, and otherwise waits for the next.
    pub(super) fn place_in_swiss(&mut self, latecomer: usize) {
        let last = self.rounds().pop().unwrap_or_default();
        let goes_on =
            last.into_iter().filter_map(pair_in).any(|pair| self.outcome(pair) == Outcome::Open);
        if let Draw::Swiss(rounds) = &mut self.draw
            && let Some((_, opponent @ None)) =
                rounds.last_mut().and_then(|round| round.last_mut()).filter(|_| goes_on)
        {
            *opponent = Some(latecomer);
        }
    }
}

/// Pairs `ranked` from the top. It backs up only among the last few: nobody has met more than five others, so any
/// twelve can be paired.
fn pair_off(ranked: &[usize], met: &[[usize; 2]]) -> Option<Pairs> {
    let Some((&first, rest)) = ranked.split_first() else { return Some(Vec::new()) };
    rest.iter().filter(|&&other| !met.contains(&[first.min(other), first.max(other)])).find_map(
        |&other| {
            let others: Vec<usize> = rest.iter().copied().filter(|&it| it != other).collect();
            let mut pairs = pair_off(&others, met)?;
            pairs.insert(0, (first, Some(other)));
            Some(pairs)
        },
    )
}
