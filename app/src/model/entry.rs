use std::convert::Infallible;

use baghchal_core::rules::Side;

use super::store::Store;
use super::{Opponent, SavedGame};
use crate::text::Words;

/// A saved game, read but not replayed.
pub(crate) struct Entry {
    pub name: String,
    pub game: SavedGame,
}

impl Entry {
    /// Every saved game, whoever has it, the latest first. Each is read when it is asked for.
    pub fn every(store: &mut Store) -> impl Iterator<Item = Self> {
        store.game_names().into_iter().filter_map(|name| Self::read(name, store))
    }

    /// Those that the player has.
    pub fn held(store: &mut Store) -> impl Iterator<Item = Self> {
        let player = store.player;
        Self::every(store).filter(move |entry| entry.game.holders.contains(&player))
    }

    /// Those of the player's that were played in.
    pub fn all(store: &mut Store) -> impl Iterator<Item = Self> {
        Self::held(store).filter(|entry| !entry.game.is_untouched())
    }

    /// Takes the game from the player, and says whether that worked. Its file stays while another player has it.
    pub fn give_up(&self, store: &mut Store) -> bool {
        let Some(Self { name, mut game }) = Self::read(self.name.clone(), store) else {
            return true;
        };
        game.holders.retain(|&holder| holder != store.player);
        if game.holders.is_empty() {
            return store.delete(&name);
        }
        store.write(&name, &game);
        true
    }

    pub fn read(name: String, store: &mut Store) -> Option<Self> {
        let (game, _) = store.read_game(&name, Ok::<SavedGame, Infallible>)?;
        Some(Self { name, game })
    }

    pub fn players(&self, words: &Words) -> String {
        let options = &self.game.options;
        match options.opponent {
            Opponent::Computer { plays, .. } if let Some(rating) = options.matched => {
                say!(words, &self.game.rules => "entry-rated", side = !plays, rating = rating)
            }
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

    /// One line that tells which game this is, after the name of its rules.
    pub fn summary(&self, rules_name: String, words: &Words) -> String {
        [rules_name, self.players(words), self.progress(words)].join(" · ")
    }
}
