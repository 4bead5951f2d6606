//! Where the large tables come from.
//!
//! They are compiled in, except on Android: an APK holds the library once for each kind of processor, and
//! would hold three copies. There they are read from the APK when first needed.

use std::io::{self, Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::sync::OnceLock;

/// A file of `core/data/solved/tables`.
pub struct Table {
    name: &'static str,
    compiled_in: Option<&'static [u8]>,
    place: OnceLock<Place>,
    read: OnceLock<Vec<u8>>,
}

macro_rules! table {
    ($name:literal) => {
        Table {
            name: $name,
            #[cfg(not(target_os = "android"))]
            compiled_in: Some(include_bytes!(concat!("../../../data/solved/tables/", $name))),
            #[cfg(target_os = "android")]
            compiled_in: None,
            place: OnceLock::new(),
            read: OnceLock::new(),
        }
    };
}

/// See [`super::sliding`].
pub static SLIDING: Table = table!("sliding.bin");
/// See [`super::strategy`].
pub static STRATEGY: Table = table!("strategy.bin");
/// See [`super::cages`].
pub static CAGES: Table = table!("cages.bin");

struct Place {
    path: PathBuf,
    offset: u64,
    len: u64,
}

/// Says that the table `name`, a file of `data/solved/tables`, lies at `offset` in the file at `path`.
/// Other names are ignored.
///
/// Only on Android are the tables not compiled in. There, call this for each before the computer first
/// thinks, or it plays by search alone.
pub fn locate_table(name: &str, path: PathBuf, offset: u64, len: u64) {
    if let Some(table) = [&SLIDING, &STRATEGY, &CAGES].into_iter().find(|table| table.name == name)
    {
        table.place.get_or_init(|| Place { path, offset, len });
    }
}

impl Table {
    /// Its contents. One that cannot be read is empty, which its reader takes for damage.
    pub fn bytes(&self) -> &[u8] {
        let report = |error: &io::Error| log::error!("cannot read {}: {error}", self.name);
        let read = || self.load().inspect_err(report).unwrap_or_default();
        self.compiled_in.unwrap_or_else(|| self.read.get_or_init(read))
    }

    fn load(&self) -> io::Result<Vec<u8>> {
        let Place { path, offset, len } = self.place.get().ok_or(io::ErrorKind::NotFound)?;
        let (mut file, mut bytes) = (std::fs::File::open(path)?, Vec::new());
        file.seek(SeekFrom::Start(*offset))?;
        file.take(*len).read_to_end(&mut bytes).map(|_| bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_that_is_not_compiled_in_is_read_from_its_place() {
        let package = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&package, "before|table|after").unwrap();
        let table = |place| Table { name: "", compiled_in: None, place, read: OnceLock::new() };
        let place = Place { path: package.path().into(), offset: 7, len: 5 };
        assert_eq!(table(place.into()).bytes(), b"table");
        assert_eq!(table(OnceLock::new()).bytes(), b"");
    }
}
