use std::convert::Infallible;

use crate::app::board::{diagram_name, list_points};
use crate::app::context::Context;
use crate::app::page::{Page, Sheet};
use crate::app::play::TableRules;
use crate::app::presets::game_name;
use crate::app::ui::Ui;
use crate::app::{ListRow, ListSection};
use crate::rules::{Board, Jumps, Repetition, Rules};

/// The rules in force, and no others.
pub(in crate::app) struct RulesPage {
    rules: Rules,
    table: TableRules,
}

impl RulesPage {
    pub fn new(rules: Rules, table: TableRules) -> Self {
        Self { rules, table }
    }
}

pub(super) fn diagram_row(rules: &Rules, cx: &Context) -> ListRow {
    let description = Some(say!(cx, "rules-diagram"));
    ListRow::Picture { picture: diagram_name(rules, cx.shade()), description }
}

impl Page for RulesPage {
    type Action = Infallible;

    const NAME: &str = "rules";

    fn show(&self, ui: &Ui<Infallible>) -> Sheet {
        let rules = &self.rules;
        let (start, gates) = (list_points(rules.start().tigers()), list_points(rules.gates()));
        let (hand, target, seconds) = (rules.prey(), rules.captures(), self.table.turn_seconds);
        let section = |title: &str, paragraphs: &[(&str, bool)]| {
            let rows = paragraphs.iter().filter(|(_, applies)| *applies).map(|(id, _)| {
                let seconds = seconds.unwrap_or(0);
                ListRow::text(say!(ui, rules => id, start = start, gates = gates, hand = hand, target = target, seconds = seconds))
            });
            ListSection::titled(say!(ui, rules => title), rows)
        };
        let (board, jumps, banned) =
            (rules.board(), rules.jumps(), rules.repetition() == Repetition::Ban);
        let sections = vec![
            ListSection::plain([diagram_row(rules, ui)]),
            section("rules-aim", &[("rules-aim-tigers", true), ("rules-aim-prey", true)]),
            section(
                "rules-start",
                &[
                    ("rules-pieces", true),
                    ("rules-board-alquerque", board == Board::Alquerque),
                    ("rules-board-grid", board == Board::Grid),
                    ("rules-board-triangle", board == Board::Triangle),
                ],
            ),
            section(
                "rules-prey",
                &[
                    ("rules-place-anywhere", rules.gates().is_empty()),
                    ("rules-place-on-gates", !rules.gates().is_empty()),
                    ("rules-step-early", rules.prey_step_early()),
                    ("rules-step-late", !rules.prey_step_early()),
                ],
            ),
            section(
                "rules-tigers",
                &[
                    ("rules-tiger-moves", true),
                    ("rules-jumps-single", jumps == Jumps::Single),
                    ("rules-jumps-straight", jumps == Jumps::Straight),
                    ("rules-jumps-free", jumps == Jumps::Free),
                ],
            ),
            section(
                "rules-endings",
                &[
                    ("rules-no-move", true),
                    ("rules-repetition-draw", !banned),
                    ("rules-repetition-ban", banned),
                    ("rules-repetition-in-hand", banned && rules.prey_step_early()),
                ],
            ),
            section(
                "table-rules",
                &[("rules-timed", seconds.is_some()), ("rules-touch-move", self.table.touch_move)],
            ),
        ];
        Sheet::list(say!(ui, "rules-of", game = game_name(rules, ui)), sections, Vec::new())
    }

    fn act(&mut self, action: Infallible, _: &mut Context) {
        match action {}
    }
}
