//! Where text from another app leads.

use baghchal_core::coach::Puzzle;
use baghchal_core::notation::{Link, Purpose, Record, RecordError};

use super::{Route, Session, StudyPlace};
use crate::model::{Delivery, Series};
use crate::text::{describe_bad_link, describe_bad_record};

/// Why received text has changed nothing.
pub(crate) struct Refusal {
    pub why: String,
    /// The file of the game that it was about.
    pub game: Option<String>,
}

impl Route {
    /// The screen for `text`, which holds a link or a record. Nothing is saved until that screen opens.
    pub fn to_received(text: &str, cx: &mut Session) -> Result<Self, Refusal> {
        // A study's notes may quote any link.
        if let Some(study) = text.parse().ok().filter(Record::is_study) {
            return Ok(Self::to_record(study));
        }
        let why = match Link::find(text) {
            Some(Ok(Link { game, purpose: Purpose::Message(message) })) => {
                return match Delivery::of(game, &message, &mut cx.store) {
                    Ok(delivery) => Ok(Self::Delivery(Box::new(delivery))),
                    Err((misfit, game)) => Err(Refusal { why: say!(cx, misfit.message()), game }),
                };
            }
            Some(Ok(Link { game, purpose: Purpose::Rules(name) })) => {
                return Ok(Self::ReceivedRules(*game.rules(), name));
            }
            Some(Ok(Link { game, purpose: Purpose::Puzzle })) => {
                let sought = (game.rules(), game.position());
                let puzzle = Puzzle::all().iter().find(|it| (it.rules(), it.position()) == sought);
                // A later release's puzzle is still a position to study.
                return Ok(match puzzle {
                    Some(puzzle) => Self::Exercise(Series::Puzzles(vec![puzzle])),
                    None => Self::to_record(Record::new(game)),
                });
            }
            _ => match text.parse() {
                Ok(record) => return Ok(Self::to_record(record)),
                Err(RecordError::Link(error)) => describe_bad_link(cx.words(), error),
                // With no tag it is most likely not meant as a record at all.
                Err(_) if !text.trim_start().starts_with(['[', '1']) => say!(cx, "message-no-link"),
                Err(error) => describe_bad_record(cx.words(), &Record::rules_named_in(text), error),
            },
        };
        Err(Refusal { why, game: None })
    }

    /// A game is replayed, and a position or a study is studied.
    pub fn to_record(record: Record) -> Self {
        if record.is_study() {
            Self::Study(StudyPlace::at(record, &[], None))
        } else if record.game.moves().is_empty() {
            Self::Study(StudyPlace::of(record.game))
        } else {
            Self::Moves(record)
        }
    }
}
