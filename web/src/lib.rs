//! The core, for the JavaScript in `web/site`. Events, views and pictures cross as JSON.

#[cfg(target_arch = "wasm32")]
mod animation;
#[cfg(target_arch = "wasm32")]
mod console;
mod self_play;
#[cfg(target_arch = "wasm32")]
mod shell;
#[cfg(target_arch = "wasm32")]
mod storage;
#[cfg(target_arch = "wasm32")]
mod worker;

pub use self_play::self_play;
