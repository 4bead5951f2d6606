use std::collections::BTreeMap;
use std::convert::Infallible;

use crate::app::context::Context;
use crate::app::page::{Page, Sheet};
use crate::app::play::{Opponent, SavedGame};
use crate::app::presets::game_name;
use crate::app::ui::Ui;
use crate::app::{ListRow, ListSection};
use crate::rules::{GameKind, Rules, Side};

#[derive(Default)]
struct Tally {
    won: usize,
    drawn: usize,
    lost: usize,
}

/// The player's results against the computer, by game, side and level.
pub(super) struct Results(BTreeMap<(GameKind, Side), BTreeMap<u8, Tally>>);

impl Results {
    pub fn of<'a>(games: impl Iterator<Item = &'a SavedGame>) -> Self {
        let mut results = Self(BTreeMap::new());
        for game in games.filter(|game| !game.terms.practice) {
            if let (Opponent::Computer { plays, level }, Some(result)) =
                (&game.terms.opponent, game.result())
            {
                let levels = results.0.entry((game.rules.kind(), !*plays)).or_default();
                let tally = levels.entry(*level).or_default();
                match result.winner() {
                    None => tally.drawn += 1,
                    Some(winner) if winner == *plays => tally.lost += 1,
                    Some(_) => tally.won += 1,
                }
            }
        }
        results
    }
}

impl Page for Results {
    type Action = Infallible;

    const NAME: &str = "results";

    fn show(&self, ui: &Ui<Infallible>) -> Sheet {
        let section = |(&(kind, side), levels): (&(GameKind, Side), &BTreeMap<u8, Tally>)| {
            let rows = levels.iter().map(|(level, Tally { won, drawn, lost })| ListRow::Fact {
                title: say!(ui, "level-number", level = level),
                value: say!(ui, "results-tally", won = won, drawn = drawn, lost = lost),
            });
            let rules = &Rules::new(kind);
            ListSection::titled(
                say!(ui, rules => "results-as", game = game_name(rules, ui), side = side),
                rows,
            )
        };
        let mut sections: Vec<ListSection> = self.0.iter().map(section).collect();
        if sections.is_empty() {
            sections.push(ListSection::plain([ListRow::text(say!(ui, "no-results"))]));
        }
        Sheet::list(say!(ui, "results"), sections, Vec::new())
    }

    fn act(&mut self, action: Infallible, _: &mut Context) {
        match action {}
    }
}
