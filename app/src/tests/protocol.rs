//! Two people act at random, and their devices must come to agree. `BAGHCHAL_SERIES` sets how many
//! series of games by message are tried.

use std::collections::BTreeMap;

use baghchal_core::notation::{Link, Purpose};
use baghchal_core::random::Portable;
use fastrand::Rng;

use super::driver::Driver;
use super::faulty_disk::FaultyDisk;
use crate::model::{Entry, GameState, Offer};
use crate::{App, Event};

struct Phone {
    driver: Driver,
    disk: FaultyDisk,
    /// Every link that has left it, with its round.
    sent: Vec<(u16, String)>,
}

impl Phone {
    fn new(seed: u64) -> Self {
        let disk = FaultyDisk::default();
        let driver = Driver::of(App::on_disk(Box::new(disk.clone()), seed));
        Self { driver, disk, sent: Vec::new() }
    }

    /// Each saved game, by its round.
    fn games(&mut self) -> BTreeMap<u16, GameState> {
        let mut games = BTreeMap::new();
        for entry in Entry::all(&mut self.driver.app.cx.store) {
            let state = entry.game.into_state().unwrap();
            let round = state.options.correspondent().unwrap().round;
            assert!(games.insert(round, state).is_none(), "round {round} is saved twice");
        }
        games
    }

    fn try_pressing(&mut self, labels: &[&str]) {
        for label in labels {
            if self.driver.can_press(label) {
                self.driver.press(label);
            }
        }
    }

    fn send(&mut self, is_cancelled: bool) {
        let Some(label) = ["Send", "Send again"].into_iter().find(|it| self.driver.can_press(it))
        else {
            return;
        };
        let text = self.driver.shares(&[label]);
        let Purpose::Message(message) = Link::find(&text).unwrap().unwrap().purpose else {
            panic!("{text} is no message")
        };
        match is_cancelled {
            true => self.driver.send(Event::ShareCancelled),
            false => self.sent.push((message.round, text)),
        }
    }

    /// An honest link is taken unless it has been, or a later one of its game has.
    fn open(&mut self, text: &str, is_newest: bool) {
        self.driver.receive(text);
        if let Some(refusal) = self.driver.view.dialog.as_ref().and_then(|it| it.text.as_ref()) {
            let is_fair = refusal.contains("already") || refusal.contains("is old") && !is_newest;
            assert!(is_fair, "{text}: {refusal}");
            self.driver.press("Open the game");
        }
    }

    /// Opens the game at `index` in Your games, if there are so many.
    fn visit(&mut self, index: usize) -> bool {
        self.driver.go_home();
        self.driver.press("Your games");
        let mut rows = self.driver.buttons().into_iter().filter(|it| it.0.contains("by message"));
        let action = rows.nth(index).map(|(_, action)| action.to_owned());
        action.map(|action| self.driver.send(Event::Press { action })).is_some()
    }

    /// A patient player seldom ends a game before the board does.
    fn act(&mut self, friend: &Self, is_patient: bool, random: &mut Rng) {
        match random.u8(..40) {
            25..29 | 33 if is_patient && random.u8(..10) > 0 => {}
            0..10 => {
                let unfinished = self.games().into_values().rfind(|state| !state.is_over());
                let moves = unfinished.map(|it| it.game.legal_moves()).unwrap_or_default();
                let first = Some("c4".to_owned());
                let mv = random.pick(&moves).map(ToString::to_string).or(first);
                self.driver.play(&mv.unwrap());
            }
            10..18 => self.send(random.u8(..6) == 0),
            18..25 if !friend.sent.is_empty() => {
                let last = friend.sent.len() - 1;
                let index = if random.bool() { last } else { random.index(last + 1) };
                self.open(&friend.sent[index].1, index == last);
            }
            25..28 => self.try_pressing(&["More", "Offer a draw", "Offer a draw", "Cancel"]),
            28 => self.try_pressing(&["More", "Resign", "Resign", "Cancel"]),
            29..31 => self.try_pressing(&["Undo"]),
            31..33 => self.try_pressing(&["No"]),
            33 => self.try_pressing(&["Agree"]),
            34..38 => self.try_pressing(&["Rematch"]),
            38 if !self.visit(random.index(2)) => self.driver.go_home(),
            39 => {
                self.driver = Driver::of(App::on_disk(Box::new(self.disk.clone()), random.u64(..)))
            }
            _ => {}
        }
        // On the home screen a typed move would start a game against the computer.
        if self.driver.board().is_none() && !self.visit(0) {
            friend.sent.iter().take(1).for_each(|(_, text)| self.open(text, false));
        }
    }

