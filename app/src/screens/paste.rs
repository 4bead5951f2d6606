//! A game or a position from elsewhere, as text.

use baghchal_core::notation::{Link, Purpose, Record, RecordError};
use baghchal_core::rules::{Rules, Side};

use crate::api::{ListRow, ListSection};
use crate::runtime::{Content, Env, Nav, Route, Screen, Session, Ui};
use crate::text::{describe_bad_record, describe_variant, game_name, tidy};

#[derive(Default)]
pub(super) struct Paste {
    text: String,
    /// `None` while the field is blank. A fault comes with the rules that the text was read by.
    read: Option<Result<Record, (RecordError, Rules)>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Text,
    Clear,
    Open,
}

fn facts(record: &Record, env: &Env) -> Vec<ListRow> {
    let (rules, plies) = (record.game.rules(), record.game.moves().len());
    let side_name = |side: Side| say!(env, rules => "side-name", side = side);
    let result = record.result.map(|result| match result.winner() {
        Some(side) => say!(env, rules => "paste-winner", side = side),
        None => say!(env, "result-draw"),
    });
    let facts = [
        (game_name(rules, &env.words), describe_variant(rules, &env.words).0),
        (side_name(Side::Prey), tidy(&record.prey)),
        (side_name(Side::Tigers), tidy(&record.tigers)),
        (say!(env, "moves"), env.words.number(plies.div_ceil(2))),
        (say!(env, "paste-result"), result.unwrap_or_default()),
    ];
    let known = facts.into_iter().filter(|(_, value)| !value.is_empty());
    known.map(|(title, value)| ListRow::Fact { title, value }).collect()
}

impl Paste {
    fn record(&self) -> Option<&Record> {
        self.read.as_ref()?.as_ref().ok()
    }

    /// Whether the text is a turn of a game by message, or a puzzle.
    fn is_to_be_played(&self) -> bool {
        let link = Link::find(&self.text).and_then(Result::ok);
        link.is_some_and(|link| !matches!(link.purpose, Purpose::Show(_)))
    }

    fn problem(&self, env: &Env) -> Option<String> {
        let (error, rules) = self.read.as_ref()?.as_ref().err()?;
        Some(describe_bad_record(&env.words, rules, error.clone()))
    }
}

impl Screen for Paste {
    type Action = Action;

    const NAME: &str = "paste";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let field =
            ui.field(Action::Text, say!(ui, "paste-field"), &self.text, true, self.problem(ui.env));
        let below = match self.record() {
            Some(record) => facts(record, ui.env),
            None => vec![ListRow::text(say!(ui, "paste-advice"))],
        };
        let open = ui.control_if(self.record().is_some(), Action::Open, say!(ui, "paste-open"));
        let clear = ui.control_if(!self.text.is_empty(), Action::Clear, say!(ui, "editor-clear"));
        let sections = vec![ListSection::plain([field]), ListSection::plain(below)];
        Content::list(say!(ui, "paste"), sections, vec![open.primary().key('o')])
            .toolbar(vec![clear.icon("eraser")])
    }

    fn act(&mut self, action: Action, _: &mut Session) -> Nav {
        match (action, self.record().cloned()) {
            (Action::Open, _) if self.is_to_be_played() => return Nav::Receive(self.text.clone()),
            (Action::Open, Some(record)) => return Nav::Open(Route::to_record(record)),
            (Action::Clear, _) => *self = Self::default(),
            (Action::Open | Action::Text, _) => {}
        }
        Nav::Stay
    }

    fn edit(&mut self, _: Action, mut text: String, _: &mut Session) {
        // Enough to show that it is too long, however much was pasted.
        text.truncate(text.ceil_char_boundary(Record::MAX_BYTES + 1));
        let read = || text.parse().map_err(|error| (error, Record::rules_named_in(&text)));
        self.read = (!text.trim().is_empty()).then(read);
        self.text = text;
    }
}
