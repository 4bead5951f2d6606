//! How good a board of traditional Bagh-Chal is for the tigers, with the goats to place.
//!
//! Each class of tiger points has a small network of its own, in whole numbers, so that every machine
//! gives the same score.

use super::index::Spot;
use crate::rules::Points;

/// Hidden units in a network.
pub const UNITS: usize = 16;
/// The points with no tiger.
pub const INPUTS: usize = 21;
/// The numbers of captures at which the game goes on.
pub const CAPTURES: usize = 5;
/// The bytes of one network: [`Network`]'s fields in order, the lowest byte of a number first.
pub const NETWORK_LEN: usize = INPUTS * UNITS + UNITS + CAPTURES * (UNITS + 1) * 2;

/// The inputs of the hidden units.
pub type Sums = [i16; UNITS];

/// The weights for one class.
#[derive(Clone, Debug)]
pub struct Network {
    /// What a goat on each point adds.
    pub goats: [[i8; UNITS]; INPUTS],
    /// What each unit counts for.
    pub outputs: [i8; UNITS],
    /// By goats captured: where the sums start, and where the score does.
    pub biases: [(Sums, i16); CAPTURES],
}

impl Network {
    /// The network of `class` among all of them in `bytes`.
    pub fn read(bytes: &[u8], class: usize) -> Option<Self> {
        let bytes = bytes.as_chunks::<NETWORK_LEN>().0.get(class)?;
        let (narrow, wide) = bytes.split_at((INPUTS + 1) * UNITS);
        let row = |row: usize| std::array::from_fn(|unit| narrow[row * UNITS + unit].cast_signed());
        let number = |at: usize| i16::from_le_bytes([wide[2 * at], wide[2 * at + 1]]);
        let bias = |captured: usize| {
            let first = captured * (UNITS + 1);
            (std::array::from_fn(|unit| number(first + unit)), number(first + UNITS))
        };
        Some(Self {
            goats: std::array::from_fn(row),
            outputs: row(INPUTS),
            biases: std::array::from_fn(bias),
        })
    }

    /// `sums` with the goats of `prey` added.
    pub fn add_goats(&self, sums: Sums, prey: u32) -> Sums {
        Points::from_bits(prey).fold(sums, |sums, input| {
            let weights = &self.goats[input.index()];
            std::array::from_fn(|unit| sums[unit].wrapping_add(weights[unit].into()))
        })
    }

    /// The score of a board of this network's class.
    pub fn score(&self, spot: Spot, captured: u8) -> i32 {
        let (sums, bias) = self.biases[usize::from(captured)];
        let units = self.add_goats(sums, spot.prey).into_iter().zip(self.outputs);
        units.fold(bias.into(), |score, (sum, output)| {
            score + i32::from(sum.max(0)) * i32::from(output)
        })
    }
}
