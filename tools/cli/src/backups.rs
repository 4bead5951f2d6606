//! The commands that write and read a backup.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Error, Result, ensure};
use baghchal_app::backups::{self, MAX_BYTES};
use tempfile::NamedTempFile;

use crate::input::first_bytes;

pub fn export(data_dir: &Path, file: &Path) -> Result<()> {
    // A mistyped folder must not put an empty backup in the place of a full one.
    ensure!(
        data_dir.is_dir(),
        "there is nothing to back up: {} is not a folder",
        data_dir.display()
    );
    let backup = backups::export(data_dir).map_err(Error::msg)?;
    if file == Path::new("-") {
        io::stdout().write_all(backup.text.as_bytes())?;
    } else {
        ensure!(
            may_replace(file)?,
            "{} is there already, and is not a backup: choose another name",
            file.display()
        );
        replace(file, &backup.text).with_context(|| format!("cannot write {}", file.display()))?;
        let games = if backup.games == 1 { "game" } else { "games" };
        writeln!(io::stdout(), "Saved a backup with {} {games}.", backup.games)?;
    }
    ensure!(
        backup.omissions.is_empty(),
        "the backup was made without some files. {}.",
        backup.omissions.join(". ")
    );
    Ok(())
}

pub fn import(data_dir: &Path, file: &Path) -> Result<()> {
    let lines = backups::import(data_dir, &read(file)?).map_err(Error::msg)?;
    Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?)
}

fn read(file: &Path) -> Result<String> {
    let bytes = first_bytes(file, MAX_BYTES)?;
    // Decoding could bring a file that was cut off here back under the limit.
    let text = if bytes.len() > MAX_BYTES {
        String::from_utf8_lossy(&bytes)
    } else {
        encoding_rs::UTF_8.decode(&bytes).0
    };
    Ok(text.into_owned())
}

fn may_replace(file: &Path) -> Result<bool> {
    Ok(!file.exists()
        || file.is_file() && read(file).map(|text| text.is_empty() || backups::is_backup(&text))?)
}

/// Whole or not at all.
fn replace(file: &Path, text: &str) -> io::Result<()> {
    let mut draft = NamedTempFile::new_in(std::path::absolute(file)?.with_file_name(""))?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    Ok(draft.persist(file).map(drop)?)
}
