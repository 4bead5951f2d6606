//! The two shells over the app: one for a whole screen, and one for lines of text.

mod board_text;
mod diagram;
mod driver;
mod files;
mod plain;
mod printable;
mod screen;

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, Result};
use baghchal_app::Event;

use driver::Driver;

#[derive(clap::Args)]
pub struct Options {
    /// Keep saved games and settings here, instead of in your data folder
    #[arg(long, value_name = "DIR", env = "BAGHCHAL_DATA_DIR", global = true)]
    data_dir: Option<PathBuf>,
    /// Read a line at a time and print plain text, as suits a screen reader
    #[arg(long)]
    plain: bool,
}

impl Options {
    pub fn data_dir(&self) -> Result<PathBuf> {
        (self.data_dir.clone().or_else(|| Some(dirs::data_dir()?.join("baghchal"))))
            .context("there is no data folder for saved games: name one with --data-dir")
    }
}

pub fn run(options: Options) -> Result<()> {
    let mut driver =
        Driver::open(&options.data_dir()?, fastrand::u64(..), sys_locale::get_locales().collect());
    if io::stdin().is_terminal() {
        driver.send(Event::Launched);
    }
    let has_screen = io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && env::var_os("TERM").is_none_or(|name| name != "dumb");
    Ok(if has_screen && !options.plain { screen::run(driver) } else { plain::run(driver) }?)
}

/// Whether pasted text is for the app to open, and is no move or choice.
fn has_link(text: &str) -> bool {
    text.contains("://")
}
