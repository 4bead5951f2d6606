//! A game's file, format 1. Moves and positions are in the public notation.

use std::error::Error;

use serde::{Deserialize, Serialize};

use super::{Contest, Decision, Opponent, Terms};
use crate::app::store::as_text;
use crate::engine::Level;
use crate::rules::{Game, Move, Position, Rules, Side, Value};

#[derive(Serialize, Deserialize)]
pub(in crate::app) struct SavedGame {
    #[serde(with = "as_text")]
    pub rules: Rules,
    start: String,
    moves: String,
    /// In the order in which they were played.
    undone: String,
    pub terms: Terms,
    decision: Option<Decision>,
    touched: Option<String>,
    turn_used_ms: u32,
    seed: u32,
    pub saved_unix_ms: i64,
    /// What the moves and the decision come to, so that a list of games need not replay them.
    standing: Standing,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Standing {
    Unfinished,
    Drawn,
    Won(Side),
}

impl SavedGame {
    pub fn new(contest: &Contest, unix_ms: i64) -> Self {
        let (game, rules) = (&contest.game, *contest.game.rules());
        Self {
            rules,
            start: game.positions()[0].to_text(&rules),
            moves: spaced(game.moves().iter()),
            undone: spaced(contest.undone.iter().rev()),
            terms: contest.terms.clone(),
            decision: contest.decision,
            touched: contest.touched.map(|point| point.to_string()),
            turn_used_ms: contest.turn_used_ms,
            seed: contest.seed,
            saved_unix_ms: unix_ms,
            standing: (contest.result()).map_or(Standing::Unfinished, |result| {
                result.winner().map_or(Standing::Drawn, Standing::Won)
            }),
        }
    }

    pub fn result(&self) -> Option<Value> {
        match self.standing {
            Standing::Unfinished => None,
            Standing::Drawn => Some(Value::Draw),
            Standing::Won(side) => Some(Value::win_for(side)),
        }
    }

    pub fn plies(&self) -> usize {
        self.moves.split_whitespace().count()
    }

    /// Replays the game, which checks all of it.
    pub fn into_contest(self) -> Result<Contest, Box<dyn Error>> {
        let mut game = Game::from_position(self.rules, Position::parse(&self.rules, &self.start)?);
        for text in self.moves.split_whitespace().chain(self.undone.split_whitespace()) {
            game.play(text.parse()?)?;
        }
        let undone = self.undone.split_whitespace().filter_map(|_| game.undo()).collect();
        let touched = self.touched.map(|point| point.parse()).transpose()?;
        if touched.is_some() && game.legal_moves().iter().all(|mv| mv.from() != touched) {
            return Err("the touched piece cannot move".into());
        }
        if let Opponent::Computer { level, .. } = self.terms.opponent {
            Level::new(level).ok_or("there is no such level")?;
        }
        let Self { terms, decision, turn_used_ms, seed, .. } = self;
        Ok(Contest { game, undone, terms, decision, touched, turn_used_ms, seed })
    }
}

fn spaced<'a>(moves: impl Iterator<Item = &'a Move>) -> String {
    moves.map(Move::to_string).collect::<Vec<_>>().join(" ")
}
