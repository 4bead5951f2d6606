//! What a turn's message holds, and the short ways in and out.

use baghchal_core::notation::{Link, Purpose};
use baghchal_core::rules::Game;
use kurbo::{BezPath, Shape};

use super::driver::Driver;
use crate::{Drawing, Effect, Event, ListRow, PathStep, Poster};

impl Driver {
    /// Photographs the screen, and reads the code in it.
    fn scan(&self) -> String {
        let Some(Drawing::Path { figure }) = self.drawn().unwrap().backdrop.last() else {
            panic!("no code")
        };
        let mut dark = BezPath::new();
        for step in &figure.path {
            match *step {
                PathStep::Move { x, y } => dark.move_to((x, y)),
                PathStep::Line { x, y } => dark.line_to((x, y)),
                _ => dark.close_path(),
            }
        }
        let mut image = vec![[255; 400]; 760];
        for module in dark.subpaths() {
            let rect = module.bounding_box().round();
            image[rect.y0 as usize..rect.y1 as usize]
                .iter_mut()
                .for_each(|row| row[rect.x0 as usize..rect.x1 as usize].fill(0));
        }
        rqrr::PreparedImage::prepare_from_greyscale(400, 760, |x, y| image[y][x]).detect_grids()[0]
            .decode()
            .unwrap()
            .1
    }

    #[track_caller]
    pub(super) fn poster(&mut self, label: &str) -> Option<Poster> {
        self.press(label);
        let Some(Effect::Share { poster, .. }) = self.effects.pop() else {
            panic!("nothing was shared")
        };
        poster
    }
}

fn after_first_move(signature: &str) -> Driver {
    let mut driver = Driver::new();
    driver.press_all(&["More", "Play by message", "Options"]);
    driver.type_in("Your name, to go in your links (optional)", signature);
    driver.press("Start");
    driver.play("c3");
    driver
}

fn name_in(text: &str) -> String {
    let Purpose::Message(message) = Link::find(text).unwrap().unwrap().purpose else {
        panic!("no turn")
    };
    message.name
}

#[test]
fn a_turn_has_its_senders_name_the_move_in_words_and_a_picture() {
    let (mut sita, mut ram) = (after_first_move(" Sita "), Driver::new());
    let poster = sita.poster("Send").unwrap();
    let is_goat = |it: &&Drawing| matches!(it, Drawing::Sprite { picture, x: 400.0, y: 400.0, .. } if picture == "goat");
    assert_eq!(poster.drawings.iter().filter(is_goat).count(), 1);
    assert_eq!(sita.poster("Send again"), None);
    let text = sita.shares(&["Send again"]);
    assert!(
        text.starts_with(
            "From Sita. Play Bagh-Chal with me! Move 1. Goat placed on c3. Your turn. "
        ),
        "{text}"
    );
    ram.receive(&text);
    ram.see("Sita");
    ram.press_all(&["More", "Name your friend"]);
    ram.type_in("Your friend's name (optional)", "Didi");
    ram.press("Done");
    ram.play("a1a2");
    sita.receive(&ram.shares(&["Send"]));
    sita.play("c2");
    ram.receive(&sita.shares(&["Send"]));
    assert!(ram.shows("Didi") && !ram.shows("Sita"));
}

#[test]
fn a_link_has_only_a_name_that_was_given_for_it_and_a_name_cannot_spoil_the_link() {
    let mut driver = after_first_move("");
    driver.press_all(&["Back", "Settings", "Players", "Rabbit"]);
    driver.type_in("Name (optional)", "Maya");
    driver.go_home();
    let text = driver.shares(&["Continue", "Send"]);
    assert!(text.starts_with("From Maya.") && name_in(&text).is_empty(), "{text}");
    for name in ["#bc1g", "%23bc1", "＃bc2"] {
        assert_eq!(name_in(&after_first_move(name).shares(&["Send"])), name);
    }
}

#[test]
fn the_friends_move_is_played_out_after_a_pause() {
    let (mut sita, mut ram) = (after_first_move(""), Driver::new());
    ram.receive(&sita.shares(&["Send"]));
    let mut after = |ms: i64| {
        ram.wait(ms);
        ram.board().unwrap().scene.drawings.clone()
    };
    let frames = [0, 600, 200, 1000, 1000].map(&mut after);
    assert_eq!(
        Vec::from_iter(frames.windows(2).map(|two| two[0] == two[1])),
        [true, false, false, true]
    );
}

#[test]
fn paste_takes_the_clipboard_in_one_tap() {
    let (mut sita, mut ram) = (after_first_move(""), Driver::new());
    ram.press_all(&["More", "Play by message", "Paste a link"]);
    assert_eq!(ram.effects.pop(), Some(Effect::ReadClipboard));
    ram.send(Event::Pasted { text: "my password".into() });
    ram.miss("another program");
    assert!(
        ram.rows()
            .iter()
            .all(|row| !matches!(row, ListRow::Field { text, .. } if !text.is_empty()))
    );
    ram.send(Event::Pasted { text: "1. b1 a1c1".into() });
    assert!(
        matches!(ram.rows()[0], ListRow::Picture { picture, .. } if picture.contains("XXTXT/"))
    );
    ram.press("Paste");
    assert_eq!(ram.effects.pop(), Some(Effect::ReadClipboard));
    ram.send(Event::Pasted { text: sita.shares(&["Send"]) });
    assert_eq!(ram.letters(), sita.letters());
}

#[test]
fn two_phones_play_by_code_and_a_class_opens_a_puzzle_or_a_position() {
    let (mut teacher, mut pupil) = (after_first_move("सीता"), Driver::new());
    let mut show = |teacher: &mut Driver, title: &str| {
        let letters = teacher.letters();
        teacher.press("QR code");
        pupil.receive(&teacher.scan());
        assert_eq!(pupil.letters(), letters);
        pupil.see(title);
        teacher.press("Back");
    };
    show(&mut teacher, "सीता");
    teacher.see("Waiting for your friend's link.");
    teacher.go_home();
    teacher.press("Today's puzzle");
    show(&mut teacher, "Hint");
    teacher.receive("TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0");
    teacher.play("a1a2");
    show(&mut teacher, "Study");
}

#[test]
fn a_game_that_is_too_long_for_a_code_says_so_and_is_still_to_be_sent() {
    let mut link = Link::find(&after_first_move("").shares(&["Send"])).unwrap().unwrap();
    let (game, mut random) = (&mut link.game, fastrand::Rng::with_seed(1));
    *game = Game::new("len-choa".parse().unwrap());
    while game.moves().len() < 601 {
        game.play(random.choice(game.legal_moves()).unwrap()).unwrap();
        if game.outcome().is_some() || game.position().captured() > 0 {
            (0..random.usize(1..4))
                .for_each(|_| assert!(game.undo().is_some() || game.moves().is_empty()));
        }
    }
    let mut driver = Driver::new();
    driver.receive(&link.to_string());
    driver.play(&link.game.legal_moves()[0].to_string());
    driver.press("QR code");
    driver.see("too long for a QR code");
    driver.press("OK");
    driver.see("Now send it to your friend.");
}
