use std::cell::RefCell;
use std::collections::HashSet;

use fastrand::Rng;

use super::archive::{Damage, block};
use super::books::Books;
use super::sliding::Sliding;
use super::*;
use crate::cancel::Cancel;
use crate::rules::{Game, Move, Point, Position, Setup, Side, Symmetry, Value};

thread_local! {
    /// Kept, so that the triangle is solved once.
    static TABLEBASE: RefCell<Tablebase> = RefCell::default();
}

fn probe(game: &Game) -> TableEntry {
    TABLEBASE.with_borrow_mut(|it| it.probe(game, &Cancel::new()))
}

fn outcome(game: &Game) -> Option<(Value, Option<u32>)> {
    let entry = probe(game);
    Some((entry.bounds.value(game.position().turn())?, entry.plies))
}

fn best_moves(game: &Game) -> Option<Vec<Move>> {
    Some(probe(game).best_moves).filter(|moves| !moves.is_empty())
}

fn allowed_moves(game: &Game) -> Option<RootMoves> {
    TABLEBASE.with_borrow_mut(|it| it.root_moves(game, &|_| 0, &Cancel::new()))
}

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

fn random_position(rules: &Rules, in_hand: u8, rng: &mut Rng) -> Position {
    let mut points: Vec<Point> = rules.board().points().collect();
    rng.shuffle(&mut points);
    let captured = rng.u8(..rules.captures());
    let (tigers, rest) = points.split_at(rules.tigers().into());
    let prey = rest.iter().copied().take((rules.prey() - in_hand - captured).into()).collect();
    let turn = if rng.bool() { Side::Prey } else { Side::Tigers };
    let setup = Setup { tigers: tigers.iter().copied().collect(), prey, in_hand, captured, turn };
    Position::new(rules, setup).unwrap()
}

/// Plays `game` out and returns the plies that it took. `defence` makes the loser's moves.
fn win(mut game: Game, winner: Side, mut defence: impl FnMut(&Game) -> Move) -> u32 {
    let start = game.moves().len();
    while game.outcome().is_none() {
        let to_win = game.position().turn() == winner;
        game.play(if to_win { best_moves(&game).unwrap()[0] } else { defence(&game) }).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner, Some(winner), "{game:?}");
    (game.moves().len() - start) as u32
}

#[test]
fn the_last_placements_and_the_sliding_phase_agree_with_the_reference() {
    let rows = [
        include_str!("../../../tests/reference/best-moves.tsv"),
        include_str!("../../../tests/reference/hard-moves.tsv"),
    ];
    let mut checked = 0;
    for row in rows.iter().flat_map(|rows| rows.lines()) {
        let [_, position, value, right] = row.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let game =
            Game::from_position(TRADITIONAL, Position::parse(&TRADITIONAL, position).unwrap());
        let Some((proved, _)) = outcome(&game) else {
            assert!(game.position().in_hand() > EXACT_IN_HAND, "{row}");
            let safe = allowed_moves(&game).filter(|_| value == "draw");
            assert!(safe.is_none_or(|it| it.moves.len() == right.split(' ').count()), "{row}");
            continue;
        };
        assert_eq!(format!("{proved:?}").to_lowercase(), value, "{row}");
        // Where the opening book ends, it knows no move.
        let Some(RootMoves { moves, .. }) = allowed_moves(&game) else { continue };
        let knows_all = game.position().in_hand() <= EXACT_IN_HAND;
        let right: Vec<Move> = right.split(' ').map(|mv| mv.parse().unwrap()).collect();
        assert!(moves.iter().all(|mv| right.contains(mv)), "{row}");
        assert!(value != "draw" || !knows_all || moves.len() == right.len(), "{row}");
        checked += 1;
    }
    assert!(checked > 500, "{checked}");
}