    /// Sends all that waits, and gives the newest link of the newest game.
    fn newest_link(&mut self) -> Option<String> {
        while self.games().values().any(|state| state.exchange.unwrap().is_due()) {
            for index in 0.. {
                assert!(self.visit(index));
                if self.driver.can_press("Send") {
                    self.send(false);
                    break;
                }
            }
        }
        self.sent.iter().max_by_key(|(round, _)| *round).map(|(_, text)| text.clone())
    }
}

#[test]
fn once_the_newest_links_are_opened_both_devices_have_the_same_games_offers_and_score() {
    let count = std::env::var("BAGHCHAL_SERIES").map_or(40, |text| text.parse().unwrap());
    let (mut finishes, mut most_rounds) = (Vec::new(), 0);
    for seed in 0..count {
        println!("seed {seed}");
        let (mut random, [mut sita, mut ram]) = (Rng::with_seed(seed), [1, 2].map(Phone::new));
        let rules = ["Len Choa triangle", "Variant: Six leopards", "A closer hunt"];
        sita.driver.press_all(&[&["More", "Play by message"][..], &rules, &["Start"]].concat());
        sita.driver.play("c4");
        sita.send(false);
        ram.open(&sita.sent[0].1, true);
        let is_patient = seed % 4 == 0;
        for _ in 0..random.u16(5..if is_patient { 600 } else { 200 }) {
            let (actor, other) = if random.bool() { (&mut sita, &ram) } else { (&mut ram, &sita) };
            actor.act(other, is_patient, &mut random);
        }
        // Twice, because two offers that meet make a draw, which is then to be sent.
        for _ in 0..2 {
            let links = (sita.newest_link(), ram.newest_link());
            links.0.into_iter().for_each(|text| ram.open(&text, true));
            links.1.into_iter().for_each(|text| sita.open(&text, true));
        }
        let [ours, theirs] = [sita.games(), ram.games()].map(|games| {
            // A rematch that waits for its first move has yet to be mentioned.
            let is_known = |it: &GameState| {
                it.is_over() || it.exchange.is_some_and(|it| it.sent || !it.is_invitation())
            };
            Vec::from_iter(games.into_values().filter(is_known).map(|state| {
                let score = state.options.score(baghchal_core::rules::Side::Prey, state.result());
                (state.game.moves().to_vec(), state.end(), state.offer.map(Offer::by), score)
            }))
        });
        assert_eq!(ours, theirs);
        most_rounds = most_rounds.max(ours.len());
        finishes
            .extend(ours.iter().filter_map(|(_, end, ..)| Some(format!("{:?}", (*end)?.finish))));
    }
    for kind in ["OnTheBoard", "Resigned", "BothResigned", "AgreedDraw"] {
        assert!(finishes.iter().any(|finish| finish.starts_with(kind)), "no game ended as {kind}");
    }
    assert!(most_rounds >= 4);
}

/// Whatever else is pressed at a shared device, only the button with the other player's name agrees.
#[test]
fn at_one_device_nothing_is_granted_without_the_other_players_consent() {
    for seed in 0..20 {
        let (mut random, mut driver) = (Rng::with_seed(seed), Driver::new());
        driver.press_all(&["Play a friend", "Start"]);
        driver.play("c3 a1a2");
        let board = driver.letters();
        for _ in 0..60 {
            let others = ["agrees", "esign", "Moves", "Rules", "Settings", "Back"];
            let mut buttons = driver.buttons();
            buttons.retain(|(label, _)| !others.iter().any(|other| label.contains(other)));
            let action = random.pick(&buttons).unwrap().1.to_owned();
            driver.send(Event::Press { action });
            assert_eq!((driver.result(), driver.letters()), (None, board.clone()));
        }
    }
}
