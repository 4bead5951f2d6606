use baghchal_core::coach::training::Lesson;
use baghchal_core::rules::{GameKind, Rules, Side};

use crate::api::ListRow;
use crate::model::{Progress, Series};
use crate::runtime::{Content, Nav, Route, Screen, Session, Ui};
use crate::text::{game_picture, piece_name, topic_name};
use crate::widgets::by_game;

/// The list of every game's lessons.
pub(super) struct Lessons {
    /// Its lessons come first.
    game: GameKind,
    progress: Progress,
}

/// Opens the lesson with this index in [`Lesson::all`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Open(usize);

impl Lessons {
    pub fn new(game: GameKind) -> Self {
        Self { game, progress: Progress::default() }
    }

    fn row(&self, index: usize, lesson: &Lesson, ui: &Ui<Open>) -> ListRow {
        let rules = Rules::new(lesson.game);
        let count = lesson.steps.len();
        let detail = match lesson.steps.iter().filter(|step| self.progress.has_done(step)).count() {
            0 => say!(ui, "lesson-steps", count = count),
            done if done < count => say!(ui, "lesson-steps-done", done = done, count = count),
            _ => say!(ui, "lesson-finished"),
        };
        let picture = match lesson.topic {
            "prey" => piece_name(&rules, Side::Prey).to_owned(),
            "tigers" => piece_name(&rules, Side::Tigers).to_owned(),
            _ => game_picture(lesson.game),
        };
        ui.control(Open(index), topic_name(lesson, ui.words())).pictured(picture, Some(detail))
    }
}

impl Screen for Lessons {
    type Action = Open;

    const NAME: &str = "lessons";

    fn show(&self, ui: &Ui<Open>) -> Content {
        let lessons = Lesson::all().iter().enumerate();
        let rows = lessons.map(|(index, lesson)| (lesson.game, self.row(index, lesson, ui)));
        Content::list(say!(ui, "lessons"), by_game(self.game, rows, ui.env), Vec::new())
    }

    fn act(&mut self, Open(index): Open, _: &mut Session) -> Nav {
        Nav::Open(Route::Exercise(Series::Lesson(&Lesson::all()[index])))
    }

    fn reveal(&mut self, cx: &mut Session) {
        self.progress = Progress::load(&mut cx.store);
    }
}