#[test]
fn every_phase_of_aadu_puli_attam_agrees_with_the_reference() {
    let rows = include_str!("../../../tests/reference/variant-moves.tsv").lines();
    let mut hands = HashSet::new();
    for row in rows.filter(|row| row.starts_with("aadu-puli-attam\t")).step_by(2) {
        let [_, position, value, right] = row.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let game =
            Game::from_position(layers::RULES, Position::parse(&layers::RULES, position).unwrap());
        assert_eq!(format!("{:?}", outcome(&game).unwrap().0).to_lowercase(), value, "{row}");
        let is_right = |mv: &Move| right.split(' ').any(|it| it == mv.to_string());
        assert!(allowed_moves(&game).unwrap().moves.iter().all(is_right), "{row}");
        hands.insert(game.position().in_hand());
    }
    assert!(hands.len() >= 13, "{hands:?}");
}

#[test]
fn where_few_sound_moves_are_sought_a_sound_capture_is_among_them() {
    let (mut rng, mut tried) = (Rng::with_seed(1), 0);
    while tried < 12 {
        let position =
            random_position(&layers::RULES, rng.u8(5..=7), &mut rng).with_turn(Side::Tigers);
        let game = |position| Game::from_position(layers::RULES, position);
        let draws = |it: &Position| outcome(&game(*it)).unwrap().0 == Value::Draw;
        if position.captured() < 2
            && whole_game::after_captures(&position).iter().any(draws)
            && draws(&position)
        {
            let captures = |mv: &Move| !mv.captures(layers::RULES.board()).is_empty();
            assert!(
                allowed_moves(&game(position)).unwrap().moves.iter().any(captures),
                "{position:?}"
            );
            tried += 1;
        }
    }
}

#[test]
fn a_win_against_the_longest_defence_takes_just_as_long_as_is_said() {
    for rules in [TRADITIONAL, layers::RULES] {
        let (mut rng, mut longest) = (Rng::with_seed(1), 0);
        for in_hand in [0, 0, 0, 1].repeat(300) {
            let game = Game::from_position(rules, random_position(&rules, in_hand, &mut rng));
            if let Some((value, Some(plies))) = outcome(&game) {
                let defence = |game: &Game| best_moves(game).unwrap()[0];
                assert_eq!(win(game, value.winner().unwrap(), defence), plies);
                longest = longest.max(plies);
            }
        }
        assert!(longest > 30, "{longest}");
    }
}

#[test]
fn the_longest_wins_of_all_are_finished() {
    for (rules, position, winner, plies) in [
        (TRADITIONAL, "GTGXG/TGGTG/TGXGG/GGGGG/GGGGG t @0 c1", Side::Tigers, 137),
        (layers::RULES, "G/GGTGGX/XGGGXT/GGXGGG/XTGG t @0 c0", Side::Prey, 210),
        (layers::RULES, "X/XXGGGG/GXXTGG/XGTGTG/XGGG t @0 c2", Side::Tigers, 47),
    ] {
        let game = Game::from_position(rules, Position::parse(&rules, position).unwrap());
        assert_eq!(win(game, winner, |game| best_moves(game).unwrap()[0]), plies);
    }
}

/// A game in which both sides have often taken back their steps.
fn dithering(rules: Rules, rng: &mut Rng) -> Game {
    let mut game = Game::from_position(rules, random_position(&rules, 0, rng));
    for _ in 0..rng.usize(4..16) {
        let after = |mv: &Move| game.position().after(&rules, *mv);
        let mut moves = game.legal_moves();
        rng.shuffle(&mut moves);
        moves.retain(|mv| {
            after(mv).captured() == game.position().captured() && game.standings(&after(mv)) < 2
        });
        let own_last = game.moves().iter().nth_back(1).copied();
        moves.sort_by_key(|mv| own_last.is_none_or(|last| last.from() != Some(mv.to())));
        let Some(&mv) = moves.first() else { break };
        game.play(mv).unwrap();
    }
    game
}

