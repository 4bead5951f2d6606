use std::str::FromStr;

use thiserror::Error;

use super::typed::{is_invisible, is_link, plain};
use crate::rules::{Board, Move, Point};

const LONGEST: usize = 256;

/// Why a text is no point or move.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum MoveTextError {
    #[error("{0:?} is not a point: columns run from a to f and rows from 1 to 5")]
    NotAPoint(String),
    #[error("{0:?} is not a move: write the points visited, such as c3 or a1b2")]
    NotAMove(String),
    #[error("{0:?} is not a chain: each later point must be one jump on")]
    NotAChain(String),
    #[error("a move is at most {LONGEST} bytes long")]
    TooLong,
}

impl FromStr for Point {
    type Err = MoveTextError;

    fn from_str(text: &str) -> Result<Self, MoveTextError> {
        let mut signs = text.trim().chars().map(|c| u8::try_from(plain(c)));
        match [signs.next(), signs.next(), signs.next()] {
            [Some(Ok(column)), Some(Ok(row)), None] => {
                Self::at(column.to_ascii_lowercase().wrapping_sub(b'a'), row.wrapping_sub(b'1'))
            }
            _ => None,
        }
        .filter(|&point| Board::ALL.iter().any(|board| board.points().contains(point)))
        .ok_or_else(|| MoveTextError::NotAPoint(super::typed::opening(text, 16)))
    }
}

impl FromStr for Move {
    type Err = MoveTextError;

    fn from_str(text: &str) -> Result<Self, MoveTextError> {
        if text.len() > LONGEST {
            return Err(MoveTextError::TooLong);
        }
        let visible = text.trim().chars().filter(|&c| !is_invisible(c));
        let lower: String = visible.map(|c| plain(c).to_ascii_lowercase()).collect();
        let visited = lower.strip_prefix('m').unwrap_or(&lower);
        // OBX names the captured point in brackets, which the path already implies.
        let visited = match visited.strip_suffix(')') {
            Some(open) => open.rsplit_once('(').map_or(visited, |(path, _)| path),
            None => visited,
        };
        let signs: Vec<char> =
            visited.chars().filter(|&c| !c.is_whitespace() && !is_link(c)).collect();
        if signs.is_empty()
            || !signs.chunks(2).all(|pair| pair.get(1).is_some_and(char::is_ascii_digit))
        {
            return Err(MoveTextError::NotAMove(text.trim().to_owned()));
        }
        let path: Result<Vec<Point>, _> =
            signs.chunks(2).map(|pair| String::from_iter(pair).parse()).collect();
        Self::through(path?).ok_or_else(|| MoveTextError::NotAChain(text.trim().to_owned()))
    }
}
