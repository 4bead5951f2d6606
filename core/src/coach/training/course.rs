//! Courses, whose drills are played out against the computer. `tutor courses` mines them, in positions where the
//! tables value every move, so that any sound move can be accepted.

use std::sync::LazyLock;

use crate::rules::{Game, GameKind, Position, Rules};
use crate::tsv;

/// A position to be played from, with no mistake.
#[derive(Debug)]
pub struct Drill {
    /// The message `drill-NAME` gives its idea.
    pub name: String,
    /// The rules that it is played by.
    pub rules: Rules,
    /// The player has the side to move.
    pub position: Position,
    /// How many moves the player must make. With `None` they must win.
    pub moves: Option<u8>,
}

impl Drill {
    /// Whether `game`, in which the player has made no mistake, has gone on long enough.
    pub fn is_done(&self, game: &Game) -> bool {
        let made = game.moves().len().div_ceil(2);
        game.outcome().is_some() || self.moves.is_some_and(|moves| made >= moves.into())
    }
}

/// A few drills on one topic of one game.
#[derive(Debug)]
pub struct Course {
    /// The game that it teaches.
    pub game: GameKind,
    /// The message `course-TOPIC` is its title.
    pub topic: String,
    /// Never empty.
    pub drills: Vec<Drill>,
}

/// The rules, topic, name, position and moves of a drill. One that is to be won has `-` for its moves.
type Row = (Rules, String, String, String, String);

static COURSES: LazyLock<Vec<Course>> = LazyLock::new(|| {
    let rows: Vec<Row> = tsv::shipped(include_str!("../../../data/courses.tsv"));
    let drill = |(rules, _, name, position, moves): &Row| {
        let position =
            Position::parse(rules, position).expect("the shipped drills are well formed");
        Drill { name: name.clone(), rules: *rules, position, moves: moves.parse().ok() }
    };
    let course = |rows: &[Row]| Course {
        game: rows[0].0.kind(),
        topic: rows[0].1.clone(),
        drills: rows.iter().map(drill).collect(),
    };
    rows.chunk_by(|a, b| (a.0, &a.1) == (b.0, &b.1)).map(course).collect()
});

impl Course {
    /// Game by game, in the order in which they are best taken.
    pub fn all() -> &'static [Self] {
        &COURSES
    }
}
