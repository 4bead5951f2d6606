//! Finds puzzles in plausible games, and picks a varied set of them.

use std::collections::HashSet;

use baghchal_core::coach::training::{Goal, Grade, Lesson, Task, Theme};
use baghchal_core::rules::{Move, Points, Position, Rules, Side, Symmetry};
use baghchal_solver::Solution;

use crate::games::{self, canonical};
use crate::{motif, verify};

/// The most puzzles that a game gets of one theme and grade.
const SHELF_ROOM: usize = 10;

pub struct Candidate {
    task: Task,
    line: Vec<Move>,
    theme: Theme,
    difficulty: usize,
}

impl Candidate {
    fn find(solution: &Solution, position: &Position) -> Option<Self> {
        let task = motif::task_for(solution, position)?;
        let line = task.line();
        let (theme, difficulty) = (motif::theme(&task, &line)?, motif::difficulty(&task, line[0]));
        Some(Self { task, line, theme, difficulty })
    }

    fn shelf(&self) -> (Theme, Grade) {
        (self.theme, motif::grade(self.difficulty))
    }

    /// The theme with the player's moves, however the board is turned, so that one tactic does not come
    /// again with only bystanders changed. A single move says too little, so the tigers are added to it.
    fn tactic(&self) -> Option<(Theme, Vec<Move>, Points)> {
        let Task { rules, position, .. } = &self.task;
        let tigers = if self.line.len() == 1 { position.tigers() } else { Points::EMPTY };
        let image = |symmetry: &Symmetry| {
            let moves = self.line.iter().step_by(2).map(|&mv| symmetry.mv(mv));
            (self.theme, moves.collect(), symmetry.points(tigers))
        };
        Symmetry::of_rules(rules).map(image).min()
    }

    /// Each position of the line but the last: two puzzles that share one are the same idea.
    fn pictures(&self) -> Vec<Picture> {
        let (rules, mut position) = (&self.task.rules, self.task.position);
        let before = |&mv: &Move| {
            let shown = picture(rules, &position);
            position = position.after(rules, mv);
            shown
        };
        self.line.iter().map(before).collect()
    }
}

/// The tigers, the prey and the side to move, whatever the tally and however the board is turned.
type Picture = (Points, Points, Side);

fn picture(rules: &Rules, position: &Position) -> Picture {
    let position = canonical(rules, position);
    (position.tigers(), position.prey(), position.turn())
}

/// The puzzles of the solution's game: at most one from each game played, and none that shows what a
/// lesson or another puzzle does. The same number of games always gives the same puzzles.
pub fn mine(solution: &Solution, games: u64) -> Vec<Candidate> {
    let rules = solution.rules();
    let steps = Lesson::of(rules.kind()).flat_map(|lesson| &lesson.steps);
    let mut shown: HashSet<Picture> =
        steps.map(|step| picture(rules, &step.task.position)).collect();
    let (mut picked, mut last_game) = (Vec::<Candidate>::new(), None);
    for (game, position) in games::positions(solution, games) {
        let Some(candidate) = Candidate::find(solution, &position) else { continue };
        let pictures = candidate.pictures();
        let shelved = picked.iter().filter(|other| other.shelf() == candidate.shelf()).count();
        if shelved < SHELF_ROOM
            && last_game != Some(game)
            && pictures.iter().all(|picture| !shown.contains(picture))
            && picked.iter().all(|other| other.tactic() != candidate.tactic())
            && verify::task(solution, &candidate.task).is_ok()
        {
            shown.extend(pictures);
            picked.push(candidate);
            last_game = Some(game);
        }
    }
    picked
}

/// The text of `core/data/puzzles.tsv`: from the easiest, with the games and themes mixed.
pub fn table(mut puzzles: Vec<Candidate>) -> String {
    fastrand::Rng::with_seed(0).shuffle(&mut puzzles);
    puzzles.sort_by_key(|puzzle| puzzle.difficulty);
    puzzles.iter().map(row).collect()
}

fn row(puzzle: &Candidate) -> String {
    let Task { rules, position, goal } = &puzzle.task;
    let (Goal::Force(moves) | Goal::Prevent(moves)) = goal else {
        unreachable!("only lessons have other goals")
    };
    let (position, (theme, grade)) = (position.to_text(rules), puzzle.shelf());
    let line: Vec<String> = puzzle.line.iter().map(Move::to_string).collect();
    format!(
        "{rules}\t{position}\t{}\t{moves}\t{}\t{}\n",
        theme.name(),
        grade.name(),
        line.join(" ")
    )
}

#[cfg(test)]
mod tests {
    use baghchal_core::rules::GameKind;

    use super::*;

    #[test]
    fn mining_is_repeatable_and_finds_best_moves() {
        let solution = Solution::solve(&Rules::new(GameKind::LenChoaTriangle)).unwrap();
        let puzzles = mine(&solution, 300);
        assert!(puzzles.len() >= 10, "{}", puzzles.len());
        for puzzle in &puzzles {
            assert!(solution.best_moves(&puzzle.task.position).contains(&puzzle.line[0]));
        }
        assert_eq!(table(puzzles), table(mine(&solution, 300)));
    }
}
