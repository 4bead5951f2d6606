//! The levels as opponents: their goals, their answers to a draw, and their limits.

use super::*;
use crate::rules::GameKind;

/// The tigers have 43,342 moves.
const CHAINS: [&str; 2] =
    ["bagh-chal,jumps=free,captures=20", "TTTGX/TGGGG/XGXGX/GGGGG/XGXGX t @6 c0"];

fn levels() -> impl Iterator<Item = Level> {
    (1..).map_while(Level::new)
}

#[test]
fn reported_depths_only_rise() {
    let game = game("bagh-chal", "GGXXT/GXTXX/GXXTX/GXXXG/XTXGG g @12 c0", "");
    for (level, seed) in levels().flat_map(|level| (0..3).map(move |seed| (level, seed))) {
        let mut reports = Vec::new();
        let report = |progress: &Progress| reports.push(progress.depth);
        Engine::new().choose_reporting(&game, level, seed, &QUICK, &Cancel::new(), report);
        assert_eq!(reports, Vec::from_iter(1..=reports.len().max(1) as u32), "level {level}");
    }
}

#[test]
fn chains_that_reach_one_position_are_searched_once_and_all_listed() {
    let game = game(CHAINS[0], CHAINS[1], "");
    let (mut engine, mut nodes) = (Engine::new(), 0);
    let report = |progress: &Progress| nodes = progress.nodes;
    engine.choose_reporting(&game, level(5), 0, &Limits::depth(1), &Cancel::new(), report);
    assert!(nodes < 10_000, "{nodes}");
    let all = engine.assess_moves(&game, &QUICK, &Cancel::new());
    assert_eq!(all.iter().map(|(mv, _)| mv).collect::<HashSet<_>>().len(), 43_342);
    assert!(all.iter().all(|(mv, assessment)| assessment.line[0] == *mv));
}

#[test]
fn a_time_limit_stops_the_look_ups_too() {
    let is_near = |game: &Game| game.position().in_hand() == 3;
    let game = reference(HARD).map(|(game, ..)| game).find(is_near).unwrap();
    let prove = |limits| Engine::new().assess(&game, &limits, &Cancel::new()).verdict.proved();
    assert_eq!(prove(Limits::movetime(Default::default())), None);
    assert!(prove(Limits::nodes(0)).is_some());
}

#[test]
fn each_of_the_first_levels_takes_more_captures_than_the_one_below() {
    let game = game("bagh-chal", "TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @19 c0", "");
    let captures = [1, 2, 3, 4, 5].map(|number| {
        let seeds = if number < 5 { 0..400 } else { 0..4 };
        let takes = |&seed: &u64| choose(&game, level(number), seed) == "a1c1".parse().ok();
        100 * seeds.clone().filter(takes).count() / seeds.count()
    });
    assert!(captures.is_sorted() && captures[0] < 70 && captures[4] == 100, "{captures:?}");
}

#[test]
fn the_fish_finish_a_tiger_that_only_shuffles() {
    for number in [2, 4, 5] {
        let mut game = Game::new("len-choa,repetition=ban".parse().unwrap());
        while let Some(mv) = choose(&game, level(number), 1) {
            game.play(mv).unwrap();
            let is_quiet = |mv: &Move| mv.captures(game.rules().board()).is_empty();
            let shuffle = game.legal_moves().into_iter().max_by_key(is_quiet);
            shuffle.into_iter().for_each(|mv| game.play(mv).unwrap());
            // With a fish fewer, the win takes far longer.
            let is_in_time = game.moves().len() < 110 || game.position().captured() > 0;
            assert!(!is_stalled(&game) || is_in_time, "level {number}");
        }
        assert_eq!(game.outcome().unwrap().winner, Some(Side::Prey), "level {number}");
    }
}

#[test]
fn the_fish_of_levels_five_to_seven_now_and_then_overlook_a_threat() {
    let game = game("len-choa", "XXXXX/XXGXX/XXTXX/XXXXX/XXXXX g @9 c0", "");
    let is_careless =
        |mv| !game.position().after(game.rules(), mv).threatened(game.rules()).is_empty();
    let oversights = [5, 6, 7].map(|number| {
        (0..300)
            .filter_map(|seed| choose(&game, level(number), seed))
            .filter(|&mv| is_careless(mv))
            .count()
    });
    assert!(oversights.is_sorted_by(|a, b| a > b), "{oversights:?}");
    assert!(oversights[0] < 60 && oversights[2] > 0, "{oversights:?}");
}

