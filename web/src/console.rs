//! Sends panics and the core's log to the browser's console.

use log::{Level, LevelFilter, Log, Metadata, Record};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = console)]
extern "C" {
    fn warn(message: &str);
    fn error(message: &str);
}

struct Console;

impl Log for Console {
    fn enabled(&self, _: &Metadata) -> bool {
        true
    }

    fn log(&self, record: &Record) {
        let write = if record.level() == Level::Error { error } else { warn };
        write(&record.args().to_string());
    }

    fn flush(&self) {}
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
    log::set_logger(&Console).expect("an instance starts once");
    log::set_max_level(LevelFilter::Warn);
}