#[test]
fn a_win_goes_round_the_positions_that_the_game_has_seen() {
    let mut rng = Rng::with_seed(2);
    for name in [
        "bagh-chal",
        "len-choa-triangle",
        "bagh-chal,repetition=ban",
        "len-choa-triangle,repetition=ban",
    ] {
        let mut changed = 0;
        for _ in 0..1500 {
            let game = dithering(rules(name), &mut rng);
            let afresh = Game::from_position(*game.rules(), *game.position());
            changed += u32::from(game.outcome().is_none() && outcome(&game) != outcome(&afresh));
            if let Some((value, Some(plies @ 1..))) = outcome(&game) {
                // The defence makes for a repetition whenever it can.
                let defence = |now: &Game| {
                    let standings =
                        |mv: &Move| now.standings(&now.position().after(now.rules(), *mv));
                    let mut moves = now.legal_moves();
                    moves.extend(best_moves(now).unwrap());
                    moves.into_iter().max_by_key(standings).unwrap()
                };
                assert!(win(game, value.winner().unwrap(), defence) <= plies);
            }
        }
        assert!(changed > 0, "the past never mattered in {name}");
    }
}

#[test]
fn a_loser_takes_a_third_repetition() {
    let mut rng = Rng::with_seed(3);
    let mut taken = 0;
    for _ in 0..3000 {
        let mut game = dithering(TRADITIONAL, &mut rng);
        let (position, loss) = (*game.position(), Value::win_for(!game.position().turn()));
        let repeats = |mv: &Move| game.standings(&position.after(&TRADITIONAL, *mv)) == 2;
        if value(&TRADITIONAL, &position) == Some(loss) && game.legal_moves().iter().any(repeats) {
            assert_eq!(outcome(&game), Some((Value::Draw, None)));
            game.play(best_moves(&game).unwrap()[0]).unwrap();
            assert_eq!(game.outcome().unwrap().winner, None);
            taken += 1;
        }
    }
    assert!(taken > 2, "{taken}");
}

/// The first of the mirror images of `position`.
fn canonical(rules: &Rules, position: &Position) -> Position {
    let images = Symmetry::of_rules(rules).map(|symmetry| symmetry.position(position));
    images.min().unwrap_or(*position)
}

/// Follows every best move of the prey and every move of the tigers, and checks that the end comes nearer.
fn walk_to_the_end(game: &mut Game, plies_left: u32, seen: &mut HashSet<Position>) {
    if let Some(outcome) = game.outcome() {
        return assert_eq!(outcome.winner, Some(Side::Prey));
    }
    let Some((Value::Prey, Some(plies))) = outcome(game) else { panic!("not won: {game:?}") };
    assert!(plies <= plies_left);
    if seen.insert(canonical(game.rules(), game.position())) {
        let own = game.position().turn() == Side::Prey;
        for mv in if own { best_moves(game).unwrap() } else { game.legal_moves() } {
            game.play(mv).unwrap();
            walk_to_the_end(game, plies - 1, seen);
            game.undo();
        }
    }
}

#[test]
fn the_prey_win_from_the_start_of_every_book_against_every_defence() {
    let books = Books::shipped().rules();
    assert!(books.contains(&rules("len-choa")));
    for &rules in books.iter().chain(&[rules("len-choa-triangle")]) {
        walk_to_the_end(&mut Game::new(rules), u32::MAX, &mut HashSet::new());
    }
}

#[test]
fn other_rule_sets_get_no_answer() {
    let mut rng = Rng::with_seed(4);
    for name in [
        "bagh-chal,jumps=free",
        "bagh-chal,captures=6",
        "len-choa,tigers=2,gates=4",
        "bagh-chal,must-capture=yes",
        "bagh-chal,blocked=draw",
        "bagh-chal,board=grid",
        "bagh-chal,steps=early",
        "bagh-chal,truce=yes",
        "aadu-puli-attam,captures=6",
        "aadu-puli-attam,must-capture=yes",
    ] {
        for in_hand in 0..4 {
            let game =
                Game::from_position(rules(name), random_position(&rules(name), in_hand, &mut rng));
            assert_eq!(value(game.rules(), game.position()), None);
            if game.outcome().is_some() {
                continue;
            }
            assert_eq!(
                (outcome(&game), best_moves(&game), allowed_moves(&game)),
                (None, None, None)
            );
        }
    }
}

