//! Lines of UGI, carried out up to the search. A refusal is one printable line and changes nothing.
#![no_main]
#![allow(dead_code, reason = "the command's modules hold more than is fuzzed")]

#[path = "../../tools/cli/src/ugi/command.rs"]
mod command;
#[path = "../../tools/cli/src/ugi/state.rs"]
mod state;

use baghchal_core::rules::Game;

use command::Command;
use state::State;

fn obey(state: &mut State, line: &str) -> anyhow::Result<()> {
    match Command::parse(line)? {
        Command::SetRules(rules) => state.game = Game::new(rules),
        Command::Position { position, moves } => state.set_position(position.as_deref(), &moves)?,
        Command::Go(go) => _ = go.limits(state.game.position().turn()),
        Command::Query(_) => _ = state.result(),
        _ => {}
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut state = State::default();
    for line in text.lines() {
        let before = state.clone();
        if let Err(error) = obey(&mut state, line) {
            assert!(!format!("{error:#}").contains(char::is_control), "{error:#}");
            assert_eq!(state, before);
        }
    }
});
