use super::rules::diagram_row;
use crate::app::ListSection;
use crate::app::context::Context;
use crate::app::page::{Page, Sheet};
use crate::app::presets::{option_name, option_value};
use crate::app::ui::Ui;

/// Every option of the chosen game.
pub(super) struct Customise;

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Set(&'static str, &'static str),
    Done,
}

impl Page for Customise {
    type Action = Action;

    const NAME: &str = "customise";

    fn show(&self, ui: &Ui<Action>) -> Sheet {
        let rules = ui.settings.rules;
        let rows = rules.options().map(|option| {
            let (name, values) = (option.name, option.values.iter().copied());
            let detail = say!(ui, &rules => &format!("option-{name}-detail"), value = option.value);
            ui.choice(option_name(name, ui), Some(detail), option.value, values, |value| {
                (Action::Set(name, value), option_value(name, value, ui))
            })
        });
        let sections =
            vec![ListSection::plain([diagram_row(&rules, ui)]), ListSection::plain(rows)];
        let done = ui.control(Action::Done, say!(ui, "done")).primary();
        Sheet::list(say!(ui, "customise"), sections, vec![done])
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Set(option, value) => {
                cx.settings.rules =
                    cx.settings.rules.with(option, value).unwrap_or(cx.settings.rules);
            }
            Action::Done => cx.close(),
        }
    }
}
