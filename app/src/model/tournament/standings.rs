//! Who leads.

use std::cmp::Reverse;

use super::{Decider, Format, Outcome, Place, Tournament, bye_in};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Standing {
    pub entrant: usize,
    /// From 1. Those whom nothing parts share one.
    pub rank: usize,
    /// Pairings, and in a Swiss byes too.
    pub won: usize,
    pub lost: usize,
    /// In a Swiss, how many pairings their opponents have won. A bye adds nothing to it.
    pub opposition: usize,
    pub captures: usize,
    /// In a knockout, how many rounds they have come through.
    survived: usize,
}

impl Tournament {
    /// Whether a round robin leaves out all of an entrant's results, as it does if they withdraw with less than half
    /// of their pairings played. Those who met them early then gain and lose nothing by it.
    pub fn is_annulled(&self, entrant: usize) -> bool {
        let is_played = |&other: &usize| {
            let outcome = self.outcome([entrant.min(other), entrant.max(other)]);
            other != entrant
                && matches!(outcome, Outcome::Won(_, decider) if decider != Decider::Forfeit)
        };
        self.format() == Format::RoundRobin
            && self.entrants[entrant].withdrawn
            && 2 * (0..self.entrants.len()).filter(is_played).count() < self.entrants.len() - 1
    }

    /// The best first: by pairings won, in a Swiss by the opposition, by captures, and between two by their own
    /// pairing. A knockout goes by the round reached.
    pub fn standings(&self) -> Vec<Standing> {
        let entrants = 0..self.entrants.len();
        let annulled = Vec::from_iter(entrants.clone().map(|entrant| self.is_annulled(entrant)));
        let mut table =
            Vec::from_iter(entrants.map(|entrant| Standing { entrant, ..Standing::default() }));
        for pair in self.pairs().filter(|pair| pair.iter().all(|&entrant| !annulled[entrant])) {
            for entrant in pair {
                table[entrant].captures += usize::from(self.captures(pair, entrant));
                match self.outcome(pair) {
                    Outcome::Open => {}
                    Outcome::Won(winner, _) if winner == entrant => table[entrant].won += 1,
                    Outcome::Won(..) | Outcome::Void => table[entrant].lost += 1,
                }
            }
        }
        self.count_by_format(&mut table);
        let merit = |it: &Standing| match self.format() {
            Format::Knockout => Reverse((true, it.survived, 0, 0)),
            _ => Reverse((!annulled[it.entrant], it.won, it.opposition, it.captures)),
        };
        table.sort_by_key(merit);
        let mut rank = 1;
        for level in table.chunk_by_mut(|one, other| merit(one) == merit(other)) {
            level.iter_mut().for_each(|standing| standing.rank = rank);
            if let [one, other] = level
                && let Outcome::Won(winner, _) = self.outcome([one.entrant, other.entrant])
                && self.pairs().any(|pair| pair == [one.entrant, other.entrant])
            {
                if winner == other.entrant {
                    std::mem::swap(one, other);
                }
                other.rank += 1;
            }
            rank += level.len();
        }
        table
    }

    fn count_by_format(&self, table: &mut [Standing]) {
        let places: Vec<[Place; 2]> = self.rounds().into_iter().flatten().collect();

        match self.format() {
            Format::RoundRobin => {}
            Format::Knockout => {
                for &places in &places {
                    if let Place::Entrant(entrant) = self.survivor(places) {
                        table[entrant].survived += 1;
                    }
                }
            }
            Format::Swiss => {
                places
                    .iter()
                    .filter_map(|&places| bye_in(places))
                    .for_each(|entrant| table[entrant].won += 1);
                for (entrant, opponent) in
                    self.pairs().flat_map(|[one, other]| [(one, other), (other, one)])
                {
                    table[entrant].opposition += table[opponent].won;
                }
            }
        }
    }

    /// Nobody until it is over. Several share it if nothing parts them.
    pub fn champions(&self) -> Vec<usize> {
        let table = if self.is_over() { self.standings() } else { Vec::new() };
        table.into_iter().filter(|it| it.rank == 1 && it.won > 0).map(|it| it.entrant).collect()
    }
}
