//! What stands above the names: a title, or the heading of a table.

use unicode_segmentation::UnicodeSegmentation;

use super::{SEPARATORS, has_name, is_marked, name_in, split};
use crate::text::tidy;

/// What a title or a column's heading has, in the app's languages, and a name has not.
const TITLE_WORDS: &str = "name names player players participants entrants entries list class grade club team school \
    tournament cup championship competition नाम खेलाडी खेलाडीहरू खिलाड़ी सूची कक्षा प्रतियोगिता பெயர் பெயர்கள் வீரர்கள் \
    பட்டியல் வகுப்பு போட்டி";
const NAME_WORDS: [&str; 6] = ["name", "names", "नाम", "பெயர்", "பெயர்கள்", "ชื่อ"];
const TABLE_SEPARATORS: [char; 4] = ['\t', '|', ';', ','];
const MOST_TITLES: usize = 3;
/// Thai has no spaces to find a word by.
const THAI_TITLE_WORDS: [&str; 4] = ["ชื่อ", "ผู้เล่น", "แข่งขัน", "ชั้น"];

fn title_words(line: &str) -> Vec<String> {
    let line = line.to_lowercase();
    let words =
        line.unicode_words().filter(|word| TITLE_WORDS.split_whitespace().any(|it| it == *word));
    words
        .chain(THAI_TITLE_WORDS.into_iter().filter(|word| line.contains(word)))
        .map(str::to_owned)
        .collect()
}

/// Takes whatever stands above the first name off `lines`, and gives its first line. In doubt a line is a name,
/// since one too many is easier to see than one that is missing.
pub(super) fn take_title(lines: &mut Vec<&str>) -> String {
    let mut titles = Vec::new();
    while let Some((&first, rest)) = lines.split_first().filter(|_| titles.len() < MOST_TITLES) {
        let is_own = |word: &String| {
            rest.iter().filter(|line| title_words(line).contains(word)).count() <= rest.len() / 4
        };
        let is_title = first.ends_with([':', '：'])
            || first.starts_with("# ") && !rest.iter().all(|line| line.starts_with('#'))
            || rest.first().is_some_and(|next| {
                next.len() > 2 && next.trim_matches(['-', '=', '_']).is_empty()
            })
            || !is_marked(first) && is_numbered_list(rest);
        match first
            .split_once([':', '：'])
            .filter(|(before, after)| has_name(before) && has_name(after))
        {
            Some((before, after))
                if after.contains(|c| SEPARATORS.contains(c)) || is_marked(after.trim()) =>
            {
                titles.push(before);
                lines[0] = after.trim();
                break;
            }
            _ if is_title
                || !is_marked(first)
                    && !rest.is_empty()
                    && title_words(first).iter().any(is_own) =>
            {
                titles.push(lines.remove(0))
            }
            _ => break,
        }
    }
    title_of(&titles)
}

/// The first of `lines` that names the tournament, as a column's heading does not.
pub(super) fn title_of(lines: &[&str]) -> String {
    let is_heading = |line: &str| {
        line.contains(|c| TABLE_SEPARATORS.contains(&c))
            || line.unicode_words().count() == title_words(line).len()
    };
    let title = lines.iter().find(|line| !is_heading(line)).unwrap_or(&"");
    tidy(title.trim_matches(['#', '*', ':', '：']))
}

/// Of a table whose heading says which columns have the names, takes all but its title off `lines`, and gives those.
pub(super) fn take_name_column(lines: &mut Vec<&str>) -> Vec<String> {
    let row = |line: &str, separator: char| {
        Vec::from_iter(split(line, &separator.to_string()).into_iter().map(name_in))
    };
    let is_heading = |cell: &str| {
        !cell.contains([':', '：'])
            && title_words(cell).iter().any(|it| NAME_WORDS.contains(&&**it))
    };
    let heading = |(at, line): (usize, &&str)| {
        let separator = TABLE_SEPARATORS.into_iter().find(|&it| {
            line.contains(it) && lines.get(at + 1).is_some_and(|next| next.contains(it))
        })?;
        let cells = row(line, separator);
        // A first and a last name lie side by side, and a parent's name is not wanted.
        let first = cells.iter().position(|cell| is_heading(cell))?;
        let has_surname = cells.get(first + 1).is_some_and(|next| {
            ["last", "surname"].iter().any(|it| next.to_lowercase().starts_with(it))
        });
        Some((at, separator, first..=first + usize::from(has_surname)))
    };
    let Some((at, separator, columns)) =
        lines.iter().enumerate().take(MOST_TITLES + 1).find_map(heading)
    else {
        return Vec::new();
    };
    let name = |line: &str| {
        let cells = row(line, separator);
        tidy(
            &Vec::from_iter(columns.clone().filter_map(|column| cells.get(column).cloned()))
                .join(" "),
        )
    };
    let is_name = |name: &String| has_name(name) && !name.eq_ignore_ascii_case("total");
    lines.drain(at..).skip(1).map(name).filter(is_name).collect()
}

/// Whether every line has a number or a bullet, but perhaps for a heading.
fn is_numbered_list(lines: &[&str]) -> bool {
    let below = lines
        .split_first()
        .filter(|(first, _)| !is_marked(first) && !title_words(first).is_empty());
    let items = below.map_or(lines, |(_, rest)| rest);
    items.len() > 2 && items.iter().all(|line| is_marked(line))
}
