//! Every language has every message.

use std::collections::{BTreeMap, BTreeSet};

use baghchal_core::rules::{Rules, Side};
use fluent_bundle::FluentResource;

use super::driver::Driver;
use crate::Event;
use crate::text::{GAMES, Language, Words};

/// Each message's id and source text.
pub(super) fn messages(language: Language) -> BTreeMap<&'static str, String> {
    let mut messages = BTreeMap::new();
    for file in language.files() {
        if let Err((_, errors)) = FluentResource::try_new(file.to_string()) {
            panic!("{language:?}: {errors:?}");
        }
        let mut id = "";
        for line in file.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                id = line.split_once(" =").unwrap().0;
                assert!(
                    messages.insert(id, String::new()).is_none(),
                    "{language:?} has {id} twice"
                );
            }
            messages.entry(id).and_modify(|text| text.push_str(line));
        }
    }
    messages
}

/// The variables that a message needs, with those of the messages that it borrows.
fn variables(messages: &BTreeMap<&str, String>, id: &str) -> BTreeSet<String> {
    let text = messages.get(id).unwrap_or_else(|| panic!("{id} is borrowed, but does not exist"));
    let mut found = BTreeSet::new();
    for placeable in text.split('{').skip(1) {
        let name = placeable.split_whitespace().next().unwrap();
        match name.strip_prefix('$') {
            Some(variable) => drop(found.insert(variable.to_owned())),
            None if name.starts_with('"') => {}
            None => {
                let (id, attribute) = name.split_once('.').unwrap_or((name, ""));
                found.extend(variables(messages, id));
                let has_it = messages[id].contains(&format!(".{attribute} ="));
                assert!(attribute.is_empty() || has_it, "{name} is borrowed, but does not exist");
            }
        }
    }
    found
}

#[test]
fn each_translation_has_every_message_and_needs_no_other_variable() {
    let english = messages(Language::English);
    for language in Language::ALL {
        let translated = messages(language);
        for id in english.keys().chain(translated.keys()) {
            assert!(english.contains_key(id) && translated.contains_key(id), "{language:?}: {id}");
            let mut given = variables(&english, id);
            // These come with any message about a game, whether or not English needs them.
            given.extend(["prey".to_owned(), "tigers".to_owned()]);
            let needed = variables(&translated, id);
            assert!(needed.is_subset(&given), "{language:?}: {id} needs {needed:?}");
        }
    }
}

#[test]
fn the_language_follows_the_system_until_one_is_chosen() {
    let mut driver = Driver::new();
    let spoken = [
        ("ne-NP", "ne"),
        ("th_TH.UTF-8", "th"),
        ("ta-LK", "ta"),
        ("hi_IN", "hi"),
        ("te-IN", "te"),
        ("kn", "kn"),
    ];
    for (tag, language) in spoken.into_iter().chain([("de", "en"), ("", "en")]) {
        driver.configure(tag, false, false);
        assert_eq!(driver.view.language, language);
    }
    driver.press("Settings");
    driver.press("नेपाली");
    driver.restart();
    driver.configure("th", false, false);
    assert_eq!(driver.view.screen.title, "बाघचाल");
}

#[test]
fn nepali_counts_in_devanagari_and_names_points_as_records_do() {
    let mut driver = Driver::new();
    driver.configure("ne", false, false);
    driver.send(crate::Event::TextOnly);
    driver.play("c3");
    driver.see("हातमा १९ वटा बाख्रा");
    driver.see("c3 मा बाख्रा राखियो।");
}

#[test]
fn every_translation_names_the_games_in_its_own_script() {
    for language in Language::ALL.into_iter().filter(|&language| language != Language::English) {
        let words = Words::new(language);
        let games = GAMES.map(|kind| format!("game-{kind}"));
        let relatives = ["preset-demala", "preset-huli-mane", "preset-hat-diviyan"];
        for id in games.iter().map(String::as_str).chain(relatives) {
            let name = say!(words, id);
            assert!(name.parse::<Rules>().is_ok(), "{language:?}: {name} is not read as a game");
            assert!(!name.contains(|c: char| c.is_ascii_alphabetic()), "{language:?}: {name}");
        }
    }
}

#[test]
fn tamil_begins_with_aadu_puli_attam_and_declines_its_animals() {
    let mut driver = Driver::new();
    driver.configure("ta", false, false);
    driver.send(Event::Launched);
    driver.see("உங்களுக்கு ஆடு புலி ஆட்டம் தெரியுமா?");
    driver.see("புலிகள் ஆடுகளை வெட்ட வேண்டும். ஆடுகள் புலிகளை மடக்க வேண்டும்.");
}

#[test]
fn telugu_and_kannada_begin_with_their_own_names_for_aadu_puli_attam() {
    for (tag, name) in [("te", "పులి మేక"), ("kn", "ಆಡು ಹುಲಿ")] {
        let mut driver = Driver::new();
        driver.configure(tag, false, false);
        assert_eq!(driver.view.screen.title, name);
        assert_eq!(name.parse::<Rules>().unwrap().to_string(), "aadu-puli-attam");
    }
}

#[test]
fn hindi_verbs_agree_with_each_animal() {
    let words = Words::new(Language::Hindi);
    for (rules, side, sentence) in [
        ("bagh-chal", Side::Prey, "अब बकरियाँ जीत सकती हैं।"),
        ("bagh-chal", Side::Tigers, "अब बाघ जीत सकते हैं।"),
        ("len-choa-triangle", Side::Prey, "अब तेंदुए जीत सकते हैं।"),
        ("len-choa-triangle", Side::Tigers, "अब बाघ जीत सकता है।"),
    ] {
        let rules: Rules = rules.parse().unwrap();
        assert_eq!(say!(words, &rules => "now-loses", side = side), sentence);
    }
}

#[test]
fn no_language_counts_a_lone_tiger_or_says_that_zero_are_left() {
    let rules = Rules::default();
    for language in Language::ALL {
        let words = Words::new(language);
        for sentence in [
            say!(words, "blockade-tiger", number = 1, count = 1),
            say!(words, &rules => "plan-shut-in", number = 0, count = 1, named = "no", points = ""),
        ] {
            assert!(!sentence.contains(char::is_numeric), "{language:?}: {sentence}");
        }
    }
}
