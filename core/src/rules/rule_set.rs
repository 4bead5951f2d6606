use thiserror::Error;

use super::geometry::named_points;
use super::{Board, Points, Position, Side};

/// One of the three games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum GameKind {
    /// Four tigers and twenty goats.
    BaghChal,
    /// A tiger and fish, on five rows and columns.
    LenChoa,
    /// A tiger and six leopards.
    LenChoaTriangle,
}

/// How far a tiger may jump in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Jumps {
    /// Once.
    Single,
    /// Again and again in the same direction.
    Straight,
    /// Again and again in any direction.
    Free,
}

/// What keeps a game from going round in circles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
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
    tiger_start: Points,
    gates: Points,
}

/// Why a rule set was refused.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum RulesError {
    #[error("unknown game {0:?}: choose bagh-chal, len-choa or len-choa-triangle")]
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

const GATES: [Points; 3] = [Points::EMPTY, named_points("c1a3e3c5"), named_points("a1c1e1a5c5e5")];

impl Default for Rules {
    fn default() -> Self {
        Self::new(GameKind::BaghChal)
    }
}

impl Rules {
    /// A game with every option at its default.
    pub const fn new(kind: GameKind) -> Self {
        let (board, tigers, prey, captures) = match kind {
            GameKind::BaghChal => (Board::Alquerque, "a1e1a5e5", 20, 5),
            GameKind::LenChoa => (Board::Grid, "c3", 10, 5),
            GameKind::LenChoaTriangle => (Board::Triangle, "b1", 6, 3),
        };
        Self {
            kind,
            board,
            jumps: Jumps::Single,
            repetition: Repetition::Draw,
            captures,
            prey,
            tiger_start: named_points(tigers),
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
        match option {
            "jumps" => self.jumps = [Jumps::Single, Jumps::Straight, Jumps::Free][index],
            "repetition" => self.repetition = [Repetition::Draw, Repetition::Ban][index],
            "board" => self.board = [Board::Grid, Board::Alquerque][index],
            "prey" => self.prey = [10, 12, 15][index],
            "tigers" => self.tiger_start = [named_points("c3"), named_points("b3d3")][index],
            "gates" => self.gates = GATES[index],
            _ => self.captures = index as u8 + 1,
        }
        self.captures = self.captures.min(self.prey);
        Ok(self)
    }

    /// The options of this game, in the order in which they are written.
    pub(crate) fn options(&self) -> impl Iterator<Item = RuleOption> + use<> {
        const COUNTS: [&str; 20] = [
            "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16",
            "17", "18", "19", "20",
        ];
        let option = |name: &'static str, values: &'static [&'static str], index: usize| {
            RuleOption { name, values, value: values[index] }
        };
        let own = match self.kind {
            GameKind::BaghChal => {
                vec![option("jumps", &["single", "straight", "free"], self.jumps as usize)]
            }
            GameKind::LenChoa => vec![
                option("board", &["grid", "alquerque"], usize::from(self.board != Board::Grid)),
                option("tigers", &["1", "2"], self.tiger_start.len() - 1),
                option("prey", &["10", "12", "15"], usize::from(self.prey - 10) / 2),
                option("gates", &["0", "4", "6"], self.gates.len() / 3),
            ],
            GameKind::LenChoaTriangle => Vec::new(),
        };
        own.into_iter().chain([
            option("captures", &COUNTS[..usize::from(self.prey)], usize::from(self.captures) - 1),
            option("repetition", &["draw", "ban"], self.repetition as usize),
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
        matches!(self.kind, GameKind::LenChoa)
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RuleOption {
    pub name: &'static str,
    pub values: &'static [&'static str],
    pub value: &'static str,
}
