//! The shipped tables. Whatever a file holds, its reader gives an answer or an error.
#![no_main]

use baghchal_core::engine::solved::books::Books;
use baghchal_core::engine::solved::cages::{Grove, layers};
use baghchal_core::engine::solved::habit::Habit;
use baghchal_core::engine::solved::sliding::Sliding;
use baghchal_core::engine::solved::strategy::{Chapter, Exceptions};
use baghchal_core::engine::solved::{INDEX, TRADITIONAL};
use baghchal_core::rules::{Position, Setup, Side};
use miniz_oxide::deflate::compress_to_vec_zlib;

/// A file of two blocks with right checksums, which a fuzzer would never hit upon.
fn archive(blocks: [&[u8]; 2]) -> Vec<u8> {
    let streams = blocks.map(|block| compress_to_vec_zlib(block, 0));
    let offsets = [12, 12 + streams[0].len(), 12 + streams[0].len() + streams[1].len()];
    [offsets.map(|offset| (offset as u32).to_le_bytes()).concat(), streams.concat()].concat()
}

fn read(file: &'static [u8]) {
    let start = TRADITIONAL.start();
    if let Ok(grove) = Grove::read(file, 0) {
        layers().for_each(|layer| _ = grove.is_caged(layer, 0x15_5555));
    }
    let chapter = Chapter { side: Side::Prey, in_hand: start.in_hand(), group: 0 };
    if let Ok(exceptions) = Exceptions::read(file, chapter) {
        let spot = INDEX.spot(start.tigers(), start.prey());
        exceptions.for_each_next(&mut Habit::default(), (&start, spot), drop);
    }
    let books = Books::new(file);
    for rules in books.rules() {
        books.get(rules).map(|book| book.fate(&rules.start()));
    }
    let tigers = INDEX.points(INDEX.classes()[0]);
    let prey = (TRADITIONAL.board().points() - tigers).take(18).collect();
    let setup = Setup { tigers, prey, in_hand: 0, captured: 2, turn: Side::Tigers };
    Sliding::new(file).fate(&Position::new(&TRADITIONAL, setup).unwrap());
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let first = bytes.split(|&byte| byte == u8::MAX).next().unwrap_or_default();
    for file in [bytes.to_vec(), archive([first, bytes.get(first.len() + 1..).unwrap_or_default()])]
    {
        // SAFETY: the readers want a file that lasts for ever, and `read` keeps nothing of it.
        read(unsafe { std::slice::from_raw_parts(file.as_ptr(), file.len()) });
    }
});
