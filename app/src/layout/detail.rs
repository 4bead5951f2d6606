//! The counts and the goal under a player's name. They take more lines rather than be shortened.

use super::text::{Measured, Ruler};
use crate::api::Typeface;

/// Stands between two counts, where a line may end.
const SEPARATOR: &str = " · ";

pub(super) struct Detail<'a> {
    /// Each way to divide it into lines between its counts, the fewest lines first.
    divisions: Vec<Vec<Measured<'a>>>,
}

impl<'a> Detail<'a> {
    pub fn new(text: &'a str, ruler: &Ruler) -> Self {
        let mut divisions = vec![vec![text]];
        let halves = |(at, _)| vec![&text[..at], &text[at + SEPARATOR.len()..]];
        divisions.extend(text.match_indices(SEPARATOR).map(halves));
        if divisions.len() > 2 {
            divisions.push(text.split(SEPARATOR).collect());
        }
        let measured = |lines: Vec<&'a str>| {
            lines.into_iter().map(|line| ruler.measure(line, Typeface::Plain)).collect()
        };
        Self { divisions: divisions.into_iter().map(measured).collect() }
    }

    /// The fewest lines that are each no wider than `width`, if there are such.
    pub fn unwrapped(&self, size: f64, width: f64) -> Option<&[Measured<'a>]> {
        let fits = |lines: &&Vec<Measured>| lines.iter().all(|line| line.width(size) <= width);
        self.divisions.iter().find(fits).map(Vec::as_slice)
    }

    /// The same, or else the lines that are least tall once they are wrapped.
    pub fn lines(&self, size: f64, width: f64) -> &[Measured<'a>] {
        self.unwrapped(size, width).unwrap_or_else(|| {
            let count = |lines: &&Vec<Measured>| -> usize {
                lines.iter().map(|line| line.lines(size, width)).sum()
            };
            self.divisions.iter().rev().min_by_key(count).map_or(&[], Vec::as_slice)
        })
    }

    pub fn height(&self, size: f64, width: f64) -> f64 {
        self.lines(size, width).iter().map(|line| line.height(size, width)).sum()
    }
}
