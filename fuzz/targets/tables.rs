//! The shipped tables. Whatever a file holds, its reader gives an answer or an error.
#![no_main]

use baghchal_core::rules::{Position, Setup, Side};
use baghchal_core::tablebase::books::Books;
use baghchal_core::tablebase::goat_wins::{Trees, layers};
use baghchal_core::tablebase::opening::OpeningBook;
use baghchal_core::tablebase::policy::Policy;
use baghchal_core::tablebase::sliding::Sliding;
use baghchal_core::tablebase::strategy::{Bucket, Strategy};
use baghchal_core::tablebase::{INDEX, TRADITIONAL, catch_table_error};
use miniz_oxide::deflate::compress_to_vec_zlib;

/// A file of two blocks with right checksums, which a fuzzer would never hit upon.
fn archive(blocks: [&[u8]; 2]) -> Vec<u8> {
    let streams = blocks.map(|block| compress_to_vec_zlib(block, 0));
    let offsets = [12, 12 + streams[0].len(), 12 + streams[0].len() + streams[1].len()];
    [offsets.map(|offset| (offset as u32).to_le_bytes()).concat(), streams.concat()].concat()
}

fn read(file: &'static [u8]) {
    let start = TRADITIONAL.start();
    if let Ok(trees) = Trees::read(file, 0) {
        layers().for_each(|layer| _ = trees.is_won(layer, 0x15_5555));
    }
    let (kind, bucket) =
        (TRADITIONAL.kind(), Bucket { side: Side::Prey, in_hand: start.in_hand(), group: 0 });
    let strategy = Strategy::new(kind);
    if let Ok(exceptions) = strategy.exceptions(file, bucket) {
        let key = strategy.key(INDEX.board_id(start.tigers(), start.prey()));
        exceptions.for_each_next(&mut Policy::new(kind, &|_| 0), &start, key, drop);
    }
    for position in [start, start.after(&TRADITIONAL, start.moves(&TRADITIONAL)[0])] {
        _ = catch_table_error(|| OpeningBook::new(kind, "a book", file).probe(&position));
    }
    _ = catch_table_error(|| {
        let books = Books::new(file);
        for rules in books.rules() {
            books.get(rules).map(|book| book.dtw(&rules.start()));
        }
    });
    let tigers = INDEX.points(INDEX.classes()[0]);
    let prey = (TRADITIONAL.board().points() - tigers).take(18).collect();
    let setup = Setup { tigers, prey, in_hand: 0, captured: 2, turn: Side::Tigers };
    _ = catch_table_error(|| Sliding::new(file).dtw(&Position::new(&TRADITIONAL, setup).unwrap()));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let first = bytes.split(|&byte| byte == u8::MAX).next().unwrap_or_default();
    for file in [bytes.to_vec(), archive([first, bytes.get(first.len() + 1..).unwrap_or_default()])]
    {
        // SAFETY: the readers want a file that lasts for ever, and `read` keeps nothing of it.
        read(unsafe { std::slice::from_raw_parts(file.as_ptr(), file.len()) });
    }
});
