//! The command that lists the puzzles.

use std::io::{self, Write};

use baghchal_core::coach::Puzzle;
use baghchal_core::rules::Move;

pub fn list() -> io::Result<()> {
    let mut output = io::stdout().lock();
    Puzzle::all().iter().try_for_each(|puzzle| {
        let (rules, theme) = (puzzle.rules(), puzzle.theme());
        let position = puzzle.position().to_text(rules);
        let solution: Vec<String> = puzzle.solution().iter().map(Move::to_string).collect();
        writeln!(output, "{rules}\t{position}\t{theme}\t{}", solution.join(" "))
    })
}
