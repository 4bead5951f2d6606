//! Writes what the core's `archive` and `list` read.

use miniz_oxide::deflate::core::{
    CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output,
    create_comp_flags_from_zip_params,
};
use rayon::prelude::*;

/// A data file of `blocks`.
pub(crate) fn archive(blocks: &[Vec<u8>]) -> Vec<u8> {
    let streams: Vec<Vec<u8>> = blocks.par_iter().map(|block| deflate(block)).collect();
    let mut offset = 4 * (streams.len() + 1);
    let mut file = Vec::new();
    for len in streams.iter().map(Vec::len).chain([0]) {
        file.extend((offset as u32).to_le_bytes());
        offset += len;
    }
    file.extend(streams.concat());
    file
}

/// Short matches often cost more than they save here, so each strategy gets a try.
fn deflate(block: &[u8]) -> Vec<u8> {
    use CompressionStrategy::{Default, Filtered, HuffmanOnly, RLE};
    let with = |strategy: CompressionStrategy| {
        let flags = create_comp_flags_from_zip_params(9, 15, strategy as i32);
        let mut stream = Vec::new();
        compress_to_output(&mut CompressorOxide::new(flags), block, TDEFLFlush::Finish, |bytes| {
            stream.extend(bytes);
            true
        });
        stream
    };
    [Default, Filtered, HuffmanOnly, RLE]
        .map(with)
        .into_iter()
        .min_by_key(Vec::len)
        .unwrap_or_default()
}

/// The block for a list of keys and their bytes.
pub(crate) fn list(mut entries: Vec<(u64, u8)>) -> Vec<u8> {
    entries.sort_unstable();
    let gap = |last: &mut u64, &(key, _): &(u64, u8)| Some(key - std::mem::replace(last, key));
    let gaps: Vec<u64> = entries.iter().scan(0, gap).collect();
    let bytes: Vec<u64> = entries.iter().map(|&(_, byte)| byte.into()).collect();
    let orders = [&gaps, &bytes].map(|numbers| best_order(numbers));
    let mut bits = Bits::default();
    for number in [entries.len() as u64, orders[0].into(), orders[1].into()] {
        bits.number(number, 0);
    }
    for (&gap, &byte) in gaps.iter().zip(&bytes) {
        bits.number(gap, orders[0]);
        bits.number(byte, orders[1]);
    }
    bits.bytes
}

/// The exponential Golomb code of `number`.
pub(crate) fn golomb(number: u64, order: u32) -> impl Iterator<Item = bool> {
    let shifted = number + (1 << order);
    let digits = (0..shifted.ilog2()).map(move |bit| shifted >> bit & 1 == 1);
    (order..shifted.ilog2()).map(|_| false).chain([true]).chain(digits)
}

pub(crate) fn best_order(numbers: &[u64]) -> u32 {
    let bits = |order: u32| -> u64 {
        let len = |number: &u64| 2 * (number + (1 << order)).ilog2() + 1 - order;
        numbers.iter().map(len).map(u64::from).sum()
    };
    (0..32).min_by_key(|&order| bits(order)).unwrap_or_default()
}

#[derive(Default)]
struct Bits {
    bytes: Vec<u8>,
    len: usize,
}

impl Bits {
    fn number(&mut self, number: u64, order: u32) {
        for bit in golomb(number, order) {
            self.bytes.resize(self.len / 8 + 1, 0);
            self.bytes[self.len / 8] |= u8::from(bit) << (self.len % 8);
            self.len += 1;
        }
    }
}
