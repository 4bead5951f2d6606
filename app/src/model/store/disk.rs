//! The few file operations that saving needs, behind a trait so that tests can fail each in turn.

use std::fs::{self, File, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};

/// Names are relative, with `/` after a folder.
#[allow(missing_docs, reason = "as in `std::fs`")]
pub trait Disk: Send {
    fn read(&self, name: &str) -> io::Result<Vec<u8>>;
    /// The names of the files in `folder`, without the folder.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;
    fn create_folder(&mut self, folder: &str) -> io::Result<()>;
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;
    /// Makes a file's contents reach the disk before anything that is written later.
    fn sync_file(&mut self, name: &str) -> io::Result<()>;
    /// Does the same for the names in a folder.
    fn sync_folder(&mut self, folder: &str) -> io::Result<()>;
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;
    fn remove(&mut self, name: &str) -> io::Result<()>;
}

/// A folder of the real file system.
pub(crate) struct Folder(PathBuf);

impl Folder {
    pub fn new(path: &Path) -> Self {
        Self(path.to_owned())
    }
}

impl Disk for Folder {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        fs::read(self.0.join(name))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        fs::read_dir(self.0.join(folder))?
            .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()))
            .collect()
    }

    fn create_folder(&mut self, folder: &str) -> io::Result<()> {
        fs::create_dir_all(self.0.join(folder))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::write(self.0.join(name), bytes)
    }

    fn sync_file(&mut self, name: &str) -> io::Result<()> {
        sync(&OpenOptions::new().write(true).open(self.0.join(name))?)
    }

    fn sync_folder(&mut self, folder: &str) -> io::Result<()> {
        // Windows cannot open a folder as a file.
        if cfg!(unix) { sync(&File::open(self.0.join(folder))?) } else { Ok(()) }
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.0.join(from), self.0.join(to))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        fs::remove_file(self.0.join(name))
    }
}

/// On Apple's systems `sync_all` waits some 5 ms for the drive to empty its cache. A barrier only orders
/// the writes, which is enough for a power cut to leave the old file or the new.
fn sync(file: &File) -> io::Result<()> {
    // A file system that has no barriers, such as a network's, refuses the call.
    #[cfg(target_vendor = "apple")]
    if nix::fcntl::fcntl(file, nix::fcntl::FcntlArg::F_BARRIERFSYNC).is_ok() {
        return Ok(());
    }
    file.sync_all()
}
