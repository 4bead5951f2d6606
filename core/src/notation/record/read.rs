use std::str::FromStr;

use super::error::excerpt;
use super::start::{self, Start};
use super::statement::{Subject, Weight};
use super::tag::{self, Label};
use super::token::{self, Kind, Token, Tokens};
use super::{MoveFault, Record, RecordError, foreign, layout, play, word};
use crate::notation::game_name;
use crate::notation::{Link, LinkError};

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        if text.len() > Self::MAX_BYTES {
            return Err(RecordError::TooLong);
        }
        if let Some(link) = Link::find(text) {
            // A record that only quotes a link knows more than the link does: names and variations.
            let record =
                quotes_a_link(text).then(|| read(&token::simplify(text))).and_then(Result::ok);
            return record.map_or_else(|| Ok(link?.into_record()), Ok);
        }
        if foreign::starts_as_data(text) {
            return Err(RecordError::Foreign);
        }
        match read(&token::simplify(text)) {
            Err(RecordError::Empty | RecordError::Move { cause: MoveFault::Unreadable(_), .. })
                if foreign::holds_json(text) =>
            {
                Err(RecordError::Foreign)
            }
            Err(
                RecordError::Empty
                | RecordError::Move { ply: 1, cause: MoveFault::Unreadable(_), .. },
            ) if Link::is_cut_from(text) => Err(LinkError::Truncated.into()),
            read => read,
        }
    }
}

/// Whether a comment holds a link, or a tag does, as a player's name may.
fn quotes_a_link(text: &str) -> bool {
    let comments = text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    let tags = text.lines().filter_map(|line| Some(line.split_once('[')?.1.split_once('"')?.1));
    comments.chain(tags).any(|quoted| Link::find(quoted).is_some())
}

impl Record {
    /// The rules of a record that may be faulty, so that its fault can be told in that game's words.
    pub fn rules_named_in(text: &str) -> crate::rules::Rules {
        let text = token::simplify(text);
        let start =
            token::split(&text).and_then(|tokens| Start::read(head(&tokens), &tokens.statements));
        // Where the options are at fault, the game is still known by its name.
        let named =
            || text.split(['"', ' ', '\n']).find_map(|word| Some(game_name::leading(word)?.0));
        start.map(|start| start.rules()).ok().or_else(named).unwrap_or_default()
    }
}

fn read(text: &str) -> Result<Record, RecordError> {
    let tokens = token::split(text)?;
    if tokens.main.is_empty() && tokens.statements.is_empty() {
        return Err(RecordError::Empty);
    }
    if foreign::numbers_its_points(&tokens) {
        return Err(RecordError::Foreign);
    }
    let head = head(&tokens);
    let body = &tokens.main[head.len()..];
    if let Some(label) = body.iter().find_map(label) {
        return Err(RecordError::LateTag(format!("{label:?}")));
    }
    let has_names = head.iter().any(|token| {
        matches!(label(token), Some(Label::Prey | Label::Tigers | Label::Study | Label::StudyNote))
    });
    if body.is_empty() && !has_names && foreign::holds_json(text) {
        return Err(RecordError::Foreign);
    }
    let start = Start::read(head, &tokens.statements)?.game()?;
    let (prey, tigers) = (name(head, Label::Prey)?, name(head, Label::Tigers)?);
    let tagged = match token::tag_value(head, Label::Result)? {
        Some(text) => word::result(&text).ok_or(RecordError::Result(excerpt(&text)))?,
        None => None,
    };
    let (mut record, stated) = play::play(start, body, &tokens.groups)?;
    let notes = head.iter().filter(|token| label(token) == Some(Label::StudyNote));
    record.read_note_tags(notes.map(|token| tag::unescape(token.text)));
    record.title = name(head, Label::Study)?;
    start::check_later_positions(&record.game, &tokens.statements, head.len())?;
    Ok(Record { prey, tigers, result: record.result.or(stated).or(tagged), ..record })
}

/// The tokens above the moves.
fn head<'t, 'a>(tokens: &'t Tokens<'a>) -> &'t [Token<'a>] {
    let states_a_game = (tokens.statements.iter())
        .any(|statement| !matches!(statement.subject, Subject::Game(_, Weight::Mention)));
    &tokens.main[..layout::start_of_moves(&tokens.main, states_a_game)]
}

fn label(token: &Token<'_>) -> Option<Label> {
    if let Kind::Tag(label) = token.kind { label } else { None }
}

fn name(head: &[Token<'_>], label: Label) -> Result<String, RecordError> {
    let name = token::tag_value(head, label)?.unwrap_or_default();
    if name.chars().count() > Record::LONGEST_NAME {
        return Err(RecordError::NameTooLong);
    }
    Ok(name)
}
