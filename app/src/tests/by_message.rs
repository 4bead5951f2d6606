//! Two apps that hand each other links.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use baghchal_core::notation::{Link, Message, Purpose, Record, Signal};
use baghchal_core::rules::{Game, GameKind, Rules};

use super::driver::Driver;
use crate::text::Language;
use crate::{Effect, Event, Sound};

impl Driver {
    pub(super) fn receive(&mut self, text: &str) {
        self.send(Event::Received { text: text.to_owned() });
    }

    /// Presses each of `labels`, and gives what the last one shared.
    #[track_caller]
    pub(super) fn shares(&mut self, labels: &[&str]) -> String {
        self.press_all(labels);
        match self.effects.pop() {
            Some(Effect::Share { text, .. }) => text,
            other => panic!("nothing was shared, but {other:?}"),
        }
    }

    #[track_caller]
    fn sends(&mut self) -> String {
        self.shares(&["Send"])
    }

    #[track_caller]
    fn moves_and_sends(&mut self, mv: &str) -> String {
        self.play(mv);
        self.sends()
    }

    #[track_caller]
    fn offers_and_sends(&mut self) -> String {
        self.shares(&["More", "Offer a draw", "Offer a draw", "Send"])
    }

    pub(super) fn can_press(&self, label: &str) -> bool {
        self.buttons().iter().any(|(text, _)| *text == label)
    }

    pub(super) fn games(&self) -> BTreeMap<PathBuf, String> {
        let files = fs::read_dir(self.folder.as_ref().unwrap().path().join("games"));
        let paths = files.into_iter().flatten().map(|file| file.unwrap().path());
        paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
    }

    #[track_caller]
    fn refuses(&mut self, text: &str, why: &str) {
        let before = (self.games(), self.view.screen.id.clone());
        self.receive(text);
        self.see(why);
        self.press("OK");
        assert_eq!((self.games(), self.view.screen.id.clone()), before);
    }
}

fn start(choices: &[&str]) -> Driver {
    let mut driver = Driver::new();
    driver.press_all(&[&["More", "Play by message"], choices, &["Start"]].concat());
    driver
}

/// The prey's phone and the tigers', once each of `moves` has been sent and opened, and their links.
fn after(choices: &[&str], moves: &str) -> ([Driver; 2], Vec<String>) {
    let (mut phones, mut links) = ([start(choices), Driver::new()], Vec::new());
    for (ply, mv) in moves.split_whitespace().enumerate() {
        links.push(phones[ply % 2].moves_and_sends(mv));
        phones[1 - ply % 2].receive(&links[ply]);
        assert_eq!(phones[0].letters(), phones[1].letters());
    }
    (phones, links)
}

/// `text`'s link with other moves, or another message, and a check that holds.
fn rewritten(text: &str, record: &str, change: impl FnOnce(&mut Message)) -> String {
    let Purpose::Message(mut message) = Link::find(text).unwrap().unwrap().purpose else {
        panic!("{text} is no message")
    };
    change(&mut message);
    let game = record.parse::<Record>().unwrap().game;
    Link { game, purpose: Purpose::Message(message) }.to_string()
}

#[test]
fn a_whole_game_and_its_rematch_are_played_on_two_phones() {
    let ([mut sita, mut ram], links) = after(&["Len Choa triangle"], "c4 b1a2 b4 a2a3 a2 a3a4");
    assert!(
        links[0].starts_with(
            "Play Len Choa triangle with me! Move 1. Leopard placed on c4. Your turn. "
        )
    );
    assert!(links[3].starts_with("Len Choa triangle: Move 2. Tiger from a2 to a3. Your turn. "));
    ram.see("Waiting for your friend's link.");
    ram.play("a4a3");
    ram.see("It is your friend's turn.");

    sita.play("a3");
    sita.see("You win!");
    assert!(!sita.can_press("Rematch"));
    ram.receive(&sita.sends());
    ram.see("Friend wins!");
    assert!(ram.can_press("Review") && !ram.can_press("Send again"));

    ram.await_card();
    ram.press("Rematch");
    let rematch = ram.moves_and_sends("c4");
    assert!(
        rematch.starts_with("A rematch at Len Choa triangle? Move 1. Leopard placed on c4."),
        "{rematch}"
    );
    sita.receive(&rematch);
    sita.see("You play the tiger.");
    sita.see("You · 1 win");
    ram.see("Friend · 1 win");
    assert_eq!((sita.games().len(), ram.games().len()), (2, 2));
}

