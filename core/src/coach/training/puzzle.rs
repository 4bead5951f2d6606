//! The puzzles, which `tutor puzzles` mines from seeded games. Each has one key move, unless its point is to
//! refuse a capture, and none shares a position or a mirror image of one with another. A player's progress names
//! a puzzle by its position.

use std::sync::LazyLock;

use super::{Objective, Task};
use crate::rules::{Move, Position, Rules};
use crate::tsv;

/// The idea of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Theme {
    /// The prey trap the tigers, and give up nothing.
    Trap,
    /// The prey offer one of their own, and trap the tigers once it is taken.
    Sacrifice,
    /// One placement keeps the prey safe.
    SafePlacement,
    /// One step keeps the prey safe.
    SafeStep,
    /// A tiger threatens two at once.
    DoubleAttack,
    /// A tiger threatens one, and no reply both saves it and keeps the rest safe.
    Unanswerable,
    /// A single threat forces a reply, and the next move wins the prey.
    Hunt,
    /// A tiger threatens nothing, yet every reply gives up prey.
    Squeeze,
    /// A capture is on offer, and ends in a trap.
    PoisonedPrey,
    /// One step keeps the tigers out of a trap.
    Escape,
}

impl Theme {
    /// The prey's themes, then the tigers'.
    pub const ALL: [Self; 10] = [
        Self::Trap,
        Self::Sacrifice,
        Self::SafePlacement,
        Self::SafeStep,
        Self::DoubleAttack,
        Self::Unanswerable,
        Self::Hunt,
        Self::Squeeze,
        Self::PoisonedPrey,
        Self::Escape,
    ];

    /// Its name in the data and in the ids of messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Trap => "trap",
            Self::Sacrifice => "sacrifice",
            Self::SafePlacement => "only-safe-placement",
            Self::SafeStep => "only-safe-step",
            Self::DoubleAttack => "double-attack",
            Self::Unanswerable => "unanswerable-threat",
            Self::Hunt => "hunt",
            Self::Squeeze => "squeeze",
            Self::PoisonedPrey => "poisoned-prey",
            Self::Escape => "escape",
        }
    }

    fn objective(self, moves: u8) -> Objective {
        match self {
            Self::SafePlacement | Self::SafeStep | Self::PoisonedPrey | Self::Escape => {
                Objective::Prevent(moves)
            }
            _ => Objective::Force(moves),
        }
    }
}

/// How hard a puzzle's first move is to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The grade of so many points of [`Task::difficulty`].
    pub fn of(difficulty: usize) -> Self {
        match difficulty {
            ..=4 => Self::Easy,
            5..=7 => Self::Medium,
            _ => Self::Hard,
        }
    }

    /// Its name in the data and in the ids of messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// A position whose best move is best for a reason that a few moves show.
///
/// ```
/// use baghchal_core::coach::Puzzle;
/// use baghchal_core::rules::Game;
///
/// let puzzle = &Puzzle::all()[0];
/// let mut game = Game::from_position(*puzzle.rules(), *puzzle.position());
/// for &mv in puzzle.solution() {
///     game.play(mv)?;
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Puzzle {
    /// Its position and objective.
    pub task: Task,
    /// Its idea.
    pub theme: Theme,
    /// How hard its first move is to see.
    pub grade: Grade,
    solution: Vec<Move>,
}

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let rows = tsv::shipped(include_str!("../../../data/puzzles.tsv")).into_iter();
    let read = |row| Puzzle::read(row).expect("the shipped puzzles are well formed");
    let mut puzzles: Vec<Puzzle> = rows.map(read).collect();
    puzzles.sort_by_cached_key(|puzzle| puzzle.grade as usize);
    puzzles
});

/// The rules, position, theme, number of moves, grade and solution.
type Row = (Rules, String, String, u8, String, String);

impl Puzzle {
    /// The puzzles that the app ships, from the easiest.
    pub fn all() -> &'static [Self] {
        &PUZZLES
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Rules {
        &self.task.rules
    }

    /// Where it starts. The player has the side to move.
    pub fn position(&self) -> &Position {
        &self.task.position
    }

    /// The name of its idea, such as `trap-in-2` or `double-attack`.
    pub fn theme(&self) -> String {
        match (self.theme, self.task.objective) {
            (Theme::Trap, Objective::Force(moves)) => format!("trap-in-{moves}"),
            (theme, _) => theme.name().to_owned(),
        }
    }

    /// How hard its first move is to see: `easy`, `medium` or `hard`.
    pub fn grade(&self) -> &'static str {
        self.grade.name()
    }

    /// The player's moves, with the best replies between them.
    pub fn solution(&self) -> &[Move] {
        &self.solution
    }

    fn read((rules, position, theme, moves, grade, solution): Row) -> Option<Self> {
        let position = Position::parse(&rules, &position).ok()?;
        let theme = Theme::ALL.into_iter().find(|known| known.name() == theme)?;
        Some(Self {
            task: Task { rules, position, objective: theme.objective(moves) },
            theme,
            grade: Grade::ALL.into_iter().find(|known| known.name() == grade)?,
            solution: solution.split(' ').map(|mv| mv.parse().ok()).collect::<Option<_>>()?,
        })
    }
}
