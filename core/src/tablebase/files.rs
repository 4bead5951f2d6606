//! Where the large tables come from.
//!
//! They are compiled in, with two exceptions. An APK holds the library once for each kind of processor, and
//! would hold three copies, so there they are read from the APK. A web page fetches them.

use std::io::{self, Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::sync::OnceLock;

use super::error::{Fault, fail};
use crate::rules::{GameKind, Rules};

/// Every file of `core/data/*/tables`.
static TABLES: [Table; 11] = [
    Table::new("sliding.bin"),
    Table::new("goat-wins.bin"),
    Table::new("bagh-chal-strategy.bin"),
    Table::new("bagh-chal-opening.bin"),
    Table::new("aadu-puli-attam-opening.bin"),
    Table::new("aadu-puli-attam-layers-1.bin"),
    Table::new("aadu-puli-attam-layers-2.bin"),
    Table::new("aadu-puli-attam-layers-3.bin"),
    Table::new("bagh-chal.weights"),
    Table::new("len-choa.weights"),
    Table::new("aadu-puli-attam.weights"),
];

/// See [`super::sliding`].
pub static SLIDING: &Table = &TABLES[0];
/// See [`super::goat_wins`].
pub static GOAT_WINS: &Table = &TABLES[1];
/// See [`super::layers`].
pub static LAYERS: [&Table; 3] = [&TABLES[5], &TABLES[6], &TABLES[7]];

static SOURCE: OnceLock<fn(&str) -> Vec<u8>> = OnceLock::new();

/// What a game may have a file of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    /// See [`super::opening`].
    Opening,
    /// See [`super::strategy`].
    Strategy,
}

impl Contents {
    /// The name of its file for the game of `rules`.
    pub fn file_name(self, rules: &Rules) -> String {
        let game = rules.kind().name();
        match self {
            Self::Opening => format!("{game}-opening.bin"),
            Self::Strategy => format!("{game}-strategy.bin"),
        }
    }

    /// Its table, if the game has one. It holds only with every option at its default.
    pub fn table(self, rules: &Rules) -> Option<&'static Table> {
        (*rules == Rules::new(rules.kind())).then(|| named(&self.file_name(rules)))?
    }
}

/// A large file, read when first needed.
pub struct Table {
    name: &'static str,
    place: OnceLock<Place>,
    read: OnceLock<Vec<u8>>,
}

struct Place {
    path: PathBuf,
    offset: u64,
    len: u64,
}

/// The names of the tables: the files of `data/*/tables`.
pub fn table_names() -> impl Iterator<Item = &'static str> {
    TABLES.iter().map(|table| table.name)
}

/// Those of them that a game needs.
pub fn tables_of(kind: GameKind) -> impl Iterator<Item = &'static str> {
    let owner = |name: &str| {
        let named = GameKind::ALL.iter().find(|game| name.starts_with(game.name()));
        named.copied().unwrap_or(super::TRADITIONAL.kind())
    };
    table_names().filter(move |name| owner(name) == kind)
}

/// Says that the table `name`, one of [`table_names`], lies at `offset` in the file at `path`. Other
/// names are ignored.
///
/// On Android the tables are not compiled in. There, call this for each before the computer first
/// thinks. Thinking that needs a table which was not located stops with a
/// [`TableError`](super::TableError).
pub fn locate_table(name: &str, path: PathBuf, offset: u64, len: u64) {
    if let Some(table) = named(name) {
        table.place.get_or_init(|| Place { path, offset, len });
    }
}

/// Names the function that gives a file's contents where it is neither compiled in nor located.
pub fn set_source(source: fn(&str) -> Vec<u8>) {
    SOURCE.get_or_init(|| source);
}

pub(super) fn named(name: &str) -> Option<&'static Table> {
    TABLES.iter().find(|table| table.name == name)
}

fn compiled_in() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    #[cfg(not(any(target_os = "android", target_family = "wasm")))]
    let files = [
        baghchal_endgames::FILES,
        baghchal_openings::FILES,
        baghchal_layers_1::FILES,
        baghchal_layers_2::FILES,
        baghchal_layers_3::FILES,
    ];
    #[cfg(any(target_os = "android", target_family = "wasm"))]
    let files: [&[(&str, &[u8])]; 0] = [];
    files.into_iter().flatten().copied()
}

impl Table {
    /// The file of this name.
    pub const fn new(name: &'static str) -> Self {
        Self { name, place: OnceLock::new(), read: OnceLock::new() }
    }

    /// The name of its file.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its contents. If they cannot be read, the thinking stops with a [`TableError`](super::TableError),
    /// and the next call tries again.
    pub fn bytes(&self) -> &[u8] {
        if let Some((_, bytes)) = compiled_in().find(|&(name, _)| name == self.name) {
            return bytes;
        }
        self.read.get_or_init(|| self.load().unwrap_or_else(|fault| fail(self.name, fault)))
    }

    fn load(&self) -> Result<Vec<u8>, Fault> {
        let Some(place) = self.place.get() else {
            return Ok(SOURCE.get().ok_or(Fault::NotLocated)?(self.name));
        };
        place.read().map_err(|error| Fault::Unreadable(place.path.clone(), error.kind()))
    }
}

impl Place {
    fn read(&self) -> io::Result<Vec<u8>> {
        let (mut file, mut bytes) = (std::fs::File::open(&self.path)?, Vec::new());
        file.seek(SeekFrom::Start(self.offset))?;
        file.take(self.len).read_to_end(&mut bytes).map(|_| bytes)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::tablebase::catch_table_error;

    #[test]
    fn a_table_that_is_not_compiled_in_is_read_from_its_place() {
        let package = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&package, "before|table|after").unwrap();
        let place = Place { path: package.path().into(), offset: 7, len: 5 };
        assert_eq!(Table { place: place.into(), ..Table::new("") }.bytes(), b"table");
    }

    #[test]
    fn a_table_that_cannot_be_read_is_an_error_until_it_can() {
        let (folder, table) = (tempfile::tempdir().unwrap(), Table::new("new.bin"));
        let read = || catch_table_error(|| table.bytes()).map_err(|error| error.to_string());
        assert!(read().unwrap_err().starts_with("the table new.bin is missing: call locateTable"));
        let path = folder.path().join("app.apk");
        table.place.get_or_init(|| Place { path: path.clone(), offset: 0, len: 5 });
        let not_found = io::ErrorKind::NotFound;
        let unread =
            format!("the table new.bin cannot be read from {}: {not_found}", path.display());
        assert_eq!(read(), Err(unread));
        std::fs::write(&path, "table").unwrap();
        assert_eq!(read(), Ok(&b"table"[..]));
    }

    #[test]
    fn every_file_is_listed_and_compiled_in_and_each_crate_of_them_fits_in_10_mb() {
        let mut names = BTreeSet::new();
        for folder in ["endgames", "openings", "layers-1", "layers-2", "layers-3"] {
            let folder = format!("{}/data/{folder}/tables", env!("CARGO_MANIFEST_DIR"));
            let files: Vec<_> = std::fs::read_dir(&folder).unwrap().map(Result::unwrap).collect();
            let size: u64 = files.iter().map(|file| file.metadata().unwrap().len()).sum();
            assert!(size < 9_900_000, "{folder} holds {size} bytes");
            names.extend(files.iter().map(|file| file.file_name().into_string().unwrap()));
        }
        assert_eq!(names, table_names().map(String::from).collect());
        assert_eq!(names, compiled_in().map(|(name, _)| name.to_owned()).collect());
    }
}
