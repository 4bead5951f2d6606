//! Writes what the core's `retrieval` and `flags` read. The method is Dillinger and Walzer's ribbon filter (2021).

use std::collections::BTreeMap;

use baghchal_core::tablebase::flags::{Plan, Question};
use baghchal_core::tablebase::retrieval::{Equation, SPAN, stream};

use crate::encoding::{best_order, golomb};

/// Steps of 0.1% and of 0.7% of a ribbon's length.
const THOROUGH: usize = 8000;
const HASTY: usize = 1200;

/// The block that gives these `entries`, and no byte for the rest of `keys`.
pub(crate) fn block(keys: &[u64], entries: &[(u64, u8)]) -> Vec<u8> {
    let mut bytes_of: BTreeMap<u64, Vec<u8>> = BTreeMap::new();
    entries.iter().for_each(|&(key, byte)| bytes_of.entry(key).or_default().push(byte));
    let Some(most) = bytes_of.values().map(Vec::len).max() else { return Vec::new() };
    let order = best_order(&entries.iter().map(|&(_, byte)| byte.into()).collect::<Vec<_>>());

    // Each zero costs a bit for every key with bytes, and halves the others that need a bit of their own.
    let cost = |zeros: &usize| zeros * bytes_of.len() + ((keys.len() - bytes_of.len()) >> zeros);
    let zeros = (0..32).min_by_key(cost).unwrap_or_default();
    let filter = ribbon(bytes_of.keys().map(|&key| (key, vec![false; zeros])), THOROUGH);

    let passed = keys.iter().filter(|&&key| !stream(&filter, key).take(zeros).any(|bit| bit));
    let answers = ribbon(
        passed.map(|&key| {
            let bytes = bytes_of.get(&key).map_or(&[][..], Vec::as_slice);
            let codes =
                bytes.iter().flat_map(|&it| [true].into_iter().chain(golomb(it.into(), order)));
            (key, codes.chain((bytes.len() < most).then_some(false)).collect())
        }),
        THOROUGH,
    );
    let header = [zeros as u8, order as u8, most as u8];
    [&header[..], &(filter.len() as u32).to_le_bytes(), &filter, &answers].concat()
}

/// The block that gives these answers.
pub(crate) fn flags(answers: &[(Question, bool)]) -> Vec<u8> {
    let contexts = answers.iter().map(|(it, _)| usize::from(it.context) + 1).max().unwrap_or(0);
    let mut counts = vec![[0_usize; 2]; contexts];
    answers.iter().for_each(|&(it, yes)| counts[usize::from(it.context)][usize::from(yes)] += 1);
    let plan = |[no, yes]: [usize; 2]| {
        let cost = |&zeros: &u8| usize::from(zeros) * no.min(yes) + (no.max(yes) >> zeros);
        Plan { usual: yes > no, zeros: (0..32).min_by_key(cost).filter(|_| no.min(yes) > 0) }
    };
    let plans: Vec<Plan> = counts.into_iter().map(plan).collect();
    let planned = answers.iter().map(|&(it, yes)| {
        let plan = plans[usize::from(it.context)];
        (it.key, plan, yes != plan.usual)
    });
    let unusual = planned.clone().filter(|&(_, _, is_unusual)| is_unusual);
    let zeros = |plan: Plan| vec![false; plan.zeros.unwrap_or_default().into()];
    let filter = ribbon(unusual.map(|(key, plan, _)| (key, zeros(plan))), HASTY);
    let passed = planned.filter(|&(key, plan, _)| plan.passes(&filter, key));
    let second = ribbon(passed.map(|(key, _, is_unusual)| (key, vec![is_unusual])), HASTY);
    let header =
        Vec::from_iter([contexts as u8].into_iter().chain(plans.iter().map(|it| it.to_byte())));
    [&header[..], &(filter.len() as u32).to_le_bytes(), &filter, &second].concat()
}

