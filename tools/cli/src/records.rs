//! The commands that read a game record.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use baghchal_core::notation::{Record, RecordError};

pub fn replay(file: &Path) -> Result<()> {
    let by_the_rules = Record::new(read(file)?.game);
    let game = &by_the_rules.game;
    let position = game.position().to_text(game.rules());
    Ok(writeln!(io::stdout(), "{position}\n{}", by_the_rules.result_text())?)
}

fn read(file: &Path) -> Result<Record> {
    let bytes = first_bytes(file).with_context(|| format!("cannot read {}", file.display()))?;
    ensure!(bytes.len() <= Record::MOST_BYTES, RecordError::TooLong);
    Ok(encoding_rs::UTF_8.decode(&bytes).0.parse()?)
}

/// Enough of the file to hold any record, or to show that it is too long.
fn first_bytes(file: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if file == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut bytes = Vec::new();
    source.take(Record::MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
