//! A tournament's table for a spreadsheet.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::{Format, Outcome, Place, Round, Standing, Tournament, bye_in, pair_in};
use crate::text::{Words, tidy};

/// A column of numbers: the id of its heading, and how to read it.
type Column = (&'static str, fn(&Standing) -> usize);

/// A spreadsheet takes `=1+1` for a formula and `007` for a number, even in quotes, unless an apostrophe comes first.
fn as_text(name: &str) -> String {
    let name = tidy(name);
    if name.starts_with(char::is_alphabetic) { name } else { format!("'{name}") }
}

impl Tournament {
    pub fn columns(&self) -> Vec<Column> {
        let mut columns: Vec<Column> =
            vec![("table-won", |it| it.won), ("table-lost", |it| it.lost)];
        if self.format() == Format::Swiss {
            columns.push(("table-opposition", |it| it.opposition));
        }
        columns.push(("table-captures", |it| it.captures));
        columns
    }

    /// A row for each entrant, with their opponent and their result in each round.
    pub fn to_csv(&self, words: &Words) -> String {
        let (rounds, columns) = (self.rounds(), self.columns());
        let ids = ["table-rank", "table-name"].into_iter().chain(columns.iter().map(|(id, _)| *id));
        let mut rows = vec![Vec::from_iter(ids.map(|id| say!(words, id)))];
        for number in 1..=rounds.len() {
            rows[0].extend([
                say!(words, "round-number", number = number),
                say!(words, "paste-result"),
            ]);
        }
        for standing in self.standings() {
            let mut row =
                vec![standing.rank.to_string(), as_text(&self.entrants[standing.entrant].name)];
            row.extend(columns.iter().map(|(_, number)| number(&standing).to_string()));
            row.extend(rounds.iter().flat_map(|round| self.cells(standing.entrant, round, words)));
            rows.push(row);
        }
        // Without the byte-order mark, Excel misreads every script but the Latin.
        let mut writer =
            (WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).terminator(Terminator::CRLF))
                .from_writer(Vec::from("\u{feff}"));
        rows.iter()
            .try_for_each(|row| writer.write_record(row))
            .expect("the rows are equally long");
        String::from_utf8_lossy(&writer.into_inner().expect("memory takes any write")).into_owned()
    }

    fn cells(&self, entrant: usize, round: &Round, words: &Words) -> [String; 2] {
        let Some(&places) = round.iter().find(|places| places.contains(&Place::Entrant(entrant)))
        else {
            return Default::default();
        };
        let Some(pair @ [one, other]) = pair_in(places) else {
            return [
                String::new(),
                bye_in(places).map(|_| say!(words, "pairing-bye")).unwrap_or_default(),
            ];
        };
        let result = match self.outcome(pair) {
            _ if pair.iter().any(|&it| self.is_annulled(it)) => say!(words, "pairing-annulled"),
            Outcome::Open => String::new(),
            Outcome::Won(winner, _) if winner == entrant => say!(words, "table-won"),
            Outcome::Won(..) | Outcome::Void => say!(words, "table-lost"),
        };
        [as_text(&self.entrants[one + other - entrant].name), result]
    }
}