#[test]
fn two_offers_of_a_rematch_are_one_game() {
    let ([mut sita, mut ram], _) = after(&[], "c3");
    sita.receive(&ram.shares(&["More", "Resign", "Resign", "Send"]));
    sita.see("You win!");
    let invitation = sita.shares(&["Rematch", "Send"]);
    ram.press("Rematch");
    let first_move = ram.moves_and_sends("b1");
    ram.receive(&invitation);
    assert_eq!(ram.view.dialog, None);
    sita.receive(&first_move);
    sita.see("Your turn");
    sita.go_home();
    sita.press("Your games");
    let finished = sita.buttons().into_iter().rfind(|(label, _)| label.contains("by message"));
    sita.send(Event::Press { action: finished.unwrap().1.to_owned() });
    sita.press("Rematch");
    assert_eq!(sita.letters(), ram.letters());
    assert_eq!((sita.games().len(), ram.games().len()), (2, 2));
}

#[test]
fn a_link_finds_its_own_game_among_several_and_names_stay_at_home() {
    let mut sita = Driver::new();
    let replies = [("Ram", "c3", "a1a2"), ("Gita", "b1", "a1c1")].map(|(name, mv, reply)| {
        sita.go_home();
        sita.press_all(&["More", "Play by message", "Options"]);
        sita.type_in("Your friend's name (optional)", name);
        sita.press("Start");
        let (mut friend, text) = (Driver::new(), sita.moves_and_sends(mv));
        assert!(!text.contains(name));
        friend.receive(&text);
        friend.press_all(&["More", "Name your friend"]);
        friend.type_in("Your friend's name (optional)", "Sita");
        friend.press("Done");
        friend.see("Sita");
        assert_eq!(friend.games().len(), 1);
        (name, friend.moves_and_sends(reply), friend.letters())
    });
    for (name, text, letters) in replies {
        sita.receive(&text);
        sita.see(name);
        assert_eq!((sita.letters(), sita.view.trail.len()), (letters, 1));
    }
    assert_eq!(sita.games().len(), 2);
}

#[test]
fn a_move_that_comes_in_the_background_is_saved_at_once_and_shown_in_sight() {
    let ([mut sita, mut ram], _) = after(&[], "b1");
    sita.send(Event::Background);
    sita.effects.clear();
    sita.receive(&ram.moves_and_sends("a1c1"));
    assert!(sita.effects.is_empty() && sita.games().values().all(|file| file.contains("b1 a1c1")));
    sita.send(Event::Foreground);
    assert_eq!(sita.view.wake_in_ms, Some(0));
    sita.wait(2000);
    assert!(sita.effects.contains(&Effect::Play { sound: Sound::Capture }));
    sita.hear("Your turn");
}

#[test]
fn what_waits_survives_a_restart() {
    let mut sita = start(&["Tigers"]);
    sita.restart();
    sita.see("Invite your friend");
    let invitation = sita.sends();
    sita.go_home();
    sita.restart();
    sita.see("Friend, by message · Move 1 · Waiting");
    assert_eq!(sita.shares(&["Continue", "Send again"]), invitation);

    let mut ram = Driver::new();
    ram.send(Event::Launched);
    ram.receive(&invitation);
    ram.go_home();
    ram.see("Move 1 · Your turn");
    ram.press("Continue");
    ram.play("c3");
    ram.press_all(&["More", "Resign", "Resign"]);
    ram.go_home();
    ram.restart();
    ram.see("Friend wins! · Not sent yet");
    sita.receive(&ram.shares(&["Continue", "Send"]));
    sita.see("You win!");
    assert_eq!(sita.letters(), ram.letters());
}

#[test]
fn a_draw_is_offered_refused_played_past_and_agreed() {
    let ([mut sita, mut ram], _) = after(&[], "c3");
    let first_offer = sita.offers_and_sends();
    assert!(first_offer.contains("I offer a draw.") && !sita.can_press("Agree"));
    ram.receive(&first_offer);
    ram.restart();
    ram.see("Your friend offers a draw.");
    sita.receive(&ram.shares(&["No", "Send"]));
    sita.see("Your friend wants to play on.");
    ram.refuses(&first_offer, "opened this link already");

    ram.receive(&sita.offers_and_sends());
    sita.receive(&ram.moves_and_sends("a1a2"));
    sita.miss("You offer a draw.");

    sita.play("c1");
    ram.receive(&sita.offers_and_sends());
    ram.see("Your friend offers a draw.");
    sita.receive(&ram.shares(&["Agree", "Send"]));
    for phone in [sita, ram] {
        assert_eq!(phone.result(), Some("Draw"));
    }
}

