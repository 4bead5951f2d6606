//! A list of names as people type or paste it.

mod headings;

use unicode_segmentation::UnicodeSegmentation;

use crate::text::{LONGEST_NAME, tidy};
use headings::{take_name_column, take_title, title_of};

const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
const SEPARATORS: &str = ",;|\t，、；،؛।";
const BULLETS: &str = "-–—*•·◦‣▪●○■□☐☑✓✔>+#";
const AFTER_NUMBER: &str = ".)]:-–—．）।\u{fe0f}\u{20e3}";
const QUOTES: [char; 3] = ['"', '“', '”'];
const INVISIBLE: [char; 4] = ['\u{feff}', '\u{200b}', '\u{2060}', '\u{ad}'];
const ANDS: [&str; 6] = [" and ", " & ", " र ", " और ", " และ", " மற்றும் "];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct NameList {
    /// What stood above the names, if anything did.
    pub title: String,
    pub names: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NameListError {
    TooLong,
    LongName(String),
}

impl NameList {
    /// Far more than 64 names take.
    pub const MAX_BYTES: usize = 40_000;

    pub fn parse(text: &str) -> Result<Self, NameListError> {
        if text.len() > Self::MAX_BYTES {
            return Err(NameListError::TooLong);
        }
        let text = text.replace(INVISIBLE, "");
        let mut lines: Vec<&str> =
            text.split(LINE_ENDS).filter(|line| !line.trim().is_empty()).collect();
        lines.retain(|line| !line.starts_with("```"));
        let column = take_name_column(&mut lines);
        if !column.is_empty() {
            return Self::checked(title_of(&lines), column);
        }
        lines.iter_mut().for_each(|line| *line = line.trim());
        let title = take_title(&mut lines);
        // A list with no name at all is of roll numbers.
        let has_names = lines.iter().any(|line| has_name(line));
        let is_name = |text: &str| has_name(text) || !has_names && text.contains(char::is_numeric);
        lines.retain(|line| is_name(line));
        // Each line is then one person, whatever commas or columns it has.
        let is_one_a_line =
            lines.len() > 2 && lines.iter().all(|line| is_marked(line) || line.contains('\t'));
        let mut names = Vec::new();
        for line in lines.into_iter().flat_map(numbered_parts) {
            let cells = cells(line, if is_one_a_line { "\t" } else { SEPARATORS });
            let found = cells.iter().map(|cell| name_in(cell)).filter(|name| is_name(name));
            if is_one_a_line {
                names.push(Vec::from_iter(found).join(" "))
            } else {
                names.extend(found)
            }
        }
        Self::checked(title, names)
    }

    fn checked(title: String, names: Vec<String>) -> Result<Self, NameListError> {
        match names.iter().find(|name| name.chars().count() > LONGEST_NAME) {
            Some(long) => Err(NameListError::LongName(long.clone())),
            None => Ok(Self { title: title.graphemes(true).take(LONGEST_NAME).collect(), names }),
        }
    }
}

/// `name`, with a number if one of `others` has it already, as two children in a class may.
pub(crate) fn distinct<'a>(name: &str, others: impl Iterator<Item = &'a str>) -> String {
    let taken: Vec<String> = others.map(str::to_lowercase).collect();
    let mut names =
        [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name} ({number})")));
    names
        .find(|name| !taken.contains(&name.to_lowercase()))
        .expect("there is always another number")
}

fn has_name(text: &str) -> bool {
    let is_filler = |c: char| c.is_numeric() || c.is_whitespace() || c.is_ascii_punctuation();
    let is_sum = text.starts_with(['=', '+', '@']) && text.contains(char::is_numeric);
    is_sum
        || text.chars().any(|c| {
            !is_filler(c) && ![BULLETS, AFTER_NUMBER, SEPARATORS].iter().any(|it| it.contains(c))
        })
}

/// `text` after its number or bullet, if it has one.
fn unmarked(text: &str) -> Option<&str> {
    let opened = text.trim_start_matches(['(', '[', '#', '（']);
    let rest = opened.trim_start_matches(char::is_numeric);
    let ends_number = |c: char| AFTER_NUMBER.contains(c) || c.is_whitespace();
    let is_circled = opened.starts_with(|c| ('①'..='⓿').contains(&c));
    if rest.len() < opened.len() && (is_circled || rest.starts_with(ends_number)) {
        return Some(rest.trim_start_matches(ends_number));
    }
    // A letter and a stop is more often an initial.
    let lettered =
        opened.graphemes(true).next().and_then(|letter| opened[letter.len()..].strip_prefix(')'));
    let bulleted = text
        .strip_prefix(|c| BULLETS.contains(c))
        .filter(|rest| !rest.starts_with(char::is_numeric));
    lettered.or(bulleted).map(str::trim_start)
}

fn is_marked(line: &str) -> bool {
    unmarked(line).is_some()
}

/// Cuts `1. Sita 2. Ram` before each number.
fn numbered_parts(line: &str) -> Vec<&str> {
    let is_number = |text: &str| {
        let rest = text.trim_start_matches('(').trim_start_matches(char::is_numeric);
        text.trim_start_matches('(').starts_with(char::is_numeric)
            && rest.starts_with(['.', ')'])
            && has_name(rest)
    };
    let cuts = line
        .match_indices(' ')
        .map(|(at, _)| at + 1)
        .filter(|&at| is_number(line) && is_number(&line[at..]));
    let ends: Vec<usize> = [0].into_iter().chain(cuts).chain([line.len()]).collect();
    ends.windows(2).map(|ends| &line[ends[0]..ends[1]]).collect()
}

/// What lies between `separators`, but for those in quotes.
fn split<'a>(line: &'a str, separators: &str) -> Vec<&'a str> {
    let mut is_quoted = false;
    let is_separator = |c: char| {
        is_quoted ^= QUOTES.contains(&c);
        !is_quoted && separators.contains(c)
    };
    line.split(is_separator).collect()
}

/// The same for a list, whose last two may have an "and" between them.
fn cells<'a>(line: &'a str, separators: &str) -> Vec<&'a str> {
    let mut cells = split(line, separators);
    if let [_, .., last] = &mut cells[..] {
        *last = last.trim_end_matches('.');
        let parts = ANDS.into_iter().find_map(|and| last.split_once(and));
        if let Some((before, after)) = parts {
            *last = before;
            cells.push(after);
        }
    }
    cells
}

fn name_in(cell: &str) -> String {
    let name = tidy(cell);
    let name = unmarked(&name)
        .unwrap_or(&name)
        .trim_end_matches(|c: char| SEPARATORS.contains(c) || c == ' ');
    let quoted = name.strip_prefix(QUOTES).and_then(|name| name.strip_suffix(QUOTES));
    quoted.unwrap_or(name).trim().to_owned()
}
