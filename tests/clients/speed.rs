//! Prints the processor time of perft and of the search, using only what the first release offered.
//! Each line is a name, a tab and nanoseconds.

use std::error::Error;
use std::hint::black_box;

use baghchal_core::engine::{Cancel, Engine, Limits};
use baghchal_core::rules::{Game, Position, Rules};
use cpu_time::ThreadTime;

const MIDDLE_GAMES: [(&str, &str); 3] = [
    ("bagh-chal", "GGXXT/GXTXX/GXXTX/GXXXG/XTXGG g @12 c0"),
    ("bagh-chal,jumps=free", "GGXXT/GXTXX/GXXTX/GXXXG/XTXGG g @12 c0"),
    ("len-choa,tigers=2,prey=15", "GGXXX/GXTXX/XXXTX/XXXXX/XXXGG g @9 c1"),
];
const PERFT_DEPTH: u32 = 6;
const SEARCH_NODES: u64 = 50_000;

fn main() -> Result<(), Box<dyn Error>> {
    for (name, position) in MIDDLE_GAMES {
        let rules: Rules = name.parse()?;
        let game = Game::from_position(rules, Position::parse(&rules, position)?);
        time(&format!("perft {name}"), || black_box(game.position()).perft(&rules, PERFT_DEPTH));

        let search = || Engine::new().assess(&game, &Limits::nodes(SEARCH_NODES), &Cancel::new());
        // This first search also loads the network and the tables, which is not what is measured.
        assert_eq!(search().verdict.proved(), None, "a proof would end the search early");
        time(&format!("search {name}"), search);
    }
    Ok(())
}

fn time<T>(name: &str, work: impl FnOnce() -> T) {
    let start = ThreadTime::now();
    black_box(work());
    println!("{name}\t{}", start.elapsed().as_nanos());
}
