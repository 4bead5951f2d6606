//! A game or a position from elsewhere, as text.

use baghchal_core::notation::{Link, Purpose, Record, RecordError};
use baghchal_core::rules::{Rules, Side};

use crate::api::{Effect, ListRow, ListSection};
use crate::board::thumbnail_name;
use crate::runtime::{Content, Env, Nav, Reply, Route, Screen, Session, Ui};
use crate::text::{describe_bad_record, game_name, tidy};

#[derive(Default)]
pub(super) struct Paste {
    text: String,
    /// `None` while the field is blank. A fault comes with the rules that the text was read by.
    read: Option<Result<Record, (RecordError, Rules)>>,
    /// The clipboard has been asked for once, as the screen opened.
    has_asked: bool,
    /// Paste was pressed, or the clipboard held a game, and nothing has been typed since.
    is_from_clipboard: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Text,
    Clipboard,
    Clear,
    Open,
}

fn board(record: &Record, env: &Env) -> Option<ListRow> {
    let picture = thumbnail_name(record.game.rules(), record.game.position(), env.shade());
    (!env.is_text_only).then(|| ListRow::Picture { picture, description: Some(say!(env, "board")) })
}

fn facts(record: &Record, env: &Env) -> Vec<ListRow> {
    let (rules, plies) = (record.game.rules(), record.game.moves().len());
    let side_name = |side: Side| say!(env, rules => "side-name", side = side);
    let result = record.result.map(|result| match result.winner() {
        Some(side) => say!(env, rules => "paste-winner", side = side),
        None => say!(env, "result-draw"),
    });
    let facts = [
        (say!(env, "study"), tidy(&record.title)),
        (game_name(rules, &env.words), env.variant_name(rules)),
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

    /// Whether the text is a turn of a game by message, a puzzle or house rules.
    fn is_to_be_played(&self) -> bool {
        let link = Link::find(&self.text).and_then(Result::ok);
        link.is_some_and(|link| !matches!(link.purpose, Purpose::Show(_)))
            && !self.record().is_some_and(Record::is_study)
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
            Some(record) => {
                board(record, ui.env).into_iter().chain(facts(record, ui.env)).collect()
            }
            None => vec![ListRow::text(say!(ui, "paste-advice"))],
        };
        let open = ui.control_if(self.record().is_some(), Action::Open, say!(ui, "paste-open"));
        let clear = ui.control_if(!self.text.is_empty(), Action::Clear, say!(ui, "editor-clear"));
        let mut sections = vec![ListSection::plain([field]), ListSection::plain(below)];
        let mut footer = vec![open.primary().key('o')];
        if !ui.env.is_text_only {
            footer.insert(
                0,
                ui.control(Action::Clipboard, say!(ui, "paste-clipboard")).icon("paste"),
            );
        }
        // What came from the clipboard is known by its board, and its text may be long.
        if self.is_from_clipboard && self.record().is_some() {
            sections.reverse();
        }
        Content::list(say!(ui, "paste"), sections, footer).toolbar(vec![clear.icon("eraser")])
    }

    fn reveal(&mut self, cx: &mut Session) {
        if !std::mem::replace(&mut self.has_asked, true) && !cx.env.is_text_only {
            cx.effects.ask(Effect::ReadClipboard);
        }
    }

    /// Whatever else is on the clipboard is shown only to a player who has pressed Paste.
    fn hear(&mut self, reply: Reply, cx: &mut Session) -> Nav {
        let Reply::Pasted(text) = reply else { return Nav::Stay };
        let is_ours = || {
            self.text.is_empty() && (Link::find(&text).is_some() || text.parse::<Record>().is_ok())
        };
        if text.trim().is_empty() || !self.is_from_clipboard && !is_ours() {
            return Nav::Stay;
        }
        self.edit(Action::Text, text, cx);
        self.is_from_clipboard = true;
        if self.is_to_be_played() { Nav::Receive(self.text.clone()) } else { Nav::Stay }
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        match (action, self.record().cloned()) {
            (Action::Open, _) if self.is_to_be_played() => return Nav::Receive(self.text.clone()),
            (Action::Open, Some(record)) => return Nav::Open(Route::to_record(record)),
            (Action::Clear, _) => *self = Self { has_asked: true, ..Self::default() },
            (Action::Clipboard, _) => {
                self.is_from_clipboard = true;
                cx.effects.ask(Effect::ReadClipboard);
            }
            (Action::Open | Action::Text, _) => {}
        }
        Nav::Stay
    }

    fn edit(&mut self, _: Action, mut text: String, _: &mut Session) {
        // Enough to show that it is too long, however much was pasted.
        text.truncate(text.ceil_char_boundary(Record::MAX_BYTES + 1));
        let read = || text.parse().map_err(|error| (error, Record::rules_named_in(&text)));
        self.read = (!text.trim().is_empty()).then(read);
        (self.text, self.is_from_clipboard) = (text, false);
    }
}
