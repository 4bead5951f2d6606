//! Makes the books of the smaller games.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use baghchal_core::engine::solved::Fate;
use baghchal_core::engine::solved::books::key;
use baghchal_core::engine::solved::index::{Index, Spot, subsets};
use baghchal_core::rules::{GameKind, Position, Rules, Setup, Side};

use super::encoding::{archive, list};
use crate::solve::Distances;

/// For this many moves a book keeps every quickest way to win, so that games open differently.
const VARIED_MOVES: usize = 3;

/// Books for each target of the triangle, and for those of `others` that the fish win.
pub(super) fn file(others: &[Rules]) -> Result<Vec<u8>> {
    let triangle = Rules::new(GameKind::LenChoaTriangle);
    let targets =
        (1..=triangle.prey()).map(|target| triangle.with("captures", &target.to_string()));
    let (mut names, mut blocks) = (String::new(), vec![Vec::new()]);
    for rules in targets.chain(others.iter().copied().map(Ok)) {
        let rules = rules?;
        let whole = rules.kind() == GameKind::LenChoaTriangle;
        let won = |distances: &Distances| !whole && distances.fate(&rules.start()).sign() > 0;
        let distances = Distances::new(&rules, rules.prey(), won)?;
        let plies = distances.fate(&rules.start()).plies();
        ensure!(whole || won(&distances), "the prey do not win {rules}");
        let entries =
            if whole { every_turn(&rules, &distances) } else { quickest_win(&rules, &distances) };
        let lasts = plies.map_or("drawn".into(), |plies| format!("{plies} plies"));
        eprintln!("{rules}\t{lasts}\t{} positions in its book", entries.len());
        names += &format!("{rules}\n");
        blocks.push(list(entries.into_iter().map(|(key, fate)| (key, fate.to_byte())).collect()));
    }
    blocks[0] = names.into_bytes();
    Ok(archive(&blocks))
}

fn every_turn(rules: &Rules, distances: &Distances) -> HashMap<u64, Fate> {
    let (index, mut entries) = (Index::new(rules), HashMap::new());
    let free = index.slots().len() - usize::from(rules.tigers());
    for captured in 0..rules.captures() {
        for in_hand in 0..=rules.prey() - captured {
            for prey in subsets(free, (rules.prey() - captured - in_hand).into()) {
                for class in 0..index.classes().len() {
                    let (tigers, prey) = index.board(Spot { class, prey });
                    let setup = Setup { tigers, prey, in_hand, captured, turn: Side::Prey };
                    let position = Position::new(rules, setup).expect("the counts add up");
                    entries.insert(key(&index, &position), distances.fate(&position));
                }
            }
        }
    }
    entries
}

/// Among equally quick moves it takes the one that adds least to the book.
fn quickest_win(rules: &Rules, distances: &Distances) -> HashMap<u64, Fate> {
    let index = Index::new(rules);
    let nexts = |position: &Position| -> Vec<Position> {
        position.moves(rules).into_iter().map(|mv| position.after(rules, mv)).collect()
    };
    let start = rules.start();
    let mut entries = HashMap::from([(key(&index, &start), distances.fate(&start))]);
    let (mut turns, mut moves_made) = (vec![start], 0);
    while !turns.is_empty() {
        for position in std::mem::take(&mut turns) {
            let (fate, mut quickest) = (distances.fate(&position), nexts(&position));
            quickest.retain(|next| distances.fate(next).before() == fate);
            if moves_made >= VARIED_MOVES {
                let is_new = |reply: &&Position| !entries.contains_key(&key(&index, reply));
                let length = |reply: &Position| distances.fate(reply).plies().unwrap_or_default();
                quickest.sort_by_cached_key(|next| {
                    nexts(next).iter().filter(is_new).map(length).sum::<u32>()
                });
                quickest.truncate(1);
            }
            for reply in quickest.iter().flat_map(nexts) {
                if entries.insert(key(&index, &reply), distances.fate(&reply)).is_none() {
                    turns.push(reply);
                }
            }
        }
        moves_made += 1;
    }
    entries
}
