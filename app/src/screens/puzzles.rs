use baghchal_core::coach::Puzzle;
use baghchal_core::coach::training::{Grade, Theme};
use baghchal_core::rules::{GameKind, Rules, Side};

use crate::api::{ListRow, ListSection};
use crate::model::{Progress, Series, Training};
use crate::runtime::{Content, Nav, Route, Screen, Session, Ui};
use crate::text::{GAMES, game_name, game_picture, theme_name};

/// The puzzles, by game, grade and theme.
pub(super) struct Puzzles {
    game: GameKind,
    /// None is any.
    grade: Option<Grade>,
    progress: Progress,
    rating: u16,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Game(GameKind),
    Grade(Option<Grade>),
    /// None mixes the themes.
    Solve(Option<Theme>),
}

impl Puzzles {
    pub fn new(game: GameKind) -> Self {
        Self { game, grade: None, progress: Progress::default(), rating: 0 }
    }

    fn select(&self, game: GameKind, theme: Option<Theme>) -> Vec<&'static Puzzle> {
        let is_wanted = |puzzle: &&Puzzle| {
            puzzle.rules().kind() == game
                && self.grade.is_none_or(|grade| grade == puzzle.grade)
                && theme.is_none_or(|theme| theme == puzzle.theme)
        };
        Puzzle::all().iter().filter(is_wanted).collect()
    }

    fn themes_of(&self, side: Side, ui: &Ui<Action>) -> ListSection {
        let rules = Rules::new(self.game);
        let row = |theme: Theme| -> Option<ListRow> {
            let puzzles = self.select(self.game, Some(theme));
            (puzzles.first()?.position().turn() == side).then(|| {
                let is_finished = puzzles.iter().all(|puzzle| self.progress.has_solved(puzzle));
                ui.control(Action::Solve(Some(theme)), theme_name(theme, &rules, ui.words()))
                    .icon(if is_finished { "check" } else { "puzzle" })
                    .row(Some(self.progress.describe_tally(&puzzles, ui.words())))
            })
        };
        let title = say!(ui, &rules => "side-name", side = side);
        ListSection::titled(title, Theme::ALL.into_iter().filter_map(row))
    }
}

impl Screen for Puzzles {
    type Action = Action;

    const NAME: &str = "puzzles";

    fn show(&self, ui: &Ui<Action>) -> Content {
        let games = GAMES.map(|game| {
            let tally = self.progress.describe_tally(&self.select(game, None), ui.words());
            let control = ui.control(Action::Game(game), game_name(&Rules::new(game), ui.words()));
            control.alternative(Some(game_picture(game)), tally, game == self.game)
        });
        let grades = [None].into_iter().chain(Grade::ALL.map(Some));
        let grade = ui.choice(say!(ui, "grade"), None, self.grade, grades, |grade| {
            (Action::Grade(grade), say!(ui, &format!("grade-{}", grade.map_or("any", Grade::name))))
        });
        let sections = vec![
            ListSection::titled(
                say!(ui, "puzzle-rating", rating = self.rating),
                games.into_iter().chain([grade]),
            ),
            self.themes_of(Side::Prey, ui),
            self.themes_of(Side::Tigers, ui),
        ];
        let has_any = !self.select(self.game, None).is_empty();
        let mixed = ui.control_if(has_any, Action::Solve(None), say!(ui, "puzzle-next"));
        Content::list(say!(ui, "puzzles"), sections, vec![mixed.primary().key('n')])
    }

    fn act(&mut self, action: Action, _: &mut Session) -> Nav {
        match action {
            Action::Game(game) => self.game = game,
            Action::Grade(grade) => self.grade = grade,
            Action::Solve(theme) => {
                let puzzles = self.select(self.game, theme);
                return Nav::Open(Route::Exercise(Series::Puzzles(puzzles)));
            }
        }
        Nav::Stay
    }

    fn reveal(&mut self, cx: &mut Session) {
        self.progress = Progress::load(&mut cx.store);
        self.rating = Training::load(&mut cx.store).rating();
    }
}
