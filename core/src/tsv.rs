//! Tab-separated data: a record a line, with no quoting. A line that starts with `#` is a comment.

use csv::{Error, ReaderBuilder, Trim};
use serde::de::DeserializeOwned;

/// The records of `text`. An error names its line and field.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<Vec<T>, Error> {
    let mut format = ReaderBuilder::new();
    format.delimiter(b'\t').comment(Some(b'#')).trim(Trim::All);
    format.has_headers(false).quoting(false).flexible(true);
    let records = format.from_reader(text.as_bytes()).into_records();
    (records.filter(|record| !record.as_ref().is_ok_and(|it| it.as_slice().is_empty())))
        .map(|record| record?.deserialize(None))
        .collect()
}

/// The same for a file that is compiled in, which the tests have read.
pub fn shipped<T: DeserializeOwned>(text: &str) -> Vec<T> {
    read(text).unwrap_or_else(|error| panic!("a shipped file is malformed: {error}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_as_an_editor_saves_it_reads_as_a_clean_one_and_an_error_names_its_line() {
        let saved = "\u{feff}a\t1\r\n# note\r\n\r\n \t\r\n \"b \t 2\t\r\n";
        assert_eq!(read::<(String, u8)>(saved).unwrap(), [("a".into(), 1), ("\"b".into(), 2)]);
        let error = read::<(String, u8)>("a\t1\nb\tx").unwrap_err().to_string();
        assert!(error.contains("line: 2"), "{error}");
    }
}
