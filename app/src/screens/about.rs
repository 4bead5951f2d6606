use std::convert::Infallible;

use baghchal_core::rules::Rules;

use crate::api::{ListRow, ListSection};
use crate::runtime::{Content, Nav, Route, Screen, Session, Ui};
use crate::text::{GAMES, game_name, game_story};
use crate::widgets::banner;

/// The games' stories, and the small print.
pub(super) struct About;

/// The licences of the libraries inside the app.
pub(super) struct Licences;

#[derive(Clone, Copy, Debug)]
pub(super) struct ShowLicences;

impl Screen for About {
    type Action = ShowLicences;

    const NAME: &str = "about";

    fn show(&self, ui: &Ui<ShowLicences>) -> Content {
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
        // The forms of one game share their landscape and their story.
        let families = GAMES.chunk_by(|a, b| a.description().banner == b.description().banner);
        let stories = families.map(|forms| forms[0]).flat_map(|kind| {
            let story = game_story(kind, ui.words()).into_iter().map(ListRow::text);
            let title = game_name(&Rules::new(kind), ui.words());
            [ListSection::plain([banner(kind, ui.env)]), ListSection::titled(title, story)]
        });
        let small_print = [
            section("about-app", &["about-privacy", "about-translations"]),
            ListSection::plain([version, ui.control(ShowLicences, say!(ui, "licences")).row(None)]),
        ];
        let sections = stories.chain(small_print).collect();
        Content::list(say!(ui, "about"), sections, Vec::new())
    }

    fn act(&mut self, _: ShowLicences, _: &mut Session) -> Nav {
        Nav::Open(Route::Licences)
    }
}

impl Screen for Licences {
    type Action = Infallible;

    const NAME: &str = "licences";

    fn show(&self, ui: &Ui<Infallible>) -> Content {
        let mut sections: Vec<ListSection> = Vec::new();
        for line in include_str!("../../data/licences.txt").lines() {
            match (line.strip_prefix("# "), sections.last_mut()) {
                (None, Some(section)) => section.rows.push(ListRow::text(line.to_owned())),
                (title, _) => {
                    sections.push(ListSection::titled(title.unwrap_or(line).to_owned(), []))
                }
            }
        }
        Content::list(say!(ui, "licences"), sections, Vec::new())
    }

    fn act(&mut self, action: Infallible, _: &mut Session) -> Nav {
        match action {}
    }
}
