//! What Home has no room for.

use crate::runtime::{Content, Nav, Screen, Session, Ui};
use crate::widgets::Errand;

pub(super) struct More;

impl Screen for More {
    type Action = Errand;

    const NAME: &str = "more";

    fn show(&self, ui: &Ui<Errand>) -> Content {
        Content::list(say!(ui, "more"), vec![Errand::section(|errand| errand, ui)], Vec::new())
    }

    fn act(&mut self, errand: Errand, cx: &mut Session) -> Nav {
        Nav::Replace(errand.route(cx.env.own_rules(), cx.env.settings.side))
    }
}
