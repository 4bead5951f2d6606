#[cfg(feature = "app")]
mod app;
mod coach;
mod engine;
mod notation;
mod rules;
