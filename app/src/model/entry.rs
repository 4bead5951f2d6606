use std::convert::Infallible;

use baghchal_core::rules::Side;

use super::store::Store;
use super::{Opponent, SavedGame};
use crate::text::{Words, rules_name};

/// A saved game, read but not replayed.
pub(crate) struct Entry {
    pub name: String,
    pub game: SavedGame,
}

impl Entry {
    /// Every saved game that was played in, the latest first. Each is read when it is asked for.
    pub fn all(store: &mut Store) -> impl Iterator<Item = Self> {
        let entries = store.game_names().into_iter().filter_map(|name| Self::read(name, store));
        entries.filter(|entry| !entry.game.is_untouched())
    }

    pub fn read(name: String, store: &mut Store) -> Option<Self> {
        let (game, _) = store.read_game(&name, Ok::<SavedGame, Infallible>)?;
        Some(Self { name, game })
    }

    pub fn players(&self, words: &Words) -> String {
        let options = &self.game.options;
        match options.opponent {
            Opponent::Computer { plays, level } => {
                say!(words, &self.game.rules => "entry-computer", side = !plays, level = level)
            }
            Opponent::Friend(_) => {
                let [prey, tigers] =
                    [Side::Prey, Side::Tigers].map(|side| options.name(side, words));
                say!(words, "entry-friends", first = prey, second = tigers)
            }
            Opponent::Message(ref friend) => {
                say!(words, "message-entry", name = options.name(friend.plays, words))
            }
        }
    }

    /// The id of what a game by message waits for.
    fn next_step(&self) -> Option<&'static str> {
        let friend = self.game.options.correspondent().filter(|_| self.game.is_unfinished())?;
        Some(match self.game.position().turn() {
            _ if self.game.must_send() => "message-unsent",
            _ if self.game.owes_answer() => "message-to-answer",
            turn if turn == friend.plays => "message-waiting",
            _ => "badge-turn",
        })
    }

    /// How it ended or how far it has come, and whether it counts.
    pub fn progress(&self, words: &Words) -> String {
        let progress = self
            .game
            .describe_result(words)
            .unwrap_or_else(|| say!(words, "entry-move", number = self.game.plies() / 2 + 1));
        let progress = match self.next_step() {
            Some(id) => format!("{progress} · {}", say!(words, id)),
            None => progress,
        };
        if self.game.options.practice {
            say!(words, "entry-practice", progress = progress)
        } else {
            progress
        }
    }

    /// One line that tells which game this is.
    pub fn summary(&self, words: &Words) -> String {
        [rules_name(&self.game.rules, words), self.players(words), self.progress(words)].join(" · ")
    }
}
