//! A game is known by each of its names, wherever a record gives one.

use std::fs;

use super::{error, read};
use crate::rules::{GameKind, Rules};

fn assert_known(name: &str, rules: &str) {
    let rules: Rules = rules.parse().unwrap();
    let mv = rules.start().moves(&rules)[0];
    for form in [
        "NAME\n1. MOVE",
        "NAME\r\n\r\nMOVE",
        "NAME 1. MOVE",
        "**NAME**\n1. MOVE",
        "🐅 “NAME”, round 2\n1. MOVE",
        "\u{1b}[1;32mNAME\u{1b}[0m\n1. \u{1b}[1mMOVE\u{1b}[m",
        "Our NAME game\n1. MOVE",
        "Rules: NAME\n1. MOVE",
        "[Variant \"NAME\"]\n1. MOVE",
        "[Rules \"NAME\"]\n1. MOVE",
        "[Game \"NAME\"]\n1. MOVE",
    ] {
        let text = form.replace("NAME", name).replace("MOVE", &mv.to_string());
        let game = read(&text).game;
        assert_eq!((*game.rules(), game.moves()), (rules, &[mv][..]), "{text:?}");
    }
}

#[test]
fn every_game_is_known_by_its_name_in_each_of_the_apps_languages() {
    let games = GameKind::ALL.iter().map(|kind| (format!("game-{kind} = "), kind.name()));
    let demala = ("preset-demala = ".to_owned(), "aadu-puli-attam,captures=8");
    let (ids, mut found): (Vec<_>, _) = (games.chain([demala]).collect(), 0);
    for language in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../app/locales")).unwrap() {
        for file in fs::read_dir(language.unwrap().path()).unwrap() {
            let messages = fs::read_to_string(file.unwrap().path()).unwrap();
            for (id, rules) in &ids {
                for name in messages.lines().filter_map(|line| line.strip_prefix(id)) {
                    assert_known(name, rules);
                    found += 1;
                }
            }
        }
    }
    assert!(found >= 5 * ids.len(), "{found}");
}

#[test]
fn other_names_and_spellings_are_known() {
    for name in [
        "Puli Meka",
        "PULI-MEKA",
        "Puli Joodam",
        "Aaduhuli",
        "Adu Huli Aata",
        "Lambs and Tigers",
        "Lambs & Tigers",
        "Aadu Puli Aattam",
        "Adu Puli Atam",
        "Āḍu Puli Āṭṭam",
        "A\u{304}d\u{323}u Puli A\u{304}t\u{323}t\u{323}am",
        "ஆடுபுலி",
        "పులి మేక",
        "ಆಡು ಹುಲಿ ಆಟ",
    ] {
        assert_known(name, "aadu-puli-attam");
    }
    for name in ["Baagh Chaal", "Bāgh chāl", "Bagchal", "बाघ चाल"] {
        assert_known(name, "bagh-chal");
    }
    assert_known("லென் ச\u{bc7}\u{bbe}வா", "len-choa");
}

#[test]
fn a_name_is_found_with_an_ending_a_slip_or_another_name_of_the_same_game() {
    for (title, rules) in [
        ("ஆடு புலி ஆட்டத்தில் வெற்றி", "aadu-puli-attam"),
        ("लेन चोआको खेल", "len-choa"),
        ("เกมเลนโชอาของฉัน", "len-choa"),
        ("Puli Mekha", "aadu-puli-attam"),
        ("Aadu Puli Attam / ஆடு புலி ஆட்டம்", "aadu-puli-attam"),
        ("Aadu Puli Attam (Demala diviyan keliya)", "aadu-puli-attam,captures=8"),
        ("Puli Meka, captures=6", "aadu-puli-attam,captures=6"),
        ("Pulimekala Raju v Abdullah", "bagh-chal"),
        ("Goats and Tigers", "bagh-chal"),
    ] {
        assert_eq!(read(&format!("{title}\n1. a2")).game.rules().to_string(), rules, "{title}");
    }
    let game = read("ஆடு புலி ஆட்டம்\n1. c3").game;
    assert_eq!(game.position().to_text(game.rules()), "T/XXTTXX/XXGXXX/XXXXXX/XXXX t @14 c0");
    assert!(error("बाघचाल\nPuli Meka\n1. c3").starts_with("the record names both"));
}
