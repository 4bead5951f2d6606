//! What is saved, and the store that saves it.
//!
//! | File | Holds |
//! |---|---|
//! | `games/TIME-RUN.json` | One game. `TIME` is in Unix milliseconds, and the highest is the game last played. |
//! | `settings.json` | Preferences, the last choices for a game against the computer and for one `with_friend`, and which game or first lesson was open |
//! | `progress.json` | The lesson `steps` done, the puzzles `solved` and solved `unaided`, the `days` (from 1970) whose puzzle was solved, the `drills` done, the day on which each failed one comes `again`, and the `best_runs` |
//! | `ladder.json` | How each game ended |
//! | `training.json` | The puzzle `rating`, the puzzles `tried`, the `daily` puzzle last begun, the game files `reviewed`, and their `mistakes` |
//! | `variations.json` | Under `games`, for the rules, start and moves of a game or position: each line tried in Study, from the start |
//! | `ratings.json` | The [games that count towards a rating](ratings) |
//! | `studies.json` | The [studies that are kept](studies) |
//! | `players.json` | The [players](roster), once there is more to say of them than that there is one |
//! | `players/ID-settings.json` and so on | Another player's copy of each of the seven files above it. Those themselves are the first player's. |
//! | `tournaments/ID.json` | One [tournament] |
//! | `house-rules.json` | The [rule sets that players have named](house_rules) |
//! | `damaged/` | Files that could not be read, moved here unchanged |
//! | `RUN-N.tmp` | A write that a crash cut short. It is never read, and may be deleted. |
//!
//! Every file is a JSON object with a `version`: 3 for a game, and 1 for the others. `tests/saved` has fixtures
//! of each version, which must always open whole. Rules, positions and moves are in the public notation.

mod account;
pub(crate) mod backup;
mod by_message;
mod clock;
mod entry;
mod game_state;
mod house_rules;
mod ladder;
mod matches;
mod meeting;
mod notebook;
mod openings;
mod options;
mod progress;
mod ratings;
mod roster;
mod saved_game;
mod series;
mod settings;
pub(crate) mod store;
mod studies;
pub(crate) mod tournament;
mod training;

pub(crate) use account::{Account, GameResult, Medal};
pub(crate) use by_message::{Correspondent, Delivery, Exchange, News};
pub(crate) use clock::GameClock;
pub(crate) use entry::Entry;
pub(crate) use game_state::{Decision, GameState, HelpUsed, Offer};
pub(crate) use house_rules::{HouseRules, NamedRules};
pub(crate) use ladder::Ladder;
pub(crate) use matches::open_matches;
pub(crate) use meeting::HeadToHead;
use meeting::Meeting;
pub(crate) use notebook::Notebook;
pub(crate) use openings::OpeningResults;
pub(crate) use options::{Friends, GameOptions, Opponent, TableRules};
pub(crate) use progress::Progress;
pub(crate) use ratings::Ratings;
pub(crate) use roster::{Player, Roster};
pub(crate) use saved_game::SavedGame;
pub(crate) use series::{Item, Series};
pub(crate) use settings::{FriendChoice, Settings, SetupDraft, Theme};
pub(crate) use studies::{KeptStudy, Studies};
pub(crate) use tournament::{PairingId, Tournament};
pub(crate) use training::{Fault, Training};
