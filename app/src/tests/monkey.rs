//! Random events, with invariants checked after each. `BAGHCHAL_EVENTS` sets how many; from a million
//! on, every rule set gets its share. `BAGHCHAL_FIRST_SEED` passes over earlier seeds, to replay a failure.

use std::collections::HashSet;

use baghchal_core::rules::Rules;
use fastrand::Rng;

use super::driver::Driver;
use super::faulty_disk::FaultyDisk;
use crate::model::store::Disk;
use crate::{
    App, BoardKey, Drawing, Effect, Event, ListRow, PathStep, TextWidth, TileRole, TouchPhase,
    picture, text,
};

impl Driver {
    fn is_thinking(&self) -> bool {
        self.status().contains(&say!(self.app.cx, "status-thinking", name = ""))
    }
}

struct Monkey {
    driver: Driver,
    disk: FaultyDisk,
    random: Rng,
    in_background: bool,
    known_pictures: HashSet<String>,
    saved_file: String,
}

impl Monkey {
    fn new(rules: Rules, seed: u64) -> Self {
        let (mut disk, mut random) = (FaultyDisk::default(), Rng::with_seed(seed));
        let settings = serde_json::json!({
            "version": 1,
            "rules": rules.to_string(),
            "side": random.choice(["prey", "tigers"]),
            "level": random.u8(1..=3),
            "face_to_face": random.bool(),
            "guard": random.bool(),
            "friends_want_help": random.bool(),
            "table": {"turn_seconds": (random.u8(..4) == 0).then_some(30), "touch_move": random.bool()},
        });
        disk.write("settings.json", settings.to_string().as_bytes()).unwrap();
        let mut driver = Driver::of(App::on_disk(Box::new(disk.clone()), seed));
        driver.holds_work = true;
        driver.press(if random.bool() { "Play a friend" } else { "Play the computer" });
        driver.press("Start");
        let (known_pictures, saved_file) = Default::default();
        Self { driver, disk, random, in_background: false, known_pictures, saved_file }
    }

    fn odd_number(&mut self) -> f32 {
        let odd = [0.0, -5.0, 0.01, 1e30, f32::NAN, f32::INFINITY];
        if self.random.u8(..4) == 0 {
            odd[self.random.usize(..6)]
        } else {
            self.random.f32() * 600.0
        }
    }

    fn text(&mut self) -> String {
        let texts = [
            "",
            "c3",
            "a1b2",
            "a1c1e1",
            "z9",
            "1. c1 a1b2 2. d1 *",
            "{ $name }",
            "[Prey \"",
            "बाघ\n",
            "Gita, Hari, Maya, Ram, Sita",
        ];
        texts[self.random.usize(..texts.len())].to_owned()
    }

    /// A tap on a point, most often one that makes or begins a move, so that games get finished.
    fn tap(&mut self) -> Option<Event> {
        use crate::SpotMark::{Capture, Target};
        let spots = &self.driver.board()?.scene.spots;
        let targets: Vec<_> =
            spots.iter().filter(|s| matches!(s.mark, Some(Target | Capture))).collect();
        let usable: Vec<_> = spots.iter().filter(|s| s.label.matches(", ").count() > 1).collect();
        let likely = self.random.choice(targets).or(self.random.choice(usable));
        let spot = likely.filter(|_| self.random.u8(..8) > 0).or(self.random.choice(spots))?;
        Some(Event::Press { action: spot.action.clone() })
    }

    fn touch(&mut self) -> Option<Event> {
        use TouchPhase::{Cancel, Down, Move, Up};
        let phase = self.random.choice([Down, Down, Move, Move, Up, Up, Up, Cancel])?;
        let spot = self.random.choice(&self.driver.board()?.scene.spots)?;
        let (x, y) = (spot.x, spot.y);
        let (x, y) =
            if self.random.u8(..5) == 0 { (self.odd_number(), self.odd_number()) } else { (x, y) };
        Some(Event::Touch { phase, finger: i32::from(self.random.u8(..6) == 0), x, y })
    }

