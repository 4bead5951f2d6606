//! Makes a strategy's exceptions, and checks the shipped ones.

mod oracle;
mod variety;
mod walk;

use std::cmp::Reverse;
use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use baghchal_core::rules::{GameKind, Position, Rules, Side};
use baghchal_core::tablebase::network::Estimator;
use baghchal_core::tablebase::policy::{Evaluate, Policy};
use baghchal_core::tablebase::strategy::{Bucket, FEWEST_IN_HAND, GROUPS};
use rayon::prelude::*;

use crate::{encoding, retrieval};
use walk::{Frontier, walk};

pub(crate) use oracle::Oracle;

/// The evaluation that the engine gives to the policy of this game.
pub(crate) fn evaluation(kind: GameKind) -> Result<impl Fn(&Position) -> i32 + Sync> {
    let estimator = Estimator::new(&Rules::new(kind));
    let estimator = estimator.with_context(|| format!("{} has no network", kind.name()))?;
    Ok(move |position: &Position| estimator.evaluate(position))
}

/// The strategy's file.
pub(crate) fn file(oracle: &Oracle) -> Result<Vec<u8>> {
    let strategy = oracle.strategy;
    let evaluate = &evaluation(strategy.rules.kind())?;
    let last = Bucket { side: Side::Tigers, in_hand: FEWEST_IN_HAND, group: GROUPS - 1 };
    let mut contents = vec![(Vec::new(), Vec::new()); strategy.block_number(last) + 1];
    for side in [Side::Prey, Side::Tigers] {
        let choices = variety::choices(oracle, side, evaluate);
        let (buckets, positions) = walk(strategy, side, |_, positions, next| {
            let keys: Vec<u64> = positions.iter().map(|&(_, key)| key).collect();
            Ok((keys, exceptions(oracle, evaluate, &choices, positions, next)))
        })?;
        let count: usize = buckets.iter().map(|(_, (_, entries))| entries.len()).sum();
        eprintln!("{side:?}\t{positions} positions\t{count} exceptions");
        for (bucket, (keys, entries)) in buckets {
            let (all_keys, all_entries) = &mut contents[strategy.block_number(bucket)];
            all_keys.extend(keys);
            all_entries.extend(entries);
        }
    }
    let blocks = contents.par_iter().map(|(keys, entries)| retrieval::block(keys, entries));
    Ok(encoding::archive(&blocks.collect::<Vec<_>>()))
}

/// The moves to play where the policy's is not sound, or where there is to be a choice.
fn exceptions(
    oracle: &Oracle,
    evaluate: Evaluate,
    choices: &HashMap<Position, Vec<Position>>,
    positions: &[(Position, u64)],
    frontier: &Frontier,
) -> Vec<(u64, u8)> {
    let rules = &oracle.strategy.rules;
    let (mut policy, mut entries, mut open) = (Policy::new(rules.kind(), evaluate), vec![], vec![]);
    for &(position, key) in positions {
        let value = oracle.solution.value(&position);
        policy.consider(&position);
        let is_sound = |next: &Position| oracle.solution.value(next) == value;
        if let Some(nexts) = choices.get(&position) {
            let places = (0..).zip(policy.alternatives());
            let chosen = places.filter(|(_, next)| nexts.contains(&next.position));
            entries.extend(chosen.map(|(place, _)| (key, place)));
            nexts.iter().for_each(|next| frontier.follow(next));
        } else if let Some(next) = policy.choice().filter(is_sound) {
            frontier.follow(&next);
        } else {
            let mut moves = (0..).zip(policy.alternatives());
            let first =
                moves.find(|(_, next)| is_sound(&next.position)).expect("a move keeps the value");
            // Only the prey's moves stay within the group, where no other thread can change what is shared.
            let equals = moves
                .take_while(|(_, next)| {
                    position.turn() == Side::Prey && next.tactics == first.1.tactics
                })
                .filter(|(_, next)| is_sound(&next.position));
            let sound =
                [first].into_iter().chain(equals).map(|(place, next)| (place, next.position));
            open.push((key, sound.collect()));
        }
    }
    entries.extend(transposing(open, frontier));
    entries
}

/// For each key, the one of its sound moves that most other positions lead to as well. Lines that
/// transpose need their later exceptions only once.
fn transposing(open: Vec<(u64, Vec<(u8, Position)>)>, frontier: &Frontier) -> Vec<(u64, u8)> {
    let mut shared: HashMap<Position, u32> = HashMap::new();
    for &(_, next) in open.iter().flat_map(|(_, sound)| sound) {
        *shared.entry(next).or_default() += 1;
    }
    let choose = |(key, sound): (u64, Vec<(u8, Position)>)| {
        let merit = |(_, next): &&(u8, Position)| {
            Reverse(if frontier.contains(next) { u32::MAX } else { shared[next] })
        };
        let (place, next) = sound.iter().min_by_key(merit).expect("a move is sound");
        frontier.follow(next);
        (key, *place)
    };
    open.into_iter().map(choose).collect()
}

/// Walks the strategy of `side` in `file` against any opponent, and returns how many positions it can
/// meet. It fails unless none of them is lost, and every move there is sound.
pub(crate) fn check(oracle: &Oracle, file: &[u8], side: Side) -> Result<usize> {
    let (strategy, rules) = (oracle.strategy, &oracle.strategy.rules);
    let evaluate = &evaluation(rules.kind())?;
    let walked = walk(strategy, side, |bucket, positions, frontier| {
        let exceptions = strategy.exceptions(file, bucket).context("cannot read the strategy")?;
        let mut policy = Policy::new(rules.kind(), evaluate);
        for (position, key) in positions {
            let (value, mut moves, mut sound) = (oracle.solution.value(position), 0, 0);
            exceptions.for_each_next(&mut policy, position, *key, |next| {
                moves += 1;
                sound += u32::from(oracle.solution.value(&next) == value);
                frontier.follow(&next);
            });
            let holds = value.score_for(side) >= 0 && moves > 0 && sound == moves;
            ensure!(holds, "the strategy fails in {}", position.to_text(rules));
        }
        Ok(())
    });
    Ok(walked?.1)
}
