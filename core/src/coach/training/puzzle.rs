use std::sync::LazyLock;

use super::{Goal, Task};
use crate::rules::{Move, Position, Rules};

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

    fn goal(self, moves: u8) -> Goal {
        match self {
            Self::SafePlacement | Self::SafeStep | Self::PoisonedPrey | Self::Escape => {
                Goal::Prevent(moves)
            }
            _ => Goal::Force(moves),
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
    pub(crate) task: Task,
    pub(crate) theme: Theme,
    pub(crate) grade: Grade,
    solution: Vec<Move>,
    /// Its line in the file, which only ever grows at its end.
    #[cfg_attr(not(feature = "app"), allow(dead_code, reason = "it picks the puzzle of the day"))]
    line: usize,
}

/// The puzzles that take turns as the puzzle of the day are the file's first. Their number is fixed, so
/// that a date keeps its puzzle from release to release.
#[cfg(feature = "app")]
const DAILY_PUZZLES: usize = 357;

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lines = include_str!("../../../data/puzzles.tsv").lines().enumerate();
    let read =
        |(line, text)| Puzzle::read(line, text).expect("the shipped puzzles are well formed");
    let mut puzzles: Vec<Puzzle> = lines.map(read).collect();
    puzzles.sort_by_key(|puzzle| puzzle.grade);
    puzzles
});

impl Puzzle {
    /// The puzzles that the app ships, from the easiest.
    pub fn all() -> &'static [Self] {
        &PUZZLES
    }

    /// The puzzle of a day, counted from 1970. None comes again for nearly a year.
    #[cfg(feature = "app")]
    pub(crate) fn of_day(day: i64) -> &'static Self {
        use crate::random::Portable;
        let mut order = Vec::from_iter(0..DAILY_PUZZLES);
        fastrand::Rng::with_seed(0).permute(&mut order);
        let line = order[day.rem_euclid(DAILY_PUZZLES as i64) as usize];
        Self::all().iter().find(|puzzle| puzzle.line == line).expect("the file only grows")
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
        match (self.theme, self.task.goal) {
            (Theme::Trap, Goal::Force(moves)) => format!("trap-in-{moves}"),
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

    /// Its position and goal.
    #[cfg(feature = "internals")]
    pub fn task(&self) -> &Task {
        &self.task
    }

    fn read(line: usize, text: &str) -> Option<Self> {
        let [rules, position, theme, moves, grade, solution] =
            text.split('\t').collect::<Vec<_>>().try_into().ok()?;
        let rules: Rules = rules.parse().ok()?;
        let position = Position::parse(&rules, position).ok()?;
        let theme = Theme::ALL.into_iter().find(|known| known.name() == theme)?;
        Some(Self {
            task: Task { rules, position, goal: theme.goal(moves.parse().ok()?) },
            theme,
            grade: Grade::ALL.into_iter().find(|known| known.name() == grade)?,
            solution: solution.split(' ').map(|mv| mv.parse().ok()).collect::<Option<_>>()?,
            line,
        })
    }
}
