use std::sync::LazyLock;

use super::{Objective, Task};
use crate::rules::{GameKind, Move, Position, Rules};
use crate::tsv;

/// One thing to do on the board.
#[derive(Debug)]
pub struct LessonStep {
    /// The messages `lesson-NAME` and `lesson-NAME-why` say what to do and why.
    pub name: &'static str,
    /// What is to be done.
    pub task: Task,
}

/// A few steps on one topic of one game.
#[derive(Debug)]
pub struct Lesson {
    /// The game that it teaches.
    pub game: GameKind,
    /// The message `lesson-topic-TOPIC` is its title.
    pub topic: &'static str,
    /// Never empty.
    pub steps: Vec<LessonStep>,
}

/// The rules, topic, name, position and objective of each step.
type Row = (Rules, String, String, String, String);

static ROWS: LazyLock<Vec<Row>> =
    LazyLock::new(|| tsv::shipped(include_str!("../../../data/lessons.tsv")));

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let mut lessons: Vec<Lesson> = Vec::new();
    for row in ROWS.iter() {
        let (topic, step) = read_step(row).expect("the shipped lessons are well formed");
        let game = step.task.rules.kind();
        match lessons.last_mut().filter(|last| (last.game, last.topic) == (game, topic)) {
            Some(lesson) => lesson.steps.push(step),
            None => lessons.push(Lesson { game, topic, steps: vec![step] }),
        }
    }
    lessons
});

impl Lesson {
    /// Game by game, in the order in which they are best taken.
    pub fn all() -> &'static [Self] {
        &LESSONS
    }

    /// Those of one game.
    pub fn of(game: GameKind) -> impl Iterator<Item = &'static Self> {
        LESSONS.iter().filter(move |lesson| lesson.game == game)
    }
}

fn read_step(row: &'static Row) -> Option<(&'static str, LessonStep)> {
    let (rules, topic, name, position, objective) = row;
    let (rules, position) = (*rules, Position::parse(rules, position).ok()?);
    Some((
        topic,
        LessonStep { name, task: Task { rules, position, objective: read_objective(objective)? } },
    ))
}

fn read_objective(text: &str) -> Option<Objective> {
    match text.split_once(' ')? {
        ("force", moves) => moves.parse().ok().map(Objective::Force),
        ("prevent", moves) => moves.parse().ok().map(Objective::Prevent),
        ("play", moves) => {
            let moves: Option<Vec<Move>> = moves.split(' ').map(|mv| mv.parse().ok()).collect();
            Some(Objective::OneOf(moves?.leak()))
        }
        ("any", "placement") => Some(Objective::Place),
        ("any", "step") => Some(Objective::Step),
        _ => None,
    }
}
