//! Every language has every message.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::FluentResource;

use super::driver::Driver;
use crate::app::words::Language;

/// Each message's id and source text.
fn messages(language: Language) -> BTreeMap<&'static str, String> {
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
            None => found.extend(variables(messages, name)),
        }
    }
    found
}

#[test]
fn each_translation_has_every_message_and_needs_no_other_variable() {
    let english = messages(Language::English);
    for language in [Language::Nepali, Language::Thai] {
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

fn check_ids_in(folder: &Path, known: &BTreeMap<&str, String>) -> usize {
    let mut checked = 0;
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            checked += check_ids_in(&path, known);
            continue;
        }
        let source = fs::read_to_string(&path).unwrap_or_default();
        let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
        for call in code.split(concat!("say", "!(")).skip(1) {
            let argument = call.split([',', ')']).nth(1).unwrap_or_default();
            let argument = argument.rsplit("=>").next().unwrap().trim();
            if let Some(id) = argument.strip_prefix('"').and_then(|id| id.strip_suffix('"')) {
                assert!(
                    known.contains_key(id),
                    "{} says {id}, which does not exist",
                    path.display()
                );
                checked += 1;
            }
        }
    }
    checked
}

#[test]
fn every_message_that_the_code_names_exists() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    assert!(check_ids_in(&source, &messages(Language::English)) > 100);
}

#[test]
fn the_language_follows_the_system_until_one_is_chosen() {
    let mut driver = Driver::new();
    for (tag, language) in [("ne-NP", "ne"), ("th_TH.UTF-8", "th"), ("de", "en"), ("", "en")] {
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
    driver.play("c3");
    driver.see("हातमा १९ वटा बाख्रा");
    driver.see("c3 मा बाख्रा राखियो।");
}
