//! The coach's part in a game: hints, and the guard.

use super::{Action, Play, Question};
use crate::app::Control;
use crate::app::board::{Access, Marks, list_points};
use crate::app::coaching::{Surveyor, Voice};
use crate::app::context::Context;
use crate::app::ui::Ui;
use crate::coach::{Clue, Hint, in_danger};
use crate::rules::{Move, Point, Points};

/// What has been asked and found about one position.
#[derive(Default)]
pub(super) struct Help {
    surveyor: Surveyor,
    asked: Asked,
    /// The hint as it was last announced, and the touched piece that it allows for.
    given: Option<(Hint, Option<Point>)>,
    /// The player's move, until the guard has passed it or the player has answered.
    held: Option<Move>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Asked {
    #[default]
    Nothing,
    Clue,
    Move,
}

impl Help {
    pub fn holds_move(&self) -> bool {
        self.held.is_some()
    }
}

impl Play {
    pub(super) fn is_guarded(&self, cx: &Context) -> bool {
        cx.settings.guard && self.contest.terms.allows_help() && self.contest.is_persons_turn()
    }

    pub(super) fn ask_for_hint(&mut self, cx: &mut Context) {
        let first = self.help.asked == Asked::Nothing;
        self.help.asked = if first { Asked::Clue } else { Asked::Move };
        self.help.given = None;
        self.board.put_back();
        self.run_help(cx);
    }

    /// Keeps `mv` back for the guard. Under touch-move its piece is bound, whatever the guard says.
    pub(super) fn hold(&mut self, mv: Move, cx: &mut Context) {
        self.help.held = Some(mv);
        if self.contest.terms.table.touch_move {
            self.contest.touched = mv.from();
            self.save(cx);
        }
    }

    pub(super) fn return_held_move(&mut self) {
        if self.help.held.take().is_some() {
            self.question.take_if(|question| matches!(question, Question::Risky(_)));
            if self.contest.terms.table.touch_move {
                self.board.enforce_touch_move(self.contest.touched);
            }
            self.board.put_back();
        }
    }

    pub(super) fn stop_help(&mut self) {
        self.return_held_move();
        self.help.surveyor.pause();
    }

    pub(super) fn run_help(&mut self, cx: &mut Context) {
        if self.help.asked == Asked::Nothing && !self.is_guarded(cx) {
            return;
        }
        self.help.surveyor.advance(&self.contest.game, cx);
        let (Some(survey), touched) = (self.help.surveyor.survey(), self.contest.touched) else {
            return;
        };
        if let Some(mv) = self.help.held {
            match survey.warning(mv, touched) {
                Some(_) => self.question = Some(Question::Risky(mv)),
                None => {
                    self.play(mv, cx);
                    self.run_computer(cx);
                    self.run_help(cx);
                }
            }
        } else if self.help.asked != Asked::Nothing && !self.hint_stands() {
            self.help.given = survey.hint(touched).map(|hint| (hint, touched));
            self.describe_hint(cx).into_iter().for_each(|hint| cx.announce(hint));
        }
    }

    /// Whether a hint has been given, and touch-move has not since ruled it out.
    fn hint_stands(&self) -> bool {
        let touched = self.contest.touched;
        self.help
            .given
            .is_some_and(|(hint, then)| then == touched || hint.idea.mv.from() == touched)
    }

    fn voice<'a>(&'a self, cx: &'a Context) -> Voice<'a> {
        Voice::new(cx, self.contest.game.rules())
    }

    pub(super) fn describe_hint(&self, cx: &Context) -> Option<String> {
        let side = self.contest.turn();
        Some(match (self.help.asked, self.help.given) {
            (Asked::Nothing, _) => return None,
            (_, None) => say!(cx, "hint-thinking"),
            (Asked::Clue, Some((hint, _))) => self.voice(cx).clue(hint.clue, side),
            (Asked::Move, Some((hint, _))) => self.voice(cx).hint(&hint, side),
        })
    }

    /// The title and text of the guard's question.
    pub(super) fn describe_risk(&self, mv: Move, cx: &Context) -> Option<(String, String)> {
        let warning = self.help.surveyor.survey()?.warning(mv, self.contest.touched)?;
        Some((say!(cx, "guard-question", mv = mv), self.voice(cx).warning(&warning)))
    }

    fn danger(&self, cx: &Context) -> Points {
        let game = &self.contest.game;
        let shown = self.is_guarded(cx) && !self.board.is_mid_chain();
        if shown { in_danger(game.rules(), game.position()) } else { Points::EMPTY }
    }

    pub(super) fn announce_danger(&self, cx: &mut Context) {
        let prey = self.danger(cx);
        if !prey.is_empty() {
            cx.announce(say!(cx, "guard-danger", points = list_points(prey)));
        }
    }

    pub(super) fn help_marks(&self, cx: &Context) -> Marks {
        let mut marks = Marks { threatened: self.danger(cx), ..Marks::default() };
        match (self.help.held, self.help.asked, self.help.given) {
            (Some(mv), ..) => marks.arrows.push(mv),
            (_, Asked::Move, Some((hint, _))) => {
                marks.arrows.push(hint.idea.mv);
                marks.hinted = hint.idea.mv.from().unwrap_or(hint.idea.mv.to()).into();
            }
            (_, _, Some((Hint { clue: Clue::Piece(piece), .. }, _))) => marks.hinted = piece.into(),
            (_, _, Some((Hint { clue: Clue::Row(points), .. }, _))) => marks.hinted = points,
            (_, _, None) => {}
        }
        marks
    }

    /// A hint while the game goes on, where help is allowed, and the review once it is over.
    pub(super) fn coach_control(&self, ui: &Ui<Action>) -> Control {
        let contest = &self.contest;
        if contest.is_over() || !contest.terms.allows_help() {
            let ready = contest.is_over() && !contest.game.moves().is_empty();
            let review = ui.control_if(ready, Action::Review, say!(ui, "review"));
            return review.icon("review").primary().key('g');
        }
        let label = if self.help.asked == Asked::Nothing { "hint" } else { "hint-show-move" };
        ui.control_if(self.access() == Access::Open, Action::Hint, say!(ui, label))
            .icon("hint")
            .key('h')
    }
}
