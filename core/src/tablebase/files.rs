//! Where the large tables come from.
//!
//! They are compiled in, with two exceptions. An APK holds the library once for each kind of processor, and
//! would hold three copies, so there they are read from the APK. A web page fetches them.

use std::io::{self, Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::sync::OnceLock;

use crate::rules::Rules;

/// Every file of `core/data/*/tables`.
static TABLES: [Table; 5] = [
    Table::new("sliding.bin"),
    Table::new("cages.bin"),
    Table::new("strategy.bin"),
    Table::new("bagh-chal-opening.bin"),
    Table::new("aadu-puli-attam-opening.bin"),
];

/// See [`super::sliding`].
pub static SLIDING: &Table = &TABLES[0];
/// See [`super::cages`].
pub static CAGES: &Table = &TABLES[1];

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
            // Released shells know this one by its short name.
            Self::Strategy if *rules == super::TRADITIONAL => "strategy.bin".into(),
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

/// Says that the table `name`, one of [`table_names`], lies at `offset` in the file at `path`. Other
/// names are ignored.
///
/// On Android the tables are not compiled in. There, call this for each before the computer first
/// thinks, or it plays by search alone.
pub fn locate_table(name: &str, path: PathBuf, offset: u64, len: u64) {
    if let Some(table) = named(name) {
        table.place.get_or_init(|| Place { path, offset, len });
    }
}

/// Names the function that gives a file's contents where it is neither compiled in nor located.
pub fn set_source(source: fn(&str) -> Vec<u8>) {
    SOURCE.get_or_init(|| source);
}

fn named(name: &str) -> Option<&'static Table> {
    TABLES.iter().find(|table| table.name == name)
}

fn compiled_in() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    #[cfg(not(any(target_os = "android", target_family = "wasm")))]
    let files = [baghchal_endgames::FILES, baghchal_openings::FILES];
    #[cfg(any(target_os = "android", target_family = "wasm"))]
    let files: [&[(&str, &[u8])]; 0] = [];
    files.into_iter().flatten().copied()
}

impl Table {
    /// The file of this name.
    pub const fn new(name: &'static str) -> Self {
        Self { name, place: OnceLock::new(), read: OnceLock::new() }
    }

    /// Its contents. One that cannot be read is empty, which its reader takes for damage.
    pub fn bytes(&self) -> &[u8] {
        if let Some((_, bytes)) = compiled_in().find(|&(name, _)| name == self.name) {
            return bytes;
        }
        let report = |error: &io::Error| log::error!("cannot read {}: {error}", self.name);
        self.read.get_or_init(|| self.load().inspect_err(report).unwrap_or_default())
    }

    fn load(&self) -> io::Result<Vec<u8>> {
        let Some(Place { path, offset, len }) = self.place.get() else {
            return Ok(SOURCE.get().ok_or(io::ErrorKind::NotFound)?(self.name));
        };
        let (mut file, mut bytes) = (std::fs::File::open(path)?, Vec::new());
        file.seek(SeekFrom::Start(*offset))?;
        file.take(*len).read_to_end(&mut bytes).map(|_| bytes)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_table_that_is_not_compiled_in_is_read_from_its_place() {
        let package = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&package, "before|table|after").unwrap();
        let place = Place { path: package.path().into(), offset: 7, len: 5 };
        assert_eq!(Table { place: place.into(), ..Table::new("") }.bytes(), b"table");
        assert_eq!(Table::new("").bytes(), b"");
    }

    #[test]
    fn every_file_is_listed_and_compiled_in_and_each_crate_of_them_fits_in_10_mb() {
        let mut names = BTreeSet::new();
        for folder in ["endgames", "openings"] {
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
