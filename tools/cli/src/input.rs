//! Files and lines of input, read within a fixed amount of memory.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

use anyhow::Context;
use thiserror::Error;

/// In bytes, with the line's end.
pub const LONGEST_LINE: usize = 1 << 20;

#[derive(Debug, Error)]
#[error("the line is too long: the limit is {LONGEST_LINE} bytes")]
pub struct LineTooLong;

pub struct Lines<R> {
    source: R,
    /// The last line was refused before its end was read.
    within_line: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(source: R) -> Self {
        Self { source, within_line: false }
    }

    /// The next line without the space around it, or `None` at the end of input.
    pub fn read(&mut self) -> io::Result<Option<Result<String, LineTooLong>>> {
        if self.within_line {
            self.source.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        self.source.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)?;
        self.within_line = bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n");
        Ok(match bytes.len() {
            0 => None,
            1..=LONGEST_LINE => {
                Some(Ok(encoding_rs::UTF_8.decode_with_bom_removal(&bytes).0.trim().to_owned()))
            }
            _ => Some(Err(LineTooLong)),
        })
    }
}

/// All of a file, or of standard input for `-`; or else enough to show that it is longer than `limit`.
pub fn first_bytes(file: &Path, limit: usize) -> anyhow::Result<Vec<u8>> {
    let read = || -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> = if file == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(file)?)
        };
        let mut bytes = Vec::new();
        source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().with_context(|| format!("cannot read {}", file.display()))
}
