//! What an event, a cold start, a long history and its backup cost: `cargo bench -p baghchal-app --bench app`.

#![allow(clippy::disallowed_methods, reason = "its games need not be the same on every processor")]

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use baghchal_app::{App, AppView, Event, Moment, ScreenBody, backups};
use baghchal_core::rules::{Game, Move, Rules};

fn median(runs: usize, mut run: impl FnMut()) -> Duration {
    let mut times: Vec<Duration> = (0..runs)
        .map(|_| {
            let start = Instant::now();
            run();
            start.elapsed()
        })
        .collect();
    times.sort();
    times[runs / 2]
}

fn send(app: &mut App, event: Event) -> AppView {
    app.handle(event, Moment::default()).view
}

fn press(app: &mut App, label: &str) {
    let ScreenBody::Drawn { layout } = send(app, Event::Tick).screen.body else {
        panic!("{label} is not on a drawn screen");
    };
    let tile = layout.tiles.into_iter().find(|tile| tile.label == label);
    send(app, Event::Press { action: tile.and_then(|tile| tile.action).expect(label) });
}

/// Random moves of Len Choa that take nothing and end nothing.
fn long_game(plies: usize) -> Vec<Move> {
    let rules: Rules = "len-choa".parse().expect("a rule set");
    let (mut game, mut random) = (Game::new(rules), fastrand::Rng::with_seed(1));
    while game.moves().len() < plies {
        let mv = random.choice(game.legal_moves()).expect("the game goes on");
        game.play(mv).expect("a legal move");
        if game.outcome().is_some() || game.position().captured() > 0 {
            (0..random.usize(1..4)).for_each(|_| {
                game.undo();
            });
        }
    }
    game.moves().to_vec()
}

fn app_with_game(folder: &Path, plies: usize) -> (App, Duration) {
    let mut app = App::open(folder, 1);
    ["Play a friend", "Len Choa", "Start"].into_iter().for_each(|label| press(&mut app, label));
    let mut moves = long_game(plies).into_iter();
    let mut play = || {
        let text = moves.next().expect("a move is left").to_string();
        send(&mut app, Event::TypeMove { text });
    };
    (0..plies - 21).for_each(|_| play());
    let saved_move = median(21, play);
    (app, saved_move)
}

fn cold_start(folder: &Path) -> Duration {
    median(21, || drop(send(&mut App::open(folder, 2), Event::Tick)))
}

fn main() -> std::io::Result<()> {
    println!("plies\tevent with its view\tmove, saved and synced\tcold start");
    for plies in [40, 400, 4000] {
        let folder = tempfile::tempdir()?;
        let (mut app, saved_move) = app_with_game(folder.path(), plies);
        let event = median(1001, || drop(send(&mut app, Event::Tick)));
        println!("{plies}\t{event:.1?}\t{saved_move:.1?}\t{:.1?}", cold_start(folder.path()));
    }
    println!(
        "\ngames\tcold start\topening the list\tbacking up\trestoring\tcopying the files, synced"
    );
    for games in [100, 1000, 10_000] {
        let folder = tempfile::tempdir()?;
        let (mut app, _) = app_with_game(folder.path(), 70);
        let saves = folder.path().join("games");
        let first = fs::read_dir(&saves)?.next().expect("one game is saved")?.path();
        for copy in 1..games {
            fs::copy(&first, saves.join(format!("{copy:015}-copy.json")))?;
        }
        let start = cold_start(folder.path());
        let list = median(5, || {
            send(&mut app, Event::Back);
            press(&mut app, "Your games");
        });
        let (mut backup, other) = (String::new(), tempfile::tempdir()?);
        let out = median(1, || backup = backups::export(folder.path()).expect("a backup").text);
        let back =
            median(1, || drop(backups::import(other.path(), &backup).expect("a sound backup")));
        let copy = |number: usize| {
            let path = other.path().join(number.to_string());
            fs::copy(&first, &path).and_then(|_| fs::File::open(path)?.sync_all())
        };
        let copying = median(1, || (0..games).try_for_each(copy).expect("room for the copies"));
        println!("{games}\t{start:.1?}\t{list:.1?}\t{out:.1?}\t{back:.1?}\t{copying:.1?}");
    }
    Ok(())
}
