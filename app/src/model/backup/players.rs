//! Which of a backup's players are here already.

use std::collections::{BTreeMap, HashSet};

use crate::model::store::PlayerId;
use crate::model::{Player, Roster};

/// Whether a player of the backup and one here are the same.
type Sign<'a> = &'a dyn Fn(&Player, &Player) -> bool;

/// Each of `copies` who is here, with their id here. No two are the same player here.
///
/// `alone_in` has the pairs of ids, there and here, that are the only holder of one game. `vacant` says that nobody
/// has played on this device yet.
pub(super) fn recognise(
    copies: &[&Player],
    roster: &Roster,
    alone_in: &HashSet<(PlayerId, PlayerId)>,
    is_vacant: bool,
) -> BTreeMap<PlayerId, PlayerId> {
    let is_one_to_one = copies.len() == 1 && !roster.has_several();
    // The surest sign comes first.
    let signs: [Sign; 4] = [
        &|copy, here| copy.id == here.id && here.id != PlayerId::FIRST,
        &|copy, here| alone_in.contains(&(copy.id, here.id)),
        &|copy, here| {
            copy.name.to_lowercase() == here.name.to_lowercase()
                && (!here.name.is_empty() || copy.face == here.face)
        },
        &|copy, _| is_vacant || is_one_to_one && copy.name.is_empty(),
    ];
    let (mut found, mut free) = (BTreeMap::new(), Vec::from_iter(&roster.players));
    for is_same in signs {
        for copy in copies {
            if !found.contains_key(&copy.id)
                && let Some(index) = free.iter().position(|here| is_same(copy, here))
            {
                found.insert(copy.id, free.remove(index).id);
            }
        }
    }
    found
}
