//! Time and peak memory of reading and writing records: long games, the worst texts within the limits,
//! and texts past them. Run with `cargo bench -p baghchal-core --bench records`.

#![allow(clippy::disallowed_methods, reason = "its games need not be the same on every processor")]

use std::hint::black_box;
use std::time::Instant;

use baghchal_core::notation::Record;
use baghchal_core::rules::{Game, GameKind, Rules};

fn main() {
    println!("{:<34}{:>10}{:>12}{:>12}{:>12}", "", "ms", "peak kB", "ns a unit", "B a unit");
    for moves in [500, 2_000, 8_000, Record::MAX_MOVES] {
        let record = Record::new(long_game(moves));
        let text = record.to_string();
        assert_eq!(text.parse().as_ref(), Ok(&record));
        report(&format!("read {moves} moves"), moves, || text.parse::<Record>());
        report(&format!("write {moves} moves"), moves, || record.to_string());
    }
    for piece in [
        "a ",
        "{",
        "[",
        "[a \"b”] ",
        "1. x\n",
        "c3 x x\n",
        "\" ",
        "(a)",
        ";",
        "c3;",
        "T/",
        "len-choa\n",
        "a title\n",
    ] {
        for bytes in [Record::MAX_BYTES / 16, Record::MAX_BYTES] {
            let text = piece.repeat(bytes / piece.len());
            report(&format!("{} KiB of {piece:?}", bytes >> 10), bytes, || text.parse::<Record>());
        }
    }
    let huge = "c3 ".repeat(100 << 20);
    report("refuse 300 MiB", huge.len(), || huge.parse::<Record>().unwrap_err());
}

/// A game of Len Choa in which nothing is captured.
fn long_game(length: usize) -> Game {
    let mut random = fastrand::Rng::with_seed(1);
    let mut game = Game::new(Rules::new(GameKind::LenChoa));
    while game.moves().len() < length {
        let mut moves = game.legal_moves();
        moves.retain(|mv| mv.captures(game.rules().board()).is_empty());
        match random.choice(moves) {
            Some(mv) => game.play(mv).expect("the move is legal"),
            None => (0..2).for_each(|_| _ = game.undo()),
        }
    }
    game
}

/// Prints the least time of several runs. A unit is a move of a game, or a byte of other text.
fn report<T>(name: &str, units: usize, work: impl Fn() -> T) {
    let timed = |_| {
        let started = Instant::now();
        black_box(work());
        started.elapsed().as_secs_f64()
    };
    let seconds = (0..9).map(timed).fold(f64::MAX, f64::min);
    let peak = allocation_counter::measure(|| _ = black_box(work())).bytes_max as f64;
    let (time_each, peak_each) = (seconds * 1e9 / units as f64, peak / units as f64);
    println!(
        "{name:<34}{:>10.3}{:>12.0}{time_each:>12.1}{peak_each:>12.1}",
        seconds * 1e3,
        peak / 1e3
    );
}
