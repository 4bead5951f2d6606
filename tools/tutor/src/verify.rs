//! Holds every answer that the app can give against the solver.

use anyhow::{Context, Result, ensure};
use baghchal_core::coach::Puzzle;
use baghchal_core::coach::training::{Answer, Lesson, LessonStep, Objective, Task};
use baghchal_core::rules::{Move, Position};
use baghchal_solver::Solution;

use crate::games::keeps_value;

/// Whatever `task` accepts must keep the value. Unless it sets a number of moves in which to gain
/// something, it must also accept whatever keeps the value.
pub fn task(solution: &Solution, task: &Task) -> Result<()> {
    let is_complete = tries(solution, task)? == 0;
    ensure!(
        is_complete || matches!(task.objective, Objective::Force(_)),
        "a sound move is refused"
    );
    Ok(())
}

/// Tries every move at every step of `task`. A move that is accepted must keep the value; where a move
/// gives the value up, its refutation must not give it back. Counts the moves that keep the value but
/// miss the objective.
fn tries(solution: &Solution, task: &Task) -> Result<usize> {
    let Task { rules, position, .. } = task;
    let mut slower = 0;
    for mv in position.moves(rules) {
        let sound = keeps_value(solution, position, mv);
        match task.answer(mv) {
            Answer::Refuted(_) if sound => slower += 1,
            Answer::Refuted(line) => {
                ensure!(punishes(solution, position, mv, &line), "{line:?} does not punish {mv}");
            }
            _ if !sound => anyhow::bail!("{mv} is accepted, but gives up the value"),
            Answer::GoOn(reply, rest) => {
                let before_reply = position.after(rules, mv);
                ensure!(keeps_value(solution, &before_reply, reply), "the reply {reply} is weak");
                slower += tries(solution, &rest)?;
            }
            Answer::Done => {}
        }
    }
    Ok(slower)
}

fn punishes(solution: &Solution, start: &Position, mistake: Move, line: &[Move]) -> bool {
    let score = |position: &Position| solution.value(position).score_for(start.turn());
    let mut position = start.after(solution.rules(), mistake);
    line.iter().all(|&mv| {
        position = position.after(solution.rules(), mv);
        score(&position) < score(start)
    })
}

/// Checks the puzzles and lessons of the solution's game, and says how many there were.
pub fn shipped(solution: &Solution) -> Result<String> {
    let rules = solution.rules();
    let puzzles = Puzzle::all().iter().filter(|puzzle| puzzle.rules() == rules);
    let puzzles: Vec<Result<()>> = puzzles
        .map(|puzzle| task(solution, &puzzle.task).context(puzzle.position().to_text(rules)))
        .collect();
    let check = |step: &LessonStep| match step.task.objective {
        Objective::Place | Objective::Step => None,
        // To lose prey is to fail such a step, even where the game could still be saved.
        Objective::Prevent(_) => Some(tries(solution, &step.task).map(drop).context(step.name)),
        Objective::Force(_) | Objective::OneOf(_) => {
            Some(task(solution, &step.task).context(step.name))
        }
    };
    let steps = Lesson::of(rules.kind()).flat_map(|lesson| &lesson.steps);
    let steps: Vec<Result<()>> = steps.filter_map(check).collect();
    let faults = puzzles.iter().chain(&steps).filter_map(|checked| checked.as_ref().err());
    let faults: String = faults.map(|fault| format!("\n  {fault:#}")).collect();
    ensure!(faults.is_empty(), "the solver disagrees in {rules}:{faults}");
    Ok(format!("{rules}: {} puzzles and {} lesson steps are sound\n", puzzles.len(), steps.len()))
}

#[cfg(test)]
mod tests {
    use baghchal_core::rules::{GameKind, Rules};

    use super::*;

    fn triangle() -> Solution {
        Solution::solve(&Rules::new(GameKind::LenChoaTriangle)).unwrap()
    }

    #[test]
    fn the_triangles_puzzles_and_lessons_are_sound() {
        let report = shipped(&triangle()).unwrap();
        assert!(!report.contains(" 0 "), "{report}");
    }

    #[test]
    fn a_goal_that_accepts_a_mistake_is_caught() {
        let solution = triangle();
        let puzzle = Puzzle::all().iter().find(|p| p.rules() == solution.rules()).unwrap();
        let lax = Task { objective: Objective::Prevent(0), ..puzzle.task };
        assert!(tries(&solution, &lax).unwrap_err().to_string().contains("gives up the value"));
    }
}
