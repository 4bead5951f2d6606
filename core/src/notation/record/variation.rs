//! The lines that branch from a record's main line.

use super::{LineError, Record};
use crate::rules::{Game, Move};

/// Moves that leave another line. No two of a line's variations begin alike at the same place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Variation {
    /// How many moves of the game come before the first of these.
    pub fork: usize,
    /// At least one.
    pub moves: Vec<Move>,
    /// In the order of their forks, and then in that in which they came.
    pub variations: Vec<Variation>,
}

/// A line here is all the moves from the record's start.
impl Record {
    /// Keeps `line` as a variation, unless the record has it. A record of no moves takes it as its game.
    ///
    /// ```
    /// # use baghchal_core::notation::Record;
    /// let mut record: Record = "1. c3 a1b1 2. d1".parse()?;
    /// record.add_line(&["c3".parse()?, "a1a2".parse()?])?;
    /// assert!(record.to_string().ends_with("1. c3 a1b1 (1... a1a2) 2. d1 *\n"));
    /// assert_eq!(record.continuations(&["c3".parse()?]).len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn add_line(&mut self, line: &[Move]) -> Result<(), LineError> {
        let mut game = self.start();
        line.iter().try_for_each(|&mv| game.play(mv))?;
        let mut longer = self.clone();
        longer.add_legal_line(line)?;
        let (count, moves) = measure(&longer.variations);
        // Each may be written with one move more: the last of the game that it goes on from.
        if count > Self::MAX_VARIATIONS {
            return Err(LineError::TooMany);
        } else if longer.game.moves().len() + moves + count > Self::MAX_MOVES {
            return Err(LineError::TooLong);
        }
        *self = longer;
        Ok(())
    }

    /// Drops the last move of `line` and all that follows it, unless it is a move of the main line.
    pub fn remove_line(&mut self, line: &[Move]) {
        let lines = self.lines();
        self.variations.clear();
        for mut kept in lines {
            if !line.is_empty() && kept.starts_with(line) && !self.game.moves().starts_with(line) {
                kept.truncate(line.len() - 1);
            }
            self.add_legal_line(&kept).expect("fewer moves nest no deeper");
        }
        let mut notes = std::mem::take(&mut self.notes);
        notes.retain(|(noted, _)| self.has_line(noted));
        self.notes = notes;
    }

    /// The moves that the record has after `line`, the main line's first.
    pub fn continuations(&self, line: &[Move]) -> Vec<Move> {
        let (mut start, mut moves, mut variations) = (0, self.game.moves(), &self.variations);
        loop {
            let fork = start + common_length(moves, &line[start..]);
            let mut forks = variations.iter().filter(|variation| variation.fork == fork);
            let Some(next) = line.get(fork) else {
                let others = forks.map(|variation| variation.moves[0]);
                return moves.get(fork - start).copied().into_iter().chain(others).collect();
            };
            match forks.find(|variation| variation.moves[0] == *next) {
                Some(taken) => (start, moves, variations) = (fork, &taken.moves, &taken.variations),
                None => return Vec::new(),
            }
        }
    }

    /// Every variation as a line, each before those that leave it.
    pub fn lines(&self) -> Vec<Vec<Move>> {
        fn collect(parent: &[Move], variations: &[Variation], lines: &mut Vec<Vec<Move>>) {
            for variation in variations {
                let Some(before) = parent.get(..variation.fork) else { continue };
                let line = [before, &variation.moves].concat();
                lines.push(line.clone());
                collect(&line, &variation.variations, lines);
            }
        }
        let mut lines = Vec::new();
        collect(self.game.moves(), &self.variations, &mut lines);
        lines
    }

    pub(super) fn start(&self) -> Game {
        Game::from_position(*self.game.rules(), self.game.positions()[0])
    }

    pub(super) fn add_legal_line(&mut self, line: &[Move]) -> Result<(), LineError> {
        if self.game.moves().is_empty() {
            line.iter().try_for_each(|&mv| self.game.play(mv))?;
            self.result = Self::new(self.game.clone()).result.or(self.result);
            return Ok(());
        }
        let mut fork = common_length(self.game.moves(), line);
        let mut variations = &mut self.variations;
        for _ in 0..Self::DEEPEST_VARIATION {
            let Some(&next) = line.get(fork) else { return Ok(()) };
            let is_taken =
                |variation: &Variation| (variation.fork, variation.moves[0]) == (fork, next);
            let Some(index) = variations.iter().position(is_taken) else {
                let place = variations.partition_point(|variation| variation.fork <= fork);
                let moves = line[fork..].to_vec();
                variations.insert(place, Variation { fork, moves, variations: Vec::new() });
                return Ok(());
            };
            let taken = &mut variations[index];
            fork += common_length(&taken.moves, &line[fork..]);
            if fork == taken.fork + taken.moves.len() {
                taken.moves.extend(&line[fork..]);
                return Ok(());
            }
            variations = &mut taken.variations;
        }
        if fork == line.len() { Ok(()) } else { Err(LineError::TooDeep) }
    }
}

fn common_length(first: &[Move], second: &[Move]) -> usize {
    first.iter().zip(second).take_while(|(first, second)| first == second).count()
}

/// How many variations there are at any depth, and how many moves they hold.
fn measure(variations: &[Variation]) -> (usize, usize) {
    variations.iter().fold((0, 0), |(count, moves), variation| {
        let inner = measure(&variation.variations);
        (count + 1 + inner.0, moves + variation.moves.len() + inner.1)
    })
}
