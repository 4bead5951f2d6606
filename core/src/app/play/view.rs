//! What the page of a game shows.

use super::clock::URGENT_SECONDS;
use super::{Action, Play, Question};
use crate::app::board::{Marks, closed_lines, describe_last_move, describe_task};
use crate::app::context::Context;
use crate::app::page::Sheet;
use crate::app::presets::game_name;
use crate::app::ui::Ui;
use crate::app::{BoardScreen, Control, Panel};
use crate::rules::{Ending, Repetition, Side, Value};

impl Play {
    pub(super) fn sheet(&self, ui: &Ui<Action>) -> Sheet {
        let (contest, near) = (&self.contest, self.contest.terms.near());
        let mut screen =
            self.board.screen(&contest.game, self.access(), &self.marks(ui), self.status(ui), ui);
        (screen.far, screen.near) = (Some(self.panel(!near, ui)), Some(self.panel(near, ui)));
        screen.words_upside_down = contest.terms.is_across(contest.turn()) && !contest.is_over();
        self.add_note(&mut screen, ui);
        screen.prompts.extend(self.prompts(ui));
        screen.controls = self.controls(ui);
        if let Some(left_ms) = self.clock_read_ms.and(self.time_left_ms(contest.turn())) {
            ui.wake_in(i64::from(left_ms.saturating_sub(1) % 1000 + 1));
        }
        if self.thinking.is_some() && ui.now.uptime_ms < self.reply_due_ms(ui) {
            ui.wake_in(self.reply_due_ms(ui) - ui.now.uptime_ms);
        }
        Sheet::board(game_name(contest.game.rules(), ui), screen)
            .toolbar(vec![ui.control(Action::Rules, say!(ui, "rules")).icon("rules").key('i')])
            .dialog(self.dialog(ui))
    }

    fn tigers_are_trapped(&self) -> bool {
        self.contest.game.outcome().is_some_and(|end| end.ending == Ending::TigersTrapped)
    }

    fn marks(&self, cx: &Context) -> Marks {
        let (mut marks, game) = (self.help_marks(cx), &self.contest.game);
        if self.tigers_are_trapped() {
            marks.closed_lines = closed_lines(game.rules(), game.position());
        }
        if let Some(line) = self.explained_line {
            marks.closed_lines = marks.closed_lines.get(line).copied().into_iter().collect();
        }
        marks
    }

    /// Whose turn it is and what they are to do, or the result.
    pub(super) fn status(&self, cx: &Context) -> String {
        let (contest, terms) = (&self.contest, &self.contest.terms);
        let (name, task) = (terms.name(contest.turn(), cx), describe_task(cx, &contest.game));
        match contest.result() {
            Some(result) => terms.describe_result(result, cx),
            None if contest.is_computers_turn() => say!(cx, "status-thinking"),
            None if self.help.holds_move() && self.question.is_none() => say!(cx, "checking"),
            None if self.awaits_handover => say!(cx, "status-hand-over", name = name),
            None if terms.friends().is_some() => say!(cx, "status-named", name = name, task = task),
            None => say!(cx, "status-yours", task = task),
        }
    }

    /// That the position has stood before, where once more would end the game.
    pub(super) fn warning(&self, cx: &Context) -> Option<String> {
        let game = &self.contest.game;
        let counts = game.rules().repetition() == Repetition::Draw || game.position().in_hand() > 0;
        (counts && game.standings(game.position()) == 2).then(|| say!(cx, "second-standing"))
    }

    fn add_note(&self, screen: &mut BoardScreen, cx: &Context) {
        let game = &self.contest.game;
        let explanation = self.explained_line.and_then(|index| {
            let lines = closed_lines(game.rules(), game.position());
            let why = lines.get(index)?.explain(game.rules(), game.position(), cx);
            Some(say!(cx, "closed-line", number = index + 1, count = lines.len(), why = why))
        });
        if let Some(ending) = explanation.or_else(|| self.contest.describe_ending(cx)) {
            (screen.note, screen.note_warns) = (Some(ending), false);
        } else if let Some(hint) = self.describe_hint(cx).filter(|_| screen.note.is_none()) {
            screen.note = Some(hint);
        } else if screen.note.is_none() {
            let warning =
                self.draw_declined.then(|| say!(cx, "draw-declined")).or_else(|| self.warning(cx));
            screen.note_warns = warning.is_some();
            screen.note = warning.or_else(|| describe_last_move(cx, game));
        }
    }

    fn panel(&self, side: Side, cx: &Context) -> Panel {
        let (contest, terms, result) = (&self.contest, &self.contest.terms, self.contest.result());
        let mut panel = self.board.panel(side, terms.name(side, cx), &contest.game, cx);
        let wins = terms.friends().map(|friends| (friends.wins_after(result), friends.seat(side)));
        if let Some((wins, seat)) = wins.filter(|(wins, _)| *wins != [0, 0]) {
            panel.name = say!(cx, "name-with-wins", name = panel.name, count = wins[seat]);
        }
        panel.active = result.map_or(Some(contest.turn()), Value::winner) == Some(side);
        panel.badge = match result {
            Some(Value::Draw) => Some(say!(cx, "result-draw")),
            _ if !panel.active => None,
            Some(_) => Some(say!(cx, "badge-winner")),
            None if terms.is_computer(side) => Some(say!(cx, "badge-thinking")),
            None => Some(say!(cx, "badge-turn")),
        };
        let seconds = self.time_left_ms(side).map(|ms| ms.div_ceil(1000));
        panel.clock = seconds.map(|count| say!(cx, "clock", count = count));
        panel.urgent = result.is_none() && seconds.is_some_and(|left| left <= URGENT_SECONDS);
        panel.upside_down = terms.is_across(side);
        panel
    }

    fn prompts(&self, ui: &Ui<Action>) -> Vec<Control> {
        if self.awaits_handover {
            return vec![
                ui.control(Action::TakeDevice, say!(ui, "take-device")).primary().key('s'),
            ];
        }
        let mut prompts = Vec::new();
        if self.tigers_are_trapped() {
            let label = if self.explained_line.is_some() { "next-line" } else { "show-why" };
            prompts.push(ui.control(Action::ExplainLine, say!(ui, label)).key('w'));
        }
        if self.contest.is_over() {
            let again = ui.control(Action::Rematch, say!(ui, "rematch")).key('n');
            prompts.extend(match self.next_level() {
                Some(level) => {
                    let higher =
                        ui.control(Action::NextLevel, say!(ui, "try-level", level = level));
                    vec![again, higher.primary().key('l')]
                }
                None => vec![again.primary()],
            });
        }
        prompts
    }

    fn controls(&self, ui: &Ui<Action>) -> Vec<Control> {
        let (contest, mid_chain) = (&self.contest, self.board.is_mid_chain());
        vec![
            ui.control_if(contest.can_undo() || mid_chain, Action::Undo, say!(ui, "undo"))
                .icon("undo")
                .key('u'),
            ui.control_if(contest.can_redo(), Action::Redo, say!(ui, "redo")).icon("redo").key('r'),
            self.coach_control(ui),
            ui.control(Action::Moves, say!(ui, "moves")).icon("list").key('v'),
            ui.control(Action::Ask(Question::Menu), say!(ui, "more")).icon("menu").key('m'),
        ]
    }
}
