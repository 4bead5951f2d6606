//! The scale of the search, always for the side to move.
//!
//! Estimates lie within [`CERTAIN`] and a little more. Past [`PROVED`] a score is a proof: a solved
//! table's word up to [`SOLVED`], and a forced end of the game, counted in plies, up to [`WIN`].

pub(super) type Score = i32;

/// The deepest that a line goes.
pub(super) const MAX_PLY: usize = 120;
/// An estimate that leaves no doubt of the win.
pub(super) const CERTAIN: Score = 10_000;
pub(super) const PROVED: Score = 19_000;
pub(super) const SOLVED: Score = 20_000;
pub(super) const WIN: Score = 30_000;
pub(super) const INFINITE: Score = WIN + 1;

/// The score of a side that has lost, `ply` plies from the root.
#[inline]
pub(super) fn lost_at(ply: usize) -> Score {
    ply as Score - WIN
}

#[inline]
pub(super) fn is_proved(score: Score) -> bool {
    score.abs() > PROVED
}

/// In how many plies the game ends, if the score says.
pub(super) fn plies_to_end(score: Score) -> Option<u32> {
    (score.abs() > SOLVED).then(|| WIN.abs_diff(score.abs()))
}

/// Moves the point that a proof's distance is counted from `plies` further down the line.
#[inline]
pub(super) fn counted_from(score: Score, plies: Score) -> Score {
    if is_proved(score) { score + score.signum() * plies } else { score }
}
