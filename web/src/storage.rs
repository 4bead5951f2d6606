//! The saved files, which `site/storage.js` keeps.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};

use baghchal_app::hosted::Disk;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Exception;

    #[wasm_bindgen(method, getter)]
    fn name(this: &Exception) -> String;

    /// Texts by name. Each is replaced whole or not at all, and is safe once the call has returned.
    pub type Files;

    #[wasm_bindgen(method)]
    fn read(this: &Files, name: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = namesAfter)]
    fn names_after(this: &Files, start: &str) -> Vec<String>;
    #[wasm_bindgen(method, catch)]
    fn write(this: &Files, name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn remove(this: &Files, name: &str) -> Result<(), JsValue>;
}

pub struct BrowserDisk {
    files: Files,
    /// Files that wait to take another's place. They stay out of the storage, where a save would then need room
    /// for two copies.
    drafts: BTreeMap<String, Vec<u8>>,
}

const DRAFT_ENDING: &str = ".tmp";

impl BrowserDisk {
    pub fn new(files: Files) -> Self {
        Self { files, drafts: BTreeMap::new() }
    }
}

fn failure(thrown: JsValue) -> io::Error {
    match thrown.unchecked_ref::<Exception>().name().as_str() {
        "QuotaExceededError" => ErrorKind::QuotaExceeded.into(),
        name => io::Error::new(ErrorKind::PermissionDenied, name),
    }
}

impl Disk for BrowserDisk {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        Ok(self.files.read(name).ok_or(ErrorKind::NotFound)?.into_bytes())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(self.files.names_after(&format!("{folder}/")))
    }

    fn create_folder(&mut self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if name.ends_with(DRAFT_ENDING) {
            self.drafts.insert(name.to_owned(), bytes.to_vec());
            return Ok(());
        }
        self.files.write(name, str::from_utf8(bytes).map_err(io::Error::other)?).map_err(failure)
    }

    fn sync_file(&mut self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn sync_folder(&mut self, _: &str) -> io::Result<()> {
        Ok(())
    }

    /// Cut short, it leaves the file under both names, never under neither.
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        if let Some(bytes) = self.drafts.remove(from) {
            return self.write(to, &bytes);
        }
        let bytes = self.read(from)?;
        self.write(to, &bytes)?;
        self.remove(from)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.read(name)?;
        self.files.remove(name).map_err(failure)
    }
}
