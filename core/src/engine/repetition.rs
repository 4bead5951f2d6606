//! The positions that a search must not count on reaching afresh.

use super::draws::quiet_positions;
use super::score::MAX_PLY;
use super::transposition::key;
use crate::rules::{Game, Position, Repetition};

/// Why a position is not searched.
pub(super) enum Repeat {
    /// The move into it is illegal.
    Banned,
    /// Whoever could bring it back once can do so again.
    Drawn,
}

/// The positions of the game and of the line being searched.
///
/// A line that returns to itself counts as drawn even under `repetition=ban`. That can only hide a win,
/// since the quickest win repeats nothing, so a proof in the transposition table holds by whatever line
/// its position is reached.
pub(super) struct History {
    /// The game's positions since its last placement or capture, sorted.
    played: Vec<u64>,
    ban: bool,
    line: [u64; MAX_PLY + 1],
    /// For each ply, the prey in hand and captured, and the first ply that had those counts.
    stretches: [((u8, u8), usize); MAX_PLY + 1],
}

fn counts(position: &Position) -> (u8, u8) {
    (position.in_hand(), position.captured())
}

impl History {
    pub fn new(game: &Game) -> Self {
        let root = game.position();
        let mut played: Vec<u64> = quiet_positions(game).map(key).collect();
        played.sort_unstable();
        Self {
            played,
            ban: game.rules().repetition() == Repetition::Ban && root.in_hand() == 0,
            line: [key(root); MAX_PLY + 1],
            stretches: [(counts(root), 0); MAX_PLY + 1],
        }
    }

    /// Puts `position` on the line, `ply` plies below the root, and says whether it repeats another.
    #[inline]
    pub fn enter(&mut self, position: &Position, ply: usize) -> Option<Repeat> {
        let (key, (before, since)) = (key(position), self.stretches[ply - 1]);
        let since = if counts(position) == before { since } else { ply };
        self.line[ply] = key;
        self.stretches[ply] = (counts(position), since);
        if since == 0 && self.played.binary_search(&key).is_ok() {
            return Some(if self.ban { Repeat::Banned } else { Repeat::Drawn });
        }
        self.line[since..ply].contains(&key).then_some(Repeat::Drawn)
    }
}
