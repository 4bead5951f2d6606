//! The saved files, as items of `localStorage`.
//!
//! It is the one store that a page can write without waiting, so a move is stored before its view
//! exists. Each item is replaced whole or not at all.

use std::io::{self, ErrorKind};

use baghchal_app::hosted::Disk;
use wasm_bindgen::prelude::*;

/// Other sites may share the origin.
pub const PREFIX: &str = "baghchal/";

#[wasm_bindgen]
extern "C" {
    type Exception;

    #[wasm_bindgen(method, getter)]
    fn name(this: &Exception) -> String;
}

#[wasm_bindgen(js_namespace = localStorage)]
extern "C" {
    #[wasm_bindgen(catch)]
    fn key(index: u32) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = setItem)]
    fn set_item(key: &str, value: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), JsValue>;
}

/// Where the browser refuses storage, this reads as empty and cannot be written to.
#[derive(Default)]
pub struct LocalStorage {
    /// The name and contents of a file that waits to take another's place. It stays out of the storage,
    /// where a save would then need room for two copies.
    draft: Option<(String, Vec<u8>)>,
}

const DRAFT_ENDING: &str = ".tmp";

fn key_of(name: &str) -> String {
    format!("{PREFIX}{name}")
}

fn failure(thrown: JsValue) -> io::Error {
    match thrown.unchecked_ref::<Exception>().name().as_str() {
        "QuotaExceededError" => ErrorKind::QuotaExceeded.into(),
        name => io::Error::new(ErrorKind::PermissionDenied, name),
    }
}

impl Disk for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        Ok(get_item(&key_of(name)).ok().flatten().ok_or(ErrorKind::NotFound)?.into_bytes())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let start = key_of(&format!("{folder}/"));
        let keys = (0..).map_while(|index| key(index).ok().flatten());
        Ok(keys.filter_map(|key| Some(key.strip_prefix(&start)?.to_owned())).collect())
    }

    fn create_folder(&mut self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if name.ends_with(DRAFT_ENDING) {
            self.draft = Some((name.to_owned(), bytes.to_vec()));
            return Ok(());
        }
        set_item(&key_of(name), str::from_utf8(bytes).map_err(io::Error::other)?).map_err(failure)
    }

    fn sync_file(&mut self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn sync_folder(&mut self, _: &str) -> io::Result<()> {
        Ok(())
    }

    /// Cut short, it leaves the file under both names, never under neither.
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        if let Some((_, bytes)) = self.draft.take_if(|(name, _)| name == from) {
            return self.write(to, &bytes);
        }
        let bytes = self.read(from)?;
        self.write(to, &bytes)?;
        self.remove(from)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.read(name)?;
        remove_item(&key_of(name)).map_err(failure)
    }
}
