use std::collections::BTreeMap;

use baghchal_core::coach::Puzzle;
use baghchal_core::coach::training::FaultKind;
use baghchal_core::rules::{GameKind, Rules, Side};

use crate::api::{ListRow, ListSection};
use crate::model::{Account, GameResult, HeadToHead, Ladder, Ratings, Series};
use crate::runtime::{Content, Env, Nav, Route, Screen, Session, Ui};
use crate::text::{GAMES, describe_rating, level_title, piece_name};
use crate::widgets::FaultFinder;

/// The player's ratings and most common mistake, and their results: against the computer by variant, side and level,
/// and against each friend.
#[derive(Default)]
pub(super) struct Results {
    ladder: Ladder,
    ratings: Ratings,
    faults: FaultFinder,
    commonest: Option<(FaultKind, usize, usize)>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Rating(GameKind, Side),
    Puzzles(FaultKind),
}

impl Results {
    fn ratings(&self, ui: &Ui<Action>) -> ListSection {
        let row = |(kind, side): (GameKind, Side)| {
            let rules = Rules::new(kind);
            let [_, .., rating] = self.ratings.history(&rules, side, ui.env.now.unix_ms)[..] else {
                return None;
            };
            let title =
                say!(ui, &rules => "results-as", game = ui.env.rules_name(&rules), side = side);
            let control = ui.control(Action::Rating(kind, side), title);
            Some(
                control
                    .pictured(piece_name(&rules, side), Some(describe_rating(rating, ui.words()))),
            )
        };
        let all = GAMES.into_iter().flat_map(|kind| [(kind, Side::Prey), (kind, Side::Tigers)]);
        ListSection::titled(say!(ui, "rating"), all.filter_map(row))
    }

    fn commonest_fault(&self, ui: &Ui<Action>) -> ListSection {
        let found = self.commonest.map(|(kind, count, total)| {
            let control =
                ui.control(Action::Puzzles(kind), say!(ui, &format!("fault-{}", kind.name())));
            control.pictured(
                "sign-puzzle",
                Some(say!(ui, "faults-count", count = count, total = total)),
            )
        });
        let looking = self
            .faults
            .games_left()
            .map(|count| ListRow::text(say!(ui, "mistakes-looking", count = count)));
        ListSection::titled(say!(ui, "faults-title"), found.into_iter().chain(looking))
    }
}

/// The results of `games`, which have their rules and side in common.
fn section(games: &[&Account], env: &Env) -> ListSection {
    let mut levels: BTreeMap<u8, Vec<&Account>> = BTreeMap::new();
    games.iter().for_each(|game| levels.entry(game.level).or_default().push(game));
    let rows = levels.into_iter().map(|(level, games)| {
        let (missed, rest): (Vec<&Account>, _) = games.into_iter().partition(|it| it.missed_goal());
        let [won, drawn, lost] = [GameResult::Won, GameResult::Drawn, GameResult::Lost]
            .map(|wanted| rest.iter().filter(|game| game.result == wanted).count());
        let mut value = say!(env, "results-tally", won = won, drawn = drawn, lost = lost);
        if !missed.is_empty() {
            value = format!("{value} · {}", say!(env, "results-missed", count = missed.len()));
        }
        ListRow::Fact { title: level_title(level, &env.words), value }
    });
    let Account { rules, side, .. } = games[0];
    ListSection::titled(
        say!(env, rules => "results-as", game = env.rules_name(rules), side = side),
        rows,
    )
}

fn head_to_head(
    HeadToHead { guest, rival, tally: [won, drawn, lost] }: HeadToHead,
    env: &Env,
) -> ListRow {
    match guest {
        None => ListRow::Fact {
            title: rival,
            value: say!(env, "results-tally", won = won, drawn = drawn, lost = lost),
        },
        Some(guest) => ListRow::Fact {
            title: say!(env, "entry-friends", first = guest, second = rival),
            value: say!(env, "results-score", won = won, drawn = drawn, lost = lost),
        },
    }
}

impl Screen for Results {
    type Action = Action;

    const NAME: &str = "results";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let mut groups: BTreeMap<_, Vec<&Account>> = BTreeMap::new();
        for game in self.ladder.games() {
            groups
                .entry((game.rules.kind(), game.rules.to_string(), game.side))
                .or_default()
                .push(game);
        }
        let mut sections: Vec<_> = groups.values().map(|games| section(games, ui.env)).collect();
        let goals = (!sections.is_empty()).then_some("results-goals");
        let friends = self
            .ladder
            .head_to_head(&ui.env.roster, ui.words())
            .into_iter()
            .map(|it| head_to_head(it, ui.env));
        let friends = ListSection::titled(say!(ui, "results-friends"), friends);
        sections.splice(0..0, [self.ratings(ui), self.commonest_fault(ui), friends]);
        let note = if self.ladder.is_empty() && self.ratings.is_empty() {
            "no-results"
        } else {
            "results-detail"
        };
        let notes = goals.into_iter().chain([note]).map(|id| ListRow::text(say!(ui, id)));
        sections.push(ListSection::plain(notes));
        Content::list(say!(ui, "results"), sections, Vec::new())
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        Nav::Open(match action {
            Action::Rating(kind, side) => Route::Rating(kind, side),
            Action::Puzzles(kind) => {
                let all = Puzzle::all().iter().filter(|it| FaultKind::trained_by(it.theme) == kind);
                let (own, others): (Vec<_>, _) =
                    all.partition(|it| it.rules().kind() == cx.env.own_rules().kind());
                Route::Exercise(Series::Puzzles(if own.is_empty() { others } else { own }))
            }
        })
    }

    fn advance(&mut self, cx: &mut Session) {
        if self.faults.advance(cx) {
            self.commonest = self.faults.training.commonest_fault();
        }
    }

    fn reveal(&mut self, cx: &mut Session) {
        (self.ladder, self.ratings) = (Ladder::load(&mut cx.store), Ratings::load(&mut cx.store));
        self.faults = FaultFinder::new(cx);
        self.commonest = self.faults.training.commonest_fault();
    }

    fn hide(&mut self, _: &mut Session) {
        self.faults.pause();
    }
}
