//! Makes the strategy's exceptions, and proves the shipped strategy.

mod proof;
mod walk;

use anyhow::Result;
use baghchal_core::engine::solved::habit::{Habit, Next};
use baghchal_core::engine::solved::strategy::Chapter;
use baghchal_core::engine::solved::{INDEX, TRADITIONAL};
use baghchal_core::rules::{Position, Side};

use crate::Solution;
use crate::data::encoding::{archive, list};
pub use proof::{fingerprint, prove};
use walk::{Reached, walk};

/// How many moves a side may choose among, so that its openings vary. Each one widens the walk.
fn choices(position: &Position) -> usize {
    match (position.turn(), TRADITIONAL.prey() - position.in_hand()) {
        (Side::Prey, 1) | (Side::Tigers, 1) => 2,
        _ => 1,
    }
}

/// The strategy's file.
pub(crate) fn file(solution: &Solution) -> Result<Vec<u8>> {
    let mut blocks = Vec::new();
    for side in [Side::Prey, Side::Tigers] {
        let play = |chapter, now: &_, next: &_| Ok(exceptions(solution, chapter, now, next));
        let mut count = 0;
        for (chapter, entries) in walk(side, play)? {
            count += entries.len();
            blocks.resize(chapter.number(), list(Vec::new()));
            blocks.push(list(entries));
        }
        eprintln!("{side:?}\t{count} exceptions");
    }
    Ok(archive(&blocks))
}

/// The moves to play where the habit would give up value, or where there is to be a choice.
fn exceptions(
    solution: &Solution,
    chapter: Chapter,
    now: &Reached,
    reached: &Reached,
) -> Vec<(u64, u8)> {
    let (mut habit, mut entries) = (Habit::default(), Vec::new());
    for (position, spot) in now.drain(chapter.group) {
        habit.consider(&position);
        let (value, favourite) = (solution.value(&position), &habit.nexts()[habit.favourite()]);
        let keeps = |next: &Next| solution.value(&next.position) == value;
        if choices(&position) == 1 && keeps(favourite) {
            reached.follow(&favourite.position);
            continue;
        }
        let mut sound: Vec<_> = (0..).zip(habit.nexts()).filter(|(_, next)| keeps(next)).collect();
        let board = |next: &Next| INDEX.least_spot(next.position.tigers(), next.position.prey()).0;
        let best_looking = sound[0].1;
        let mut boards = Vec::new();
        sound.retain(|(_, next)| {
            let is_new = !boards.contains(&board(next));
            boards.push(board(next));
            is_new && next.looks_like(best_looking)
        });
        for (place, next) in sound.into_iter().take(choices(&position)) {
            entries.push((Chapter::key(spot), place));
            reached.follow(&next.position);
        }
    }
    entries
}
