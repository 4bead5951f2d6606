use thiserror::Error;

use crate::rules::{Point, Points, Position, PositionError, Rules, Setup, Side};

const LONGEST: usize = 256;

/// Why a text is no position.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum PositionTextError {
    #[error("the board needs {expected} rows, and has {found}")]
    RowCount { found: usize, expected: usize },
    #[error("row {row} needs {expected} points, and has {found}")]
    RowLength { row: usize, found: usize, expected: usize },
    #[error("{0:?} is not a piece: write T, G or X")]
    NotAPiece(char),
    #[error("the side to move, g or t, must follow the board")]
    NoSide,
    #[error("{0:?} is not a field of a position, or comes twice")]
    BadField(String),
    #[error("the prey in hand (@) or the prey captured (c) must follow the side to move")]
    NoCounts,
    #[error("a position is at most {LONGEST} bytes long")]
    TooLong,
    #[error(transparent)]
    Impossible(#[from] PositionError),
}

impl Position {
    /// The position in OBX, such as `T/XXX/XXX/XXX g @6 c0`.
    pub fn to_text(&self, rules: &Rules) -> String {
        let letter = |point: Point| match self.piece_at(point) {
            Some(Side::Tigers) => 'T',
            Some(Side::Prey) => 'G',
            None => 'X',
        };
        let rows: Vec<String> = rules.board().rows().map(|row| row.map(letter).collect()).collect();
        let turn = if self.turn() == Side::Prey { 'g' } else { 't' };
        format!("{} {turn} @{} c{}", rows.join("/"), self.in_hand(), self.captured())
    }

    /// Reads OBX, or the FEN of the Python package `baghchal`.
    pub fn parse(rules: &Rules, text: &str) -> Result<Self, PositionTextError> {
        if text.len() > LONGEST {
            return Err(PositionTextError::TooLong);
        }
        let text = text.split('/').map(str::trim).collect::<Vec<_>>().join("/").to_lowercase();
        let mut fields = text.split_whitespace();
        let (tigers, prey) = read_board(rules, fields.next().unwrap_or_default())?;
        let turn = match fields.next() {
            Some("g") => Side::Prey,
            Some("t" | "b") => Side::Tigers,
            _ => return Err(PositionTextError::NoSide),
        };
        let (mut in_hand, mut captured) = (None, None);
        for field in fields {
            let bad = || PositionTextError::BadField(field.to_owned());
            let (slot, count) = if let Some(count) = field.strip_prefix('@') {
                (&mut in_hand, count.parse().map_err(|_| bad())?)
            } else if let Some(count) = field.strip_prefix('c') {
                (&mut captured, count.parse().map_err(|_| bad())?)
            } else if let Ok(turns) = field.parse::<u32>() {
                (&mut in_hand, u32::from(rules.prey()).saturating_sub(turns) as u8)
            } else if field == "-" || field.starts_with(['m', '#']) {
                continue;
            } else {
                return Err(bad());
            };
            if slot.replace(count).is_some() {
                return Err(bad());
            }
        }
        let rest = |known: u8| rules.prey().saturating_sub(prey.len() as u8).saturating_sub(known);
        let (in_hand, captured) = match (in_hand, captured) {
            (Some(in_hand), Some(captured)) => (in_hand, captured),
            (Some(in_hand), None) => (in_hand, rest(in_hand)),
            (None, Some(captured)) => (rest(captured), captured),
            (None, None) => return Err(PositionTextError::NoCounts),
        };
        Ok(Self::new(rules, Setup { tigers, prey, in_hand, captured, turn })?)
    }
}

fn read_board(rules: &Rules, text: &str) -> Result<(Points, Points), PositionTextError> {
    let rows: Vec<Points> = rules.board().rows().collect();
    let found = text.split_terminator('/').count();
    if found != rows.len() {
        return Err(PositionTextError::RowCount { found, expected: rows.len() });
    }
    let (mut tigers, mut prey) = (Points::EMPTY, Points::EMPTY);
    for (index, (points, letters)) in rows.into_iter().zip(text.split('/')).enumerate() {
        let mut pieces = Vec::new();
        for letter in letters.chars() {
            match letter {
                't' | 'b' => pieces.push(Some(Side::Tigers)),
                'g' => pieces.push(Some(Side::Prey)),
                'x' => pieces.push(None),
                '1'..='9' => pieces.extend(('1'..=letter).map(|_| None)),
                _ => return Err(PositionTextError::NotAPiece(letter)),
            }
        }
        if pieces.len() != points.len() {
            let (found, expected) = (pieces.len(), points.len());
            return Err(PositionTextError::RowLength { row: index + 1, found, expected });
        }
        for (point, piece) in points.zip(pieces) {
            match piece {
                Some(Side::Tigers) => tigers = tigers | point.into(),
                Some(Side::Prey) => prey = prey | point.into(),
                None => {}
            }
        }
    }
    Ok((tigers, prey))
}
