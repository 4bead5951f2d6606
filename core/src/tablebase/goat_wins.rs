//! Which placing positions the goats win, once the tigers have two captures.
//!
//! Such wins are few, and depend mostly on the goats around the tigers, so decision trees hold them
//! well. Each class has a block, with a tree for each of [`layers`] and the tigers to move. A tree is its
//! nodes from the root, a byte each: [`NOT_WON`], [`WON`], or [`ASK`] plus the number of a point, followed
//! by the tree for when that point is empty and the tree for when it holds a goat.

use std::collections::HashMap;

use super::archive::{Damage, block};
use super::error::fail;
use super::index::BoardId;
use super::{EXACT_IN_HAND, FREE_POINTS, INDEX, TRADITIONAL, files};
use crate::rules::{Position, Side};

/// The trees know every position with at least this many captured.
pub const FEWEST_CAPTURED: u8 = 2;
/// A leaf: the goats do not win.
pub const NOT_WON: u8 = 0;
/// A leaf: they do.
pub const WON: u8 = 1;
/// The first of the nodes that ask about a point, numbered as in a [`BoardId`].
pub const ASK: u8 = 2;

/// A search of up to three placements stands in for the largest layers, which halves the file.
const fn is_stored(in_hand: u8) -> bool {
    matches!(in_hand, EXACT_IN_HAND | 7 | 10..)
}

/// The goats captured and the goats in hand of each tree of a block.
pub fn layers() -> impl Iterator<Item = (u8, u8)> {
    (FEWEST_CAPTURED..TRADITIONAL.captures()).flat_map(|captured| {
        let hands = (0..=TRADITIONAL.prey() - captured).filter(|&in_hand| is_stored(in_hand));
        hands.map(move |in_hand| (captured, in_hand))
    })
}

/// The trees of one class.
pub struct Trees {
    nodes: Vec<u8>,
    /// For a node that asks: how far on its second subtree starts.
    skips: Vec<u16>,
    /// By goats captured and in hand.
    roots: [[u32; 21]; 5],
}

impl Trees {
    /// The trees of `class` in `file`.
    pub fn read(file: &[u8], class: usize) -> Result<Self, Damage> {
        let nodes = block(file, class)?;
        let mut trees = Self { skips: vec![0; nodes.len()], nodes, roots: [[0; 21]; 5] };
        let mut at = 0;
        for (captured, in_hand) in layers() {
            trees.roots[usize::from(captured)][usize::from(in_hand)] = at as u32;
            at = trees.link(at, 0).ok_or(Damage::Misshapen)?;
        }
        (at == trees.nodes.len()).then_some(trees).ok_or(Damage::Misshapen)
    }

    /// Fills in the skips of the tree at `at`, and returns where it ends.
    fn link(&mut self, at: usize, depth: usize) -> Option<usize> {
        let Some(point) = self.nodes.get(at)?.checked_sub(ASK) else { return Some(at + 1) };
        (usize::from(point) < FREE_POINTS && depth < FREE_POINTS).then_some(())?;
        let second = self.link(at + 1, depth + 1)?;
        self.skips[at] = (second - at).try_into().ok()?;
        self.link(second, depth + 1)
    }

    /// Whether the goats win this board of one of [`layers`], with the tigers to move.
    #[inline]
    pub fn is_won(&self, (captured, in_hand): (u8, u8), prey: u32) -> bool {
        let mut at = self.roots[usize::from(captured)][usize::from(in_hand)] as usize;
        while let Some(point) = self.nodes[at].checked_sub(ASK) {
            at += if prey >> point & 1 == 1 { self.skips[at].into() } else { 1 };
        }
        self.nodes[at] == WON
    }
}

/// All the classes would take more memory than the engine may have, and few are needed at once.
const MAX_CLASSES_KEPT: usize = 128;

/// The shipped trees, of the classes that were needed lately.
#[derive(Default)]
pub struct GoatWins(HashMap<usize, Trees>);

impl GoatWins {
    /// Whether the goats win by force; `None` if the trees do not cover `position`.
    pub fn probe(&mut self, position: &Position) -> Option<bool> {
        if self.0.len() > MAX_CLASSES_KEPT {
            self.0.clear();
        }
        let is_covered =
            position.captured() >= FEWEST_CAPTURED && position.in_hand() > EXACT_IN_HAND;
        is_covered.then(|| self.search(position))
    }

    fn search(&mut self, position: &Position) -> bool {
        let (captured, in_hand) = (position.captured(), position.in_hand());
        if captured == TRADITIONAL.captures() {
            return false;
        }
        if position.turn() == Side::Tigers && is_stored(in_hand) {
            let BoardId { class, prey } = INDEX.board_id(position.tigers(), position.prey());
            let trees = self.0.entry(class).or_insert_with(|| {
                let table = files::GOAT_WINS;
                Trees::read(table.bytes(), class)
                    .unwrap_or_else(|damage| fail(table.name(), damage))
            });
            return trees.is_won((captured, in_hand), prey);
        }
        let without_a_move = position.turn() == Side::Tigers;
        let mut answer = without_a_move;
        position.for_each_move(&TRADITIONAL, |mv| {
            if answer == without_a_move {
                answer = self.search(&position.after(&TRADITIONAL, mv));
            }
        });
        answer
    }
}
