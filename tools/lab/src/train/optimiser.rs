//! Adam, over weights that share parts.

use baghchal_core::tablebase::network::{HEADS, Layout, UNIT};
use fastrand::Rng;
use multiversion::multiversion;

use super::model::{Aligned, Shape};

const LARGEST: f32 = i8::MAX as f32 / UNIT as f32;

/// A run of weights that has a run of shared parameters added to it.
struct Tie {
    weights: usize,
    shared: usize,
    len: usize,
}

/// Each weight is a parameter of its own plus shared ones: a pattern's row gets one for each piece in it,
/// and a head one for its side. Rare inputs thus learn from common ones.
pub struct Optimiser {
    /// The weights' own parameters, then the shared ones.
    parameters: Vec<f32>,
    moments: [Vec<f32>; 2],
    ties: Vec<Tie>,
    pub weights: Aligned,
    pub gradient: Aligned,
}

impl Optimiser {
    pub fn new<const WIDTH: usize>(layout: &Layout, rng: &mut Rng) -> Self {
        let mut parameters = vec![0.0; Shape::<WIDTH>::ROWS + layout.inputs() * WIDTH];
        let mut random = |parameters: &mut Vec<f32>, count, size: f32| {
            parameters.extend((0..count).map(|_| (2.0 * rng.f32() - 1.0) * size));
        };
        let pieces = parameters.len();
        random(&mut parameters, u32::BITS as usize * 2 * WIDTH, 0.06);
        let sides = parameters.len();
        for side in 1..=2 {
            for (_, inputs, outputs) in Shape::<WIDTH>::LAYERS {
                random(&mut parameters, (inputs + 1) * outputs, (4.0 / inputs as f32).sqrt());
            }
            parameters.resize(sides + side * Shape::<WIDTH>::HEAD, 0.0);
        }
        let head = |head| Tie {
            weights: Shape::<WIDTH>::head(head),
            shared: sides + head % 2 * Shape::<WIDTH>::HEAD,
            len: Shape::<WIDTH>::HEAD,
        };
        let piece = |(input, piece)| Tie {
            weights: Shape::<WIDTH>::ROWS + input * WIDTH,
            shared: pieces + piece * WIDTH,
            len: WIDTH,
        };
        let ties = pieces_in_patterns(layout).map(piece).chain((0..HEADS).map(head)).collect();
        let moments = [(); 2].map(|()| vec![0.0; parameters.len()]);
        let (weights, gradient) = (Aligned::zeros(pieces), Aligned::zeros(parameters.len()));
        let mut optimiser = Self { parameters, moments, ties, weights, gradient };
        step(&mut optimiser, 0.0, false);
        optimiser
    }
}

/// Each pattern's input with each piece that it holds, numbered by point and side.
fn pieces_in_patterns(layout: &Layout) -> impl Iterator<Item = (usize, usize)> {
    let contents = (layout.patterns.iter()).flat_map(|points| {
        (0..3usize.pow(points.len() as u32)).map(move |digits| (points, digits))
    });
    contents.enumerate().flat_map(|(input, (points, digits))| {
        points.iter().zip(0..).filter_map(move |(point, place)| {
            let side = (digits / 3usize.pow(place) % 3).checked_sub(1)?;
            Some((input, 2 * point.index() + side))
        })
    })
}

/// Follows the gradient and clears it. With `rounded`, the weights are those that the engine can store.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512bw+avx512dq+fma", "x86_64+avx2+fma"))]
pub fn step(optimiser: &mut Optimiser, rate: f32, rounded: bool) {
    let Optimiser { parameters, moments: [means, squares], ties, weights, gradient } = optimiser;
    for tie in ties.iter() {
        let (own, shared) = gradient.split_at_mut(tie.shared);
        for (shared, own) in shared[..tie.len].iter_mut().zip(&own[tie.weights..]) {
            *shared += own;
        }
    }
    let states = means.iter_mut().zip(squares.iter_mut());
    for ((parameter, slope), (mean, square)) in
        parameters.iter_mut().zip(gradient.iter_mut()).zip(states)
    {
        // The tiny terms keep an unused weight's moments from decaying into slow subnormal numbers.
        *mean = 0.9 * *mean + 0.1 * *slope + 1e-20;
        *square = 0.995 * *square + 0.005 * *slope * *slope + 1e-20;
        let moved = *parameter - rate * (*mean / (square.sqrt() + 0.01) + 0.02 * *parameter);
        *parameter = moved.clamp(-LARGEST, LARGEST);
        *slope = 0.0;
    }
    let own = weights.len();
    weights.copy_from_slice(&parameters[..own]);
    for tie in ties.iter() {
        for (weight, shared) in
            weights[tie.weights..][..tie.len].iter_mut().zip(&parameters[tie.shared..])
        {
            *weight += shared;
        }
    }
    for weight in weights.iter_mut() {
        let kept = weight.clamp(-LARGEST, LARGEST);
        *weight = if rounded { (kept * UNIT as f32).round_ties_even() / UNIT as f32 } else { kept };
    }
}
