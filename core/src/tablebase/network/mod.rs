//! A small neural network in integers, trained on the solver's values by `tools/lab`.
//!
//! A weights file is one signed byte a weight, in units of 1/[`UNIT`]: a row for each input, then for
//! each head its three layers, each as a row for each output followed by the outputs' biases.

mod inputs;
mod layout;

use std::array;
use std::ops::Add;
use std::sync::{Arc, OnceLock};

use wide::{i16x8, i32x4};

use super::error::{Damage, fail};
use super::files::{self, Table};
use crate::rules::{GameKind, Position, Rules};

pub use inputs::{Encoder, Inputs, Tables};
pub use layout::{HEADS, Layout};

/// The integer that stands for 1.0 in weights and activations.
pub const UNIT: i32 = 64;
/// One of the two widths that a first layer may have.
pub const NARROW: usize = 96;
/// The other.
pub const WIDE: usize = 192;
/// The width of the second and third layers.
pub const HIDDEN: usize = 32;
/// An output times this is the base-two logarithm of the odds of a win, or a loss, against a draw.
pub const GAIN: i32 = 2;

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Row<const N: usize>([i16; N]);

struct Layer<const IN: usize, const OUT: usize> {
    weights: [Row<IN>; OUT],
    biases: [i16; OUT],
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    fn read(bytes: &mut &[u8]) -> Self {
        Self { weights: array::from_fn(|_| Row(take(bytes))), biases: take(bytes) }
    }

    /// In units of 1/`UNIT`².
    #[inline(never)]
    fn sums(&self, inputs: &Row<IN>) -> [i32; OUT] {
        let mut sums = [0; OUT];
        for ((sum, row), &bias) in sums.iter_mut().zip(&self.weights).zip(&self.biases) {
            // The compiler does not find these vector instructions by itself.
            let pairs = row.0.as_chunks().0.iter().zip(inputs.0.as_chunks().0);
            let products = pairs.map(|(&a, &b)| i16x8::from_array(a).dot(i16x8::from_array(b)));
            *sum = products
                .fold(i32x4::ZERO, Add::add)
                .reduce_add()
                .wrapping_add(i32::from(bias) * UNIT);
        }
        sums
    }

    #[inline]
    fn activations(&self, inputs: &Row<IN>) -> Row<OUT> {
        let rescaled =
            |sum: i32| ((sum + UNIT / 2) >> UNIT.ilog2()).clamp(0, i16::MAX.into()) as i16;
        Row(self.sums(inputs).map(rescaled))
    }
}

fn take<const N: usize>(bytes: &mut &[u8]) -> [i16; N] {
    let (taken, rest) = bytes.split_first_chunk::<N>().expect("the weights fit the network");
    *bytes = rest;
    taken.map(|byte| (byte as i8).into())
}

struct Head<const WIDTH: usize>(Layer<WIDTH, HIDDEN>, Layer<HIDDEN, HIDDEN>, Layer<HIDDEN, 2>);

/// One game's weights, widened to the integers that processors multiply fastest.
pub struct Network<const WIDTH: usize> {
    rows: Vec<Row<WIDTH>>,
    heads: Vec<Head<WIDTH>>,
}

impl<const WIDTH: usize> Network<WIDTH> {
    /// The network in a weights file of this width, with so many inputs, if the file has that size.
    pub fn read(mut bytes: &[u8], inputs: usize) -> Option<Self> {
        let head = (WIDTH + 1) * HIDDEN + (HIDDEN + 1) * (HIDDEN + 2);
        (bytes.len() == inputs * WIDTH + HEADS * head).then_some(())?;
        let bytes = &mut bytes;
        let rows = (0..inputs).map(|_| Row(take(bytes))).collect();
        let head = |_| Head(Layer::read(bytes), Layer::read(bytes), Layer::read(bytes));
        Some(Self { rows, heads: (0..HEADS).map(head).collect() })
    }

    /// The base-two logarithms of the odds of a win and of a loss, each against a draw, for the side to move.
    pub fn log_odds(&self, inputs: &Inputs) -> [f32; 2] {
        // As many sums as the vector registers hold at once.
        const BLOCK: usize = 96;
        let mut first = Row([0; WIDTH]);
        for (at, block) in first.0.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            let mut sums = [0i16; BLOCK];
            for &input in inputs.active() {
                let weights = &self.rows[usize::from(input)].0.as_chunks::<BLOCK>().0[at];
                for (sum, &weight) in sums.iter_mut().zip(weights) {
                    *sum = sum.wrapping_add(weight);
                }
            }
            for (activation, sum) in block.iter_mut().zip(sums) {
                *activation = sum.max(0);
            }
        }
        let Head(second, third, last) = &self.heads[inputs.head];
        let sums = last.sums(&third.activations(&second.activations(&first)));
        sums.map(|sum| sum as f32 * (GAIN as f32 / (UNIT * UNIT) as f32))
    }
}

enum AnyWidth {
    Narrow(Network<NARROW>),
    Wide(Network<WIDE>),
}

/// The file of a game's network, if it has one.
pub fn weights(kind: GameKind) -> Option<&'static Table> {
    files::named(&format!("{}.weights", kind.name()))
}

/// A game's network, applied to the positions of one rule set.
pub struct Estimator {
    encoder: Encoder,
    network: &'static AnyWidth,
}

impl Estimator {
    /// `None` for rules that no network was made for.
    pub fn new(rules: &Rules) -> Option<Self> {
        static LOADED: [OnceLock<(Arc<Tables>, AnyWidth)>; GameKind::ALL.len()] =
            [const { OnceLock::new() }; _];
        let layout = Layout::of(rules)?;
        let (tables, network) = LOADED[rules.kind() as usize].get_or_init(|| {
            let table = weights(rules.kind()).expect("a game with a layout has weights");
            let bytes = table.bytes();
            let network = match layout.width {
                NARROW => Network::read(bytes, layout.inputs()).map(AnyWidth::Narrow),
                _ => Network::read(bytes, layout.inputs()).map(AnyWidth::Wide),
            };
            (Tables::new(layout), network.unwrap_or_else(|| fail(table.name(), Damage::Misshapen)))
        });
        Some(Self { encoder: Encoder::new(tables.clone(), rules), network })
    }

    /// The base-two logarithms of the odds that the side to move wins and loses, each against a draw. Shipped tables
    /// are stored as corrections to this, so any change to its results spoils them.
    #[inline]
    pub fn log_odds(&self, position: &Position) -> [f32; 2] {
        let inputs = self.encoder.inputs(position);
        match self.network {
            AnyWidth::Narrow(network) => network.log_odds(&inputs),
            AnyWidth::Wide(network) => network.log_odds(&inputs),
        }
    }
}
