//! How well the player solves puzzles, and the mistakes that they have yet to put right.

use std::collections::{BTreeSet, HashSet};

use baghchal_core::coach::Puzzle;
use baghchal_core::coach::training::{FaultKind, rating};
use baghchal_core::rules::{Game, GameKind, Move, Position, Rules};
use serde::{Deserialize, Serialize};

use super::Entry;
use super::progress::puzzle_key;
use super::store::{OwnFile, Store};

/// Older mistakes no longer say how the player plays.
const MAX_SORTED_FAULTS: usize = 60;

/// This is a saved format.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Training {
    rating: u16,
    /// The puzzles that have had their first try.
    tried: BTreeSet<String>,
    /// The last day whose puzzle was tried, and that puzzle, which a new rating must not change.
    daily: Option<(i64, String)>,
    /// The files of the games whose mistakes have been collected.
    reviewed: BTreeSet<String>,
    mistakes: Vec<SavedFault>,
}

/// A mistake or a slip, made at the end of `before`.
#[derive(Clone)]
pub(crate) struct Fault {
    pub before: Game,
    pub played: Move,
    pub better: Move,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct SavedFault {
    rules: String,
    position: String,
    played: String,
    better: String,
    solved: bool,
}

impl OwnFile for Training {
    const NAME: &str = "training.json";
}

impl Default for Training {
    fn default() -> Self {
        Self {
            rating: rating::NEWCOMER,
            tried: BTreeSet::new(),
            daily: None,
            reviewed: BTreeSet::new(),
            mistakes: Vec::new(),
        }
    }
}

impl Training {
    pub fn load(store: &mut Store) -> Self {
        store.read_own().unwrap_or_default()
    }

    /// Changes the file as it is now, since another run may have added to it, and returns the result.
    pub fn update(store: &mut Store, change: impl FnOnce(&mut Self)) -> Self {
        let before = Self::load(store);
        let mut after = before.clone();
        change(&mut after);
        if after != before {
            store.write_own(&after);
        }
        after
    }

    /// Adds the tries and mistakes of `other`, and gives how many were new. The rating that rests on more tries stands.
    pub(super) fn merge(&mut self, other: Self) -> usize {
        let before = self.tried.len() + self.mistakes.len();
        if other.tried.len() > self.tried.len() {
            self.rating = other.rating;
        }
        self.tried.extend(other.tried);
        self.daily = self.daily.take().or(other.daily);
        self.reviewed.extend(other.reviewed);
        for fault in other.mistakes {
            if !self.mistakes.iter().any(|own| own.is_in_position_of(&fault)) {
                self.mistakes.push(fault);
            }
        }
        self.tried.len() + self.mistakes.len() - before
    }

    pub fn rating(&self) -> u16 {
        self.rating
    }

    pub fn has_tried(&self, puzzle: &Puzzle) -> bool {
        self.tried.contains(&puzzle_key(puzzle))
    }

    /// Counts a try at `puzzle`, if it is the first. A hint or a wrong move makes it a failure.
    pub fn add_try(&mut self, puzzle: &Puzzle, is_solved: bool) {
        let earlier = self.tried.len();
        if self.tried.insert(puzzle_key(puzzle)) {
            self.rating = rating::after(self.rating, earlier, puzzle.rating(), is_solved);
        }
    }

    /// This player's puzzle for a local day, counted from 1970.
    pub fn daily(&self, day: i64, game: GameKind) -> &'static Puzzle {
        let begun = self.daily.as_ref().filter(|(begun, _)| *begun == day);
        let kept =
            begun.and_then(|(_, key)| Puzzle::all().iter().find(|it| puzzle_key(it) == *key));
        let kept = kept.filter(|puzzle| puzzle.rules().kind() == game);
        kept.unwrap_or_else(|| rating::daily(day, game, self.rating))
    }

    pub fn begin_daily(&mut self, day: i64, puzzle: &Puzzle) {
        self.daily = Some((day, puzzle_key(puzzle)));
    }

    pub fn has_reviewed(&self, game_file: &str) -> bool {
        self.reviewed.contains(game_file)
    }

    /// Adds the faults of a game. One that was put right and has been made again comes back.
    pub fn add_faults(&mut self, game_file: &str, faults: &[Fault]) {
        self.reviewed.insert(game_file.to_owned());
        for fault in faults.iter().map(SavedFault::new) {
            self.mistakes.retain(|old| !old.is_in_position_of(&fault));
            self.mistakes.push(fault);
        }
    }

    /// Drops the faults that wait and were made in none of `games`, once a reviewed game has gone.
    pub fn keep_faults_of(&mut self, games: &[Entry]) {
        let names: HashSet<&String> = games.iter().map(|entry| &entry.name).collect();
        if self.reviewed.iter().all(|name| names.contains(name)) {
            return;
        }
        self.reviewed.retain(|name| names.contains(name));
        let mut made = HashSet::new();
        for game in games.iter().map(|entry| entry.game.played()) {
            made.extend(
                game.positions().iter().zip(game.moves()).map(|(at, mv)| (*game.rules(), *at, *mv)),
            );
        }
        let was_made =
            |it: Fault| made.contains(&(*it.before.rules(), *it.before.position(), it.played));
        self.mistakes.retain(|saved| saved.solved || saved.read().is_some_and(was_made));
    }

    /// Those still to be put right.
    pub fn faults(&self) -> impl Iterator<Item = Fault> {
        self.mistakes.iter().filter(|saved| !saved.solved).filter_map(SavedFault::read)
    }

    /// The kind of mistake that was made most, put right or not, how many times, and how many mistakes there were.
    pub fn commonest_fault(&self) -> Option<(FaultKind, usize, usize)> {
        let kind = |it: Fault| {
            FaultKind::of(it.before.rules(), it.before.position(), it.played, it.better)
        };
        let latest = self.mistakes.iter().rev().take(MAX_SORTED_FAULTS);
        let kinds = Vec::from_iter(latest.filter_map(SavedFault::read).map(kind));
        let counts =
            FaultKind::ALL.map(|kind| (kind, kinds.iter().filter(|&&it| it == kind).count()));
        let (kind, count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
        (count > 0).then_some((kind, count, kinds.len()))
    }

    pub fn faults_put_right(&self) -> usize {
        self.mistakes.iter().filter(|saved| saved.solved).count()
    }

    pub fn put_right(&mut self, fault: &Fault) {
        let fault = SavedFault::new(fault);
        self.mistakes.iter_mut().for_each(|old| old.solved |= old.is_in_position_of(&fault));
    }
}

impl SavedFault {
    fn new(Fault { before, played, better }: &Fault) -> Self {
        Self {
            rules: before.rules().to_string(),
            position: before.position().to_text(before.rules()),
            played: played.to_string(),
            better: better.to_string(),
            solved: false,
        }
    }

    fn is_in_position_of(&self, other: &Self) -> bool {
        self.rules == other.rules && self.position == other.position
    }

    fn read(&self) -> Option<Fault> {
        let rules: Rules = self.rules.parse().ok()?;
        let before = Game::from_position(rules, Position::parse(&rules, &self.position).ok()?);
        let legal = |text: &str| text.parse::<Move>().ok().filter(|&mv| before.check(mv).is_ok());
        let (played, better) = (legal(&self.played)?, legal(&self.better)?);
        Some(Fault { before, played, better })
    }
}
