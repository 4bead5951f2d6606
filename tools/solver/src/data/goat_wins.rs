//! Grows the trees of the positions that the tigers lose, and checks the shipped ones.

use anyhow::{Result, ensure};
use baghchal_core::rules::{Points, Side};
use baghchal_core::tablebase::goat_wins::{ASK, NOT_WON, Trees, WON, layers};
use baghchal_core::tablebase::index::choose;
use baghchal_core::tablebase::{FREE_POINTS, INDEX, TRADITIONAL, files};
use rayon::prelude::*;

use crate::Solution;
use crate::encoding::archive;

pub(super) fn file(solution: &Solution) -> Vec<u8> {
    let block = |class: usize| {
        let mut nodes = Vec::new();
        for (captured, in_hand) in layers() {
            let boards = solution.boards(in_hand, captured, Side::Tigers, class);
            let mut lost: Vec<u32> = boards.filter(|board| board.1).map(|board| board.0).collect();
            let goats = usize::from(TRADITIONAL.prey() - captured - in_hand);
            grow(&mut lost, Points::from_mask((1 << FREE_POINTS) - 1), goats, &mut nodes);
        }
        nodes
    };
    archive(&(0..INDEX.classes().len()).into_par_iter().map(block).collect::<Vec<_>>())
}

/// Adds the tree that tells `lost` from the other ways to put `goats` on the `open` points.
fn grow(lost: &mut [u32], open: Points, goats: usize, nodes: &mut Vec<u8>) {
    let all = choose(open.len(), goats);
    if lost.is_empty() || lost.len() == all {
        return nodes.push(if lost.is_empty() { NOT_WON } else { WON });
    }
    // Every point has a goat in the same share of all boards, so the most telling is the one whose share
    // of the lost boards is furthest from that.
    let with_goat = choose(open.len() - 1, goats - 1);
    let doubt = |point: usize| {
        let lost_with = lost.iter().filter(|&&prey| prey >> point & 1 == 1).count();
        entropy(lost_with, with_goat) + entropy(lost.len() - lost_with, all - with_goat)
    };
    let point = open.min_by_key(|point| doubt(point.index())).expect("the boards differ");
    nodes.push(ASK + point.index() as u8);
    let has_goat = |prey: &u32| prey >> point.index() & 1 == 1;
    lost.sort_by_key(has_goat);
    let (without, with) = lost.split_at_mut(lost.partition_point(|prey| !has_goat(prey)));
    grow(without, open - point.into(), goats, nodes);
    grow(with, open - point.into(), goats - 1, nodes);
}

/// What it takes to say which `some` of `all` are meant, in thousandths of a bit.
fn entropy(some: usize, all: usize) -> u64 {
    let bits = |part: usize| part as f64 * (all as f64 / part.max(1) as f64).log2();
    (1000.0 * (bits(some) + bits(all - some))).round() as u64
}

/// Holds every board of the shipped trees against the solution, and returns how many there are.
pub(crate) fn check(solution: &Solution) -> Result<u64> {
    let check = |class: usize| {
        let (trees, mut count) = (Trees::read(files::GOAT_WINS.bytes(), class)?, 0);
        for (captured, in_hand) in layers() {
            for (prey, lost) in solution.boards(in_hand, captured, Side::Tigers, class) {
                let agrees = trees.is_won((captured, in_hand), prey) == lost;
                ensure!(
                    agrees,
                    "class {class} is wrong with {captured} captured and {in_hand} in hand"
                );
                count += 1;
            }
        }
        Ok(count)
    };
    (0..INDEX.classes().len()).into_par_iter().map(check).try_reduce(|| 0, |a, b| Ok(a + b))
}
