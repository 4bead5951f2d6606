//! Plays the moves of a record, and its variations.

use super::error::excerpt;
use super::token::{Kind, Token};
use super::{LineError, MoveFault, Record, RecordError, layout, word, written_number};
use crate::rules::{Game, Illegal, Move, Point, Side, Value};

/// The record of `body` played from `start`, and the result written after the moves.
pub(super) fn play(
    start: Game,
    body: &[Token<'_>],
    groups: &[Vec<Token<'_>>],
) -> Result<(Record, Option<Value>), RecordError> {
    let numbers = body.iter().filter(|token| token.kind == Kind::Number).count();
    let mut player = Player {
        game: start.clone(),
        groups,
        is_numbered: numbers > 1,
        played: 0,
        variations: 0,
        record: None,
    };
    let stated = player.line(body)?;
    let mut record = Record::new(player.game);
    // A variation is placed against the whole main line, so variations take a second pass.
    if !groups.is_empty() {
        let mut player = Player { game: start, played: 0, record: Some(&mut record), ..player };
        player.line(body)?;
    }
    Ok((record, stated))
}

struct Player<'r, 'a> {
    game: Game,
    groups: &'r [Vec<Token<'a>>],
    /// Whether the prey's moves have numbers, which shows where each move ends.
    is_numbered: bool,
    played: usize,
    variations: usize,
    /// Where variations go; without it they are passed over.
    record: Option<&'r mut Record>,
}

impl Player<'_, '_> {
    /// Plays `tokens`, and returns the result written after them.
    fn line(&mut self, mut tokens: &[Token<'_>]) -> Result<Option<Value>, RecordError> {
        let mut has_number = false;
        while let [token, rest @ ..] = tokens {
            tokens = rest;
            match token.kind {
                Kind::Tag(_) => {}
                Kind::Bracket => return Err(RecordError::UnmatchedBracket),
                Kind::Group(index) => self.variation(&self.groups[index])?,
                Kind::Number => has_number = true,
                Kind::Result(result) => {
                    return match layout::stray_move(rest) {
                        Some(stray) => Err(self.refusal(stray.text, MoveFault::AfterResult)),
                        None => Ok(result),
                    };
                }
                // A number without its dot could be a mistyped move, so only the right one passes.
                Kind::Word if !has_number && token.text.parse() == Ok(self.number()) => {
                    has_number = true
                }
                Kind::Word if self.played == Record::MAX_MOVES => {
                    return Err(RecordError::TooManyMoves);
                }
                Kind::Word => {
                    let (read, more) = self.read(token.text, rest);
                    if let Err(cause) = read.and_then(|mv| Ok(self.game.play(mv)?)) {
                        let words = [token].into_iter().chain(&rest[..more]).map(|word| word.text);
                        return Err(self.refusal(&words.collect::<Vec<_>>().join(" "), cause));
                    }
                    (tokens, has_number) = (&rest[more..], false);
                    self.played += 1;
                }
            }
        }
        Ok(None)
    }

    /// A variation takes the place of the move before it, unless it starts with the reply to that.
    fn variation(&mut self, group: &[Token<'_>]) -> Result<(), RecordError> {
        if self.record.is_none() || !layout::is_variation(group) {
            return Ok(());
        }
        self.variations += 1;
        if self.variations > Record::MAX_VARIATIONS {
            return Err(LineError::TooMany.into());
        }
        self.keep()?;
        let is_reply = self.starts_now(group);
        let mut replaced = self.game.undo();
        if is_reply && !self.starts_now(group) {
            self.restore(replaced.take())?;
        }
        let fork = self.game.moves().len();
        self.line(group).map_err(|error| match error {
            RecordError::Move { .. } => RecordError::InVariation(Box::new(error)),
            _ => error,
        })?;
        self.keep()?;
        while self.game.moves().len() > fork {
            self.game.undo();
        }
        Ok(self.restore(replaced)?)
    }

    fn restore(&mut self, undone: Option<Move>) -> Result<(), LineError> {
        Ok(undone.map_or(Ok(()), |mv| self.game.play(mv))?)
    }

    fn starts_now(&self, group: &[Token<'_>]) -> bool {
        let first = group.iter().position(layout::is_move);
        let read = first.and_then(|first| self.read(group[first].text, &group[first + 1..]).0.ok());
        read.is_some_and(|mv| self.game.check(mv).is_ok())
    }

    fn keep(&mut self) -> Result<(), LineError> {
        self.record.as_mut().map_or(Ok(()), |record| record.add_legal_line(self.game.moves()))
    }

    /// The move that starts with `word`, and how many of the tokens in `rest` it takes as well.
    fn read(&self, word: &str, rest: &[Token<'_>]) -> (Result<Move, MoveFault>, usize) {
        let position = self.game.position();
        let mut mv = match word::read_move(word) {
            Err(error) => return (Err(error.into()), 0),
            Ok((mv, Some(side))) if side != position.turn() && mv.from().is_some() => {
                let refusal = self.game.check(mv).err().or(mv.from().map(Illegal::NotYours));
                return (refusal.map_or(Ok(mv), |refusal| Err(refusal.into())), 0);
            }
            Ok((mv, Some(_))) => return (Ok(mv), 0),
            Ok((mv, None)) => mv,
        };
        // Its points may stand apart, as in `a5 a4`.
        let mut taken = 0;
        while let Some(point) = rest.get(taken).and_then(lone_point) {
            let longer =
                if mv.from().is_none() { Some(Move::hop(mv.to(), point)) } else { mv.then(point) };
            let Some(longer) = longer else { break };
            let is_legal = self.game.check(longer).is_ok();
            let goes_on = if mv.from().is_none() {
                is_legal || position.turn() == Side::Tigers && position.tigers().contains(mv.to())
            } else {
                is_legal && (taken > 0 || rest[0].joined)
            };
            if !goes_on {
                break;
            }
            let may_be_reply = mv.from().is_some() && position.in_hand() > 0 && !self.is_numbered;
            (mv, taken) = (longer, taken + 1);
            if may_be_reply && !rest[taken - 1].joined {
                return (Err(MoveFault::Ambiguous), taken);
            }
        }
        (Ok(mv), taken)
    }

    fn number(&self) -> usize {
        written_number(&self.game, self.game.moves().len())
    }

    fn refusal(&self, text: &str, cause: MoveFault) -> RecordError {
        RecordError::Move {
            ply: self.game.moves().len() + 1,
            number: self.number(),
            side: self.game.position().turn(),
            text: excerpt(text),
            cause,
        }
    }
}

fn lone_point(token: &Token<'_>) -> Option<Point> {
    let mv: Move = (token.kind == Kind::Word).then(|| token.text.parse().ok())??;
    mv.from().is_none().then(|| mv.to())
}
