//! The player's rating with one side of one game, its history, and a game against its match.

use baghchal_core::coach::Rating;
use baghchal_core::engine::Level;
use baghchal_core::rules::{GameKind, Rules, Side};

use crate::api::{ListRow, ListSection};
use crate::model::Ratings;
use crate::runtime::{Content, Env, Nav, Page, Part, RatingGraph, Screen, Session, Stage, Ui};
use crate::text::{describe_rating, level_picture, piece_name};
use crate::widgets::{banner_name, close_game, game_choice};

/// The latest games that the graph shows, and that text lists.
const DRAWN_GAMES: usize = 100;
const LISTED_GAMES: usize = 10;

pub(super) struct RatingScreen {
    rules: Rules,
    side: Side,
    ratings: Ratings,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Game(GameKind),
    Side(Side),
    Play,
}

impl RatingScreen {
    pub fn new(game: GameKind, side: Side, cx: &mut Session) -> Self {
        Self { rules: Rules::new(game), side, ratings: Ratings::load(&mut cx.store) }
    }

    fn graph(&self, history: &[Rating], env: &Env) -> RatingGraph {
        let latest = &history[history.len().saturating_sub(DRAWN_GAMES + 1)..];
        let mut points = Vec::from_iter(latest.iter().map(|it| (it.value(), it.margin())));
        points.resize(points.len().max(2), points[0]);
        // The first margins are so wide that they would flatten the line.
        let (values, (last, margin)) = (points.iter().map(|it| it.0), points[points.len() - 1]);
        let least = values.clone().fold(last.saturating_sub(margin), u16::min) / 100 * 100;
        let most =
            values.fold(last.saturating_add(margin), u16::max).saturating_add(99) / 100 * 100;
        let level = |it: Level| (it.rating(&self.rules, !self.side), level_picture(it.get()));
        RatingGraph {
            label: say!(env, "rating-graph", first = points[0].0, second = last),
            levels: (1..).map_while(Level::new).map(level).collect(),
            ends: [least, most].map(|end| (end, env.words.number(end))),
            points,
        }
    }
}

impl Screen for RatingScreen {
    type Action = Action;

    const NAME: &str = "rating";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let (rules, history) =
            (&self.rules, self.ratings.history(&self.rules, self.side, ui.env.now.unix_ms));
        let sides = [Side::Prey, Side::Tigers].map(|side| {
            let control =
                ui.control(Action::Side(side), say!(ui, rules => "side-name", side = side));
            control.card(piece_name(rules, side)).chosen(side == self.side)
        });
        let rating = match history[..] {
            [_, .., last] => Part::Result(describe_rating(last, ui.words())),
            _ => Part::Heading(say!(ui, "rating-none")),
        };
        let parts = vec![
            game_choice(rules.kind(), Action::Game, ui),
            Part::row(sides),
            rating,
            Part::RatingGraph(Box::new(self.graph(&history, ui.env))),
            Part::Text(say!(ui, "rating-about")),
        ];
        let play =
            ui.control(Action::Play, say!(ui, "rating-play")).icon("play").primary().key('s');
        let mut page = Page::new(
            Stage::Banner(banner_name(rules.kind(), ui.env)),
            parts,
            vec![Part::buttons([play])],
        );
        let games = history.iter().enumerate().skip(1).rev().take(LISTED_GAMES);
        page.folded.push(ListSection::plain(games.map(|(number, &rating)| ListRow::Fact {
            title: say!(ui, "rating-game", number = number),
            value: describe_rating(rating, ui.words()),
        })));
        Content::page(say!(ui, "rating"), page, ui.env)
    }

    fn act(&mut self, action: Action, cx: &mut Session) -> Nav {
        match action {
            Action::Game(kind) => self.rules = Rules::new(kind),
            Action::Side(side) => self.side = side,
            Action::Play => return Nav::FromHome(close_game(self.rules, self.side, cx)),
        }
        Nav::Stay
    }
}
