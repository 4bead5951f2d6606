//! Where the app's files go, in a terminal that has no sheet to ask with.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{self, PathBuf};

use baghchal_app::Event;

use super::driver::Driver;

/// Saves into the current folder. Gives a title and the file's path, or else tells the app that it failed.
pub fn save_file(name: &str, text: &str, driver: &mut Driver) -> Option<(String, String)> {
    let path = write_new(name, text).inspect_err(|_| driver.send(Event::FileFailed)).ok()?;
    Some((driver.text("terminal-saved"), path.display().to_string()))
}

/// Under `name`, or with a number before it if that is taken.
fn write_new(name: &str, text: &str) -> io::Result<PathBuf> {
    let names =
        [name.to_owned()].into_iter().chain((2..1000).map(|number| format!("{number}-{name}")));
    for name in names {
        match File::create_new(&name) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            file => return file?.write_all(text.as_bytes()).and_then(|()| path::absolute(name)),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}
