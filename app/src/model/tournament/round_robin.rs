//! Everyone meets everyone, by the circle method. With an odd number, each sits out one round.

use super::{Place, Round};

/// A latecomer who makes the number even takes the place of the bye, and changes no other pairing.
pub(super) fn rounds(entrants: usize) -> Vec<Round> {
    let circle = entrants.next_multiple_of(2) - 1;
    let place = |index: usize| Place::from((index < entrants).then_some(index));
    let round = |number: usize| {
        let across = |step: usize| [(number + step) % circle, (number + circle - step) % circle];
        (1..=circle / 2).map(across).chain([[number, circle]]).map(|pair| pair.map(place)).collect()
    };
    (0..circle).map(round).collect()
}
