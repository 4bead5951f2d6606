use std::sync::LazyLock;

use super::{Goal, Task};
use crate::rules::{GameKind, Move, Position, Rules};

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

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let mut lessons: Vec<Lesson> = Vec::new();
    for line in include_str!("../../../data/lessons.tsv").lines().filter(|line| !line.is_empty()) {
        let (topic, step) = read_step(line).expect("the shipped lessons are well formed");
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

fn read_step(line: &'static str) -> Option<(&'static str, LessonStep)> {
    let [rules, topic, name, position, goal] =
        line.split('\t').collect::<Vec<_>>().try_into().ok()?;
    let rules: Rules = rules.parse().ok()?;
    let position = Position::parse(&rules, position).ok()?;
    Some((topic, LessonStep { name, task: Task { rules, position, goal: read_goal(goal)? } }))
}

fn read_goal(text: &str) -> Option<Goal> {
    match text.split_once(' ')? {
        ("force", moves) => moves.parse().ok().map(Goal::Force),
        ("prevent", moves) => moves.parse().ok().map(Goal::Prevent),
        ("play", moves) => {
            let moves: Option<Vec<Move>> = moves.split(' ').map(|mv| mv.parse().ok()).collect();
            Some(Goal::OneOf(moves?.leak()))
        }
        ("any", "placement") => Some(Goal::Place),
        ("any", "step") => Some(Goal::Step),
        _ => None,
    }
}
