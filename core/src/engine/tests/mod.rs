mod house_rules;
mod levels;
mod proof_number;

use std::collections::HashSet;

use fastrand::Rng;

use super::*;
use crate::random::Portable;
use crate::rules::{Game, Move, Position, Rules, Side, Symmetry, Value};
use crate::tablebase::network::{Encoder, Layout, Tables};

const QUICK: Limits = Limits::nodes(2000);
const RULE_SETS: [&str; 8] = [
    "bagh-chal",
    "bagh-chal,jumps=free,captures=20",
    "bagh-chal,jumps=straight,repetition=ban",
    "len-choa,captures=1",
    "len-choa,gates=6,repetition=ban",
    "len-choa,board=alquerque,tigers=2,prey=12,gates=4",
    "len-choa-triangle",
    "len-choa-triangle,captures=6,repetition=ban",
];

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn game(rules: &str, position: &str, moves: &str) -> Game {
    let rules: Rules = rules.parse().unwrap();
    let mut game = Game::from_position(rules, Position::parse(&rules, position).unwrap());
    moves.split_whitespace().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    game
}

fn random_game(rules: &str, plies: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules.parse().unwrap());
    while let Some(mv) = rng.pick(game.legal_moves()).filter(|_| game.moves().len() < plies) {
        game.play(mv).unwrap();
    }
    game
}

fn choose(game: &Game, level: Level, seed: u64) -> Option<Move> {
    Engine::new().choose(game, level, seed, &QUICK, &Cancel::new())
}

/// Whether `side` wins within `plies`, by trying every line in the game itself.
fn wins_within(game: &mut Game, side: Side, plies: u32) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.winner == Some(side);
    }
    let (attacking, mut moves) = (game.position().turn() == side, game.legal_moves().into_iter());
    let wins = |mv| {
        game.play(mv).unwrap();
        let wins = wins_within(game, side, plies - 1);
        game.undo();
        wins
    };
    plies > 0 && if attacking { moves.any(wins) } else { moves.all(wins) }
}

