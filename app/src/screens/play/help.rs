//! The coach's part in a game: hints, and the guard.

use baghchal_core::coach::{Hint, Judgement, Plan, PlanKind, in_danger};
use baghchal_core::rules::{Move, Point, Points};

use super::{Action, Play, Question};
use crate::api::{AppDialog, Control};
use crate::board::{Access, Marks};
use crate::runtime::{Body, Content, Env, Session, Ui};
use crate::text::{Voice, list_points};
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
    /// What the guard has against the held move.
    objection: Option<Judgement>,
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
    /// Forgets all that belonged to the position before.
    pub fn next_position(&mut self) {
        let mut told = std::mem::take(&mut self.told);
        told.extend(self.given.filter(|_| self.asked == Asked::Move).map(|(_, plan, _)| plan.kind));
        *self = Self { told, ..Self::default() };
    }

    pub fn holds_move(&self) -> bool {
        self.held.is_some()
    }
}

impl Play {
    pub(super) fn is_guarded(&self, env: &Env) -> bool {
        env.settings.guard && self.state.options.allows_help() && self.state.is_persons_turn()
    }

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

    /// Keeps `mv` back for the guard. Under touch-move its piece is bound, whatever the guard says.
    pub(super) fn hold(&mut self, mv: Move, cx: &mut Session) {
        self.help.held = Some(mv);
        if self.state.options.table.touch_move {
            self.state.touched = mv.from();
            self.save(cx);
        }
    }

    pub(super) fn return_held_move(&mut self) {
        if self.help.held.take().is_some() {
            self.help.objection = None;
            self.question.take_if(|question| matches!(question, Question::Risky(_)));
            if self.state.options.table.touch_move {
                self.board.enforce_touch_move(self.state.touched);
            }
            self.board.put_back();
        }
    }

    pub(super) fn stop_help(&mut self) {
        self.return_held_move();
        self.help.survey.pause();
    }

    pub(super) fn run_help(&mut self, cx: &mut Session) {
        if self.help.asked == Asked::Nothing && !self.is_guarded(&cx.env) {
            return;
        }
        self.help.survey.advance(&self.state.game, self.state.player_goal(), cx);
        let (Some(survey), touched) = (self.help.survey.get(), self.state.touched) else {
            return;
        };
        if let Some(mv) = self.help.held {
            let was_asking = self.help.objection.is_some();
            self.help.objection = self.help.objection.or_else(|| survey.objection(mv, touched));
            match self.help.objection {
                Some(_) if was_asking => self.question = Some(Question::Risky(mv)),
                Some(_) => {
                    self.question = Some(Question::Risky(mv));
                    self.count_help(cx);
                }
                None => {
                    self.play(mv, cx);
                    self.run_computer(cx);
                    self.run_help(cx);
                }
            }
        } else if self.help.asked != Asked::Nothing && !self.hint_stands() {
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

    /// The title and text of the guard's question.
    pub(super) fn describe_risk(&self, mv: Move, env: &Env) -> Option<(String, String)> {
        let voice = env.voice(self.state.game.rules()).for_goal(self.state.player_goal());
        Some((
            say!(env, "guard-question", mv = voice.name(mv)),
            voice.danger(&self.help.objection?),
        ))
    }

    /// Moves the guard's question out of its dialog, which would hide the arrows and the ring that it speaks
    /// of. One who is told the points by name keeps the dialog.
    pub(super) fn ask_beside_board(&self, mut content: Content, env: &Env) -> Content {
        let is_asking = self.help.objection.is_some() && !env.names_points();
        if let Body::Board(board) = &mut content.body
            && let Some(AppDialog { title, text, mut buttons, upside_down }) =
                content.dialog.take_if(|_| is_asking)
        {
            if let Some(way_out) = buttons.pop() {
                buttons.push(way_out.primary());
            }
            let seat = board.far_seat.as_mut().filter(|_| upside_down).unwrap_or(&mut board.seat);
            (seat.status, seat.note, seat.note_warns, seat.prompts) = (title, text, true, buttons);
        }
        content
    }

    fn danger(&self, env: &Env) -> Points {
        let game = &self.state.game;
        let shown = self.is_guarded(env) && !self.board.is_mid_chain();
        if shown { in_danger(game.rules(), game.position()) } else { Points::EMPTY }
    }

    pub(super) fn announce_danger(&self, cx: &mut Session) {
        let prey = self.danger(&cx.env);
        if !prey.is_empty() {
            cx.effects.announce(say!(cx, "guard-danger", points = list_points(prey)));
        }
    }

    pub(super) fn help_marks(&self, env: &Env) -> Marks {
        let Help { held, objection, asked, given, .. } = &self.help;
        let marks = match (held, given) {
            (Some(mv), _) => {
                let danger =
                    objection.map(|it| Marks::of_consequence(&it, self.state.game.rules()));
                Marks { tried: Some(*mv), ..danger.unwrap_or_default() }
            }
            (_, Some((hint, plan, _))) if *asked == Asked::Move => {
                Marks::of_plan(hint.idea.mv, plan)
            }
            (_, Some((hint, ..))) => Marks::of_clue(hint.clue),
            (_, None) => Marks::default(),
        };
        Marks { threatened: self.danger(env), ..marks }
    }

    pub(super) fn hint_control(&self, ui: &Ui<Action>) -> Control {
        let label = if self.help.asked == Asked::Nothing { "hint" } else { "hint-show-move" };
        ui.control_if(self.access() == Access::Open, Action::Hint, say!(ui, label))
            .icon("hint")
            .key('h')
    }
}
