//! Every id that the code can ask for is a message, and every message can be asked for.
//!
//! An id is written whole in the source, or built by `format!` from a template. [`expand`] gives all
//! that each template can become, and a template that it does not know fails the test.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use baghchal_core::coach::training::{Course, FaultKind, Grade, Lesson, Theme};
use baghchal_core::coach::{Opening, PlanKind};
use baghchal_core::engine::Level;
use baghchal_core::rules::Board;

use super::languages::messages;
use crate::text::{GAMES, Language, presets};
use crate::theme::art;

/// The ids whose `-detail` is found from them, besides the presets'.
const DETAILED: &str = "face-to-face pass-the-device touch-move friends-help guard set-up paste courses run studies openings \
    file-damaged file-newer file-unreadable work-failed format-knockout format-round-robin format-swiss";

const GOALS: &str =
    "level-goal-capture level-goal-hold-out level-goal-without-loss level-goal-win-within";

/// Every id that `template` can become. `*` stands for each of its placeholders.
fn expand(template: &str) -> Option<Vec<String>> {
    let words = |text: &str| text.split_whitespace().map(str::to_owned).collect();
    let steps = || Lesson::all().iter().flat_map(|lesson| &lesson.steps);
    let fillings: Vec<String> = match template {
        "game-*" | "game-*-detail" | "about-*" => GAMES.map(|kind| kind.to_string()).into(),
        "rules-board-*" => Board::ALL.iter().map(|board| board.name().to_owned()).collect(),
        "*-detail" => {
            presets().map(|(id, _)| id.to_owned()).chain::<Vec<_>>(words(DETAILED)).collect()
        }
        "level-*" | "level-*-name" => {
            (1..=Level::MAX.get()).map(|level| level.to_string()).collect()
        }
        "language-*" => Language::ALL.map(|language| language.tag().to_owned()).into(),
        "*-met" | "*-progress" => words(GOALS),
        "look-*" => GAMES.map(|kind| kind.description().looks[1].prey.to_owned()).into(),
        "plan-*" => PlanKind::ALL.iter().map(|aim| aim.name().to_owned()).collect(),
        "moves-*" => words("first previous next last"),
        "grade-*" => {
            Grade::ALL.map(Grade::name).into_iter().chain(["any"]).map(str::to_owned).collect()
        }
        "puzzle-theme-*" | "puzzle-theme-*-idea" => {
            Theme::ALL.map(|theme| theme.name().to_owned()).into()
        }
        "opening-*" => Opening::all().iter().map(|it| it.name.clone()).collect(),
        "course-*" => Course::all().iter().map(|it| it.topic.clone()).collect(),
        "drill-*" => {
            Course::all().iter().flat_map(|it| &it.drills).map(|it| it.name.clone()).collect()
        }
        "fault-*" => FaultKind::ALL.map(|kind| kind.name().to_owned()).into(),
        "lesson-topic-*" => Lesson::all().iter().map(|lesson| lesson.topic.to_owned()).collect(),
        "lesson-*" | "lesson-*-why" => steps().map(|step| step.name.to_owned()).collect(),
        // Names of pictures and of screens.
        "icon-*" | "*-*" => Vec::new(),
        _ => return None,
    };
    Some(fillings.iter().map(|filling| template.replace('*', filling)).collect())
}

/// The code under `path`, without tests and comments.
fn code(path: &Path) -> String {
    if path.file_stem().is_some_and(|stem| stem == "tests") {
        String::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| code(&entry.unwrap().path())).collect()
    } else {
        let source = fs::read_to_string(path).unwrap();
        let lines = source.lines().take_while(|line| *line != "mod tests {").map(str::trim);
        lines.filter(|line| !line.starts_with("//") && !line.starts_with("#[")).collect()
    }
}

fn code_of(folder: &str) -> String {
    code(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
}

/// The string literals of `code` that have the shape of an id or of a template, with `*` for a placeholder.
fn literals(code: &str) -> BTreeSet<String> {
    let has_shape = |text: &&str| {
        text.starts_with(|c: char| c.is_ascii_lowercase() || c == '{')
            && text
                .chars()
                .all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_{}".contains(c))
    };
    let starred = |text: &str| text.split(['{', '}']).step_by(2).collect::<Vec<_>>().join("*");
    code.split('"').filter(has_shape).map(starred).collect()
}

/// The ids that are written whole in a call of `say!`.
fn said(code: &str) -> impl Iterator<Item = &str> {
    code.split("say!(").skip(1).filter_map(|call| {
        let argument = call.split([',', ')']).nth(1)?.rsplit("=>").next()?;
        argument.trim().strip_prefix('"')?.strip_suffix('"')
    })
}

/// The ids that the app builds at run time.
fn built(literals: &BTreeSet<String>) -> BTreeSet<String> {
    let templates = literals.iter().filter(|text| text.contains('*') && text.contains('-'));
    let ids = templates.flat_map(|it| expand(it).unwrap_or_else(|| panic!("add {it} to `expand`")));
    ids.chain(presets().map(|(id, _)| id.to_owned())).collect()
}

#[test]
fn every_id_that_the_code_writes_or_builds_is_a_message() {
    let (code, known) = (code_of("src"), messages(Language::English));
    let literals = literals(&code);
    let built = built(&literals);
    assert!(built.len() > 150 && said(&code).count() > 100);

    // An id that reaches `say!` through a variable is known by its hyphen.
    let is_picture = |name: &str| {
        [name.to_owned(), format!("icon-{name}")].iter().any(|it| art::picture(it).is_some())
    };
    let is_notation = |text: &str| {
        let mut options =
            GAMES.into_iter().flat_map(|kind| baghchal_core::rules::Rules::new(kind).options());
        options.any(|option| option.name == text || option.values.contains(&text))
    };
    let chosen = literals.iter().filter(|text| {
        text.contains('-')
            && !text.contains('*')
            && !text.ends_with('-')
            && !is_picture(text)
            && !is_notation(text)
    });
    let ids = built.iter().chain(chosen).map(String::as_str).chain(said(&code));
    let missing: BTreeSet<&str> = ids.filter(|id| !known.contains_key(id)).collect();
    assert!(missing.is_empty(), "no such messages: {missing:?}");
}

#[test]
fn every_message_is_used() {
    let (mut used, known) = (literals(&code_of("src")), messages(Language::English));
    used.extend(built(&used));
    let borrowed = known.values().flat_map(|text| text.split('{').skip(1));
    used.extend(borrowed.filter_map(|rest| rest.split_whitespace().next()).map(str::to_owned));
    // The shells ask for their own, through `App::text`.
    let is_shells = |id: &str| id.starts_with("terminal-") || id.starts_with("web-");
    let unused: Vec<_> = known.keys().filter(|id| !used.contains(**id) && !is_shells(id)).collect();
    assert!(unused.is_empty(), "no code asks for {unused:?}");
}
