//! The one question of a first launch, and of each new player.

use baghchal_core::coach::training::Lesson;
use baghchal_core::rules::Rules;

use crate::runtime::{Content, Nav, Page, Part, Route, Screen, Session, Sheet, Stage, Ui};
use crate::text::{first_game, game_name, game_picture};
use crate::widgets::{Challenge, banner_name};

pub(super) struct Welcome;

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Teach,
    Skip,
}

impl Welcome {
    /// Notes the answer, and gives the rules of the game that the player's language suggests.
    fn answered(cx: &mut Session) -> Rules {
        let rules = first_game(cx.words());
        cx.change_settings(|it| (it.lessons_offered, it.rules) = (true, rules));
        cx.env.has_no_game_yet = false;
        rules
    }
}

impl Screen for Welcome {
    type Action = Action;

    const NAME: &str = "welcome";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let rules = first_game(ui.words());
        let teach = ui.control(Action::Teach, say!(ui, "welcome-teach")).primary();
        let sheet = Sheet {
            parts: vec![
                Part::Text(say!(ui, &rules => "welcome-detail")),
                Part::Heading(say!(ui, "welcome-question", game = game_name(&rules, ui.words()))),
            ],
            footer: vec![
                Part::row([teach.card("sign-lessons").detail(say!(ui, "welcome-teach-detail"))]),
                Part::row([ui
                    .control(Action::Skip, say!(ui, "welcome-skip"))
                    .card(game_picture(rules.kind()))]),
            ],
            close: None,
        };
        let stage = Stage::Banner(banner_name(rules.kind(), ui.env));
        Content::page(say!(ui, "welcome"), Page { stage, sheet, folded: Vec::new() }, ui.env)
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
