//! Bytes for a few keys out of many, stored without the keys. It answers rightly for the keys that it was
//! made for, whether they have bytes or not, and gives nonsense for any other.
//!
//! A block is a header and two ribbons. A ribbon is the solution of a system of equations over bits, and
//! gives each key a stream of bits: see [`Equation`]. In the first ribbon, the filter, the stream of a key
//! with bytes starts with zeros. For a key that passes the filter, the stream of the second has a one
//! before each byte and a zero after the last, unless no key has more. Bytes are in exponential Golomb code.
//!
//! The header is the number of those zeros, the code's order and the most bytes of a key, in a byte each,
//! and the filter's length in four, the lowest first. A block is empty when no key has bytes.

use super::archive::{Damage, block};

/// The bytes of a ribbon that one equation spans.
pub const SPAN: usize = 16;

/// One bit of one key's stream: the parity of the bits that `mask` picks from the bytes at `start`, and `flip`.
#[derive(Clone, Copy, Debug)]
pub struct Equation {
    /// The first of its bytes.
    pub start: usize,
    /// Its lowest bit is the lowest of the first byte.
    pub mask: u128,
    /// Makes the bits of a key that is in no equation as often ones as zeros.
    pub flip: bool,
}

impl Equation {
    /// For bit number `index` of `key`, in a ribbon of `len` bytes, which is at least [`SPAN`].
    #[inline]
    pub fn new(key: u64, index: u8, len: usize) -> Self {
        let place = mix(mix(key << 8 | u64::from(index)) ^ len as u64);
        let low = mix(place);
        Self {
            start: (((place >> 32) * (len - SPAN + 1) as u64) >> 32) as usize,
            mask: u128::from(mix(low)) << 64 | u128::from(low),
            flip: place & 1 == 1,
        }
    }
}

/// SplitMix64. It is part of the format, so it is not left to a library that may change it.
#[inline]
fn mix(seed: u64) -> u64 {
    let bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// The bits that `ribbon` gives to `key`. One that is shorter than [`SPAN`] gives none.
#[inline]
pub fn stream(ribbon: &[u8], key: u64) -> impl Iterator<Item = bool> {
    (0..=u8::MAX).take_while(|_| ribbon.len() >= SPAN).map_while(move |index| {
        let Equation { start, mask, flip } = Equation::new(key, index, ribbon.len());
        let bits = u128::from_le_bytes(*ribbon[start..].first_chunk()?);
        Some(((bits & mask).count_ones() % 2 == 1) != flip)
    })
}

/// One block.
#[derive(Default)]
pub struct Retrieval {
    zeros: u8,
    order: u8,
    most: u8,
    filter: Vec<u8>,
    answers: Vec<u8>,
}

impl Retrieval {
    /// The block of `file` with this number.
    pub fn read(file: &[u8], number: usize) -> Result<Self, Damage> {
        Self::decode(&block(file, number)?).ok_or(Damage::Misshapen)
    }

    /// A block from its bytes, if they have its shape.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        if bytes.is_empty() {
            return Some(Self::default());
        }
        let (&[zeros, order, most], rest) = bytes.split_first_chunk()?;
        let (&len, rest) = rest.split_first_chunk()?;
        let (filter, answers) = rest.split_at_checked(u32::from_le_bytes(len) as usize)?;
        Some(Self { zeros, order, most, filter: filter.into(), answers: answers.into() })
    }

    /// The bytes of `key`.
    #[inline]
    pub fn get(&self, key: u64) -> impl Iterator<Item = u8> {
        let passes = !stream(&self.filter, key).take(self.zeros.into()).any(|bit| bit);
        let mut bits = stream(&self.answers, key);
        let byte = move || {
            bits.next().filter(|&has_byte| has_byte)?;
            let width = bits.position(|bit| bit)? + usize::from(self.order);
            (width <= 8).then_some(())?;
            let digits = bits.by_ref().take(width).enumerate();
            let number = digits.fold(1 << width, |sum, (at, bit)| sum | u32::from(bit) << at);
            u8::try_from(number - (1 << self.order)).ok()
        };
        std::iter::from_fn(byte).take(if passes { self.most.into() } else { 0 })
    }
}
