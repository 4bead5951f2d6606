//! The one question of a first launch.

use baghchal_core::coach::training::Lesson;
use baghchal_core::rules::Rules;

use crate::api::{ListRow, ListSection};
use crate::runtime::{Content, Nav, Route, Screen, Session, Ui};
use crate::text::{first_game, game_name};
use crate::widgets::{Challenge, banner};

pub(super) struct Welcome;

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Teach,
    Skip,
}

impl Welcome {
    /// Whether this is somebody who has neither played nor been asked.
    pub fn is_due(cx: &mut Session) -> bool {
        !cx.env.settings.lessons_offered && cx.store.game_names().is_empty()
    }

    /// Notes the answer, and gives the rules of the game that the player's language suggests.
    fn answered(cx: &mut Session) -> Rules {
        let rules = first_game(cx.words());
        cx.change_settings(|it| (it.lessons_offered, it.rules) = (true, rules));
        rules
    }
}

impl Screen for Welcome {
    type Action = Action;

    const NAME: &str = "welcome";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let rules = first_game(ui.words());
        let about = ListRow::text(say!(ui, &rules => "welcome-detail"));
        let question = say!(ui, "welcome-question", game = game_name(&rules, ui.words()));
        let sections = vec![
            ListSection::plain([banner(rules.kind(), ui.env)]),
            ListSection::plain([about]),
            ListSection::titled(
                question,
                [
                    ui.control(Action::Teach, say!(ui, "welcome-teach"))
                        .icon("learn")
                        .primary()
                        .row(Some(say!(ui, "welcome-teach-detail"))),
                    ui.control(Action::Skip, say!(ui, "welcome-skip")).icon("play").row(None),
                ],
            ),
        ];
        Content::list(say!(ui, "welcome"), sections, Vec::new())
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        let rules = Self::answered(cx);
        let Action::Teach = action else { return Nav::Back };
        let first = Challenge::first(rules);
        cx.change_settings(|it| (it.guard, it.side, it.level) = (true, first.side, first.level));
        match Lesson::of(rules.kind()).next() {
            Some(lesson) => Nav::Replace(Route::FirstLesson(lesson)),
            None => first.start(cx),
        }
    }

    /// Back is an answer too, so that the question never nags.
    fn back(&mut self, cx: &mut Session) -> Nav {
        self.act(Action::Skip, cx)
    }
}