const SLIDING: &[u8] = include_bytes!("../../data/endgames/tables/sliding.bin");

#[test]
fn a_damaged_block_is_an_error() {
    let offset = |at: usize| u32::from_le_bytes(SLIDING.as_chunks().0[at]) as usize;
    assert_eq!(block(&SLIDING[..offset(1) - 1], 0), Err(Damage::Missing));
    assert_eq!(block(SLIDING, offset(0) / 4 - 1), Err(Damage::Missing));
    assert_eq!(block(&[], 0), Err(Damage::Missing));
    let mut file = SLIDING[..offset(1)].to_vec();
    file[offset(1) - 1] ^= 1;
    assert_eq!(block(&file, 0), Err(Damage::Corrupt));
}

#[test]
fn a_damaged_table_gives_the_right_answer_or_an_error_that_names_it() {
    let mut rng = Rng::with_seed(5);
    let mut file = SLIDING.to_vec();
    for _ in 0..500 {
        let end = if rng.bool() { 20_000 } else { file.len() };
        file[rng.usize(..end)] ^= 1 << rng.u8(..8);
    }
    let (damaged, mut errors) = (Sliding::new(file.leak()), 0);
    for _ in 0..1000 {
        let position = random_position(&TRADITIONAL, 0, &mut rng);
        match catch_table_error(|| damaged.dtw(&position)) {
            Ok(dtw) => assert_eq!(dtw, Sliding::shipped().dtw(&position)),
            Err(error) => {
                assert!(error.to_string().starts_with("the table sliding.bin is damaged: "));
                errors += 1;
            }
        }
    }
    assert!((1..1000).contains(&errors), "{errors}");
    let books = catch_table_error(|| Books::new(SLIDING).rules().len());
    assert_eq!(books.unwrap_err().table(), "books.bin");
}

#[test]
fn an_opening_book_that_is_cut_short_or_miscounted_is_an_error_and_not_a_shorter_book() {
    let whole = files::Contents::Opening.table(&TRADITIONAL).unwrap().bytes();
    let mut miscounted = whole.to_vec();
    miscounted[0] -= 4;
    let probe = |file| {
        let book = || opening::OpeningBook::new(TRADITIONAL.kind(), "book", file);
        catch_table_error(|| book().probe(&TRADITIONAL.start()).map(|it| it.value))
    };
    assert_eq!(probe(whole), Ok(Some(Value::Draw)));
    for file in [&[], &whole[..whole.len() - 1], &*miscounted.leak()] {
        assert!(probe(file).unwrap_err().is_damaged());
    }
}

#[test]
fn any_bytes_read_as_a_list_or_as_an_error() {
    let mut rng = Rng::with_seed(6);
    let read = (0..5000).map(|_| {
        let bytes: Vec<u8> = (0..rng.usize(..40)).map(|_| rng.u8(..) & rng.u8(..)).collect();
        list::List::decode(&bytes).is_some()
    });
    assert_eq!(read.collect::<HashSet<bool>>().len(), 2);
}

#[test]
fn any_bytes_read_as_a_retrieval_or_as_an_error() {
    let mut rng = Rng::with_seed(7);
    let read = (0..5000).map(|key| {
        let header = [rng.u8(..3), rng.u8(..) >> rng.u8(..8), rng.u8(..), rng.u8(..40), 0, 0, 0];
        let bytes: Vec<u8> = header.into_iter().chain((0..30).map(|_| rng.u8(..))).collect();
        retrieval::Retrieval::decode(&bytes).map(|block| block.get(key).count() > 0)
    });
    assert_eq!(read.collect::<HashSet<Option<bool>>>().len(), 3);
}