#[test]
fn levels_run_from_one_to_eight() {
    let numbers: Vec<_> = (0..=255).filter_map(Level::new).map(Level::get).collect();
    assert_eq!(numbers, [1, 2, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn the_levels_play_whole_legal_games_under_any_rules() {
    let mut engine = Engine::new();
    for rules in RULE_SETS {
        let mut game = Game::new(rules.parse().unwrap());
        let mut levels = (1..=8).chain([5]).cycle().map(level);
        while let Some(mv) =
            engine.choose(&game, levels.next().unwrap(), 1, &Limits::nodes(200), &Cancel::new())
        {
            game.play(mv).unwrap();
        }
        assert!(game.outcome().is_some(), "{rules}");
    }
}

#[test]
fn an_answer_depends_on_no_earlier_search() {
    let (mut used, mut rng) = (Engine::new(), Rng::with_seed(1));
    for rules in RULE_SETS.repeat(2) {
        let game = random_game(rules, rng.index(10), &mut rng);
        assert_eq!(
            used.choose(&game, Level::MAX, 5, &QUICK, &Cancel::new()),
            choose(&game, Level::MAX, 5)
        );
        let assess = |engine: &mut Engine| engine.assess_moves(&game, &QUICK, &Cancel::new());
        assert_eq!(assess(&mut used), assess(&mut Engine::new()));
    }
}

#[test]
fn openings_vary_with_the_seed_at_every_level() {
    for rules in ["bagh-chal", "len-choa", "len-choa-triangle"] {
        for number in 1..=8 {
            let opening = |seed| {
                let mut game = Game::new(rules.parse().unwrap());
                (0..3)
                    .for_each(|_| game.play(choose(&game, level(number), seed).unwrap()).unwrap());
                game.moves().to_vec()
            };
            assert!(
                (0..8).map(opening).collect::<HashSet<_>>().len() > 1,
                "{rules}, level {number}"
            );
        }
    }
}

#[test]
fn level_five_looks_four_plies_ahead_whatever_the_limits() {
    let mut depths = Vec::new();
    let (game, limits) = (Game::new(Rules::default()), Limits::depth(9));
    Engine::new().choose_reporting(&game, level(5), 0, &limits, &Cancel::new(), |progress| {
        depths.push(progress.depth)
    });
    assert_eq!(depths, [1, 2, 3, 4]);
}

#[test]
fn level_seven_finishes_most_games_that_the_fish_have_won() {
    let mut engine = Engine::new();
    let mut wins = |seed: &u64| {
        let mut game = Game::new("len-choa".parse().unwrap());
        for player in [level(7), level(5)].into_iter().cycle().take(200) {
            let chosen = engine.choose(&game, player, *seed, &Limits::default(), &Cancel::new());
            chosen.into_iter().for_each(|mv| game.play(mv).unwrap());
        }
        game.outcome().is_some_and(|outcome| outcome.winner == Some(crate::rules::Side::Prey))
    };
    assert!((0..6).filter(&mut wins).count() >= 5);
}

#[test]
fn an_endless_search_stops_when_cancelled() {
    let game = game("bagh-chal", "GGXXT/GXTXX/GXXTX/GXXXG/XTXGG g @12 c0", "");
    let (cancel, mut last) = (Cancel::new(), None);
    let chosen = Engine::new().choose_reporting(
        &game,
        Level::MAX,
        0,
        &Limits::depth(u32::MAX),
        &cancel,
        |progress| {
            if progress.nodes > 2000 {
                assert!(!cancel.is_cancelled(), "another depth was finished");
                cancel.cancel();
                last = Some(progress.line[0]);
            }
        },
    );
    assert_eq!(chosen, last);
}

#[test]
fn with_no_budget_every_level_still_takes_a_win_in_one() {
    let game = game("bagh-chal", "TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @15 c4", "");
    for limits in [Limits::nodes(0), Limits::depth(0), Limits::movetime(Default::default())] {
        for number in 1..=8 {
            let chosen = Engine::new().choose(&game, level(number), 3, &limits, &Cancel::new());
            assert_eq!(chosen, Some("a1c1".parse().unwrap()));
        }
    }
}

#[test]
fn no_limit_cuts_short_the_proof_of_the_only_drawing_move() {
    let game = game("bagh-chal", "GTXTG/GGXGG/GGTXG/GGGXG/TGGXX t @4 c1", "");
    for limits in [Limits::default(), Limits::nodes(0), Limits::movetime(Default::default())] {
        let chosen = Engine::new().choose(&game, Level::MAX, 0, &limits, &Cancel::new());
        assert_eq!(chosen, Some("d1d3".parse().unwrap()));
    }
}

#[test]
fn a_finished_game_has_no_move_and_a_proved_value() {
    let game = game("bagh-chal", "TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @15 c4", "a1c1");
    let (mut engine, cancel) = (Engine::new(), Cancel::new());
    assert_eq!(choose(&game, Level::MAX, 0), None);
    assert_eq!(engine.assess_moves(&game, &QUICK, &cancel), []);
    assert_eq!(
        engine.assess(&game, &QUICK, &cancel).verdict,
        Verdict::Proved { value: Value::Tigers, plies: Some(0) }
    );
}

#[test]
fn proved_distances_hold_in_games_with_history() {
    let (mut engine, mut rng, mut checked) = (Engine::new(), Rng::with_seed(2), 0);
    for rules in RULE_SETS.repeat(6) {
        let mut game = random_game(rules, 300, &mut rng);
        for _ in 0..5 {
            game.undo();
            for (mv, assessment) in engine.assess_moves(&game, &QUICK, &Cancel::new()) {
                let mut replay = game.clone();
                assert_eq!(assessment.line[0], mv);
                assessment.line.iter().for_each(|&mv| replay.play(mv).unwrap());
                if let Verdict::Proved { value, plies: Some(plies @ ..=5) } = assessment.verdict
                    && let Some(winner) = value.winner()
                {
                    game.play(mv).unwrap();
                    assert!(
                        wins_within(&mut game, winner, plies - 1),
                        "{rules} {:?}",
                        game.moves()
                    );
                    game.undo();
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 100, "{checked}");
}

#[test]
fn mirror_images_look_the_same_to_the_network() {
    let mut rng = Rng::with_seed(3);
    for rules in ["bagh-chal", "len-choa,gates=6"] {
        let game = random_game(rules, 9, &mut rng);
        let encoder = Encoder::new(Tables::new(Layout::of(game.rules()).unwrap()), game.rules());
        let inputs = |symmetry: &Symmetry| {
            encoder.inputs(&symmetry.position(game.position())).active().to_vec()
        };
        assert_eq!(Symmetry::of_rules(game.rules()).map(inputs).collect::<HashSet<_>>().len(), 1);
        let all: HashSet<_> = Symmetry::of(game.rules().board()).iter().map(inputs).collect();
        assert_eq!(all.len(), if game.rules().gates().is_empty() { 1 } else { 2 });
    }
}

#[test]
fn an_estimate_gives_back_its_edge() {
    for (win, loss) in [(0.0f32, 0.0f32), (3.0, -8.0), (-5.0, -2.0), (-9.0, 9.0), (-6.0, -20.0)] {
        let edge = (win.exp2() - loss.exp2()) / (1.0 + win.exp2() + loss.exp2());
        assert!((score::edge(score::of_log_odds([win, loss])) - edge).abs() < 0.01);
    }
}

/// The positions of a reference file, each with its value and its right moves.
fn reference(text: &str) -> impl Iterator<Item = (Game, Value, Vec<Move>)> {
    text.lines().map(|line| {
        let fields: Vec<_> = line.split('\t').collect();
        let value = [Value::Tigers, Value::Prey, Value::Draw]
            .into_iter()
            .find(|value| format!("{value:?}").eq_ignore_ascii_case(fields[2]));
        let right = fields[3].split(' ').map(|mv| mv.parse().unwrap()).collect();
        (game(fields[0], fields[1], ""), value.unwrap(), right)
    })
}

const HARD: &str = include_str!("../../../../tests/reference/hard-moves.tsv");
const VARIANTS: &str = include_str!("../../../../tests/reference/variant-moves.tsv");

#[test]
fn full_strength_finds_most_right_moves_in_few_nodes() {
    for text in [HARD, VARIANTS] {
        let mut engine = Engine::new();
        let marks: Vec<_> = reference(text)
            .step_by(8)
            .map(|(game, _, right)| {
                right
                    .contains(&engine.choose(&game, Level::MAX, 0, &QUICK, &Cancel::new()).unwrap())
            })
            .collect();
        assert!(marks.iter().filter(|&&right| right).count() * 10 >= marks.len() * 9);
    }
}

#[test]
fn proofs_agree_with_the_reference_and_cover_the_last_three_placements() {
    let mut engine = Engine::new();
    for (game, value, right) in reference(HARD).chain(reference(VARIANTS)).step_by(11) {
        let proved = engine.assess(&game, &QUICK, &Cancel::new()).verdict.proved();
        assert!(proved.is_none_or(|proved| proved == value), "{game:?}");
        if *game.rules() == Rules::default() && game.position().in_hand() <= 3 {
            assert_eq!(proved, Some(value));
            assert!(right.contains(&choose(&game, Level::MAX, 0).unwrap()));
        }
    }
}