#[test]
fn messages_that_cross_leave_both_phones_with_the_same_game() {
    let ([mut sita, mut ram], _) = after(&[], "c3");
    let (resignation, reply) =
        (sita.shares(&["More", "Resign", "Resign", "Send"]), ram.moves_and_sends("a1a2"));
    ram.receive(&resignation);
    ram.see("You win!");
    sita.receive(&reply);
    sita.see("over already");
    assert_eq!(sita.letters(), ram.letters());

    let ([mut sita, mut ram], _) = after(&[], "c3");
    let offers = (sita.offers_and_sends(), ram.offers_and_sends());
    ram.receive(&offers.0);
    sita.receive(&offers.1);
    for phone in [sita, ram] {
        assert_eq!(phone.result(), Some("Draw"));
    }
}

#[test]
fn a_link_that_does_not_fit_says_why_and_changes_nothing() {
    let ([mut sita, mut ram], links) = after(&[], "c3 a1a2 c1 a2a1");
    sita.refuses(&links[3], "opened this link already");
    sita.refuses(&links[1], "This link is old");
    sita.refuses(&links[2], "your own link");
    ram.receive(&sita.moves_and_sends("e3"));
    let next = ram.moves_and_sends("a1a2");
    let sound = "c3 a1a2 c1 a2a1 e3 a1a2";
    let agrees = |message: &mut Message| message.signal = Signal::AcceptDraw;
    for (text, why) in [
        (next[..next.len() - 3].to_owned(), "cut short"),
        (next.replace("..c", "..d"), "changed on its way"),
        (format!("{} {next}", links[3]), "more than one link"),
        (rewritten(&next, "c3 a1b1 c1 b1a1 e3 a1a2", |_| {}), "earlier moves"),
        (rewritten(&next, &format!("[Rules \"bagh-chal,captures=1\"] {sound}"), |_| {}), "rules"),
        (rewritten(&next, &format!("{sound} a3"), |_| {}), "moves of yours"),
        (rewritten(&next, sound, agrees), "you are not offering"),
        ("See you at six".to_owned(), "no game or link"),
        (String::new(), "no game or link"),
    ] {
        sita.refuses(&text, why);
    }
    sita.go_home();
    sita.receive(&links[1]);
    sita.press("Open the game");
    sita.press("Paste a link");
    sita.type_in("A game or a position", &next);
    sita.press("Open");
    assert_eq!((sita.letters(), sita.view.trail.len()), (ram.letters(), 1));
}

#[test]
fn a_game_is_picked_up_on_another_device_from_its_latest_link() {
    let ([mut sita, _], links) = after(&[], "c3 a1a2 c1 a2a1 e3");
    let mut tablet = Driver::new();
    tablet.receive(&links[4]);
    tablet.see("has been added");
    sita.receive(&tablet.offers_and_sends());
    sita.see("Your friend offers a draw.");
}

#[test]
fn there_is_no_help_and_only_an_unsent_move_can_be_taken_back() {
    let mut sita = Driver::with_settings(
        r#""guard": true, "table": {"turn_seconds": 10, "touch_move": true}"#,
    );
    sita.holds_work = true;
    sita.press_all(&["More", "Play by message", "Start"]);
    sita.play("b1");
    sita.press("Undo");
    assert!(["Send", "Redo", "Hint", "Review"].iter().all(|label| !sita.can_press(label)));
    let mut ram = Driver::new();
    ram.receive(&sita.moves_and_sends("c1"));
    sita.restart();
    assert!(!sita.can_press("Undo") && !ram.can_press("Undo"));
    sita.receive(&ram.moves_and_sends("a1a2"));
    sita.wait(60_000);
    sita.see("Your turn");
    assert!(!sita.can_press("Undo") && sita.work_owed == 0);
    sita.press("Moves");
    assert!(!sita.can_press("Review") && !sita.can_press("Play on from here"));
}

#[test]
fn a_rematch_brings_the_ending_and_the_score_whose_own_link_was_lost() {
    let ([mut sita, mut ram], _) = after(&[], "c3 a1a2");
    sita.play("c1");
    sita.shares(&["More", "Resign", "Resign", "Send"]);
    ram.receive(&sita.shares(&["Rematch", "Send"]));
    ram.see("You · 1 win");
    ram.go_home();
    ram.press("Your games");
    ram.see("You win!");
    ram.miss("Waiting");
}

#[test]
fn two_endings_that_cross_give_one_result_and_one_score() {
    let resigns = |phone: &mut Driver| phone.shares(&["More", "Resign", "Resign", "Send"]);
    let ([mut sita, mut ram], _) = after(&[], "c3 a1a2");
    let links = (resigns(&mut sita), resigns(&mut ram));
    ram.receive(&links.0);
    sita.receive(&links.1);
    [sita, ram].iter().for_each(|phone| phone.see("You both resigned at once."));

    let ([mut sita, mut ram], _) = after(&[], "c3 a1a2");
    ram.receive(&sita.offers_and_sends());
    resigns(&mut sita);
    ram.shares(&["Agree", "Send"]);
    let invitation = sita.shares(&["Rematch", "Send"]);
    sita.see("Friend · 1 win");
    ram.press("Rematch");
    sita.receive(&ram.moves_and_sends("c1"));
    ram.receive(&invitation);
    for phone in [sita, ram] {
        phone.miss("1 win");
        assert_eq!(phone.view.dialog, None);
    }
}

