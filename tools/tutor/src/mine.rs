//! Finds puzzles in plausible games, and picks a varied set of them.

use std::collections::{BTreeMap, HashSet, VecDeque};

use baghchal_core::coach::Puzzle;
use baghchal_core::coach::training::{Grade, Lesson, Objective, Task, Theme};
use baghchal_core::rules::{Move, Points, Position, Rules, Side, Symmetry};
use baghchal_solver::Solution;

use crate::games::{self, canonical};
use crate::{motif, verify};

pub struct Candidate {
    task: Task,
    line: Vec<Move>,
    theme: Theme,
    difficulty: usize,
}

/// The tigers, the prey and the side to move, whatever the tally and however the board is turned.
type Diagram = (Points, Points, Side);
/// A theme, the player's moves, and for a single move the tigers too, however the board is turned.
type Tactic = (Theme, Vec<Move>, Points);

impl Candidate {
    fn new(task: Task) -> Option<Self> {
        let line = task.line();
        let (theme, difficulty) = (motif::theme(&task, &line)?, task.difficulty(line[0]));
        Some(Self { task, line, theme, difficulty })
    }

    fn bucket(&self) -> (Theme, Grade) {
        (self.theme, Grade::of(self.difficulty))
    }

    /// No tactic comes again with only bystanders changed.
    fn tactic(&self) -> Option<Tactic> {
        let Task { rules, position, .. } = &self.task;
        let tigers = if self.line.len() == 1 { position.tigers() } else { Points::EMPTY };
        let image = |symmetry: &Symmetry| {
            let moves = self.line.iter().step_by(2).map(|&mv| symmetry.mv(mv));
            (self.theme, moves.collect(), symmetry.points(tigers))
        };
        Symmetry::of_rules(rules).map(image).min()
    }

    /// Each position of the line but the last: two puzzles that share one are the same idea.
    fn diagrams(&self) -> Vec<Diagram> {
        let (rules, mut position) = (&self.task.rules, self.task.position);
        let before = |&mv: &Move| {
            let shown = diagram(rules, &position);
            position = position.after(rules, mv);
            shown
        };
        self.line.iter().map(before).collect()
    }
}

fn diagram(rules: &Rules, position: &Position) -> Diagram {
    let position = canonical(rules, position);
    (position.tigers(), position.prey(), position.turn())
}

/// What a game's lessons and puzzles show already.
struct Stock {
    diagrams: HashSet<Diagram>,
    tactics: HashSet<Option<Tactic>>,
    counts: BTreeMap<(Theme, Grade), usize>,
}

impl Stock {
    fn shipped(rules: &Rules) -> Self {
        let steps = Lesson::of(rules.kind()).flat_map(|lesson| &lesson.steps);
        let diagrams = steps.map(|step| diagram(rules, &step.task.position)).collect();
        let mut stock = Self { diagrams, tactics: HashSet::new(), counts: BTreeMap::new() };
        let puzzles = Puzzle::all().iter().filter(|puzzle| puzzle.rules() == rules);
        puzzles.filter_map(|puzzle| Candidate::new(puzzle.task)).for_each(|old| stock.add(&old));
        stock
    }

    fn lacks(&self, candidate: &Candidate) -> bool {
        !self.tactics.contains(&candidate.tactic())
            && candidate.diagrams().iter().all(|diagram| !self.diagrams.contains(diagram))
    }

    fn add(&mut self, candidate: &Candidate) {
        self.diagrams.extend(candidate.diagrams());
        self.tactics.insert(candidate.tactic());
        *self.counts.entry(candidate.bucket()).or_default() += 1;
    }
}

/// The puzzles that bring the solution's game up to `total`, or as many as its first `games` games hold.
/// Each is of the theme and grade that has fewest, comes from a game of its own, and shows what no lesson
/// or other puzzle does. The same arguments always give the same puzzles.
pub fn mine(solution: &Solution, games: u64, total: usize) -> Vec<Candidate> {
    let mut stock = Stock::shipped(solution.rules());
    let mut buckets: BTreeMap<(Theme, Grade), VecDeque<(u64, Candidate)>> = BTreeMap::new();
    for (game, position) in games::positions(solution, games) {
        if let Some(candidate) = motif::task_for(solution, &position).and_then(Candidate::new) {
            buckets.entry(candidate.bucket()).or_default().push_back((game, candidate));
        }
    }
    let (mut picked, mut used_games) = (Vec::new(), HashSet::new());
    while stock.counts.values().sum::<usize>() < total {
        let stocked = buckets.iter_mut().filter(|(_, found)| !found.is_empty());
        let scarcest = stocked.min_by_key(|(bucket, _)| stock.counts.get(bucket));
        let Some((game, candidate)) = scarcest.and_then(|(_, found)| found.pop_front()) else {
            break;
        };
        if !used_games.contains(&game)
            && stock.lacks(&candidate)
            && verify::task(solution, &candidate.task).is_ok()
        {
            stock.add(&candidate);
            used_games.insert(game);
            picked.push(candidate);
        }
    }
    picked
}

/// Lines for `core/data/puzzles.tsv`, from the easiest.
pub fn table(mut puzzles: Vec<Candidate>) -> String {
    puzzles.sort_by_key(|puzzle| puzzle.difficulty);
    puzzles.iter().map(row).collect()
}

fn row(puzzle: &Candidate) -> String {
    let Task { rules, position, objective } = &puzzle.task;
    let (Objective::Force(moves) | Objective::Prevent(moves)) = objective else {
        unreachable!("only lessons have other goals")
    };
    let (position, (theme, grade)) = (position.to_text(rules), puzzle.bucket());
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
    use super::*;

    #[test]
    fn mining_is_repeatable_stops_at_its_total_and_finds_best_moves() {
        let solution = Solution::solve(&"len-choa-triangle,captures=2".parse().unwrap()).unwrap();
        let puzzles = mine(&solution, 300, 10);
        assert_eq!(puzzles.len(), 10);
        for puzzle in &puzzles {
            assert!(solution.best_moves(&puzzle.task.position).contains(&puzzle.line[0]));
        }
        assert_eq!(table(puzzles), table(mine(&solution, 300, 10)));
    }

    #[test]
    fn a_shipped_puzzle_is_not_mined_again() {
        let puzzle = &Puzzle::all()[0];
        assert!(!Stock::shipped(puzzle.rules()).lacks(&Candidate::new(puzzle.task).unwrap()));
    }
}
