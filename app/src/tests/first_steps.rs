//! What a child who cannot read meets: Home, the hand, pictures on the buttons, and a quiet board.

use baghchal_core::coach::training::Lesson;
use baghchal_core::rules::Rules;
use kurbo::Point;

use super::driver::Driver;
use crate::text::{GAMES, Words, game_name};
use crate::{Drawing, Emphasis, Event, ListRow, Tile, TileRole};

impl Driver {
    /// The name of the point that the resting hand points at.
    fn pointed_at(&self) -> Option<String> {
        let scene = &self.board()?.scene;
        let (x, y, size) = scene.drawings.iter().find_map(|drawing| match drawing {
            Drawing::Sprite { picture, x, y, size, .. } if picture == "hand" => Some((x, y, size)),
            _ => None,
        })?;
        let tip = (x - 0.2 * size, y - 0.44 * size);
        Some(
            scene
                .spots
                .iter()
                .min_by_key(|it| (it.x - tip.0).hypot(it.y - tip.1) as i32)?
                .name
                .clone(),
        )
    }

    #[track_caller]
    fn assert_every_button_has_a_picture(&self) {
        let layout = self.drawn().expect("a child's screens are drawn");
        let has_picture = |tile: &Tile| {
            let frame = super::layout::rect(tile.frame);
            let is_on_it = |it: &Drawing| matches!(*it, Drawing::Sprite { x, y, size, .. } if size < 150.0 && frame.contains(Point::new(x.into(), y.into())));
            tile.icon.is_some() || layout.backdrop.iter().any(is_on_it)
        };
        for tile in layout.tiles.iter().filter(|tile| tile.action.is_some()) {
            assert!(has_picture(tile), "{}", tile.label);
        }
    }

    /// Presses the one button that stands out.
    #[track_caller]
    fn press_the_bright_one(&mut self) {
        self.assert_every_button_has_a_picture();
        let is_bright =
            |it: &&Tile| matches!(it.role, TileRole::Button { emphasis: Emphasis::Primary, .. });
        let [tile] = self.tiles().into_iter().filter(is_bright).collect::<Vec<_>>()[..] else {
            panic!("{:?}", self.buttons())
        };
        self.send(Event::Press { action: tile.action.clone().unwrap() });
    }
}

#[test]
fn to_follow_the_hand_and_the_bright_button_finishes_each_games_first_lesson() {
    for (game, reduced_motion) in GAMES.into_iter().flat_map(|game| [(game, false), (game, true)]) {
        let (mut driver, name) =
            (Driver::new(), game_name(&Rules::new(game), &Words::new(Default::default())));
        driver.configure("en", false, reduced_motion);
        driver.press(&name);
        driver.assert_every_button_has_a_picture();
        driver.press_all(&["Lessons", "The moves"]);
        let mut has_jumped = false;
        for step in &Lesson::of(game).next().unwrap().steps {
            assert_eq!(driver.view.wake_in_ms == Some(0), !reduced_motion, "{}", step.name);
            driver.wait(4000);
            assert_eq!(driver.view.wake_in_ms, None);
            for _ in 0..2 {
                driver.pointed_at().into_iter().for_each(|point| driver.tap(&point));
            }
            driver.see("Well done!");
            has_jumped |= format!("{:?}", driver.effects).contains("taking the");
            driver.wait(4000);
            driver.press_the_bright_one();
        }
        assert!(has_jumped, "{game}");
    }
}

#[test]
fn from_the_first_launch_to_the_first_medal_every_button_has_a_picture() {
    let mut driver = Driver::new();
    driver.send(Event::Launched);
    while !driver.view.screen.id.starts_with("play") {
        driver.wait(4000);
        match driver.pointed_at() {
            Some(point) => driver.tap(&point),
            None => driver.press_the_bright_one(),
        }
    }
    driver.assert_every_button_has_a_picture();
    let mut driver = Driver::with_settings(super::climbing::QUICK);
    driver.press_the_bright_one();
    driver.win();
    driver.press_the_bright_one();
    driver.see("Monkey, level 2");
}

#[test]
fn after_a_wrong_try_a_touch_on_the_board_brings_the_hand_back() {
    let mut driver = Driver::new();
    driver.steps(
        "press Lessons; press The moves; press Skip; press Skip; move e5e4; wait 2000; wait 2000",
    );
    assert_eq!(driver.pointed_at(), None);
    driver.steps("tap c3; wait 4000");
    assert_eq!(driver.pointed_at().as_deref(), Some("a1"));
}

#[test]
fn home_shows_the_players_own_game_with_its_land_and_an_easy_puzzle_of_it() {
    let mut driver = Driver::new();
    driver.configure("ta", false, false);
    assert_eq!(driver.view.screen.title, "ஆடு புலி ஆட்டம்");
    assert!(driver.pictures().contains(&"land-temple-light"));
    driver.configure("en", false, false);
    for game in ["Aadu Puli Attam", "Len Choa", "Len Choa triangle", "Bagh-Chal"] {
        driver.press(game);
        driver.restart();
        assert_eq!(driver.view.screen.title, game);
        for way_in in
            ["press Today's puzzle", "press More; press Learn; press Puzzles; press Next puzzle"]
        {
            driver.steps(&format!("wait 86400000; {way_in}; see {game} · Easy"));
            driver.go_home();
        }
    }
}

#[test]
fn a_shell_that_is_text_only_gets_the_same_choices_as_rows() {
    for way_in in [&[][..], &["Play the computer"], &["Play a friend"]] {
        let mut driver = Driver::new();
        driver.press_all(way_in);
        let drawn: Vec<String> = driver.buttons().into_iter().map(|it| it.0.to_owned()).collect();
        driver.send(Event::TextOnly);
        assert!(driver.rows().iter().any(|row| matches!(row, ListRow::Button { .. })));
        let missing = drawn.iter().filter(|label| !driver.can_press(label));
        assert!(
            missing.clone().all(|it| ["Back", "More", "Options"].contains(&&**it)),
            "{:?}",
            Vec::from_iter(missing)
        );
    }
}

#[test]
fn the_board_is_quiet_until_the_player_asks_or_studies_or_uses_a_screen_reader() {
    let figures = |driver: &Driver| {
        driver
            .board()
            .unwrap()
            .scene
            .drawings
            .iter()
            .filter(|it| matches!(it, Drawing::Path { .. }))
            .count()
    };
    let playing = |settings: &str| {
        let mut driver = Driver::with_settings(settings);
        driver.steps("press Play a friend; press Start; move c3; wait 1000");
        driver
    };
    let (mut quiet, lettered) = (playing(r#""sounds": true"#), playing(r#""coordinates": true"#));
    assert!(figures(&quiet) < figures(&lettered));
    quiet.steps("miss Goat placed; hear Goat placed on c3.; tap a1 a4; see It cannot get there in one move.; key cancel");
    playing(r#""move_list": true"#).see("Goat placed on c3.");
    quiet.press("Moves");
    assert_eq!(figures(&quiet), figures(&lettered));
    quiet.send(Event::Back);
    let languages = Vec::new();
    quiet.send(Event::Configure {
        languages,
        dark: false,
        reduced_motion: false,
        screen_reader: true,
        utc_offset_minutes: 0,
    });
    quiet.see("Goat placed on c3.");
}
