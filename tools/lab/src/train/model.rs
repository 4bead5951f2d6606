//! The engine's network in floating point, with its gradients.

use std::ops::{Deref, DerefMut};

use baghchal_core::tablebase::network::{GAIN, HEADS, HIDDEN, Inputs, UNIT};

/// The place of every weight in one flat list: the heads, then a row for each input. A layer is a row for each output, then its biases.
pub struct Shape<const WIDTH: usize>;

impl<const WIDTH: usize> Shape<WIDTH> {
    const THIRD: usize = (WIDTH + 1) * HIDDEN;
    const LAST: usize = Self::THIRD + (HIDDEN + 1) * HIDDEN;
    const USED: usize = Self::LAST + (HIDDEN + 1) * 2;
    pub const HEAD: usize = Self::USED.next_multiple_of(16);
    pub const ROWS: usize = Self::head(HEADS);
    /// Each later layer's place in its head, its inputs and its outputs.
    pub const LAYERS: [(usize, usize, usize); 3] =
        [(0, WIDTH, HIDDEN), (Self::THIRD, HIDDEN, HIDDEN), (Self::LAST, HIDDEN, 2)];

    pub const fn head(head: usize) -> usize {
        head * Self::HEAD
    }

    /// The engine's weights file.
    pub fn export(weights: &[f32]) -> Vec<u8> {
        let heads = (0..HEADS).flat_map(|head| &weights[Self::head(head)..][..Self::USED]);
        let byte = |&weight: &f32| (weight * UNIT as f32).round() as i8 as u8;
        weights[Self::ROWS..].iter().chain(heads).map(byte).collect()
    }

    /// A head with a row for each input in place of a row for each output.
    pub fn transposed(weights: &[f32], head: usize) -> Aligned {
        let (head, mut turned) = (&weights[Self::head(head)..], Aligned::zeros(Self::HEAD));
        turned.copy_from_slice(&head[..Self::HEAD]);
        for (start, inputs, outputs) in Self::LAYERS {
            let rows = turned[start..].chunks_exact_mut(outputs).take(inputs);
            for (input, row) in rows.enumerate() {
                for (output, weight) in row.iter_mut().enumerate() {
                    *weight = head[start + output * inputs + input];
                }
            }
        }
        turned
    }
}

/// Weights that start on a cache line, as do their rows: split loads would halve the speed.
pub struct Aligned {
    storage: Vec<f32>,
    start: usize,
    len: usize,
}

impl Aligned {
    pub fn zeros(len: usize) -> Self {
        let storage = vec![0.0; len + 16];
        Self { start: storage.as_ptr().align_offset(64), storage, len }
    }
}

impl Deref for Aligned {
    type Target = [f32];

    #[inline(always)]
    fn deref(&self) -> &[f32] {
        &self.storage[self.start..][..self.len]
    }
}

impl DerefMut for Aligned {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [f32] {
        &mut self.storage[self.start..][..self.len]
    }
}

/// A layer's outputs after the rectifier.
struct Active<const N: usize>([f32; N]);

impl<const N: usize> Active<N> {
    #[inline(always)]
    fn rectify(mut values: [f32; N]) -> Self {
        for value in &mut values {
            *value = if *value > 0.0 { *value } else { 0.0 };
        }
        Self(values)
    }

    /// `layer` has a row for each input. Four sums run side by side, so that none waits for another.
    #[inline(always)]
    fn through<const OUT: usize>(&self, layer: &[f32]) -> [f32; OUT] {
        let rows = &layer.as_chunks::<OUT>().0[..=N];
        let (mut a, mut b, mut c, mut d) = (rows[N], [0.0; OUT], [0.0; OUT], [0.0; OUT]);
        for (rows, values) in rows.as_chunks::<4>().0.iter().zip(self.0.as_chunks::<4>().0) {
            add(&mut a, &rows[0], values[0]);
            add(&mut b, &rows[1], values[1]);
            add(&mut c, &rows[2], values[2]);
            add(&mut d, &rows[3], values[3]);
        }
        add(&mut a, &b, 1.0);
        add(&mut c, &d, 1.0);
        add(&mut a, &c, 1.0);
        a
    }

    /// Adds to the layer's gradient, and returns the error of its inputs. Here both `layer` and
    /// `gradient` have a row for each output, so that an output with no error costs nothing.
    #[inline(always)]
    fn back<const OUT: usize>(
        &self,
        layer: &[f32],
        gradient: &mut [f32],
        error: [f32; OUT],
    ) -> [f32; N] {
        let (gradients, biases) = gradient.split_at_mut(N * OUT);
        add(&mut biases.as_chunks_mut().0[0], &error, 1.0);
        let (rows, gradients) = (layer.as_chunks::<N>().0, gradients.as_chunks_mut::<N>().0);
        let mut erring = (0..OUT).fold(0u32, |set, at| set | u32::from(error[at] != 0.0) << at);
        let mut earlier = [0.0; N];
        while erring != 0 {
            let at = erring.trailing_zeros() as usize;
            add(&mut gradients[at], &self.0, error[at]);
            add(&mut earlier, &rows[at], error[at]);
            erring &= erring - 1;
        }
        for (earlier, &value) in earlier.iter_mut().zip(&self.0) {
            *earlier = if value > 0.0 { *earlier } else { 0.0 };
        }
        earlier
    }
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], factor: f32) {
    let mut new = *sums;
    for at in 0..N {
        new[at] = row[at].mul_add(factor, new[at]);
    }
    *sums = new;
}

/// One position's way through the network.
pub struct Pass<const WIDTH: usize> {
    first: Active<WIDTH>,
    second: Active<HIDDEN>,
    third: Active<HIDDEN>,
    /// As [`baghchal_core::tablebase::network::Network::log_odds`].
    pub log_odds: [f32; 2],
}

impl<const WIDTH: usize> Pass<WIDTH> {
    /// `head` is the position's head, [`Shape::transposed`].
    #[inline(always)]
    pub fn forward(weights: &[f32], head: &[f32], inputs: &Inputs) -> Self {
        let mut sums = [0.0; WIDTH];
        for &input in inputs.active() {
            add(&mut sums, &weights[Shape::<WIDTH>::ROWS..].as_chunks().0[usize::from(input)], 1.0);
        }
        let first = Active::rectify(sums);
        let second = Active::rectify(first.through(head));
        let third = Active::rectify(second.through(&head[Shape::<WIDTH>::THIRD..]));
        let log_odds = third.through(&head[Shape::<WIDTH>::LAST..]).map(|sum| sum * GAIN as f32);
        Self { first, second, third, log_odds }
    }

    /// Adds the gradient for an `error` in the two outputs.
    #[inline(always)]
    pub fn backward(
        &self,
        weights: &[f32],
        gradient: &mut [f32],
        inputs: &Inputs,
        error: [f32; 2],
    ) {
        let second = Shape::<WIDTH>::head(inputs.head);
        let (third, last) = (second + Shape::<WIDTH>::THIRD, second + Shape::<WIDTH>::LAST);
        let error = self.third.back(&weights[last..], &mut gradient[last..], error);
        let error = self.second.back(&weights[third..], &mut gradient[third..], error);
        let error = self.first.back(&weights[second..], &mut gradient[second..], error);
        let rows = gradient[Shape::<WIDTH>::ROWS..].as_chunks_mut().0;
        for &input in inputs.active() {
            add(&mut rows[usize::from(input)], &error, 1.0);
        }
    }
}
