//! What a player has written about the positions of a record.

use std::collections::HashMap;

use super::Record;
use crate::rules::Move;

/// Between a note's line and its text.
const MARK: &str = ": ";

impl Record {
    /// The note on the position after `line`; empty if there is none.
    pub fn note(&self, line: &[Move]) -> &str {
        self.notes.iter().find(|(noted, _)| noted == line).map_or("", |(_, text)| text)
    }

    /// Sets the note on the position after `line`, if the record has that line. An empty one is no note.
    ///
    /// ```
    /// # use baghchal_core::notation::Record;
    /// let (mut record, line): (Record, _) = ("1. c3 a1b1".parse()?, ["c3".parse()?]);
    /// record.set_note(&line, "Too open?");
    /// assert!(record.to_string().contains("[StudyNote \"c3: Too open?\"]"));
    /// assert_eq!(record.to_string().parse::<Record>()?.note(&line), "Too open?");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_note(&mut self, line: &[Move], text: &str) {
        self.notes.retain(|(noted, _)| noted != line);
        if !text.is_empty() && self.has_line(line) {
            self.notes.push((line.to_vec(), text.to_owned()));
        }
    }

    /// Whether `line` is the start of the main line or of a variation.
    pub fn has_line(&self, line: &[Move]) -> bool {
        line.split_last().is_none_or(|(last, before)| self.continuations(before).contains(last))
    }

    /// Whether it has a title or a note.
    pub fn is_study(&self) -> bool {
        !self.title.is_empty() || !self.notes.is_empty()
    }

    pub(super) fn note_tags(&self) -> impl Iterator<Item = String> {
        self.notes.iter().map(|(line, text)| {
            let moves = Vec::from_iter(line.iter().map(Move::to_string));
            format!("{}{MARK}{text}", moves.join(" "))
        })
    }

    /// So that no words are lost, a note whose line the record lacks goes whole to the start.
    pub(super) fn read_note_tags(&mut self, tags: impl Iterator<Item = String>) {
        let mut places: HashMap<Vec<Move>, usize> = HashMap::new();
        for tag in tags.filter(|tag| !tag.is_empty()) {
            let placed = tag.split_once(MARK).and_then(|(moves, text)| {
                let line: Option<Vec<Move>> =
                    moves.split_whitespace().map(|it| it.parse().ok()).collect();
                Some((line.filter(|line| self.has_line(line))?, text))
            });
            let (line, text) = placed.unwrap_or((Vec::new(), &tag));
            let place = *places.entry(line.clone()).or_insert(self.notes.len());
            match self.notes.get_mut(place) {
                Some((_, earlier)) => earlier.extend(["\n", text]),
                None => self.notes.push((line, text.to_owned())),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(text: &str) -> Vec<Move> {
        text.split_whitespace().map(|mv| mv.parse().unwrap()).collect()
    }

    #[test]
    fn a_study_comes_back_whole_whatever_its_words_and_also_when_a_chat_wraps_it() {
        let mut study: Record = "1. c3 a1b1 (1... a1a2 2. d1) 2. e2".parse().unwrap();
        let link = study.to_link();
        study.title = "१. “Len Choa”] ಆಟ".into();
        study.set_note(&[], "  1. c1 }{ (a1b2)\n[Rules \"len-choa\"]\\ ");
        study.set_note(&line("c3 a1a2"), &format!("c3: ๒ see {link}"));
        study.set_note(&line("c3 a1b1 e2"), "Slow, and then some more words");
        study.set_note(&line("b1"), "No such line");
        assert_eq!(study.note(&line("b1")), "");
        let text = study.to_shared_text();
        for text in [text.clone(), format!("Look!\r\n{}", text.replace("and then", "and\r\nthen"))]
        {
            assert_eq!(text.parse(), Ok(study.clone()), "{text}");
        }
        study.remove_line(&line("c3 a1a2"));
        assert_eq!(study.note(&line("c3 a1a2")), "");
    }

    #[test]
    fn a_note_that_names_no_line_of_the_record_is_kept_at_the_start() {
        let text = "[StudyNote \"b1: gone\"]\n[studynote \"Plain words\"]\n1. c3";
        assert_eq!(text.parse::<Record>().unwrap().note(&[]), "b1: gone\nPlain words");
    }
}
