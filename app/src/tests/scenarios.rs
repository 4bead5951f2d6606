//! Plays `tests/scenarios`, whose README gives the steps.

use std::fs;

use super::driver::Driver;
use crate::{BoardKey, Event};

fn key(name: &str) -> Event {
    let key = match name {
        "up" => BoardKey::Up,
        "down" => BoardKey::Down,
        "left" => BoardKey::Left,
        "right" => BoardKey::Right,
        "select" => BoardKey::Select,
        "cancel" => return Event::Escape,
        _ => panic!("unknown key"),
    };
    Event::Key { key }
}

pub fn step(driver: &mut Driver, line: &str) {
    let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
    match verb {
        "press" => driver.press(rest),
        "type" => rest.split_once(" = ").map(|(field, text)| driver.type_in(field, text)).unwrap(),
        "tap" => driver.tap(rest),
        "drag" => rest.split_once(' ').map(|(from, to)| driver.drag(from, to)).unwrap(),
        "move" => driver.play(rest),
        "key" => rest.split(' ').for_each(|name| driver.send(key(name))),
        "back" => driver.send(Event::Back),
        "background" => driver.send(Event::Background),
        "foreground" => driver.send(Event::Foreground),
        "wait" => driver.wait(rest.parse().unwrap()),
        "hold" => driver.holds_work = true,
        "release" => {
            driver.holds_work = false;
            driver.wait(0);
        }
        "restart" => driver.restart(),
        "see" => driver.see(rest),
        "miss" => driver.miss(rest),
        "hear" => driver.hear(rest),
        "board" => assert_eq!(driver.letters(), rest.replace('/', "")),
        _ => panic!("unknown step"),
    }
}

#[test]
fn every_scenario_plays() {
    let mut played = 0;
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/scenarios")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "txt") {
            let mut driver = Driver::new();
            let text = fs::read_to_string(&path).unwrap();
            for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
                println!("{}: {line}", path.file_name().unwrap().display());
                step(&mut driver, line);
            }
            played += 1;
        }
    }
    assert!(played >= 9, "only {played} scenarios were found");
}
