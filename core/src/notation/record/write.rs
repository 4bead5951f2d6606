use std::fmt;

use super::variation::Variation;
use super::{Record, tag, written_number};
use crate::rules::{Game, Move, Side};

const LINE_WIDTH: usize = 79;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, start) = (self.game.rules(), self.game.positions()[0]);
        tag::write(f, "Rules", &rules.to_string())?;
        if start != rules.start() {
            tag::write(f, "Position", &start.to_text(rules))?;
        }
        for (label, name) in
            [("Study", &self.title), ("Prey", &self.prey), ("Tigers", &self.tigers)]
        {
            if !name.is_empty() {
                tag::write(f, label, name)?;
            }
        }
        tag::write(f, "Result", self.result_text())?;
        self.note_tags().try_for_each(|note| tag::write(f, "StudyNote", &note))?;
        writeln!(f)?;
        let mut writer = Writer { game: self.start(), words: Vec::new() };
        writer.line(self.game.moves(), &self.variations);
        writer.words.push(self.result_text().to_owned());
        wrap(f, &writer.words)
    }
}

/// Plays what it writes, so that a variation which a change to the game has made illegal is left out.
struct Writer {
    game: Game,
    words: Vec<String>,
}

impl Writer {
    fn line(&mut self, moves: &[Move], mut variations: &[Variation]) {
        let mut needs_number = true;
        for &mv in moves {
            let (ply, word) = (self.game.moves().len(), self.word(mv, needs_number));
            if self.game.check(mv).is_err() {
                return;
            }
            self.words.push(word);
            let here = variations.partition_point(|variation| variation.fork <= ply);
            for variation in &variations[..here] {
                self.bracket(&variation.moves, &variation.variations);
            }
            (variations, needs_number) = (&variations[here..], here > 0);
            self.game.play(mv).expect("the move was checked");
        }
        // A variation that goes on where the game stopped starts with the game's last move.
        let end = self.game.moves().len();
        if !variations.is_empty()
            && let Some(last) = self.game.undo()
        {
            for variation in variations.iter().filter(|variation| variation.fork == end) {
                self.bracket(&[&[last], &variation.moves[..]].concat(), &variation.variations);
            }
        }
    }

    fn bracket(&mut self, moves: &[Move], variations: &[Variation]) {
        let (fork, first) = (self.game.moves().len(), self.words.len());
        self.line(moves, variations);
        while self.game.moves().len() > fork {
            self.game.undo();
        }
        if let Some(last) = self.words[first..].last_mut() {
            last.push(')');
            self.words[first].insert(0, '(');
        }
    }

    fn word(&self, mv: Move, needs_number: bool) -> String {
        let number = written_number(&self.game, self.game.moves().len());
        match self.game.position().turn() {
            Side::Prey => format!("{number}. {mv}"),
            Side::Tigers if needs_number => format!("{number}... {mv}"),
            Side::Tigers => mv.to_string(),
        }
    }
}

fn wrap(f: &mut fmt::Formatter<'_>, words: &[String]) -> fmt::Result {
    let mut column = 0;
    for word in words {
        if column > 0 {
            let fits = column + 1 + word.len() <= LINE_WIDTH;
            f.write_str(if fits { " " } else { "\n" })?;
            column = if fits { column + 1 } else { 0 };
        }
        f.write_str(word)?;
        column += word.len();
    }
    writeln!(f)
}
