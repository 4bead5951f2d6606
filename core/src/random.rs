//! Random choices that are the same on every processor, so that a seed replays on any device.
//!
//! `fastrand` draws a `usize` differently on 32-bit processors, and builds `shuffle` and `choice` on it.
//! These give its 64-bit results everywhere.

use fastrand::Rng;

/// Draws from a seeded generator.
pub trait Portable {
    /// A number below `len`, which is not zero.
    fn index(&mut self, len: usize) -> usize;

    /// One of `items`, unless there is none.
    fn pick<I: IntoIterator<IntoIter: ExactSizeIterator>>(&mut self, items: I) -> Option<I::Item> {
        let mut items = items.into_iter();
        let at = (items.len() > 0).then(|| self.index(items.len()))?;
        items.nth(at)
    }

    /// Puts `items` in a random order.
    fn permute<T>(&mut self, items: &mut [T]) {
        for at in 1..items.len() {
            items.swap(at, self.index(at + 1));
        }
    }
}

impl Portable for Rng {
    fn index(&mut self, len: usize) -> usize {
        self.u64(..len as u64) as usize
    }
}

#[cfg(test)]
#[cfg(target_pointer_width = "64")]
mod tests {
    use super::*;

    #[test]
    fn the_draws_are_those_of_fastrand_on_64_bits() {
        let (mut ours, mut theirs) = (Rng::with_seed(7), Rng::with_seed(7));
        for len in 0..40 {
            let (mut permuted, mut shuffled) = (Vec::from_iter(0..len), Vec::from_iter(0..len));
            ours.permute(&mut permuted);
            theirs.shuffle(&mut shuffled);
            assert_eq!(permuted, shuffled);
            assert_eq!(ours.pick(0..len), theirs.choice(0..len));
            assert_eq!(ours.index(len + 1), theirs.usize(..=len));
        }
    }
}
