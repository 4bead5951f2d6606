//! What the page's Web Worker calls.
//!
//! Not every host can send the headers that shared memory needs, so the worker is a second instance of the
//! module with a memory of its own. A job that reads a file which has not arrived is stopped, and run again when
//! it has. So tables and networks may be read only inside jobs.

use std::cell::RefCell;

use baghchal_app::hosted;
use baghchal_core::engine::Engine;
use baghchal_core::tablebase::files;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The tables and networks, which are not in the module.
    #[wasm_bindgen(typescript_type = "{ read(name: string): Uint8Array }")]
    pub type Files;

    /// Throws if the file has not arrived, after which this instance is not used again.
    #[wasm_bindgen(method)]
    fn read(this: &Files, name: &str) -> Vec<u8>;
}

thread_local! {
    static FILES: RefCell<Option<Files>> = const { RefCell::new(None) };
    static ENGINE: RefCell<Engine> = RefCell::default();
}

/// Says where this instance gets each file when it first needs it.
#[wasm_bindgen(js_name = useFiles)]
pub fn use_files(source: Files) {
    FILES.set(Some(source));
    files::set_source(|name| FILES.with_borrow(|files| files.as_ref().expect("set").read(name)));
}

/// Does a job that the page's instance of this module has asked for.
#[wasm_bindgen]
pub fn think(request: &[u8]) -> Option<Vec<u8>> {
    ENGINE.with_borrow_mut(|engine| hosted::run_exported(request, engine))
}
