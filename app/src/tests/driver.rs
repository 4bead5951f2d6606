//! A stand-in shell for tests. It sends what the real ones send, and reads what they draw.

use std::collections::VecDeque;

use tempfile::TempDir;

use crate::{
    App, AppView, BoardScreen, Control, Drawing, Effect, Event, ListRow, Moment, ScreenBody,
    ScreenLayout, Spot, Tile, TileRole, TouchPhase,
};

pub struct Driver {
    pub app: App,
    pub view: AppView,
    /// Every effect but work, since a test last cleared them.
    pub effects: Vec<Effect>,
    pub now: Moment,
    pub holds_work: bool,
    /// It reports no view as drawn by itself.
    pub is_slow_to_draw: bool,
    pub work_owed: usize,
    pub folder: Option<TempDir>,
}

impl Driver {
    pub fn new() -> Self {
        Self::in_folder(tempfile::tempdir().unwrap())
    }

    pub fn in_folder(folder: TempDir) -> Self {
        let driver = Self::of(App::open(folder.path(), 1));
        Self { folder: Some(folder), ..driver }
    }

    pub fn of(mut app: App) -> Self {
        let now = Moment::default();
        let window = Event::WindowResized { width: 400.0, height: 760.0, text_scale: 1.0 };
        let update = app.handle(window, now);
        app.handle(Event::Drawn { edition: update.view.edition }, now);
        let work_owed = update.effects.iter().filter(|effect| **effect == Effect::Work).count();
        Self {
            app,
            view: update.view,
            effects: Vec::new(),
            now,
            holds_work: false,
            is_slow_to_draw: false,
            work_owed,
            folder: None,
        }
    }

    /// Drops the app without warning, and opens it again.
    pub fn restart(&mut self) {
        let (now, holds_work) = (self.now, self.holds_work);
        *self = Self { now, holds_work, ..Self::in_folder(self.folder.take().unwrap()) };
        self.send(Event::Tick);
    }

    pub fn send(&mut self, event: Event) {
        let mut queue = VecDeque::from([event]);
        while let Some(event) = queue.pop_front() {
            let update = self.app.handle(event, self.now);
            if update.view.edition != self.view.edition && !self.is_slow_to_draw {
                queue.push_back(Event::Drawn { edition: update.view.edition });
            }
            self.view = update.view;
            for effect in update.effects {
                match effect {
                    Effect::Work => self.work_owed += 1,
                    other => self.effects.push(other),
                }
            }
            if !self.holds_work && self.work_owed > 0 {
                self.work_owed -= 1;
                self.app.worker().work();
                queue.push_back(Event::WorkDone);
            }
        }
    }

