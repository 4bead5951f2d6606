//! Everything that is saved, or one player's part of it, as one text.
//!
//! ```json
//! {"baghchal_backup": 1, "check": 891568578, "contents": {"players": [], "games": [], "tournaments": []}}
//! ```
//!
//! | Field | Holds |
//! |---|---|
//! | `baghchal_backup` | The format's version. It rises whenever one of the saved formats inside it changes. |
//! | `check` | The CRC-32 of the items of the lists below in turn, each as JSON with sorted keys and no spacing. So a tool that only lays the file out anew does no harm. |
//! | `players` | For each, the `player` as in `players.json`, and their `settings`, `progress`, `ladder`, `training` and `variations`, and any `ratings` and `studies` |
//! | `games` | For each, the name of its `file`, and the `game` in format 3 |
//! | `tournaments` | Each as in its file. One player's backup has none. |
//! | `house_rules` | Each as in their file. It is left out if there is none. |
//!
//! `tests/backups` has a fixture of each version, which must always be restored whole.

mod games;
mod players;
mod restoration;

use std::collections::BTreeMap;
use std::error::Error;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::notebook::Notebooks;
use super::store::{PlayerId, Store};
use super::{
    HouseRules, Ladder, NamedRules, Player, Progress, Ratings, Roster, SavedGame, Settings,
    Studies, Tournament, Training,
};
use crate::text::Words;

pub(crate) use restoration::{Added, Restoration};

/// Room for some 100,000 games.
pub const MAX_BYTES: usize = 64 << 20;
const VERSION: u64 = 1;
const MARK: &str = "\"baghchal_backup\"";
/// Matching players takes time in the square of their number.
const MAX_PLAYERS: usize = 1000;

#[derive(Deserialize)]
struct Header {
    baghchal_backup: u64,
}

#[derive(Deserialize)]
struct Envelope<'a> {
    check: u32,
    #[serde(borrow)]
    contents: &'a RawValue,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Backup {
    players: Vec<PlayerFiles>,
    games: Vec<GameCopy>,
    tournaments: Vec<Tournament>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    house_rules: Vec<NamedRules>,
}

#[derive(Serialize, Deserialize)]
struct PlayerFiles {
    player: Player,
    settings: Settings,
    progress: Progress,
    ladder: Ladder,
    training: Training,
    variations: Notebooks,
    #[serde(default, skip_serializing_if = "Ratings::is_empty")]
    ratings: Ratings,
    #[serde(default, skip_serializing_if = "Studies::is_empty")]
    studies: Studies,
}

#[derive(Serialize, Deserialize)]
struct GameCopy {
    file: String,
    game: SavedGame,
}

/// Why a text is not taken as a backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BackupError {
    Foreign,
    Damaged,
    Newer,
    TooLarge,
}

impl BackupError {
    pub fn describe(self, words: &Words) -> String {
        match self {
            Self::Foreign => say!(words, "backup-foreign"),
            Self::Damaged => say!(words, "backup-damaged"),
            Self::Newer => say!(words, "backup-newer"),
            Self::TooLarge => {
                say!(words, "backup-too-large", megabytes = MAX_BYTES >> 20, players = MAX_PLAYERS)
            }
        }
    }
}

impl Backup {
    /// Of `only` one player, or else of everything. A damaged file is set aside and left out, so that it cannot
    /// spoil the backup.
    pub fn of(store: &mut Store, only: Option<PlayerId>) -> Self {
        let mut players = Roster::load(store).players;
        players.retain(|player| only.is_none_or(|id| id == player.id));
        let mut games = Vec::new();
        for file in store.game_names() {
            let Some((mut game, _)) = store.read_game(&file, replayed) else { continue };
            game.holders.retain(|&id| players.iter().any(|player| player.id == id));
            if !game.holders.is_empty() && !game.is_untouched() {
                games.push(GameCopy { file, game });
            }
        }
        let files = |player: Player| {
            store.as_player(player.id, |store| PlayerFiles {
                settings: Settings {
                    at_board: false,
                    open_game: None,
                    ..store.read_own().unwrap_or_default()
                },
                progress: Progress::load(store),
                ladder: Ladder::record(store, games.iter().map(|copy| &copy.game)),
                training: Training::load(store),
                variations: store.read_own().unwrap_or_default(),
                ratings: Ratings::load(store),
                studies: Studies::load(store),
                player,
            })
        };
        let players = players.into_iter().map(files).collect();
        let tournaments = if only.is_some() { Vec::new() } else { Tournament::all(store) };
        Self { players, games, tournaments, house_rules: HouseRules::load(store).kept }
    }

    pub fn game_count(&self) -> usize {
        self.games.len()
    }

    /// It is refused if it could not be restored.
    pub fn to_text(&self) -> Result<String, BackupError> {
        let contents =
            serde_json::to_string(self).expect("saved formats are structs with string keys");
        let text = format!(
            "{{{MARK}:{VERSION},\"check\":{},\"contents\":{contents}}}\n",
            check(&contents)?
        );
        Some(text).filter(|text| text.len() <= MAX_BYTES).ok_or(BackupError::TooLarge)
    }

    pub fn has_mark(text: &str) -> bool {
        text.contains(MARK)
    }

    /// Checks all of `text`, every move included.
    pub fn parse(text: &str) -> Result<Self, BackupError> {
        if text.len() > MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
        let json = text.find('{').map(|start| &text[start..]).filter(|json| Self::has_mark(json));
        let json = json.ok_or(BackupError::Foreign)?;
        if read::<Header>(json)?.baghchal_backup > VERSION {
            return Err(BackupError::Newer);
        }
        let envelope: Envelope = read(json)?;
        if envelope.check != check(envelope.contents.get())? {
            return Err(BackupError::Damaged);
        }
        let backup: Self = read(envelope.contents.get())?;
        if backup.players.len() > MAX_PLAYERS {
            return Err(BackupError::TooLarge);
        }
        let is_known = |id: &PlayerId| backup.players.iter().any(|it| it.player.id == *id);
        let is_sound = |GameCopy { game, .. }: &GameCopy| {
            !game.holders.is_empty()
                && game.holders.iter().all(is_known)
                && game.clone().into_state().is_ok()
        };
        let is_whole = backup.games.iter().all(is_sound)
            && backup.tournaments.iter().all(Tournament::is_sound);
        if is_whole { Ok(backup) } else { Err(BackupError::Damaged) }
    }
}

fn read<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, BackupError> {
    serde_json::from_str(json).map_err(|_| BackupError::Damaged)
}

fn replayed(saved: SavedGame) -> Result<SavedGame, Box<dyn Error>> {
    saved.clone().into_state().map(|_| saved)
}

/// An item at a time, since the tree of all would take ten times the file's size.
fn check(contents: &str) -> Result<u32, BackupError> {
    let (lists, mut check): (BTreeMap<String, Vec<&RawValue>>, _) =
        (read(contents)?, crc32fast::Hasher::new());
    for item in ["players", "games", "tournaments", "house_rules"]
        .into_iter()
        .filter_map(|name| lists.get(name))
        .flatten()
    {
        let mut tree: serde_json::Value = read(item.get())?;
        tree.sort_all_objects();
        check.update(tree.to_string().as_bytes());
    }
    Ok(check.finalize())
}
