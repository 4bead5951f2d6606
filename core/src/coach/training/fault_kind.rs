//! The kinds of mistake, each with the puzzles that train it.

use super::Theme;
use crate::coach::in_danger;
use crate::coach::material::balance;
use crate::engine::forcing_search::{fewest_moves, forces};
use crate::rules::{Move, Position, Rules, Side};

/// As many moves as the longest puzzles of a trap take.
const TRAP_MOVES: u8 = 3;

/// What went wrong in a mistake or a slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FaultKind {
    /// The prey were left open to attack.
    LoosePrey,
    /// The prey missed a way to shut the tigers in.
    MissedTrap,
    /// The tigers missed a capture, or a threat that wins one.
    MissedCapture,
    /// The tigers let themselves be shut in.
    LostFreedom,
}

impl FaultKind {
    /// All of them.
    pub const ALL: [Self; 4] =
        [Self::LoosePrey, Self::MissedTrap, Self::MissedCapture, Self::LostFreedom];

    /// That of the move `played`, where `better` was right.
    pub fn of(rules: &Rules, position: &Position, played: Move, better: Move) -> Self {
        let loses_prey = balance(rules, position, played) < balance(rules, position, better);
        let next = position.after(rules, better);
        let threatens = !(in_danger(rules, &next) - in_danger(rules, position)).is_empty();
        let can_be_trapped =
            || fewest_moves(rules, &position.after(rules, played), TRAP_MOVES).is_some();
        match position.turn() {
            Side::Prey if forces(rules, position, better, TRAP_MOVES) => Self::MissedTrap,
            Side::Prey if loses_prey => Self::LoosePrey,
            Side::Prey if threatens => Self::MissedTrap,
            Side::Prey if next.trapped(rules).len() > position.trapped(rules).len() => {
                Self::MissedTrap
            }
            Side::Prey => Self::LoosePrey,
            Side::Tigers if can_be_trapped() => Self::LostFreedom,
            Side::Tigers if loses_prey || threatens => Self::MissedCapture,
            Side::Tigers => Self::LostFreedom,
        }
    }

    /// The message `fault-NAME` words it.
    pub fn name(self) -> &'static str {
        match self {
            Self::LoosePrey => "loose-prey",
            Self::MissedTrap => "missed-trap",
            Self::MissedCapture => "missed-capture",
            Self::LostFreedom => "lost-freedom",
        }
    }

    /// The kind that puzzles of `theme` train.
    pub fn trained_by(theme: Theme) -> Self {
        use Theme::*;
        match theme {
            SafePlacement | SafeStep => Self::LoosePrey,
            Trap | Sacrifice => Self::MissedTrap,
            DoubleAttack | Unanswerable | Hunt | Squeeze => Self::MissedCapture,
            PoisonedPrey | Escape => Self::LostFreedom,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::Puzzle;

    #[test]
    fn to_fail_a_puzzle_is_nearly_always_the_kind_of_mistake_that_it_trains() {
        for kind in FaultKind::ALL {
            let puzzles = Puzzle::all().iter().filter(|it| FaultKind::trained_by(it.theme) == kind);
            let found = Vec::from_iter(puzzles.step_by(3).filter_map(|it| {
                let wrong =
                    it.position().moves(it.rules()).into_iter().find(|&mv| !it.task.accepts(mv))?;
                Some(FaultKind::of(it.rules(), it.position(), wrong, it.solution()[0]))
            }));
            let right = found.iter().filter(|&&it| it == kind).count();
            assert!(
                found.len() > 10 && 10 * right >= 8 * found.len(),
                "{kind:?} {right}/{}",
                found.len()
            );
        }
    }
}