    /// A driver whose app starts with these settings, given as JSON fields.
    pub fn with_settings(fields: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(
            folder.path().join("settings.json"),
            format!(r#"{{"version": 1, {fields}}}"#),
        )
        .unwrap();
        Self::in_folder(folder)
    }

    #[track_caller]
    pub fn press_all(&mut self, labels: &[&str]) {
        for label in labels {
            self.press(label);
        }
    }

    /// Agrees to discard whatever a screen asks about on the way.
    pub fn go_home(&mut self) {
        for _ in 0..100 {
            if self.view.trail.is_empty() {
                return;
            }
            let was_asking = self.view.dialog.is_some();
            self.send(Event::Back);
            if let Some(question) = self.view.dialog.as_ref().filter(|_| !was_asking) {
                self.send(Event::Press { action: question.buttons[0].action.clone() });
            }
        }
        panic!("Back does not lead home from {}", self.view.screen.id);
    }

    pub fn configure(&mut self, language: &str, dark: bool, reduced_motion: bool) {
        let languages = vec![language.to_owned()];
        self.send(Event::Configure {
            languages,
            dark,
            reduced_motion,
            screen_reader: false,
            utc_offset_minutes: 0,
        });
    }

    pub fn wait(&mut self, ms: i64) {
        self.now = Moment { uptime_ms: self.now.uptime_ms + ms, unix_ms: self.now.unix_ms + ms };
        self.send(Event::Tick);
    }

    pub fn board(&self) -> Option<&BoardScreen> {
        match &self.view.screen.body {
            ScreenBody::Board { board } => Some(board),
            ScreenBody::Rows { .. } | ScreenBody::Drawn { .. } => None,
        }
    }

    pub fn drawn(&self) -> Option<&ScreenLayout> {
        match &self.view.screen.body {
            ScreenBody::Board { board } => Some(&board.layout),
            ScreenBody::Drawn { layout } => Some(layout),
            ScreenBody::Rows { .. } => None,
        }
    }

    /// Lets a game's last move and its celebration pass, until the card with the result is up and still.
    pub fn await_card(&mut self) {
        self.wait(3000);
        self.wait(1500);
    }

    /// The names of the pictures that the screen draws.
    pub fn pictures(&self) -> Vec<&str> {
        let scene = self.board().into_iter().flat_map(|board| &board.scene.drawings);
        let layout = self.drawn().expect("nothing is drawn");
        let scrolled = layout.scroller.iter().flat_map(|it| &it.backdrop);
        let drawings = layout.backdrop.iter().chain(scene).chain(scrolled);
        drawings
            .filter_map(|it| {
                if let Drawing::Sprite { picture, .. } = it { Some(&**picture) } else { None }
            })
            .collect()
    }

    /// Those of a drawn screen, the near player's first, and then those that scroll.
    pub fn tiles(&self) -> Vec<&Tile> {
        let Some(layout) = self.drawn() else { return Vec::new() };
        let moves = layout.scroller.iter().flat_map(|moves| &moves.tiles);
        let mut tiles: Vec<&Tile> = layout.tiles.iter().chain(moves).collect();
        tiles.sort_by_key(|tile| tile.upside_down);
        tiles
    }

    /// The labels of the tiles that have a role.
    pub fn labels(&self, has_role: impl Fn(&TileRole) -> bool) -> Vec<&str> {
        self.tiles().into_iter().filter(|it| has_role(&it.role)).map(|it| &*it.label).collect()
    }

    /// The status or the result, and then any note.
    pub fn status(&self) -> String {
        let roles =
            |role: &_| matches!(role, TileRole::Status | TileRole::Result | TileRole::Note { .. });
        self.labels(roles).join(" ")
    }

    pub fn result(&self) -> Option<&str> {
        self.labels(|role| *role == TileRole::Result).first().copied()
    }

    /// The moves of the strip, as they are shown.
    pub fn strip(&self) -> Vec<&str> {
        let moves = self.tiles().into_iter().filter(|it| matches!(it.role, TileRole::Move { .. }));
        moves.map(|tile| &*tile.texts[0].text).collect()
    }

    pub fn shows_progress(&self) -> bool {
        !self.labels(|role| matches!(role, TileRole::Progress { .. })).is_empty()
    }

    pub fn keystroke(&mut self, key: &str) {
        self.send(Event::Keystroke { typed: key.into(), on_us_layout: key.into() });
    }

    pub fn rows(&self) -> Vec<&ListRow> {
        match &self.view.screen.body {
            ScreenBody::Rows { sections, .. } => sections.iter().flat_map(|s| &s.rows).collect(),
            _ => Vec::new(),
        }
    }

    /// The label and action of everything that can be pressed, but for the spots.
    pub fn buttons(&self) -> Vec<(&str, &str)> {
        fn enabled(controls: &[Control]) -> impl Iterator<Item = (&str, &str)> {
            controls.iter().filter(|c| c.enabled).map(|c| (&*c.label, &*c.action))
        }
        if let Some(dialog) = &self.view.dialog {
            return enabled(&dialog.buttons).collect();
        }
        let mut buttons: Vec<_> = enabled(&self.view.screen.toolbar).collect();
        for row in self.rows() {
            match row {
                ListRow::Button { control, .. } => {
                    buttons.extend(enabled(std::slice::from_ref(control)))
                }
                ListRow::Switch { title, action, .. } => buttons.push((title, action)),
                ListRow::Choice { options, .. } => {
                    buttons.extend(options.iter().map(|o| (&*o.label, &*o.action)))
                }
                _ => {}
            }
        }
        match &self.view.screen.body {
            ScreenBody::Rows { footer, .. } => buttons.extend(enabled(footer)),
            _ => {
                buttons.clear();
                for tile in self.tiles().into_iter().filter(|tile| tile.enabled) {
                    let is_move = matches!(tile.role, TileRole::Move { .. });
                    let label = if is_move { &tile.texts[0].text } else { &tile.label };
                    buttons.extend(tile.action.as_deref().map(|action| (&**label, action)));
                }
            }
        }
        buttons
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let buttons = self.buttons();
        let Some((_, action)) = buttons.iter().find(|(text, _)| *text == label) else {
            panic!("nothing to press called {label:?} among {buttons:?}");
        };
        self.send(Event::Press { action: action.to_string() });
    }

    #[track_caller]
    pub fn type_in(&mut self, field: &str, text: &str) {
        let action = self.rows().into_iter().find_map(|row| match row {
            ListRow::Field { action, title, .. } if title == field => Some(action.clone()),
            _ => None,
        });
        self.send(Event::Edit { action: action.expect("no such field"), text: text.to_owned() });
    }

    #[track_caller]
    pub fn spot(&self, name: &str) -> &Spot {
        self.board().expect("no board").scene.spots.iter().find(|spot| spot.name == name).unwrap()
    }

    pub fn touch(&mut self, phase: TouchPhase, finger: i32, point: &str) {
        let &Spot { x, y, .. } = self.spot(point);
        self.send(Event::Touch { phase, finger, x, y });
    }

    pub fn tap(&mut self, points: &str) {
        for point in points.split_whitespace() {
            self.touch(TouchPhase::Down, 0, point);
            self.touch(TouchPhase::Up, 0, point);
        }
    }

    pub fn drag(&mut self, from: &str, to: &str) {
        self.touch(TouchPhase::Down, 0, from);
        self.touch(TouchPhase::Move, 0, to);
        self.touch(TouchPhase::Up, 0, to);
    }

    pub fn play(&mut self, moves: &str) {
        for text in moves.split_whitespace() {
            self.send(Event::TypeMove { text: text.to_owned() });
        }
    }

    /// The spots' letters, with a dot for none.
    pub fn letters(&self) -> String {
        let spots = &self.board().expect("no board").scene.spots;
        spots.iter().map(|spot| if spot.letter.is_empty() { "." } else { &spot.letter }).collect()
    }

    /// All of the view's wording.
    pub fn wording(&self) -> Vec<&str> {
        let view = &self.view;
        let mut texts = vec![Some(&view.screen.title), view.warning.as_ref()];
        texts.extend(view.dialog.iter().flat_map(|d| [Some(&d.title), d.text.as_ref()]));
        if let ScreenBody::Rows { sections, .. } = &view.screen.body {
            texts.extend(sections.iter().map(|section| section.title.as_ref()));
        }
        for row in self.rows() {
            texts.extend(match row {
                ListRow::Button { detail, .. } | ListRow::Switch { detail, .. } => {
                    [detail.as_ref(), None]
                }
                ListRow::Choice { title, detail, .. } => [Some(title), detail.as_ref()],
                ListRow::Field { title, problem, .. } => [Some(title), problem.as_ref()],
                ListRow::Fact { title, value } => [Some(title), Some(value)],
                ListRow::Text { text } => [Some(text), None],
                ListRow::Picture { description, .. } => [description.as_ref(), None],
            });
        }
        if let Some(board) = self.board() {
            texts.extend(board.scene.spots.iter().map(|spot| Some(&spot.label)));
        }
        let tiles =
            self.tiles().into_iter().filter(|it| it.role != TileRole::History && it.enabled);
        texts.extend(tiles.flat_map(|tile| [Some(&tile.label), tile.detail.as_ref()]));
        let labels = self.buttons().into_iter().map(|(label, _)| label);
        texts.into_iter().flatten().map(String::as_str).chain(labels).collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.wording().iter().any(|wording| wording.contains(text))
    }

    #[track_caller]
    pub fn see(&self, text: &str) {
        assert!(self.shows(text), "{text:?} is not in {:#?}", self.wording());
    }

    #[track_caller]
    pub fn miss(&self, text: &str) {
        assert!(!self.shows(text), "{text:?} is in {:#?}", self.wording());
    }

    /// Checks the announcements since the last check.
    #[track_caller]
    pub fn hear(&mut self, text: &str) {
        let effects = std::mem::take(&mut self.effects);
        let said = |effect: &Effect| matches!(effect, Effect::Announce { text: all } if all.contains(text));
        assert!(effects.iter().any(said), "{text:?} is not in {effects:#?}");
    }
}
