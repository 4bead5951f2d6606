//! Real processes on a real folder: killed at random, and two at once.

use std::io::{BufRead, Read};
use std::time::Duration;
use std::{env, fs, thread};

use baghchal_core::notation::Record;
use baghchal_core::rules::{Game, GameKind, Move, Rules};
use tempfile::TempDir;

use crate::process::{Conversation, playing_in, printed};

const NEW_GAME: &str = "play a friend\nlen choa\nstart\n";
const MOVES_A_RUN: usize = 6;

/// Moves of Len Choa that neither capture nor end the game.
fn quiet_moves(length: usize, random: &mut fastrand::Rng) -> Vec<Move> {
    let mut game = Game::new(Rules::new(GameKind::LenChoa));
    while game.moves().len() <= length {
        let mut moves = game.legal_moves();
        moves.retain(|mv| mv.captures(game.rules().board()).is_empty());
        match random.choice(moves) {
            Some(mv) => game.play(mv).unwrap(),
            None => (0..2).for_each(|_| _ = game.undo()),
        }
    }
    game.moves()[..length].to_vec()
}

fn lines(moves: &[Move]) -> String {
    moves.iter().map(|mv| format!("{mv}\n")).collect()
}

/// The moves of the game that `script` opens, as a new process shares them.
fn shared_moves(folder: &TempDir, script: &str) -> Vec<Move> {
    let output = printed(&playing_in(folder), format!("{script}\nmore\nshare\n"));
    let record = &output[output.find("[Rules").expect(&output)..];
    let record: Record = record[..record.find("\n== ").unwrap()].parse().unwrap();
    record.game.moves().to_vec()
}

fn count_files(folder: &TempDir, inner: &str, ending: &str) -> usize {
    let entries = fs::read_dir(folder.path().join(inner)).unwrap();
    entries
        .filter(|entry| entry.as_ref().unwrap().path().to_str().unwrap().ends_with(ending))
        .count()
}

/// Plays on until a kill at a random moment, and returns how many of the moves were shown.
fn play_until_killed(folder: &TempDir, moves: &[Move], random: &mut fastrand::Rng) -> usize {
    const PAGES_BEFORE_MOVES: usize = 2;
    let mut run = Conversation::start(&playing_in(folder));
    run.send(&format!("continue\n{}", lines(moves)));
    let is_page = |line: &str| line.starts_with("== ");
    let awaited = random.usize(..PAGES_BEFORE_MOVES + moves.len());
    (&mut run.output).lines().filter(|line| is_page(line.as_ref().unwrap())).take(awaited).count();
    // The scale varies too, so that a save is hit on a fast disk and on a slow one.
    let longest_micros = 1 << random.u32(8..15);
    thread::sleep(Duration::from_micros(random.u64(..longest_micros)));
    run.child.kill().unwrap();
    let mut rest = Vec::new();
    run.output.read_to_end(&mut rest).unwrap();
    let later = String::from_utf8_lossy(&rest).lines().filter(|line| is_page(line)).count();
    (awaited + later).saturating_sub(PAGES_BEFORE_MOVES)
}

#[test]
fn a_killed_game_reopens_on_the_last_move_shown_or_the_next() {
    let kills = env::var("BAGHCHAL_KILLS").map_or(40, |count| count.parse().unwrap());
    let mut random = fastrand::Rng::with_seed(1);
    let (mut one_ahead, mut drafts) = (0, 0);
    for batch in Vec::from_iter(0..kills).chunks(20) {
        let folder = tempfile::tempdir().unwrap();
        let moves = quiet_moves(1 + batch.len() * MOVES_A_RUN, &mut random);
        printed(&playing_in(&folder), format!("{NEW_GAME}{}\n", moves[0]));
        let mut played = 1;
        for kill in batch {
            let next = &moves[played..played + MOVES_A_RUN];
            let shown = played + play_until_killed(&folder, next, &mut random);
            let saved = shared_moves(&folder, "continue");
            played = saved.len();
            assert!([shown, shown + 1].contains(&played), "kill {kill}: {played} after {shown}");
            assert_eq!(saved, moves[..played]);
            assert_eq!(count_files(&folder, "games", ""), 1);
            one_ahead += played - shown;
        }
        assert!(!folder.path().join("damaged").exists());
        drafts += count_files(&folder, "", ".tmp");
    }
    println!(
        "{kills} kills: {drafts} cut a write short, {one_ahead} fell between a save and its page"
    );
}

/// The moves of every saved game, in order of length.
fn every_game(folder: &TempDir) -> Vec<Vec<Move>> {
    let list = printed(&playing_in(folder), "your games\n");
    let list = &list[list.rfind("\n== ").unwrap()..];
    let count = list.matches("Player 1 and Player 2").count();
    // The first row is the results.
    let open = |index: usize| shared_moves(folder, &format!("your games\n{}", index + 2));
    let mut games: Vec<_> = (0..count).map(open).collect();
    games.sort_by_key(Vec::len);
    games
}

#[test]
fn two_terminals_keep_a_game_each() {
    let (folder, mut random) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(2));
    let games = [40, 41].map(|length| quiet_moves(length, &mut random));
    thread::scope(|scope| {
        for moves in &games {
            scope.spawn(|| printed(&playing_in(&folder), format!("{NEW_GAME}{}", lines(moves))));
        }
    });
    assert_eq!(every_game(&folder), games);
}

#[test]
fn two_terminals_on_one_game_keep_both_lines_of_play() {
    let folder = tempfile::tempdir().unwrap();
    printed(&playing_in(&folder), "play a friend\nstart\nc3\n");
    let mut runs = [(); 2].map(|()| Conversation::start(&playing_in(&folder)));
    let mut send = |index: usize, line: &str| {
        runs[index].send(line);
        runs[index].read_to("1  ");
    };
    let steps = [
        (0, "continue"),
        (1, "continue"),
        (0, "a1b1"),
        (1, "e5d5"),
        (0, "a1"),
        (1, "e5"),
        (1, "a1a2"),
    ];
    steps.into_iter().for_each(|(index, line)| send(index, line));
    let games: Vec<_> = every_game(&folder).iter().map(|moves| lines(moves)).collect();
    assert_eq!(games, ["c3\na1b1\na1\n", "c3\ne5d5\ne5\na1a2\n"]);
}
