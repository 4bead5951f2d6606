use std::collections::{BTreeMap, BTreeSet};

use baghchal_core::engine::Level;
use baghchal_core::rules::{GameKind, Rules, Side};
use serde::{Deserialize, Serialize};

use super::store::{OwnFile, PlayerId};
use super::{GameOptions, Opponent, TableRules};
use crate::text::Language;

/// The player's preferences, and what they last chose for a new game. This is a saved format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// None follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    pub sounds: bool,
    pub haptics: bool,
    /// Letters and numbers on the board of a game or a puzzle. Study and reviews always have them.
    pub coordinates: bool,
    /// The latest moves, listed and in words, under the board of a game.
    pub move_list: bool,
    /// The names of the games that are played with their second look.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub second_looks: BTreeSet<String>,
    /// The coach says "the goat on b1", and not "the ringed goat".
    pub names_points: bool,
    /// Mark threatened prey and warn of a loss that a beginner can see, in games that allow help.
    pub guard: bool,
    /// The app was last left with a game open.
    pub at_board: bool,
    /// The file of that game, unless it is the latest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub open_game: Option<String>,
    /// The first launch's offer of lessons has been taken or declined.
    pub lessons_offered: bool,
    /// The newcomer's lesson was open when the app was last left.
    pub in_first_lesson: bool,
    /// With `side` and `level`, the last game chosen against the computer.
    pub rules: Rules,
    pub side: Side,
    pub level: u8,
    /// None until a game with a friend has been started.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub with_friend: Option<FriendChoice>,
    pub names: [String; 2],
    /// Who sits in each seat of a game with a friend, where a guest is `None`. None until they have been chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seats: Option<[Option<PlayerId>; 2]>,
    /// The name that the player's links carry, if they have chosen to give one.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub signature: String,
    /// The player has been told that their browser may erase what is saved.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub knows_risk: bool,
    /// In a browser: the names of the games that have been played, whose tables are stored for use offline.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub offline_games: BTreeSet<String>,
    /// In a browser: every game's tables are.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub all_offline: bool,
    /// None until the players have chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub face_to_face: Option<bool>,
    /// Both friends want hints.
    pub friends_want_help: bool,
    pub table: TableRules,
}

/// The last game chosen with a friend, kept apart so that it does not move the player's climb.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FriendChoice {
    pub rules: Rules,
    /// The first player's.
    pub side: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    System,
    Light,
    Dark,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            sounds: true,
            haptics: true,
            coordinates: false,
            move_list: false,
            second_looks: BTreeSet::new(),
            names_points: false,
            guard: false,
            at_board: false,
            open_game: None,
            lessons_offered: false,
            in_first_lesson: false,
            rules: Rules::default(),
            side: Side::Prey,
            level: 2,
            with_friend: None,
            names: Default::default(),
            seats: None,
            signature: String::new(),
            knows_risk: false,
            offline_games: BTreeSet::new(),
            all_offline: false,
            face_to_face: None,
            friends_want_help: false,
            table: TableRules::default(),
        }
    }
}

impl OwnFile for Settings {
    const NAME: &str = "settings.json";
}

impl Settings {
    /// What a new player starts with: the usual, in the language and look of whoever added them.
    pub fn for_newcomer(&self) -> Self {
        let Self { language, theme, sounds, haptics, knows_risk, .. } = *self;
        Self { language, theme, sounds, haptics, knows_risk, ..Self::default() }
    }
    pub fn has_second_look(&self, game: GameKind) -> bool {
        self.second_looks.contains(game.description().name)
    }

    pub fn set_second_look(&mut self, game: GameKind, is_on: bool) {
        let name = game.description().name;
        self.second_looks.retain(|other| other != name);
        self.second_looks.extend(is_on.then(|| name.to_owned()));
    }

    /// With the rules and side that a game with a friend is to be offered.
    pub fn for_friends(&self) -> Self {
        let (rules, side) =
            self.with_friend.map_or((self.rules, self.side), |it| (it.rules, it.side));
        Self { rules, side, ..self.clone() }
    }

    /// The options last chosen for a game against the computer, with the player on `side`.
    pub fn against_computer(&self, side: Side) -> GameOptions {
        let level = self.level.clamp(1, Level::MAX.get());
        GameOptions {
            opponent: Opponent::Computer { plays: !side, level },
            table: self.table,
            practice: false,
            matched: None,
        }
    }
}

/// The choices for a new game, before Start has saved them.
#[derive(Clone)]
pub(crate) struct SetupDraft {
    pub choices: Settings,
    /// The friend's name as typed, for a game by message.
    pub correspondent: String,
    /// The variant last chosen for each game.
    variants: BTreeMap<GameKind, Rules>,
    /// The settings that it was drafted from.
    base: Settings,
}

impl SetupDraft {
    /// Takes up an `earlier` draft: whole if `settings` are as they were, and else its names and variants.
    pub fn new(settings: &Settings, earlier: Option<Self>) -> Self {
        let base = Settings { at_board: false, open_game: None, ..settings.clone() };
        let (correspondent, variants) = Default::default();
        let mut draft = Self { choices: base.clone(), correspondent, variants, base };
        match earlier {
            Some(earlier) if earlier.base == draft.base => return earlier,
            Some(earlier) => {
                if earlier.base.names == settings.names {
                    draft.choices.names = earlier.choices.names;
                }
                (draft.correspondent, draft.variants) = (earlier.correspondent, earlier.variants);
            }
            None => {}
        }
        draft.choose_rules(settings.rules);
        draft
    }

    pub fn choose_rules(&mut self, rules: Rules) {
        self.choices.rules = rules;
        self.variants.insert(rules.kind(), rules);
    }

    pub fn choose_game(&mut self, kind: GameKind) {
        self.choices.rules = self.variants.get(&kind).copied().unwrap_or(Rules::new(kind));
    }
}