#[test]
fn an_offer_outlives_a_move_until_that_move_is_sent() {
    let ([mut sita, mut ram], _) = after(&[], "c3");
    ram.play("a1a2");
    ram.receive(&sita.offers_and_sends());
    ram.see("Your friend offers a draw.");
    ram.press("Undo");
    ram.play("a1b1");
    ram.press("Undo");
    sita.receive(&ram.shares(&["Agree", "Send"]));
    sita.see("Both sides agreed");

    let ([mut sita, mut ram], _) = after(&[], "c3");
    let (offer, reply) = (sita.offers_and_sends(), ram.moves_and_sends("a1a2"));
    ram.receive(&offer);
    ram.see("you had already sent your move");
    sita.receive(&reply);
    assert!(!ram.can_press("Agree") && !sita.shows("You offer a draw."));
}

#[test]
fn a_player_who_owes_an_answer_is_not_told_to_wait() {
    let ([mut sita, mut ram], _) = after(&[], "c3");
    sita.receive(&ram.offers_and_sends());
    sita.see("Your friend is waiting for your answer.");
    sita.miss("Thinking");
    sita.go_home();
    sita.see("A draw is offered");
    sita.miss("Waiting");
}

#[test]
fn a_cancelled_share_sheet_sends_nothing() {
    let mut sita = start(&[]);
    sita.moves_and_sends("c3");
    sita.send(Event::Background);
    sita.send(Event::ShareCancelled);
    sita.restart();
    assert!(sita.can_press("Send") && sita.can_press("Undo"));

    sita.sends();
    for other in [&["Send again"][..], &["More", "Share"]] {
        sita.shares(other);
        sita.send(Event::ShareCancelled);
        assert!(!sita.can_press("Send") && !sita.can_press("Undo"));
    }
}

#[test]
fn the_rules_page_has_no_table_rule_of_another_game() {
    let mut sita = Driver::with_settings(r#""table": {"turn_seconds": 10, "touch_move": true}"#);
    sita.press_all(&["More", "Play by message", "Rules"]);
    sita.miss("Table rules");
    sita.go_home();
    sita.press_all(&["Play a friend", "Rules"]);
    sita.see("Table rules");
}

#[test]
fn a_shared_record_has_only_names_that_are_true_for_its_reader() {
    let ([mut sita, _], _) = after(&[], "c3 a1a2");
    let names = |phone: &mut Driver, labels: &[&str]| {
        let record: Record = phone.shares(labels).parse().unwrap();
        [record.prey, record.tigers]
    };
    assert_eq!(names(&mut sita, &["More", "Share"]), ["", ""]);
    sita.press_all(&["More", "Name your friend"]);
    sita.type_in("Your friend's name (optional)", "Ram");
    sita.send(Event::Back);
    assert_eq!(names(&mut sita, &["Moves", "Share"]), ["", "Ram"]);
    sita.see("You");
    assert_eq!(sita.games().len(), 1);
}

#[test]
fn a_name_typed_before_a_game_outlives_back_and_not_the_start() {
    let mut sita = Driver::new();
    sita.press_all(&["More", "Play by message", "Options"]);
    sita.type_in("Your friend's name (optional)", "Ram");
    sita.go_home();
    sita.press_all(&["More", "Play by message", "Start"]);
    sita.see("Ram");
    sita.go_home();
    sita.press_all(&["More", "Play by message", "Start"]);
    sita.miss("Ram");
}

#[test]
fn every_game_is_sent_in_every_language() {
    for language in Language::ALL {
        for &kind in GameKind::ALL {
            let game = Game::new(Rules::new(kind));
            let mut sita = Driver::with_settings(&format!(r#""rules": "{}""#, game.rules()));
            let mut ram = Driver::new();
            sita.press_all(&["More", "Play by message", "Start"]);
            sita.configure(language.tag(), false, true);
            ram.configure(language.tag(), false, true);
            sita.play(&game.legal_moves()[0].to_string());
            let text = sita.shares(&[&sita.app.text("message-send")]);
            assert_eq!(text.lines().count(), 1);
            ram.receive(&text);
            assert_eq!(ram.letters(), sita.letters());
        }
    }
}
