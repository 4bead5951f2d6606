//! Hints.

use baghchal_core::coach::{Hint, Plan, PlanKind};
use baghchal_core::rules::{Move, Point};

use super::{Action, Play};
use crate::api::Control;
use crate::board::{Access, Marks};
use crate::runtime::{Env, Session, Ui};
use crate::text::Voice;
use crate::widgets::PendingSurvey;

/// What has been asked and found about one position.
#[derive(Default)]
pub(super) struct Help {
    survey: PendingSurvey,
    asked: Asked,
    /// The hint as it was last announced, and the touched piece that it allows for.
    given: Option<(Hint, Plan, Option<Point>)>,
    /// What the hints of this game have said so far, so that the next says something else.
    told: Vec<PlanKind>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Asked {
    #[default]
    Nothing,
    Clue,
    Move,
}

impl Help {
    /// Forgets all that belonged to the position before.
    pub fn next_position(&mut self) {
        let mut told = std::mem::take(&mut self.told);
        told.extend(self.given.filter(|_| self.asked == Asked::Move).map(|(_, plan, _)| plan.kind));
        *self = Self { told, ..Self::default() };
    }

    pub fn advises(&self, mv: Move) -> bool {
        self.given.is_some_and(|(hint, ..)| hint.idea.mv == mv)
    }

    pub fn pause(&mut self) {
        self.survey.pause();
    }
}

impl Play {
    pub(super) fn count_help(&mut self, cx: &mut Session) {
        self.state.count_hint();
        self.save(cx);
    }

    pub(super) fn ask_for_hint(&mut self, cx: &mut Session) {
        let first = self.help.asked == Asked::Nothing;
        self.help.asked = if first { Asked::Clue } else { Asked::Move };
        self.help.given = None;
        self.board.put_back();
        self.run_help(cx);
    }

    pub(super) fn run_help(&mut self, cx: &mut Session) {
        if self.help.asked == Asked::Nothing {
            return;
        }
        self.help.survey.advance(&self.state.game, self.state.player_goal(), cx);
        let (Some(survey), touched) = (self.help.survey.get(), self.state.touched) else {
            return;
        };
        if !self.hint_stands() {
            let planned =
                |hint: Hint| Some((hint, survey.plan(hint.idea.mv, &self.help.told)?, touched));
            self.help.given = survey.hint(touched).and_then(planned);
            let words = self.word_hint(&Voice::new(cx.words(), self.state.game.rules()), &cx.env);
            words.into_iter().for_each(|hint| cx.effects.announce(hint));
        }
    }

    /// Whether a hint has been given, and touch-move has not since ruled it out.
    fn hint_stands(&self) -> bool {
        let touched = self.state.touched;
        self.help
            .given
            .is_some_and(|(hint, _, then)| then == touched || hint.idea.mv.from() == touched)
    }

    pub(super) fn describe_hint(&self, env: &Env) -> Option<String> {
        self.word_hint(&env.voice(self.state.game.rules()), env)
    }

    fn word_hint(&self, voice: &Voice, env: &Env) -> Option<String> {
        let side = self.state.turn();
        Some(match (self.help.asked, self.help.given) {
            (Asked::Nothing, _) => return None,
            (_, None) => say!(env, "hint-thinking"),
            (Asked::Clue, Some((hint, ..))) => voice.clue(hint.clue, side),
            (Asked::Move, Some((hint, plan, _))) => voice.hint(&hint, &plan, side),
        })
    }

    pub(super) fn hint_marks(&self) -> Marks {
        match &self.help.given {
            Some((hint, plan, _)) if self.help.asked == Asked::Move => {
                Marks::of_plan(hint.idea.mv, plan)
            }
            Some((hint, ..)) => Marks::of_clue(hint.clue),
            None => Marks::default(),
        }
    }

    pub(super) fn hint_control(&self, ui: &Ui<Action>) -> Control {
        let label = if self.help.asked == Asked::Nothing { "hint" } else { "hint-show-move" };
        ui.control_if(self.access() == Access::Open, Action::Hint, say!(ui, label))
            .icon("hint")
            .key('h')
    }
}