    fn press(&mut self) -> Option<Event> {
        let buttons = self.driver.buttons();
        Some(Event::Press { action: self.random.choice(buttons)?.1.to_owned() })
    }

    fn edit(&mut self) -> Option<Event> {
        let fields = self.driver.rows().into_iter().filter_map(|row| match row {
            ListRow::Field { action, .. } => Some(action.clone()),
            _ => None,
        });
        let action = self.random.choice(fields.collect::<Vec<_>>())?;
        Some(Event::Edit { action, text: self.text() })
    }

    fn event(&mut self) -> Option<Event> {
        use BoardKey::{Cancel, Down, Left, Right, Select, Up};
        let at_board = self.driver.board().is_some() && self.driver.view.dialog.is_none();
        Some(match self.random.u16(..1000) {
            0..200 if self.in_background => Event::Foreground,
            0..90 if !at_board => Event::Back,
            0..450 if !at_board => return self.press(),
            0..450 => return self.tap(),
            450..600 => return self.touch(),
            600..750 if self.driver.work_owed > 0 => {
                self.driver.work_owed -= 1;
                self.driver.app.worker().work();
                // Now and then the answer waits for a later event to be noticed.
                Some(Event::WorkDone).filter(|_| self.random.u8(..4) > 0)?
            }
            600..850 => Event::Tick,
            850..875 => return self.press(),
            875..925 => {
                Event::Key { key: self.random.choice([Up, Down, Left, Right, Select, Cancel])? }
            }
            925..930 => {
                self.random.choice([Event::Escape, Event::Submit, Event::ShareCancelled])?
            }
            930..935 => {
                let typed =
                    self.random.choice("urhvmgsiwy,.<>".chars().collect::<Vec<_>>())?.into();
                Event::Keystroke { typed, on_us_layout: String::new() }
            }
            935..945 => Event::TypeMove { text: self.text() },
            945..970 => return self.edit(),
            970..976 => Event::WindowResized {
                width: 2.0 * self.odd_number(),
                height: 2.0 * self.odd_number(),
                text_scale: self.odd_number() / 250.0,
            },
            976..980 => {
                let (stretch, layout) = (self.odd_number() / 300.0, self.driver.drawn()?);
                let measured = |it: &TextWidth| TextWidth { ems: it.ems * stretch, ..it.clone() };
                Event::TextMeasured { widths: layout.unmeasured.iter().map(measured).collect() }
            }
            980..985 => Event::Background,
            985..988 => Event::Back,
            988 => Event::WorkDone,
            989 => Event::Pasted { text: self.text() },
            990 => Event::FileOpened { text: self.saved_file.clone() },
            991..994 => return self.restart(),
            _ => Event::Configure {
                languages: vec![
                    self.random
                        .choice(["en", "ne", "th", "ta", "hi", "te", "kn", "??"])?
                        .to_owned(),
                ],
                dark: self.random.bool(),
                reduced_motion: self.random.bool(),
                screen_reader: self.random.bool(),
                utc_offset_minutes: self.random.choice([0, 345, -720, i32::MIN, i32::MAX])?,
            },
        })
    }

    fn restart(&mut self) -> Option<Event> {
        let app = App::on_disk(Box::new(self.disk.clone()), self.random.u64(..));
        self.driver = Driver { holds_work: true, ..Driver::of(app) };
        self.in_background = false;
        Some(Event::Tick)
    }

    fn pass_time(&mut self) {
        let now = &mut self.driver.now;
        for clock in [&mut now.uptime_ms, &mut now.unix_ms] {
            *clock = match self.random.u16(..1000) {
                0 => self.random.i64(..),
                1 => clock.wrapping_sub(100_000),
                2 => clock.wrapping_add(100_000),
                _ => clock.wrapping_add(self.random.i64(0..300)),
            };
        }
    }

