use std::convert::Infallible;

use crate::app::context::Context;
use crate::app::page::{Page, Sheet};
use crate::app::presets::banner;
use crate::app::ui::Ui;
use crate::app::{ListRow, ListSection};
use crate::rules::GameKind;

/// The games' stories, and the small print.
pub(super) struct About;

/// The licences of the libraries inside the app.
struct Licences;

#[derive(Clone, Copy, Debug)]
pub(super) struct ShowLicences;

impl Page for About {
    type Action = ShowLicences;

    const NAME: &str = "about";

    fn show(&self, ui: &Ui<ShowLicences>) -> Sheet {
        let section = |title: &str, paragraphs: &[&str]| {
            ListSection::titled(
                say!(ui, title),
                paragraphs.iter().map(|id| ListRow::text(say!(ui, id))),
            )
        };
        let version = ListRow::Fact {
            title: say!(ui, "version"),
            value: env!("CARGO_PKG_VERSION").to_owned(),
        };
        let sections = vec![
            ListSection::plain([banner(GameKind::BaghChal, ui)]),
            section("game-bagh-chal", &["about-bagh-chal", "about-bagh-chal-board"]),
            ListSection::plain([banner(GameKind::LenChoa, ui)]),
            section("game-len-choa", &["about-len-choa"]),
            section("about-app", &["about-privacy", "about-translations"]),
            ListSection::plain([version, ui.control(ShowLicences, say!(ui, "licences")).row(None)]),
        ];
        Sheet::list(say!(ui, "about"), sections, Vec::new())
    }

    fn act(&mut self, _: ShowLicences, cx: &mut Context) {
        cx.open(Licences);
    }
}

impl Page for Licences {
    type Action = Infallible;

    const NAME: &str = "licences";

    fn show(&self, ui: &Ui<Infallible>) -> Sheet {
        let mut sections: Vec<ListSection> = Vec::new();
        for line in include_str!("../../../data/licences.txt").lines() {
            match (line.strip_prefix("# "), sections.last_mut()) {
                (None, Some(section)) => section.rows.push(ListRow::text(line.to_owned())),
                (title, _) => {
                    sections.push(ListSection::titled(title.unwrap_or(line).to_owned(), []))
                }
            }
        }
        Sheet::list(say!(ui, "licences"), sections, Vec::new())
    }

    fn act(&mut self, action: Infallible, _: &mut Context) {
        match action {}
    }
}
