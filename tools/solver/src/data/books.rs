//! Makes the books of the smaller games.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use baghchal_core::rules::{GameKind, Position, Rules, Setup, Side};
use baghchal_core::tablebase::Dtw;
use baghchal_core::tablebase::books::{is_whole, key};
use baghchal_core::tablebase::index::{BoardId, Index, subsets};

use crate::encoding::{archive, list};
use crate::solve::Distances;

/// For this many moves a book keeps every quickest way to win, so that games open differently.
const VARIED_MOVES: usize = 3;

/// The games of which a book holds only the prey's quickest wins from the start.
const WON_FROM_THE_START: [&str; 1] = ["len-choa"];

/// Whole books for each target of the smallest games, and the books of [`WON_FROM_THE_START`].
pub(super) fn file() -> Result<Vec<u8>> {
    let smallest = GameKind::ALL.iter().map(|&kind| Rules::new(kind)).filter(is_whole);
    let targets = smallest.flat_map(|rules| {
        (1..=rules.prey()).map(move |target| rules.with("captures", &target.to_string()))
    });
    let (mut names, mut blocks) = (String::new(), vec![Vec::new()]);
    for rules in targets.chain(WON_FROM_THE_START.map(str::parse)) {
        let rules = rules?;
        let whole = is_whole(&rules);
        let won = |distances: &Distances| !whole && distances.dtw(&rules.start()).sign() > 0;
        let distances = Distances::new(&rules, rules.prey(), won)?;
        let plies = distances.dtw(&rules.start()).plies();
        ensure!(whole || won(&distances), "the prey do not win {rules}");
        let entries =
            if whole { every_turn(&rules, &distances) } else { quickest_win(&rules, &distances) };
        let lasts = plies.map_or("drawn".into(), |plies| format!("{plies} plies"));
        eprintln!("{rules}\t{lasts}\t{} positions in its book", entries.len());
        names += &format!("{rules}\n");
        blocks.push(list(entries.into_iter().map(|(key, dtw)| (key, dtw.to_byte())).collect()));
    }
    blocks[0] = names.into_bytes();
    Ok(archive(&blocks))
}

fn every_turn(rules: &Rules, distances: &Distances) -> HashMap<u64, Dtw> {
    let (index, mut entries) = (Index::new(rules), HashMap::new());
    let free = index.free_points();
    for captured in 0..rules.captures() {
        for in_hand in 0..=rules.prey() - captured {
            for prey in subsets(free, (rules.prey() - captured - in_hand).into()) {
                for class in 0..index.classes().len() {
                    let (tigers, prey) = index.board(BoardId { class, prey });
                    let setup = Setup { tigers, prey, in_hand, captured, turn: Side::Prey };
                    let position = Position::new(rules, setup).expect("the counts add up");
                    entries.insert(key(&index, &position), distances.dtw(&position));
                }
            }
        }
    }
    entries
}

/// Among equally quick moves it takes the one that adds least to the book.
fn quickest_win(rules: &Rules, distances: &Distances) -> HashMap<u64, Dtw> {
    let index = Index::new(rules);
    let nexts = |position: &Position| -> Vec<Position> {
        position.moves(rules).into_iter().map(|mv| position.after(rules, mv)).collect()
    };
    let start = rules.start();
    let mut entries = HashMap::from([(key(&index, &start), distances.dtw(&start))]);
    let (mut turns, mut moves_made) = (vec![start], 0);
    while !turns.is_empty() {
        for position in std::mem::take(&mut turns) {
            let (dtw, mut quickest) = (distances.dtw(&position), nexts(&position));
            quickest.retain(|next| distances.dtw(next).before() == dtw);
            if moves_made >= VARIED_MOVES {
                let is_new = |reply: &&Position| !entries.contains_key(&key(&index, reply));
                let length = |reply: &Position| distances.dtw(reply).plies().unwrap_or_default();
                quickest.sort_by_cached_key(|next| {
                    nexts(next).iter().filter(is_new).map(length).sum::<u32>()
                });
                quickest.truncate(1);
            }
            for reply in quickest.iter().flat_map(nexts) {
                if entries.insert(key(&index, &reply), distances.dtw(&reply)).is_none() {
                    turns.push(reply);
                }
            }
        }
        moves_made += 1;
    }
    entries
}