    /// The game on the board: its screen, its pieces, and whether a person is to move.
    fn game(&self) -> Option<(String, String, bool)> {
        let (screen, tiles) = (&self.driver.view.screen, self.driver.tiles());
        let mid_chain = tiles.iter().any(|tile| tile.id.ends_with("StopChain"));
        let persons_turn = !self.driver.is_thinking();
        (screen.id.starts_with("play-") && !mid_chain)
            .then(|| (screen.id.clone(), self.driver.letters(), persons_turn))
    }

    fn step(&mut self, event: Event) {
        let (before, only_time_passes) =
            (self.game(), matches!(event, Event::Tick | Event::WorkDone));
        self.in_background =
            (self.in_background || event == Event::Background) && event != Event::Foreground;
        self.pass_time();
        self.driver.send(event);
        for effect in self.driver.effects.drain(..) {
            if let Effect::SaveFile { text, .. } = effect {
                self.saved_file = text;
            }
        }
        self.check_view();
        let (Some((id, letters, persons_turn)), Some(after)) = (before, self.game()) else {
            return;
        };
        if after.0 == id && after.1 != letters {
            assert!(
                !(only_time_passes && persons_turn),
                "a piece moved by itself on a person's turn"
            );
            let reopened = Driver::of(App::on_disk(Box::new(self.disk.clone()), 0));
            assert_eq!(reopened.letters(), after.1, "the saved game differs from the board");
        }
    }

    fn check_view(&mut self) {
        let (driver, view) = (&self.driver, &self.driver.view);
        assert_eq!(view.warning, None);
        assert!(view.dialog.iter().all(|dialog| !dialog.buttons[0].action.starts_with("notice")));
        assert!(view.wake_in_ms.is_none() || !self.in_background);
        assert!(!view.trail.contains(&view.screen.id));
        assert!(view.screen.toolbar.len() <= 2 + usize::from(driver.board().is_some()));
        assert!(driver.wording().iter().all(|text| !text.is_empty()));
        let buttons = driver.buttons();
        let actions: HashSet<_> = buttons.iter().map(|(_, action)| action).collect();
        assert_eq!(actions.len(), buttons.len(), "{buttons:?}");

        let mut pictures: Vec<&String> = view.screen.toolbar.iter().flat_map(|c| &c.icon).collect();
        for row in driver.rows() {
            match row {
                ListRow::Button { control, picture, .. } => {
                    pictures.extend(control.icon.iter().chain(picture))
                }
                ListRow::Picture { picture, .. } => pictures.push(picture),
                ListRow::Choice { options, chosen, .. } => {
                    assert!((*chosen as usize) < options.len())
                }
                _ => {}
            }
        }
        if let Some(layout) = driver.drawn() {
            let tiles = driver.tiles();
            for is_far in [false, true] {
                // A terminal keeps these keys for typing a move and for leaving.
                let mut taken: HashSet<String> =
                    "abcdexq0123456789".chars().map(Into::into).collect();
                taken.extend(view.screen.toolbar.iter().filter_map(|tool| tool.shortcut.clone()));
                for tile in tiles.iter().filter(|tile| tile.upside_down == is_far) {
                    let is_tool = |it: &crate::Control| Some(&it.action) == tile.action.as_ref();
                    if let TileRole::Button { shortcut: Some(key), .. } = &tile.role {
                        let is_free =
                            taken.insert(key.clone()) || view.screen.toolbar.iter().any(is_tool);
                        assert!(is_free, "{tile:?} has a key that is taken");
                    }
                }
            }
            let ids: HashSet<_> = tiles.iter().map(|tile| &tile.id).collect();
            assert_eq!(ids.len(), tiles.len());
            for tile in tiles {
                let frames = tile.texts.iter().map(|text| text.frame).chain([tile.frame]);
                assert!(frames.map(|it| it.x + it.y + it.width + it.height).all(f32::is_finite));
                pictures.extend(tile.icon.iter().map(|icon| &icon.picture));
            }
            let scene = driver.board().into_iter().flat_map(|board| &board.scene.drawings);
            let scrolled = layout.scroller.iter().flat_map(|scroller| &scroller.backdrop);
            for drawing in scene.chain(&layout.backdrop).chain(scrolled) {
                assert!(is_finite(drawing), "{drawing:?}");
                if let Drawing::Sprite { picture, .. } = drawing {
                    pictures.push(picture);
                }
            }
        }
        for name in pictures {
            if !self.known_pictures.contains(name) {
                assert!(picture(name).is_some(), "there is no picture {name}");
                self.known_pictures.insert(name.clone());
            }
        }
    }

