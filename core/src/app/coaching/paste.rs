//! A game or a position from elsewhere, as text.

use super::Study;
use super::refusals::{describe_bad_position, describe_bad_record};
use crate::app::context::Context;
use crate::app::page::{Page, Sheet};
use crate::app::pages::{Moves, tidy};
use crate::app::presets::{describe_variant, game_name, presets};
use crate::app::ui::Ui;
use crate::app::{ListRow, ListSection};
use crate::notation::{PositionTextError, Record, RecordError};
use crate::rules::{Game, Position, PositionError, Rules, Side};

#[derive(Default)]
pub(in crate::app) struct Paste {
    text: String,
    /// `None` while the field is blank.
    read: Option<Result<Record, Fault>>,
}

/// What is wrong with the text, and the rules that it was read by.
enum Fault {
    Record(RecordError, Rules),
    Position(PositionTextError, Rules),
}

#[derive(Clone, Copy, Debug)]
pub(in crate::app) enum Action {
    Text,
    Clear,
    Open,
}

fn read(text: &str, favourite: Rules) -> Result<Record, Fault> {
    let is_position =
        |line: &&str| line.matches('/').count() >= 3 && !line.contains(['[', '.', ':']);
    match (text.parse::<Record>(), text.lines().find(is_position)) {
        (Ok(record), _) if !record.game.moves().is_empty() => Ok(record),
        (_, Some(line)) => read_position(line.trim_start_matches('\u{feff}'), favourite),
        (read, None) => read.map_err(|error| Fault::Record(error, Record::rules_named_in(text))),
    }
}

/// A bare position names no rules, so it gets the first that it fits: those last played, then each preset.
fn read_position(line: &str, favourite: Rules) -> Result<Record, Fault> {
    let misfit = |read: &Result<Position, PositionTextError>| match read {
        Ok(_) => 0,
        Err(PositionTextError::RowCount { .. }) => 3,
        Err(PositionTextError::Impossible(PositionError::TigerCount { .. })) => 2,
        Err(_) => 1,
    };
    let candidates = [favourite].into_iter().chain(presets().map(|(_, rules)| rules));
    let tries = candidates.map(|rules| (rules, Position::parse(&rules, line)));
    let (rules, read) = tries.min_by_key(|(_, read)| misfit(read)).expect("there are presets");
    let position = read.map_err(|error| Fault::Position(error, rules))?;
    Ok(Record::new(Game::from_position(rules, position)))
}

fn facts(record: &Record, cx: &Context) -> Vec<ListRow> {
    let (rules, plies) = (record.game.rules(), record.game.moves().len());
    let side_name = |side: Side| say!(cx, rules => "side-name", side = side);
    let result = record.result.map(|result| match result.winner() {
        Some(side) => say!(cx, rules => "paste-winner", side = side),
        None => say!(cx, "result-draw"),
    });
    let facts = [
        (game_name(rules, cx), describe_variant(rules, cx).0),
        (side_name(Side::Prey), tidy(&record.prey)),
        (side_name(Side::Tigers), tidy(&record.tigers)),
        (say!(cx, "moves"), cx.words.number(plies.div_ceil(2))),
        (say!(cx, "paste-result"), result.unwrap_or_default()),
    ];
    let known = facts.into_iter().filter(|(_, value)| !value.is_empty());
    known.map(|(title, value)| ListRow::Fact { title, value }).collect()
}

impl Paste {
    fn record(&self) -> Option<&Record> {
        self.read.as_ref()?.as_ref().ok()
    }

    fn problem(&self, cx: &Context) -> Option<String> {
        Some(match self.read.as_ref()?.as_ref().err()? {
            Fault::Record(error, rules) => describe_bad_record(cx, rules, error.clone()),
            Fault::Position(error, rules) => describe_bad_position(cx, rules, error.clone()),
        })
    }
}

impl Page for Paste {
    type Action = Action;

    const NAME: &str = "paste";

    fn show(&self, ui: &Ui<Action>) -> Sheet {
        let field =
            ui.field(Action::Text, say!(ui, "paste-field"), &self.text, true, self.problem(ui));
        let below = match self.record() {
            Some(record) => facts(record, ui),
            None => vec![ListRow::text(say!(ui, "paste-advice"))],
        };
        let open = ui.control_if(self.record().is_some(), Action::Open, say!(ui, "paste-open"));
        let clear = ui.control_if(!self.text.is_empty(), Action::Clear, say!(ui, "editor-clear"));
        let sections = vec![ListSection::plain([field]), ListSection::plain(below)];
        Sheet::list(say!(ui, "paste"), sections, vec![open.primary().key('o')])
            .toolbar(vec![clear.icon("eraser")])
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match (action, self.record().cloned()) {
            (Action::Open, Some(Record { game, .. })) if game.moves().is_empty() => {
                let turn = game.position().turn();
                cx.open(Study::new(game, turn));
            }
            (Action::Open, Some(record)) => cx.open(Moves::new(record, Side::Prey, true)),
            (Action::Clear, _) => *self = Self::default(),
            (Action::Open | Action::Text, _) => {}
        }
    }

    fn edit(&mut self, _: Action, mut text: String, cx: &mut Context) {
        // Enough to show that it is too long, however much was pasted.
        text.truncate(text.ceil_char_boundary(Record::MOST_BYTES + 1));
        self.read = (!text.trim().is_empty()).then(|| read(&text, cx.settings.rules));
        self.text = text;
    }
}
