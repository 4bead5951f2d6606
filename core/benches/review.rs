//! How often the review agrees with the solver, and how long it takes:
//! `cargo bench -p baghchal-core --bench review`.

#![allow(clippy::disallowed_methods, reason = "its games need not be the same on every processor")]

use std::error::Error;
use std::iter;
use std::time::{Duration, Instant};

use baghchal_core::coach::{Judgement, Review};
use baghchal_core::engine::{Cancel, Engine, Level, Limits};
use baghchal_core::rules::{Game, GameKind, Move, Position, Rules, Value};
use baghchal_core::tsv;

const PLIES: usize = 70;
const GAMES: usize = 8;

fn main() -> Result<(), Box<dyn Error>> {
    time_whole_games();
    compare_with_solver()
}

fn review(game: &Game, engine: &mut Engine) -> impl Iterator<Item = Judgement> {
    let mut review = Review::new(game);
    iter::from_fn(move || review.report_next(engine, &Cancel::new())).map(|it| it.judgement)
}

/// One move that keeps the value and one that does not, of each position, each judged with no game around it.
fn compare_with_solver() -> Result<(), Box<dyn Error>> {
    let (mut random, mut engine) = (fastrand::Rng::with_seed(1), Engine::new());
    let (mut judged, mut agreed, mut offered, mut sound) = ([0; 2], [0; 2], 0, 0);
    let reference = include_str!("../../tests/reference/best-moves.tsv");
    for (rules, position, _, best) in tsv::read::<(Rules, String, Value, String)>(reference)? {
        let start = Game::from_position(rules, Position::parse(&rules, &position)?);
        let best: Vec<Move> = best.split(' ').map(str::parse).collect::<Result<_, _>>()?;
        let (good, bad): (Vec<_>, _) =
            start.legal_moves().into_iter().partition(|mv| best.contains(mv));
        for (kind, moves) in [good, bad].into_iter().enumerate() {
            let mut game = start.clone();
            game.play(random.choice(moves).ok_or("every position has both kinds of move")?)?;
            let mistake = review(&game, &mut engine).next().and_then(|judgement| judgement.mistake);
            judged[kind] += 1;
            agreed[kind] += usize::from(usize::from(mistake.is_some()) == kind);
            offered += usize::from(mistake.is_some());
            sound += usize::from(mistake.is_some_and(|it| best.contains(&it.better.mv)));
        }
    }
    let report = |name: &str, part: usize, whole: usize| {
        println!("{name}: {part} of {whole}, {:.2}%", 100.0 * part as f64 / whole as f64);
    };
    report("good moves called fine", agreed[0], judged[0]);
    report("mistakes found", agreed[1], judged[1]);
    report("all moves", agreed.iter().sum(), judged.iter().sum());
    report("better moves that are best", sound, offered);
    Ok(())
}

fn time_whole_games() {
    println!("game\tmistakes\tfirst result\tall {PLIES} plies");
    let games = |kind| (0..).filter_map(move |seed| middling_game(kind, seed)).take(GAMES);
    for game in [GameKind::BaghChal, GameKind::AaduPuliAttam].into_iter().flat_map(games) {
        let (started, mut first) = (Instant::now(), Duration::MAX);
        let mistakes = review(&game, &mut Engine::new())
            .inspect(|_| first = first.min(started.elapsed()))
            .filter(|judgement| judgement.mistake.is_some())
            .count();
        println!("{}\t{mistakes}\t{first:.0?}\t{:.2?}", game.rules(), started.elapsed());
    }
}

/// A game between two players who err now and then, if it lasts long enough.
fn middling_game(kind: GameKind, seed: u64) -> Option<Game> {
    let (mut game, mut engine) = (Game::new(Rules::new(kind)), Engine::new());
    for _ in 0..PLIES {
        let mv = engine.choose(&game, Level::new(4)?, seed, &Limits::default(), &Cancel::new())?;
        game.play(mv).ok()?;
    }
    Some(game)
}
