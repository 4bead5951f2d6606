//! What a UGI session remembers, and what it can say without a search.

use anyhow::{Context, Result};
use baghchal_core::engine::Level;
use baghchal_core::rules::{Game, Position, Rules, Side};

use super::command::quoted;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub game: Game,
    pub level: Level,
    pub seed: u64,
}

impl Default for State {
    fn default() -> Self {
        Self { game: Game::new(Rules::default()), level: Level::MAX, seed: 0 }
    }
}

impl State {
    /// Changes nothing unless the position and all of the moves are good.
    pub fn set_position(&mut self, position: Option<&str>, moves: &str) -> Result<()> {
        let rules = *self.game.rules();
        let start = position.map_or(Ok(rules.start()), |text| Position::parse(&rules, text))?;
        let mut game = Game::from_position(rules, start);
        for (number, text) in (1..).zip(moves.split_whitespace()) {
            play(&mut game, text).with_context(|| format!("move {number}, {}", quoted(text)))?;
        }
        self.game = game;
        Ok(())
    }

    pub fn result(&self) -> &'static str {
        match self.game.outcome().map(|outcome| outcome.winner) {
            Some(Some(Side::Prey)) => "p1win",
            Some(Some(Side::Tigers)) => "p2win",
            Some(None) => "draw",
            None => "none",
        }
    }
}

fn play(game: &mut Game, text: &str) -> Result<()> {
    Ok(game.play(text.parse()?)?)
}
