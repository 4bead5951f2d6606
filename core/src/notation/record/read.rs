use std::str::FromStr;

use super::error::excerpt;
use super::tag::{Label, unescape};
use super::token::{self, Kind, Token};
use super::{MoveFault, Record, RecordError, layout, written_number};
use crate::rules::{Game, Illegal, Position, Rules, Value};

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        if text.len() > Self::MOST_BYTES {
            return Err(RecordError::TooLong);
        }
        let tokens = token::split(text)?;
        if tokens.is_empty() {
            return Err(RecordError::Empty);
        }
        let (head, body) = tokens.split_at(layout::start_of_moves(&tokens));
        if let Some(label) = body.iter().find_map(label) {
            return Err(RecordError::LateTag(format!("{label:?}")));
        }
        let mut game = start(head)?;
        let (prey, tigers) = (name(head, Label::Prey)?, name(head, Label::Tigers)?);
        let tagged = match value(head, Label::Result)? {
            Some(text) => token::result(&text).ok_or(RecordError::Result(excerpt(&text)))?,
            None => None,
        };
        let stated = play(&mut game, body)?.or(tagged);
        let Self { game, result, .. } = Self::new(game);
        Ok(Self { game, prey, tigers, result: result.or(stated) })
    }
}

impl Record {
    /// The rules of a record that may be faulty, so that its fault can be told in that game's words.
    #[cfg(feature = "app")]
    pub(crate) fn rules_named_in(text: &str) -> Rules {
        token::split(text).and_then(|tokens| rules(&tokens)).unwrap_or_default()
    }
}

fn label(token: &Token<'_>) -> Option<Label> {
    if let Kind::Tag(label) = token.kind { label } else { None }
}

fn value(head: &[Token<'_>], wanted: Label) -> Result<Option<String>, RecordError> {
    let tags = head.iter().filter(|token| label(token) == Some(wanted));
    let mut values = tags.map(|tag| unescape(tag.text));
    let first = values.next();
    if values.any(|other| Some(&other) != first.as_ref()) {
        return Err(RecordError::RepeatedTag(format!("{wanted:?}")));
    }
    Ok(first)
}

fn name(head: &[Token<'_>], label: Label) -> Result<String, RecordError> {
    let name = value(head, label)?.unwrap_or_default();
    if name.chars().count() > Record::LONGEST_NAME {
        return Err(RecordError::NameTooLong);
    }
    Ok(name)
}

fn rules(head: &[Token<'_>]) -> Result<Rules, RecordError> {
    let named = value(head, Label::Rules)?;
    named.map_or(Ok(Rules::default()), |text| text.parse().map_err(RecordError::Rules))
}

fn start(head: &[Token<'_>]) -> Result<Game, RecordError> {
    let rules = rules(head)?;
    let position = match value(head, Label::Position)? {
        Some(text) => Position::parse(&rules, &text).map_err(RecordError::Position)?,
        None => rules.start(),
    };
    Ok(Game::from_position(rules, position))
}

/// Plays the moves, and returns the result written after them.
fn play(game: &mut Game, body: &[Token<'_>]) -> Result<Option<Value>, RecordError> {
    let mut numbered = false;
    for (index, token) in body.iter().enumerate() {
        match token.kind {
            Kind::Tag(_) => {}
            Kind::Number => numbered = true,
            Kind::Result(result) => {
                return match layout::stray_move(&body[index + 1..]) {
                    Some(stray) => Err(refusal(game, stray.text, MoveFault::AfterResult)),
                    None => Ok(result),
                };
            }
            // A number without its dot could be a mistyped move, so only the right one passes.
            Kind::Word
                if !numbered
                    && token.text.parse() == Ok(written_number(game, game.moves().len())) =>
            {
                numbered = true;
            }
            Kind::Word if game.moves().len() == Record::MOST_MOVES => {
                return Err(RecordError::TooManyMoves);
            }
            Kind::Word => {
                play_word(game, token.text).map_err(|cause| refusal(game, token.text, cause))?;
                numbered = false;
            }
        }
    }
    Ok(None)
}

fn play_word(game: &mut Game, word: &str) -> Result<(), MoveFault> {
    let (mv, side) = token::read_move(word)?;
    if let (Some(side), Some(from)) = (side, mv.from())
        && side != game.position().turn()
    {
        game.check(mv)?;
        return Err(Illegal::NotYours(from).into());
    }
    Ok(game.play(mv)?)
}

fn refusal(game: &Game, text: &str, cause: MoveFault) -> RecordError {
    let played = game.moves().len();
    RecordError::Move {
        ply: played + 1,
        number: written_number(game, played),
        side: game.position().turn(),
        text: excerpt(text),
        cause,
    }
}
