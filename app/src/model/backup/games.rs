//! Which of a backup's games are here already. A file's name changes as its game goes on, so it cannot say.

use std::collections::HashMap;

use baghchal_core::rules::{Rules, Side};

use crate::model::{Entry, Opponent, SavedGame};

/// What stays the same from a game's first move to its last.
type Identity<'a> = (Rules, &'a str, Side, u32, Option<(u32, u16)>);

fn identity(game: &SavedGame) -> Identity<'_> {
    let series = match &game.options.opponent {
        Opponent::Computer { level, .. } => Some((0, (*level).into())),
        Opponent::Message(friend) => Some((friend.series, friend.round)),
        Opponent::Friend(_) => None,
    };
    (game.rules, &game.start, game.options.near(), game.seed, series)
}

/// Whether `later` is `earlier` played on.
fn goes_on_from(later: &SavedGame, earlier: &SavedGame) -> bool {
    let mut moves = later.moves.split_whitespace();
    earlier.result().is_none()
        && later.saved_unix_ms >= earlier.saved_unix_ms
        && earlier.moves.split_whitespace().all(|mv| moves.next() == Some(mv))
}

/// For each of `copies`, the index of the game `here` that holds all of it. No game stands for two copies.
pub(super) fn find_twins<'a>(copies: &[&'a SavedGame], here: &'a [Entry]) -> Vec<Option<usize>> {
    let mut alike: HashMap<_, Vec<usize>> = HashMap::new();
    for (index, Entry { game, .. }) in here.iter().enumerate().rev() {
        alike.entry((identity(game), &game.moves, game.result())).or_default().push(index);
    }
    let same =
        |game: &&'a SavedGame| alike.get_mut(&(identity(game), &game.moves, game.result()))?.pop();
    let mut twins: Vec<Option<usize>> = copies.iter().map(same).collect();
    let mut others: HashMap<_, Vec<usize>> = HashMap::new();
    for ((identity, ..), left) in alike {
        others.entry(identity).or_default().extend(left);
    }
    for (twin, copy) in twins.iter_mut().zip(copies).filter(|(twin, _)| twin.is_none()) {
        let Some(left) = others.get_mut(&identity(copy)) else { continue };
        *twin = left.iter().copied().filter(|&index| goes_on_from(&here[index].game, copy)).min();
        left.retain(|&index| Some(index) != *twin);
    }
    twins
}
