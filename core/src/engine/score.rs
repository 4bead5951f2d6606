//! The scale of the search, always for the side to move.
//!
//! An estimate stands for an edge, the chance of a win less the chance of a loss. The scale is
//! logarithmic around 0 and towards ±1, so that a step of [`DOUBLING`] always halves or doubles a doubt.
//! Past [`PROVED`] a score is a proof: a tablebase's value up to [`SOLVED`], and a forced end of the
//! game, counted in plies, up to [`WIN`].

pub(super) type Score = i32;

/// The deepest that a line goes.
pub(super) const MAX_PLY: usize = 120;
pub(super) const DOUBLING: Score = 128;
/// No edge is estimated higher: one doubt in some four thousand.
pub(super) const SURE: Score = 19 * DOUBLING;
pub(super) const PROVED: Score = 19_000;
pub(super) const SOLVED: Score = 20_000;
pub(super) const WIN: Score = 30_000;
pub(super) const INFINITE: Score = WIN + 1;
/// Edges smaller than one in this many hardly differ from none.
const FINEST: f32 = 128.0;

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

// These two read a float's exponent and fraction as a logarithm. That is within 6%, and unlike the
// system's functions it gives the same bits everywhere, so that a seed replays on any device.
const MANTISSA: f32 = (1 << 23) as f32;

#[inline]
fn exp2(exponent: f32) -> f32 {
    f32::from_bits(((exponent.clamp(-40.0, 40.0) + 127.0) * MANTISSA) as i32 as u32)
}

#[inline]
fn log2(number: f32) -> f32 {
    number.to_bits() as i32 as f32 / MANTISSA - 127.0
}

/// The estimate for the logarithms of the odds of a win and of a loss, each against a draw.
#[inline]
pub(super) fn of_log_odds([win, loss]: [f32; 2]) -> Score {
    let (more, less) = (exp2(win.max(loss)), exp2(win.min(loss)));
    // (1 + edge × FINEST) / (1 - edge), with both parts multiplied by the sum of the odds.
    let stretched = (1.0 + more + less + (more - less) * FINEST) / (1.0 + 2.0 * less);
    let size = ((log2(stretched) * DOUBLING as f32) as Score).min(SURE);
    if win >= loss { size } else { -size }
}

/// The odds of a win against any other outcome, for the same logarithms.
#[inline]
pub(super) fn odds_of_win([win, loss]: [f32; 2]) -> f32 {
    exp2(win) / (1.0 + exp2(loss))
}

/// The chance of a win less the chance of a loss.
pub(super) fn edge(score: Score) -> f32 {
    let stretched = exp2(score.abs() as f32 / DOUBLING as f32);
    (stretched - 1.0) / (stretched + FINEST) * score.signum() as f32
}
