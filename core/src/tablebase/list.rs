//! Sorted keys with a byte each, in few bits.
//!
//! The bits, the lowest of each byte first, are exponential Golomb codes: the number of entries, the
//! orders of the two codes that follow, and then each entry's gap from the last key and its byte.

use super::archive::{Damage, block};

/// Entries as a key above its byte.
pub(super) struct List(Vec<u64>);

impl List {
    pub fn read(file: &[u8], number: usize) -> Result<Self, Damage> {
        Self::decode(&block(file, number)?).ok_or(Damage::Misshapen)
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let mut bits = Bits { bytes, at: 0 };
        let (len, key_order, byte_order) = (bits.number(0)?, bits.number(0)?, bits.number(0)?);
        let (mut key, mut entries) = (0_u64, Vec::with_capacity(bytes.len().min(len as usize)));
        for _ in 0..len {
            key = key.checked_add(bits.number(key_order)?)?;
            let byte = u8::try_from(bits.number(byte_order)?).ok()?;
            entries.push(key.checked_mul(256)? | u64::from(byte));
        }
        Some(Self(entries))
    }

    /// The bytes of every entry with this key.
    #[inline]
    pub fn get(&self, key: u64) -> impl Iterator<Item = u8> {
        let from = &self.0[self.0.partition_point(|entry| entry >> 8 < key)..];
        from.iter().take_while(move |&entry| entry >> 8 == key).map(|&entry| entry as u8)
    }
}

struct Bits<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Bits<'_> {
    /// At least the next 56 bits, with zeros past the end.
    fn peek(&self) -> u64 {
        let mut word = [0; 8];
        let rest = self.bytes.get(self.at / 8..).unwrap_or_default();
        word.iter_mut().zip(rest).for_each(|(to, from)| *to = *from);
        u64::from_le_bytes(word) >> (self.at % 8)
    }

    /// Some zeros and a one, then as many bits as there were zeros and `order` more.
    fn number(&mut self, order: u64) -> Option<u64> {
        let zeros = self.peek().trailing_zeros() as usize;
        let width = Some(order.saturating_add(zeros as u64)).filter(|&width| width < 56)?;
        self.at += zeros + 1;
        let number = (1 << width | self.peek() & ((1 << width) - 1)) - (1 << order);
        self.at += width as usize;
        (self.at <= 8 * self.bytes.len()).then_some(number)
    }
}
