//! The list of every game's courses.

use baghchal_core::coach::training::Course;
use baghchal_core::rules::GameKind;

use crate::api::{ListRow, ListSection};
use crate::board::thumbnail_name;
use crate::model::Progress;
use crate::runtime::{Content, Nav, Route, Screen, Session, Ui};
use crate::text::course_name;
use crate::widgets::by_game;

pub(super) struct Courses {
    /// Its courses come first.
    pub game: GameKind,
    pub progress: Progress,
}

/// Opens the course with this index in [`Course::all`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Open(usize);

impl Screen for Courses {
    type Action = Open;

    const NAME: &str = "courses";

    fn show(&self, ui: &Ui<Open>) -> Content {
        let today = ui.today();
        let rows = Course::all().iter().enumerate().map(|(index, course)| {
            let (drills, first) = (&course.drills, &course.drills[0]);
            let done = drills.iter().filter(|it| self.progress.has_passed(it)).count();
            let due = drills.iter().filter(|it| self.progress.is_due(it, today)).count();
            let mut detail = say!(ui, "course-tally", done = done, count = drills.len());
            detail
                .extend((due > 0).then(|| format!(" · {}", say!(ui, "course-again", count = due))));
            let picture = thumbnail_name(&first.rules, &first.position, ui.env.shade());
            (
                course.game,
                ui.control(Open(index), course_name(course, ui.words()))
                    .pictured(picture, Some(detail)),
            )
        });
        let mut sections = by_game(self.game, rows, ui.env);
        sections.push(ListSection::plain([ListRow::text(say!(ui, "courses-about"))]));
        Content::list(say!(ui, "courses"), sections, Vec::new())
    }

    fn act(&mut self, Open(index): Open, _: &mut Session) -> Nav {
        Nav::Open(Route::Course(&Course::all()[index]))
    }

    fn reveal(&mut self, cx: &mut Session) {
        self.progress = Progress::load(&mut cx.store);
    }
}
