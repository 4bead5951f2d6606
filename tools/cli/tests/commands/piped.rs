//! The game, a line at a time.

use std::fs;

use crate::process::{playing_in, printed};

fn play(script: &str) -> String {
    printed(&playing_in(&tempfile::tempdir().unwrap()), script)
}

fn last_page(output: &str) -> &str {
    &output[output.rfind("\n== ").unwrap()..]
}

#[test]
fn a_move_starts_a_game_and_the_computer_answers() {
    let output = play("b1\n");
    assert!(last_page(&output).contains("\n1  .---.---T---.---T\n"), "{output}");
    assert!(last_page(&output).contains("Your turn"), "{output}");
}

#[test]
fn two_people_play_a_whole_game() {
    let output =
        play("play a friend\nlen choa triangle\nstart\nc4\nb1a2\nb4\na2a3\na2\na3a4\na3\n");
    insta::assert_snapshot!(last_page(&output));
}

#[test]
fn lines_as_people_type_them_mean_the_same() {
    assert_eq!(
        play("\u{feff} Play a\u{a0} FRIEND \r\n\r\n[S]\r\nB1\r\n a1 x c1\r\nQUIT\r\nc3"),
        play("play a friend\nstart\nb1\na1c1\n")
    );
}

#[test]
fn a_refusal_says_why_and_the_game_goes_on() {
    let long = "x".repeat(3 << 20);
    for (line, why) in [
        ("a1", "taken"),
        ("zebra", "not a move"),
        ("99", "no such choice"),
        (&long, "the limit is 1 MiB"),
    ] {
        for before in ["", "play a friend\nstart\n"] {
            let output = play(&format!("{before}{line}\nb1\n"));
            assert!(output.contains(why), "{output}");
            assert!(last_page(&output).contains("\n1  "), "{output}");
        }
    }
}

#[test]
fn a_name_cannot_command_the_terminal() {
    let output = play("play a friend\n5 सीता\u{1b}[2J\nstart\n");
    assert!(last_page(&output).contains("सीता [2J"), "{output}");
    assert!(!output.contains('\u{1b}'));
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let output = printed(&["--data-dir", file.path().to_str().unwrap()], "b1\n");
    assert!(last_page(&output).contains("Not saved") && output.contains("Your turn"), "{output}");
}

#[test]
fn a_notice_is_printed_and_does_not_swallow_a_script() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.json"), "{").unwrap();
    let output = printed(&playing_in(&folder), "b1\n");
    assert!(output.contains("damaged") && last_page(&output).contains("Your turn"), "{output}");
}
