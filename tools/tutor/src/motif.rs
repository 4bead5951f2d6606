//! The idea behind a position's best move.

use baghchal_core::coach::training::{Objective, Task, Theme};
use baghchal_core::engine::forcing_search::{can_force, exits, fewest_moves, forces};
use baghchal_core::rules::{Move, Position, Rules, Side, Value};
use baghchal_solver::Solution;

use crate::games::keeps_value;

const SMALL_BOARD: usize = 15;
const LONGEST_TRAP: u8 = 4;
const LONGEST_HUNT: u8 = 3;
/// How many of the other side's moves a refutation may take.
const LONGEST_REFUTATION: u8 = 3;

/// The task that a position sets, if some move gives up the value and a short search shows which is best.
/// Just one move must do, unless the point is to refuse a capture.
pub fn task_for(solution: &Solution, position: &Position) -> Option<Task> {
    let rules = solution.rules();
    let moves = position.moves(rules);
    let is_sound = |mv: &&Move| keeps_value(solution, position, **mv);
    let mut captures = moves.iter().filter(|mv| !mv.captures(rules.board()).is_empty()).peekable();
    let is_poisoned = captures.peek().is_some() && !captures.any(|mv| is_sound(&mv));
    let is_closing_in = position.turn() == Side::Prey
        && solution.value(position) == Value::Prey
        && exits(rules, position).len() <= 2;
    let most_keys = if is_poisoned || is_closing_in { moves.len() } else { 2 };
    let keys: Vec<Move> = moves.iter().filter(is_sound).take(most_keys).copied().collect();
    let objective = match keys[..] {
        _ if moves.len() < fewest_choices(rules) || keys.len() == moves.len() => None,
        _ if is_poisoned => defence(rules, position, &keys, LONGEST_TRAP),
        [key] => attack(rules, position, key)
            .or_else(|| defence(rules, position, &keys, LONGEST_REFUTATION)),
        _ if is_closing_in => quickest_trap(rules, position, &keys),
        _ => None,
    };
    Some(Task { rules: *rules, position: *position, objective: objective? })
}

/// With fewer moves than this, a guess does as well as a thought. On a small board a tiger seldom has three.
fn fewest_choices(rules: &Rules) -> usize {
    if rules.board().points().len() <= SMALL_BOARD { 2 } else { 3 }
}

/// As in a mate in three, slower wins do not count. With many to search, the trap must be a short one.
fn quickest_trap(rules: &Rules, position: &Position, wins: &[Move]) -> Option<Objective> {
    let longest = if wins.len() <= 10 { LONGEST_TRAP } else { LONGEST_TRAP - 1 };
    let moves = fewest_moves(rules, position, longest)?;
    let quickest = wins.iter().filter(|&&mv| forces(rules, position, mv, moves));
    (quickest.count() == 1).then_some(Objective::Force(moves))
}

fn attack(rules: &Rules, position: &Position, key: Move) -> Option<Objective> {
    let longest = if position.turn() == Side::Prey { LONGEST_TRAP } else { LONGEST_HUNT };
    (1..=longest).find(|&moves| forces(rules, position, key, moves)).map(Objective::Force)
}

fn defence(rules: &Rules, position: &Position, keys: &[Move], longest: u8) -> Option<Objective> {
    let mut slowest = 0;
    for other in position.moves(rules).into_iter().filter(|mv| !keys.contains(mv)) {
        slowest = slowest.max(fewest_moves(rules, &position.after(rules, other), longest)?);
    }
    // A key must do more than put the same loss off by a move.
    let is_safe = |&key: &Move| !can_force(rules, &position.after(rules, key), slowest + 1);
    keys.iter().all(is_safe).then_some(Objective::Prevent(slowest))
}

/// The one theme that `line`, the solution of `task`, is true to.
pub fn theme(task: &Task, line: &[Move]) -> Option<Theme> {
    let Task { rules, position, objective } = task;
    let (key, next) = (line[0], position.after(rules, line[0]));
    let taken = |mv: &Move| mv.captures(rules.board());
    let captures = line.iter().filter(|mv| !taken(mv).is_empty()).count();
    let (threatened, now_threatened) = (position.threatened(rules), next.threatened(rules));
    match (position.turn(), *objective) {
        (Side::Prey, Objective::Force(_)) if captures == 0 => Some(Theme::Trap),
        (Side::Prey, Objective::Force(_)) => {
            let offered = now_threatened - threatened;
            (captures == 1 && !(taken(&line[1]) & offered).is_empty()).then_some(Theme::Sacrifice)
        }
        (Side::Prey, _) if key.from().is_none() => Some(Theme::SafePlacement),
        (Side::Prey, _) => Some(Theme::SafeStep),
        (Side::Tigers, Objective::Force(moves)) if threatened.is_empty() && captures == 1 => {
            let second_threats = || {
                let before_last = line[..3].iter().fold(*position, |at, &mv| at.after(rules, mv));
                before_last.threatened(rules).len()
            };
            match (moves, now_threatened.len()) {
                (2, 2..) => Some(Theme::DoubleAttack),
                (2, 1) => Some(Theme::Unanswerable),
                (2, 0) => Some(Theme::Squeeze),
                (3, 1) if second_threats() >= 2 => Some(Theme::Hunt),
                _ => None,
            }
        }
        (Side::Tigers, Objective::Force(_)) => None,
        (Side::Tigers, _) if threatened.is_empty() => Some(Theme::Escape),
        (Side::Tigers, _) => Some(Theme::PoisonedPrey),
    }
}
