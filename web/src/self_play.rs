//! The same thinking on every platform, for the tests and the benchmark to compare.

use baghchal_core::engine::{Cancel, Engine, Level, Limits};
use baghchal_core::rules::Game;

/// The first `plies` moves of the game that a level plays against itself, with a space between them.
/// Without `nodes` it thinks as it does in the app.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen(js_name = selfPlay))]
pub fn self_play(
    rules: &str,
    level: u8,
    seed: u64,
    plies: usize,
    nodes: Option<u32>,
) -> Result<String, String> {
    let mut game = Game::new(rules.parse().map_err(|error| format!("{error}"))?);
    let level = Level::new(level).ok_or("there is no such level")?;
    let limits = nodes.map_or_else(Limits::default, |nodes| Limits::nodes(nodes.into()));
    let mut engine = Engine::new();
    while game.moves().len() < plies
        && let Some(mv) = engine.choose(&game, level, seed, &limits, &Cancel::new())
    {
        game.play(mv).map_err(|error| error.to_string())?;
    }
    Ok(game.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
}
