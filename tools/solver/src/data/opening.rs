//! Makes a game's opening book.

use std::collections::BTreeSet;

use baghchal_core::rules::{Geometry, Points, Position, Setup, Side};
use baghchal_core::tablebase::index::{BoardId, subsets};
use baghchal_core::tablebase::opening::Opening;

use crate::ForcedCaptures;
use crate::encoding::archive;

/// The book takes as many plies as fit in this.
const MAX_BYTES: usize = 500_000;
/// A ply with more positions would take too much of a phone's memory.
const MAX_POSITIONS: usize = 2_500_000;

/// The tigers' class, and how many captures they have made.
type Run = (usize, u8);

pub(super) fn file(forced: &ForcedCaptures) -> Vec<u8> {
    let (rules, index) = (forced.outcome().rules(), &forced.outcome().index);
    let mut runs = BTreeSet::from([(index.home(rules.start().tigers()).0, 0)]);
    let (mut blocks, mut file) = (Vec::new(), Vec::new());
    while let Some(block) = block(forced, blocks.len(), &runs) {
        blocks.push(block);
        let longer = archive(&blocks);
        if longer.len() > MAX_BYTES {
            break;
        }
        eprintln!("{rules}\tply {}\t{} bytes", blocks.len() - 1, longer.len());
        file = longer;
        if blocks.len() % 2 == 0 {
            runs = runs.into_iter().flat_map(|run| after_a_tiger_move(forced, run)).collect();
        }
    }
    file
}

fn block(forced: &ForcedCaptures, ply: usize, runs: &BTreeSet<Run>) -> Option<Vec<u8>> {
    let (solution, placed, mut bytes) = (forced.outcome(), ply.div_ceil(2) as u8, Vec::new());
    let (rules, index) = (solution.rules(), &solution.index);
    let (in_hand, turn) = (rules.prey().checked_sub(placed)?, [Side::Prey, Side::Tigers][ply % 2]);
    for &(class, captured) in runs {
        bytes.extend((class as u16).to_le_bytes());
        bytes.push(captured);
        for prey in subsets(index.free_points(), (placed - captured).into()) {
            let (tigers, prey) = index.board(BoardId { class, prey });
            let position =
                Position::new(rules, Setup { tigers, prey, in_hand, captured, turn }).ok()?;
            let (value, captures) = (solution.value(&position), forced.count(&position)?);
            bytes.push(Opening { value, captures }.to_byte());
        }
        (bytes.len() <= MAX_POSITIONS).then_some(())?;
    }
    Some(bytes)
}

/// Every step and single jump, wherever the prey may stand.
fn after_a_tiger_move(forced: &ForcedCaptures, (class, captured): Run) -> Vec<Run> {
    let (board, index) = (forced.outcome().rules().board(), &forced.outcome().index);
    let (tigers, mut runs) = (index.points(index.classes()[class]), Vec::new());
    for from in tigers {
        let leaps =
            Geometry::of(board).leaps(from).iter().filter(|leap| !tigers.contains(leap.over));
        let steps = board.neighbours(from).map(|to| (to, captured));
        for (to, captured) in steps.chain(leaps.map(|leap| (leap.to, captured + 1))) {
            if !tigers.contains(to) {
                runs.push((index.home((tigers - from.into()) | Points::from(to)).0, captured));
            }
        }
    }
    runs
}