    /// Left alone, the app comes to rest until midnight, and the computer has moved.
    fn check_it_settles(&mut self) {
        self.driver.holds_work = false;
        self.driver.now = Default::default();
        self.driver.configure("en", false, false);
        self.driver.send(Event::Foreground);
        for second in 0..400 {
            // A game's clock rightly runs until a flag falls.
            self.driver.wait(if second < 200 { 1000 } else { 60_000 });
            if self.driver.view.wake_in_ms.is_none_or(|ms| ms > 3_600_000) {
                return assert!(self.driver.view.dialog.is_some() || !self.driver.is_thinking());
            }
        }
        panic!("the app never comes to rest: {:?}", self.driver.wording());
    }
}

fn is_finite(drawing: &Drawing) -> bool {
    match drawing {
        Drawing::Sprite { x, y, size, .. } => (x + y + size).is_finite(),
        Drawing::Path { figure } => figure.path.iter().all(|step| match step {
            PathStep::Move { x, y } | PathStep::Line { x, y } | PathStep::Cubic { x, y, .. } => {
                (x + y).is_finite()
            }
            PathStep::Close => true,
        }),
    }
}

#[test]
fn random_events_break_no_invariant() {
    const LONGEST_VISIT: usize = 980;
    let number =
        |name, usual: usize| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let (events, first_seed) = (number("BAGHCHAL_EVENTS", 9_000), number("BAGHCHAL_FIRST_SEED", 0));
    let mut random = Rng::with_seed(8);
    let rule_sets = std::iter::repeat_with(|| Rules::random(&mut random));
    // The presets come first, so that the quick run has every game.
    let visits = text::presets().map(|(_, rules)| rules).chain(rule_sets);
    let count = events.div_ceil(LONGEST_VISIT).max(text::presets().count() + 6);
    for (seed, rules) in (0..).zip(visits.take(count)).skip(first_seed) {
        println!("seed {seed}: {rules}");
        let (mut monkey, mut sent) = (Monkey::new(rules, seed), 0);
        while sent < events.div_ceil(count) {
            if let Some(event) = monkey.event() {
                monkey.step(event);
                sent += 1;
            }
        }
        monkey.check_it_settles();
    }
}

#[test]
fn random_presses_among_players_and_tournaments_break_no_invariant() {
    for (seed, format) in (0..).zip(["Knockout", "Round robin", "Swiss"]) {
        let mut monkey = Monkey::new(Rules::default(), seed);
        monkey.driver.go_home();
        monkey.driver.add_player("Owl", "Sita");
        monkey.driver.draw("Gita, Hari, Maya, Ram, Sita", format);
        for turn in 0..1200 {
            if monkey.driver.view.trail.is_empty() && monkey.driver.view.dialog.is_none() {
                // The labels below are English, and the monkey may have chosen another language.
                monkey.driver.app.cx.env.settings.language = None;
                monkey.driver.configure("en", false, false);
                monkey.driver.press_all(if turn % 3 > 0 {
                    &["More", "Tournaments"]
                } else {
                    &["Settings", "Players"]
                });
            }
            let event = match monkey.random.u8(..20) {
                0 => Some(Event::Back),
                1..4 => monkey.edit(),
                _ => monkey.press(),
            };
            event.into_iter().for_each(|event| monkey.step(event));
        }
    }
}
