use baghchal_core::rules::Rules;

use crate::api::ListSection;
use crate::runtime::{Content, Nav, Reply, Screen, Session, Ui};
use crate::text::{option_name, option_value};
use crate::widgets::diagram_row;

/// Every option of the chosen game.
pub(super) struct Customise(pub Rules);

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Set(&'static str, &'static str),
    Done,
}

impl Screen for Customise {
    type Action = Action;

    const NAME: &str = "customise";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let rules = self.0;
        let rows = rules.options().map(|option| {
            let (name, values) = (option.name, option.values.iter().copied());
            let detail = say!(ui, &rules => &format!("option-{name}-detail"), value = option.value);
            ui.choice(option_name(name, ui.words()), Some(detail), option.value, values, |value| {
                (Action::Set(name, value), option_value(name, value, ui.words()))
            })
        });
        let sections =
            vec![ListSection::plain([diagram_row(&rules, ui.env)]), ListSection::plain(rows)];
        let done = ui.control(Action::Done, say!(ui, "done")).primary();
        Content::list(say!(ui, "customise"), sections, vec![done])
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        match action {
            Action::Set(option, value) => self.0 = self.0.with(option, value).unwrap_or(self.0),
            Action::Done => return self.back(cx),
        }
        Nav::Stay
    }

    fn back(&mut self, _: &mut Session) -> Nav {
        Nav::Answer(Reply::Rules(self.0))
    }
}