#[test]
fn goals_are_met_and_failed() {
    use GoalStatus::{Failed, Met, Open};
    let start = "TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0";
    let one_lost = game("bagh-chal", start, "b1 a1c1 e3");
    let last_capture = game("bagh-chal", "TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @15 c4", "a1c1");
    let trapped = game("len-choa", "TGGXX/GXXXX/XXXXX/XXXXX/XXXXX g @7 c0", "a3");
    for (game, player, goal, status) in [
        (&one_lost, Side::Tigers, Goal::Capture(1), Met),
        (&one_lost, Side::Tigers, Goal::Capture(2), Open),
        (&one_lost, Side::Tigers, Goal::HoldOut(1), Met),
        (&one_lost, Side::Tigers, Goal::HoldOut(2), Open),
        (&one_lost, Side::Prey, Goal::WinWithoutLoss, Failed),
        (&one_lost, Side::Prey, Goal::WinWithin(2), Failed),
        (&one_lost, Side::Prey, Goal::WinWithin(3), Open),
        (&last_capture, Side::Tigers, Goal::Capture(3), Met),
        (&last_capture, Side::Tigers, Goal::HoldOut(9), Met),
        (&trapped, Side::Prey, Goal::WinWithoutLoss, Met),
        (&trapped, Side::Prey, Goal::WinWithin(1), Met),
        (&trapped, Side::Tigers, Goal::HoldOut(1), Failed),
        (&trapped, Side::Tigers, Goal::Capture(1), Failed),
    ] {
        assert_eq!(goal.status(game, player), status, "{goal:?} after {:?}", game.moves());
    }
}

#[test]
fn the_first_level_is_always_beaten_by_a_plain_win() {
    for &kind in GameKind::ALL {
        for side in [Side::Prey, Side::Tigers] {
            assert_eq!(Goal::of(&Rules::new(kind), side, level(1)), None);
        }
    }
    assert!(Goal::of(&"len-choa-triangle".parse().unwrap(), Side::Prey, level(4)).is_some());
}

#[test]
fn a_draw_is_refused_with_a_reason_until_the_game_stalls() {
    let answer = |game: &Game, side| Engine::new().answer_draw(game, side, &Cancel::new());
    let won = game("bagh-chal", "TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @15 c4", "");
    assert_eq!(answer(&won, Side::Tigers), DrawAnswer::WinsIn { moves: 1 });

    // Far apart, with fish still in hand, the two sides walk about without repeating much.
    let mut game = game("len-choa", "TXXXX/XXXXX/XXXXX/XXXXX/XXXXG g @5 c4", "");
    let mut rng = Rng::with_seed(1);
    for plies in 0..50 {
        assert!(!is_stalled(&game));
        if plies == 48 {
            assert_eq!(answer(&game, Side::Prey), DrawAnswer::PlaysOn { moves_left: 1 });
        }
        let (rules, position) = (*game.rules(), *game.position());
        let mut moves = game.legal_moves();
        moves.retain(|&mv| {
            let stays_home = (mv.to().row() < 2) == (position.turn() == Side::Tigers);
            let is_fresh = game.standings(&position.after(&rules, mv)) < 2;
            mv.from().is_some() && mv.to().row() != 2 && stays_home && is_fresh
        });
        game.play(rng.pick(moves).unwrap()).unwrap();
    }
    assert!(is_stalled(&game));
    assert_eq!(answer(&game, Side::Prey), DrawAnswer::Accept);
}

/// `lab seeded` prints the file. The Android checks replay it on a 32-bit processor.
#[test]
fn a_seed_replays_its_game() {
    let rows = include_str!("../../../../tests/seeded-games.tsv").lines().skip(1);
    let games: HashSet<_> = rows.clone().filter_map(|row| row.split('\t').next()).collect();
    assert_eq!(games, GameKind::ALL.iter().map(|kind| kind.name()).collect());
    for row in rows {
        let fields: Vec<_> = row.split('\t').collect();
        let (level, seed) = (level(fields[1].parse().unwrap()), fields[2].parse().unwrap());
        let mut game = Game::new(fields[0].parse().unwrap());
        for mv in fields[3].split(' ').map(|mv| mv.parse().unwrap()) {
            // The level's own nodes, without its guard on the clock.
            let limits = Limits::nodes(super::super::strongest::NODES);
            let chosen = Engine::new().choose(&game, level, seed, &limits, &Cancel::new());
            assert_eq!(chosen, Some(mv), "{row}");
            game.play(mv).unwrap();
        }
    }
}
