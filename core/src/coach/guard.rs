//! The guard for learners. It speaks only of what can be acted out on the board, so it needs no engine.

use super::material::{balance, best_attack};
use super::training::{Objective, Task};
use crate::engine::forcing_search::{can_force, fewest_moves, forces};
use crate::rules::{Game, Move, Point, Points, Position, Rules, Side};

/// The most times that the guard interrupts one game. The last is kept for a move that loses the game.
pub const MAX_WARNINGS: u8 = 4;
/// How many moves of the opponent a beginner can follow.
const SIGHT: u8 = 2;

/// What a move lets the opponent do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Danger {
    /// What it costs.
    pub loss: Loss,
    /// The moves that follow it, up to the capture or the trap. Never empty.
    pub line: Vec<Move>,
    /// The pieces that the first of those moves takes, threatens or closes in on.
    pub pieces: Points,
}

/// What is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// One of the prey, or more.
    Piece,
    /// The game, by the last capture or by a trap.
    Game,
}

/// The danger to interrupt `mv` for, in a game that has had so many `warnings` already. There is none unless
/// another move avoids it, and under touch-move that must be a move of the piece on `touched`.
///
/// ```
/// use baghchal_core::coach::guard;
/// use baghchal_core::rules::{Game, Rules};
///
/// let game = Game::new(Rules::default());
/// assert_eq!(guard(&game, "b1".parse()?, None, 0).unwrap().line, ["a1c1".parse()?]);
/// assert_eq!(guard(&game, "c1".parse()?, None, 0), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn guard(game: &Game, mv: Move, touched: Option<Point>, warnings: u8) -> Option<Danger> {
    let (rules, position) = (game.rules(), game.position());
    if warnings >= MAX_WARNINGS || super::after(game, mv)?.outcome().is_some() {
        return None;
    }
    let next = position.after(rules, mv);
    let danger = match position.turn() {
        // A sacrifice that wins is no danger.
        Side::Prey => capture(rules, &next).filter(|_| !forces(rules, position, mv, SIGHT + 1))?,
        Side::Tigers => trap(rules, &next)?,
    };
    let is_safe = |other: Move| match position.turn() {
        Side::Prey => balance(rules, position, other) == 0,
        Side::Tigers => !can_force(rules, &position.after(rules, other), SIGHT),
    };
    let is_allowed = |other: &Move| touched.is_none() || other.from() == touched;
    let is_due = danger.loss == Loss::Game || warnings + 1 < MAX_WARNINGS;
    (is_due && game.legal_moves().into_iter().filter(is_allowed).any(is_safe)).then_some(danger)
}

/// How the tigers, to move, win a piece.
fn capture(rules: &Rules, position: &Position) -> Option<Danger> {
    let (attack, won) = best_attack(rules, position)?;
    let taken = attack.captures(rules.board());
    let line = if taken.is_empty() { forcing_line(rules, position)? } else { vec![attack] };
    let pieces = match line[0].captures(rules.board()) {
        Points::EMPTY => position.after(rules, line[0]).threatened(rules),
        taken => taken,
    };
    let is_last = i32::from(position.captured()) + won >= rules.captures().into();
    Some(Danger { loss: if is_last { Loss::Game } else { Loss::Piece }, line, pieces })
}

/// How the prey, to move, trap the tigers.
fn trap(rules: &Rules, position: &Position) -> Option<Danger> {
    let pieces = position.tigers() - position.trapped(rules);
    Some(Danger { loss: Loss::Game, line: forcing_line(rules, position)?, pieces })
}

fn forcing_line(rules: &Rules, position: &Position) -> Option<Vec<Move>> {
    let objective = Objective::Force(fewest_moves(rules, position, SIGHT)?);
    Some(Task { rules: *rules, position: *position, objective }.line())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Portable;
    use crate::rules::GameKind;

    fn at(rules: &str, position: &str) -> Game {
        let rules: Rules = rules.parse().unwrap();
        Game::from_position(rules, Position::parse(&rules, position).unwrap())
    }

    #[test]
    fn the_last_warning_is_kept_for_the_game() {
        let loss = |position: &str, warnings| {
            let game = at("bagh-chal", position);
            guard(&game, "b1".parse().unwrap(), None, warnings).map(|danger| danger.loss)
        };
        let [early, late] =
            ["@20 c0", "@16 c4"].map(|counts| format!("TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g {counts}"));
        assert_eq!([loss(&early, 2), loss(&early, 3)], [Some(Loss::Piece), None]);
        assert_eq!([loss(&late, 3), loss(&late, 4)], [Some(Loss::Game), None]);
    }

    #[test]
    fn it_is_silent_when_no_move_avoids_the_loss() {
        let game = at("bagh-chal", "TGXXT/XXXXX/XXXXX/XXXXX/TGXXT g @18 c0");
        assert!(game.legal_moves().into_iter().all(|mv| guard(&game, mv, None, 0).is_none()));
    }

    #[test]
    fn every_danger_plays_out_to_a_capture_or_a_trap_within_two_moves() {
        for &kind in GameKind::ALL {
            let (mut random, mut found) = (fastrand::Rng::with_seed(1), [0, 0]);
            for _ in 0..150 {
                let mut game = Game::new(Rules::new(kind));
                while game.outcome().is_none() && game.moves().len() < 80 {
                    let mut moves = game.legal_moves();
                    random.permute(&mut moves);
                    // Tigers that never jump get trapped.
                    moves.sort_by_cached_key(|mv| mv.captures(game.rules().board()).len());
                    let (before, danger) = (*game.position(), guard(&game, moves[0], None, 0));
                    game.play(moves[0]).unwrap();
                    let Some(Danger { line, .. }) = danger else { continue };
                    let rules = game.rules();
                    let end = line.iter().fold(*game.position(), |at, &mv| at.after(rules, mv));
                    let is_lost = match before.turn() {
                        Side::Prey => {
                            end.captured() > before.captured() || end.moves(rules).is_empty()
                        }
                        Side::Tigers => end.trapped(rules) == end.tigers(),
                    };
                    assert!(is_lost && line.len() <= 3, "{line:?} in {game:?}");
                    found[usize::from(before.turn() == Side::Tigers)] += 1;
                }
            }
            assert!(found[0] > 0 && found[1] > 0, "{kind}: {found:?}");
        }
    }
}
