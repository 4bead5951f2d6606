//! A tournament as a picture.

use crate::api::{ListRow, ListSection};

pub(crate) enum Chart {
    /// The places of each round, and last the champion's. An empty place has no name.
    Bracket(Vec<Vec<Option<Name>>>),
    Table {
        /// Of the numbers.
        headings: Vec<String>,
        rows: Vec<TableRow>,
    },
}

pub(crate) struct TableRow {
    pub rank: String,
    pub name: Name,
    pub numbers: Vec<String>,
}

pub(crate) struct Name {
    /// Empty while it is not known.
    pub text: String,
    /// In words, what the picture shows of them.
    pub detail: String,
    pub fortune: Fortune,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fortune {
    Playing,
    /// They have gone on from here.
    Through,
    Out,
    Champion,
}

impl Chart {
    pub fn names(&self) -> Vec<&Name> {
        match self {
            Self::Bracket(rounds) => rounds.iter().flatten().flatten().collect(),
            Self::Table { rows, .. } => rows.iter().map(|row| &row.name).collect(),
        }
    }

    pub(super) fn section(&self) -> ListSection {
        let known = self.names().into_iter().filter(|name| !name.text.is_empty());
        ListSection::plain(
            known
                .map(|name| ListRow::Fact { title: name.text.clone(), value: name.detail.clone() }),
        )
    }
}
