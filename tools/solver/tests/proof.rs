//! The slice of the proof that needs no solution.

use std::collections::HashSet;
use std::sync::LazyLock;

use baghchal_core::engine::{Cancel, Engine, Level, Limits};
use baghchal_core::rules::{Game, Position, Side};
use baghchal_core::tablebase::network::Estimator;
use baghchal_core::tablebase::prover::Prover;
use baghchal_core::tablebase::{EXACT_IN_HAND, RootMoves, TRADITIONAL, Tablebase, strategy};
use fastrand::Rng;

#[test]
fn the_shipped_data_and_rule_are_the_ones_that_were_proved() {
    let record = include_str!("../../../tests/proof.txt");
    for proof in baghchal_solver::Proof::all() {
        let is_covered = record.contains(&proof.fingerprint().unwrap());
        assert!(
            is_covered,
            "the proof of {} does not cover what ships: see docs/data.md",
            proof.name()
        );
    }
}

fn evaluate(position: &Position) -> i32 {
    static ESTIMATOR: LazyLock<Estimator> = LazyLock::new(|| Estimator::new(&TRADITIONAL).unwrap());
    ESTIMATOR.evaluate(position)
}

fn allowed_moves(game: &Game) -> Option<RootMoves> {
    Tablebase::default().root_moves(game, &evaluate, &Cancel::new())
}

/// Follows every allowed move of `side` and every reply, until the exact search can judge.
fn walk(game: &mut Game, side: Side, seen: &mut HashSet<Position>, prover: &mut Prover) {
    let position = *game.position();
    if !seen.insert(position) {
        return;
    }
    if position.in_hand() <= EXACT_IN_HAND || game.outcome().is_some() {
        let sign = prover.sign(&position, &Cancel::new()).unwrap();
        let holds = if position.turn() == side { sign >= 0 } else { sign <= 0 };
        return assert!(holds, "{side:?} lose after {:?}", game.moves());
    }
    let own = position.turn() == side;
    for mv in if own { allowed_moves(game).unwrap().moves } else { game.legal_moves() } {
        game.play(mv).unwrap();
        walk(game, side, seen, prover);
        game.undo();
    }
}

#[test]
fn a_slice_of_the_walk_ends_in_no_loss() {
    let (mut rng, mut engine, mut seen) = (Rng::with_seed(1), Engine::new(), HashSet::new());
    for (side, seed) in [Side::Prey, Side::Tigers].repeat(60).into_iter().zip(0..) {
        let (mut game, opponent) = (Game::new(TRADITIONAL), Level::new(rng.u8(1..8)).unwrap());
        while game.position().in_hand() > EXACT_IN_HAND + 1 && game.outcome().is_none() {
            let level = if game.position().turn() == side { Level::MAX } else { opponent };
            let mv =
                engine.choose(&game, level, seed, &Limits::nodes(500), &Cancel::new()).unwrap();
            assert!(level != Level::MAX || allowed_moves(&game).unwrap().moves.contains(&mv));
            game.play(mv).unwrap();
        }
        walk(&mut game, side, &mut seen, &mut Prover::default());
    }
    assert!(seen.len() > 1000, "{}", seen.len());
}

#[test]
fn the_goats_wins_agree_with_the_exact_search() {
    let (mut rng, mut losing) = (Rng::with_seed(2), 0);
    for _ in 0..1500 {
        let position = baghchal_solver::random_position(&TRADITIONAL, EXACT_IN_HAND + 1, &mut rng);
        let game = Game::from_position(TRADITIONAL, position);
        if position.turn() == Side::Prey || position.captured() < 2 || game.outcome().is_some() {
            continue;
        }
        let is_lost = Tablebase::default().probe(&game, &Cancel::new()).bounds.most < 0;
        let escapes = if is_lost { Vec::new() } else { allowed_moves(&game).unwrap().moves };
        let mut prover = Prover::default();
        for mv in position.moves(&TRADITIONAL) {
            let loses = prover.sign(&position.after(&TRADITIONAL, mv), &Cancel::new()) == Some(1);
            assert_eq!(escapes.contains(&mv), !loses, "{} {mv}", position.to_text(&TRADITIONAL));
            losing += u32::from(loses);
        }
    }
    assert!(losing > 20, "{losing}");
}

#[test]
fn the_strategy_says_nothing_once_a_game_has_left_it() {
    let mut game = Game::new(TRADITIONAL);
    assert!(strategy::moves(&game, &evaluate).is_some());
    ["b1", "a1c1"].iter().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    assert!(strategy::moves(&game, &evaluate).is_none());
}
