use std::collections::BTreeMap;
use std::convert::Infallible;

use crate::app::api::{ListRow, ListSection};
use crate::app::model::{Finished, GameResult, Ladder};
use crate::app::runtime::{Content, Env, Nav, Output, Screen, Ui};
use crate::app::text::{level_title, rules_name};

/// The player's results against the computer, by variant, side and level.
pub(super) struct Results(pub Ladder);

/// The results of `games`, which have their rules and side in common.
fn section(games: &[&Finished], cx: &Env) -> ListSection {
    let mut levels: BTreeMap<u8, Vec<GameResult>> = BTreeMap::new();
    games.iter().for_each(|game| levels.entry(game.level).or_default().push(game.result));
    let rows = levels.into_iter().map(|(level, results)| {
        let [won, drawn, lost] = [GameResult::Won, GameResult::Drawn, GameResult::Lost]
            .map(|wanted| results.iter().filter(|&&result| result == wanted).count());
        let value = say!(cx, "results-tally", won = won, drawn = drawn, lost = lost);
        ListRow::Fact { title: level_title(level, cx), value }
    });
    let Finished { rules, side, .. } = games[0];
    ListSection::titled(
        say!(cx, rules => "results-as", game = rules_name(rules, cx), side = side),
        rows,
    )
}

impl Screen for Results {
    type Action = Infallible;
    type Handle = Output;

    const NAME: &str = "results";

    fn show(&self, ui: &Ui<Infallible>) -> Content {
        let mut groups: BTreeMap<_, Vec<&Finished>> = BTreeMap::new();
        for game in self.0.games() {
            groups
                .entry((game.rules.kind(), game.rules.to_string(), game.side))
                .or_default()
                .push(game);
        }
        let mut sections: Vec<_> = groups.values().map(|games| section(games, ui)).collect();
        let note = if sections.is_empty() { "no-results" } else { "results-detail" };
        sections.push(ListSection::plain([ListRow::text(say!(ui, note))]));
        Content::list(say!(ui, "results"), sections, Vec::new())
    }

    fn act(&mut self, action: Infallible, _: &mut Output) -> Nav {
        match action {}
    }
}