/// A short ribbon that starts the stream of each key with its bits. A ribbon that has no solution gets one more byte for
/// so many `bits_a_byte`.
fn ribbon(streams: impl Iterator<Item = (u64, Vec<bool>)>, bits_a_byte: usize) -> Vec<u8> {
    let numbered = |(key, bits): (u64, Vec<bool>)| {
        (0..=u8::MAX).zip(bits).map(move |(index, bit)| (key, index, bit))
    };
    let bits: Vec<_> = streams.flat_map(numbered).collect();
    if bits.is_empty() {
        return Vec::new();
    }
    let lengths = (bits.len().div_ceil(8).max(SPAN)..).step_by(1 + bits.len() / bits_a_byte);
    lengths
        .into_iter()
        .find_map(|len| solve(&bits, len))
        .expect("a long enough ribbon has a solution")
}

/// Gaussian elimination, in which each row keeps to a band that starts on the diagonal.
fn solve(bits: &[(u64, u8, bool)], len: usize) -> Option<Vec<u8>> {
    let mut rows = vec![(0_u128, false); 8 * len];
    for &(key, index, bit) in bits {
        let Equation { start, mut mask, flip } = Equation::new(key, index, len);
        let (mut column, mut parity) = (8 * start, bit != flip);
        while mask != 0 {
            column += mask.trailing_zeros() as usize;
            mask >>= mask.trailing_zeros();
            if rows[column].0 == 0 {
                rows[column] = (mask, parity);
            }
            (mask, parity) = (mask ^ rows[column].0, parity != rows[column].1);
        }
        (!parity).then_some(())?;
    }
    let (mut ribbon, mut later) = (vec![0; len], 0_u128);
    for (column, &(mask, parity)) in rows.iter().enumerate().rev() {
        later <<= 1;
        later |= u128::from(((later & mask).count_ones() % 2 == 1) != parity);
        ribbon[column / 8] |= (later as u8 & 1) << (column % 8);
    }
    Some(ribbon)
}

#[cfg(test)]
mod tests {
    use baghchal_core::tablebase::retrieval::Retrieval;

    use super::*;

    #[test]
    fn every_key_gets_its_own_bytes_back() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (count, share, most) in
            [(0, 0.0, 1), (50, 0.0, 1), (1, 1.0, 9), (300, 1.0, 4), (5000, 0.3, 1), (9000, 0.01, 2)]
        {
            let keys: Vec<u64> = (0..count).map(|at| at * 1000 + rng.u64(..1000)).collect();
            let mut entries = Vec::new();
            for &key in &keys {
                let bytes = if rng.f32() < share { rng.usize(1..=most) } else { 0 };
                entries.extend((0..bytes).map(|_| (key, rng.u8(..) >> rng.u8(..8))));
            }
            let read = Retrieval::decode(&block(&keys, &entries)).unwrap();
            let found = keys.iter().flat_map(|&key| read.get(key).map(move |byte| (key, byte)));
            assert_eq!(found.collect::<Vec<_>>(), entries);
        }
    }

    #[test]
    fn flags_come_back_and_take_little_more_than_their_entropy() {
        let (mut rng, chances) =
            (fastrand::Rng::with_seed(1), [0.0_f64, 0.01, 0.1, 0.5, 0.97, 1.0]);
        let answer = |key: u64| {
            let context = (key % 6) as u8;
            (Question { key, context }, rng.f64() < chances[usize::from(context)])
        };
        let answers: Vec<_> = (0..120_000).map(answer).collect();
        let block = flags(&answers);
        let read = baghchal_core::tablebase::flags::Flags::decode(&block).unwrap();
        assert!(answers.iter().all(|&(question, yes)| read.get(question) == yes));
        let entropy: f64 =
            chances[1..5].iter().map(|p| -p * p.log2() - (1.0 - p) * (1.0 - p).log2()).sum();
        assert!(8.0 * (block.len() as f64) < 1.12 * 20_000.0 * entropy, "{}", block.len());
    }

    #[test]
    fn one_key_in_fifty_with_a_small_byte_takes_under_twelve_bits() {
        let keys: Vec<u64> = (0..100_000).map(|at| at * 7919).collect();
        let entries: Vec<_> = keys.iter().step_by(50).map(|&key| (key, (key % 3) as u8)).collect();
        assert!(8 * block(&keys, &entries).len() < 12 * entries.len());
    }
}
