use super::*;
use crate::engine::limits::Budget;
use crate::engine::proof_number::{odds_of_win, settle};
use crate::rules::{Points, Setup};
use crate::tablebase::prover::Prover;
use crate::tablebase::{Bounds, TRADITIONAL};

const AMPLE: u64 = 1_000_000;

/// Pieces strewn at random, with one or two goats in hand and a move to make.
fn late_placing_position(rng: &mut Rng) -> Option<Position> {
    let mut points: Vec<_> = TRADITIONAL.board().points().collect();
    rng.permute(&mut points);
    let (in_hand, captured) = (rng.u8(1..=2), rng.u8(0..5));
    let (tigers, rest) = points.split_at(4);
    let prey = &rest[..usize::from(20 - in_hand - captured)];
    let [tigers, prey] = [tigers, prey].map(|points| points.iter().copied().collect::<Points>());
    let turn = if rng.bool() { Side::Tigers } else { Side::Prey };
    let position = Position::new(&TRADITIONAL, Setup { tigers, prey, in_hand, captured, turn });
    position.ok().filter(|position| !position.moves(&TRADITIONAL).is_empty())
}

#[test]
fn near_the_table_its_proofs_and_its_moves_are_those_of_the_exact_search() {
    let (mut rng, cancel) = (Rng::with_seed(1), Cancel::new());
    let (mut prover, mut cases) = (Prover::default(), HashSet::new());
    for position in (0..200).filter_map(|_| late_placing_position(&mut rng)) {
        for winner in [Side::Tigers, Side::Prey] {
            let mut wins = |position: &Position| {
                let sign = prover.sign(position, &cancel).unwrap();
                sign == if position.turn() == winner { 1 } else { -1 }
            };
            let mut budget = Budget::new(Limits::nodes(AMPLE), &cancel);
            let (odds, mv) = odds_of_win(&position, winner, Enough::Proof, &mut budget).unwrap();
            let (truth, text) = (wins(&position), position.to_text(&TRADITIONAL));
            assert_eq!(odds, if truth { f32::INFINITY } else { 0.0 }, "{winner:?} in {text}");
            assert_eq!(wins(&position.after(&TRADITIONAL, mv)), truth, "{text}");
            cases.insert((winner, position.turn(), truth));
        }
    }
    assert_eq!(cases.len(), 8, "each winner, with each side to move, won and not");
}

#[test]
fn it_keeps_to_its_nodes_and_stops_when_cancelled() {
    let game = game("bagh-chal", "XGGGG/TXXGT/XGXXX/XTGGT/XGGGX t @8 c1", "");
    let spent = |nodes, cancel: &Cancel| {
        let mut budget = Budget::new(Limits::nodes(nodes), cancel);
        odds_of_win(game.position(), Side::Tigers, Enough::Sure, &mut budget).unwrap();
        budget.nodes()
    };
    let cancel = Cancel::new();
    assert!((1000..1100).contains(&spent(1000, &cancel)));
    cancel.cancel();
    assert!(spent(AMPLE, &cancel) < 100);
}

#[test]
fn it_declines_where_a_line_need_not_end_in_the_table() {
    let sliding = game("bagh-chal", "TGGGT/GGGGG/GGXGG/GGGGG/TGGXT g @0 c1", "");
    let starts = ["aadu-puli-attam", "bagh-chal,jumps=free", "bagh-chal,repetition=ban"];
    for game in starts.map(|rules| Game::new(rules.parse().unwrap())).iter().chain([&sliding]) {
        let (doubtful, cancel) = (Chances::with_edge(Side::Tigers, 0.5), Cancel::new());
        let doubtful = Assessment::estimated(doubtful, Vec::new());
        let mut budget = Budget::new(Limits::nodes(AMPLE), &cancel);
        let found = settle(game, &doubtful, Bounds::OPEN, Enough::Sure, &mut budget);
        assert!(found.is_none(), "{}", game.rules());
    }
}
