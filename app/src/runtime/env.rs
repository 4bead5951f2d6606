use baghchal_core::rules::{Look, Rules};

use super::{BoardRoom, Window};
use crate::api::Moment;
use crate::model::{HouseRules, Roster, Settings, Theme};
use crate::text::{
    Language, Voice, Words, dated_file, describe_variant, first_game, isolate, rules_name,
};

pub(super) const DAY_MS: i64 = 24 * 60 * 60 * 1000;

/// The system's settings, as the shell last reported them.
#[derive(Default)]
pub(crate) struct System {
    pub languages: Vec<String>,
    pub dark: bool,
    pub reduced_motion: bool,
    pub screen_reader: bool,
    pub utc_offset_minutes: i32,
}

/// What every screen may read.
pub(crate) struct Env {
    pub words: Words,
    pub settings: Settings,
    pub roster: Roster,
    pub house_rules: HouseRules,
    pub system: System,
    /// Its uptime starts at zero and never runs back, whatever the shell's clock does.
    pub now: Moment,
    pub window: Window,
    pub board_room: BoardRoom,
    /// The shell shows the board as text, with no arrows or rings.
    pub is_text_only: bool,
    /// Neither a choice nor a game against the computer has said which game the player plays.
    pub has_no_game_yet: bool,
    /// The browser may erase what is saved. It holds whether the app can be installed from here.
    pub saves_at_risk: Option<bool>,
    /// The shell is a web page, which fetches each game's tables.
    pub fetches_tables: bool,
}

impl Env {
    pub(super) fn new(settings: Settings, roster: Roster, house_rules: HouseRules) -> Self {
        Self {
            words: Words::new(settings.language.filter(|it| it.is_at_hand()).unwrap_or_default()),
            settings,
            system: System::default(),
            now: Moment::default(),
            window: Window::default(),
            board_room: BoardRoom::default(),
            is_text_only: false,
            has_no_game_yet: false,
            roster,
            house_rules,
            saves_at_risk: None,
            fetches_tables: false,
        }
    }

    /// For [`say!`].
    pub fn words(&self) -> &Words {
        &self.words
    }

    /// The local day on which `unix_ms` falls, counted from 1970.
    pub fn day_of(&self, unix_ms: i64) -> i64 {
        unix_ms
            .saturating_add(i64::from(self.system.utc_offset_minutes) * 60_000)
            .div_euclid(DAY_MS)
    }

    /// A name for a file of `what` that is saved today.
    pub fn file_name(&self, what: &str, extension: &str) -> String {
        dated_file(what, self.day_of(self.now.unix_ms), extension)
    }

    /// How long until the local day changes.
    pub fn until_midnight_ms(&self) -> i64 {
        let offset_ms = i64::from(self.system.utc_offset_minutes) * 60_000;
        DAY_MS - (self.now.unix_ms + offset_ms).rem_euclid(DAY_MS)
    }

    /// Whether the coach is to name points, since the player asked or cannot see its arrows and rings.
    pub fn names_points(&self) -> bool {
        self.settings.names_points || self.system.screen_reader || self.is_text_only
    }

    /// The rules that the player plays by. Until they have said, their language suggests a game.
    pub fn own_rules(&self) -> Rules {
        if self.has_no_game_yet { first_game(&self.words) } else { self.settings.rules }
    }

    /// What to call a game under `rules`, in a title or a list.
    pub fn rules_name(&self, rules: &Rules) -> String {
        self.house_rules.name(rules).map_or_else(|| rules_name(rules, &self.words), isolate)
    }

    /// What to call `rules` among the variants of their game.
    pub fn variant_name(&self, rules: &Rules) -> String {
        self.house_rules.name(rules).map_or_else(|| describe_variant(rules, &self.words).0, isolate)
    }

    /// Whether moves are put into words under the board.
    pub fn tells_moves(&self) -> bool {
        self.settings.move_list || self.names_points()
    }

    /// The board and pieces that the player has chosen for a game.
    pub fn look(&self, rules: &Rules) -> Look {
        rules.kind().description().looks[usize::from(self.settings.has_second_look(rules.kind()))]
    }

    /// The coach's voice for what a view shows.
    pub fn voice<'a>(&'a self, rules: &'a Rules) -> Voice<'a> {
        Voice::new(&self.words, rules).naming(self.names_points())
    }

    pub fn is_dark(&self) -> bool {
        match self.settings.theme {
            Theme::System => self.system.dark,
            Theme::Light => false,
            Theme::Dark => true,
        }
    }

    /// `light` or `dark`, as the names of pictures end.
    pub fn shade(&self) -> &'static str {
        if self.is_dark() { "dark" } else { "light" }
    }

    pub fn wanted_language(&self, system_languages: &[String]) -> Language {
        self.settings.language.unwrap_or_else(|| Language::best_for(system_languages))
    }

    pub fn choose_language(&mut self) {
        let language = self.wanted_language(&self.system.languages);
        if language != self.words.language() && language.is_at_hand() {
            self.words = Words::new(language);
        }
    }
}
