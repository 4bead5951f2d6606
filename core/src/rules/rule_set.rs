use thiserror::Error;

use super::{Board, GameKind, Jumps, Point, Points, Position, Side};
use crate::games::Setting;

/// What keeps a game from going round in circles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Repetition {
    /// A position that stands for the third time is a draw.
    Draw,
    /// Once no prey is in hand, no move may bring back an earlier position.
    Ban,
}

/// A game with its options. The default is traditional Bagh-Chal; the others are read from text.
///
/// ```
/// # use baghchal_core::rules::Rules;
/// let rules: Rules = "len-choa,tigers=2,prey=15".parse()?;
/// assert_eq!((rules.tigers(), rules.prey(), rules.captures()), (2, 15, 5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    kind: GameKind,
    board: Board,
    jumps: Jumps,
    repetition: Repetition,
    captures: u8,
    prey: u8,
    prey_step_early: bool,
    tiger_start: Points,
    gates: Points,
}

/// Why a rule set was refused.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum RulesError {
    #[error("unknown game {0:?}: choose {games}", games = game_names())]
    UnknownGame(String),
    #[error("this game has no option {option:?}: it has {known}")]
    UnknownOption { option: String, known: String },
    #[error("{option} cannot be {value:?}: choose {known}")]
    BadValue { option: String, value: String, known: String },
    #[error("the option {0} is given twice")]
    RepeatedOption(String),
    #[error("a rule set is at most {0} bytes long")]
    TooLong(usize),
}

fn game_names() -> String {
    let names: Vec<&str> = GameKind::ALL.iter().map(|kind| kind.name()).collect();
    let (last, others) = names.split_last().expect("there are games");
    format!("{} or {last}", others.join(", "))
}

const REPETITIONS: [&str; 2] = ["draw", "ban"];
const COUNTS: [&str; Point::COUNT] = [
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16", "17",
    "18", "19", "20", "21", "22", "23", "24", "25", "26", "27", "28", "29", "30", "31", "32",
];

impl Default for Rules {
    fn default() -> Self {
        Self::new(GameKind::BaghChal)
    }
}

impl Rules {
    /// A game with every option at its default.
    pub const fn new(kind: GameKind) -> Self {
        let game = kind.description();
        Self {
            kind,
            board: game.board,
            jumps: Jumps::Single,
            repetition: Repetition::Draw,
            captures: game.captures,
            prey: game.prey,
            prey_step_early: game.prey_step_early,
            tiger_start: game.tigers,
            gates: Points::EMPTY,
        }
    }

    /// These rules with one option changed. Fewer prey lower the capture target if they must.
    pub fn with(mut self, option: &str, value: &str) -> Result<Self, RulesError> {
        let choice = self.options().find(|choice| choice.name == option).ok_or_else(|| {
            let known = self.options().map(|choice| choice.name).collect::<Vec<_>>().join(", ");
            RulesError::UnknownOption { option: option.to_owned(), known }
        })?;
        let index = choice.values.iter().position(|known| *known == value).ok_or_else(|| {
            let known = choice.values.join(", ");
            RulesError::BadValue { option: option.to_owned(), value: value.to_owned(), known }
        })?;
        match self.kind.description().options.iter().find(|own| own.name == option) {
            Some(own) => self = self.with_setting(own.values[index].1),
            None if option == "captures" => self.captures = index as u8 + 1,
            None => self.repetition = [Repetition::Draw, Repetition::Ban][index],
        }
        self.captures = self.captures.min(self.prey);
        Ok(self)
    }

    fn with_setting(self, setting: Setting) -> Self {
        match setting {
            Setting::Board(board) => Self { board, ..self },
            Setting::Jumps(jumps) => Self { jumps, ..self },
            Setting::Tigers(tiger_start) => Self { tiger_start, ..self },
            Setting::Prey(prey) => Self { prey, ..self },
            Setting::Gates(gates) => Self { gates, ..self },
        }
    }

    /// The options of this game, in the order in which they are written.
    pub fn options(&self) -> impl Iterator<Item = RuleOption> + use<> {
        let rules = *self;
        let own = self.kind.description().options.iter().map(move |option| {
            let in_force = option.values.iter().find(|(_, set)| rules.with_setting(*set) == rules);
            RuleOption {
                name: option.name,
                values: option.values.iter().map(|&(value, _)| value).collect(),
                value: in_force.expect("an option lists its game's default").0,
            }
        });
        let common = |name: &'static str, values: &[&'static str], index: usize| RuleOption {
            name,
            values: values.to_vec(),
            value: values[index],
        };
        own.chain([
            common("captures", &COUNTS[..usize::from(self.prey)], usize::from(self.captures) - 1),
            common("repetition", &REPETITIONS, self.repetition as usize),
        ])
    }

    /// Which game this is.
    #[inline]
    pub const fn kind(&self) -> GameKind {
        self.kind
    }

    /// The board.
    #[inline]
    pub const fn board(&self) -> Board {
        self.board
    }

    /// How far a tiger may jump in one turn.
    #[inline]
    pub const fn jumps(&self) -> Jumps {
        self.jumps
    }

    /// What a repeated position means.
    #[inline]
    pub const fn repetition(&self) -> Repetition {
        self.repetition
    }

    /// The captures that win for the tigers.
    #[inline]
    pub const fn captures(&self) -> u8 {
        self.captures
    }

    /// The number of prey at the start.
    #[inline]
    pub const fn prey(&self) -> u8 {
        self.prey
    }

    /// The number of tigers.
    #[inline]
    pub const fn tigers(&self) -> u8 {
        self.tiger_start.len() as u8
    }

    /// The gates; none when prey enter anywhere.
    #[inline]
    pub const fn gates(&self) -> Points {
        self.gates
    }

    /// The points on which prey may be placed.
    #[inline]
    pub fn entries(&self) -> Points {
        if self.gates.is_empty() { self.board.points() } else { self.gates }
    }

    /// Whether prey may step while some are still in hand.
    #[inline]
    pub const fn prey_step_early(&self) -> bool {
        self.prey_step_early
    }

    /// The position that a game starts from.
    pub const fn start(&self) -> Position {
        Position {
            tigers: self.tiger_start,
            prey: Points::EMPTY,
            in_hand: self.prey,
            captured: 0,
            turn: Side::Prey,
        }
    }
}

/// An option by its written name, with the values that it may take and the one that it has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleOption {
    /// Such as `jumps`.
    pub name: &'static str,
    /// All that it may take.
    pub values: Vec<&'static str>,
    /// The one in force.
    pub value: &'static str,
}
