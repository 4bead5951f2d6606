//! The game, a line at a time.

use std::fs;

use crate::process::{Conversation, playing_in, printed, run, text};

fn play(script: &str) -> String {
    printed(&playing_in(&tempfile::tempdir().unwrap()), script)
}

fn last_page(output: &str) -> &str {
    &output[output.rfind("\n== ").unwrap()..]
}

#[test]
fn a_move_starts_a_game_and_the_computer_answers() {
    let output = play("b1\n");
    assert!(output.contains("Tiger from "), "{output}");
    assert!(last_page(&output).contains("Your turn"), "{output}");
}

#[test]
fn two_people_play_a_whole_game() {
    let output =
        play("play a friend\nlen choa triangle\nstart\nc4\nb1a2\nb4\na2a3\na2\na3a4\na3\n");
    insta::assert_snapshot!(last_page(&output));
}

#[test]
fn a_line_with_a_link_carries_on_a_game_by_message() {
    let output = play("play by message\nstart\nc3\nsend\n");
    let message = output.lines().find(|line| line.contains("#bc2m")).unwrap();
    let output = play(&format!("{message}\n"));
    assert!(last_page(&output).contains("You play the tigers."), "{output}");
}

#[test]
fn lines_as_people_type_them_mean_the_same() {
    assert_eq!(
        play("\u{feff} Play a\u{a0} FRIEND \r\n\r\n[Start]\r\nB1\r\n a1 x c1\r\nQUIT\r\nc3"),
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
fn a_field_is_filled_by_its_number_or_by_the_start_of_its_title() {
    for line in
        ["12 Sita", "Player 1's name (optional): Sita", "PLAYER 1’s NAME = Sita", "player 1:Sita"]
    {
        let output = play(&format!("play a friend\n{line}\nstart\n"));
        assert!(last_page(&output).contains("Sita: 20"), "{line}: {output}");
    }
}

#[test]
fn a_name_cannot_command_the_terminal() {
    let output = play("play a friend\nplayer 1: सीता\u{202e}\u{1b}[2J\nstart\n");
    assert!(last_page(&output).contains("सीता [2J"), "{output}");
    assert!(!output.contains(['\u{1b}', '\u{202e}']));
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_play_goes_on_but_ends_in_an_error() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let ended = run(&["--data-dir", file.path().to_str().unwrap()], "b1\nquit\n");
    let output = text(&ended.stdout);
    assert!(last_page(output).contains("Not saved") && output.contains("Your turn"), "{output}");
    assert_eq!(ended.status.code(), Some(1));
    assert!(text(&ended.stderr).contains("could not be saved"));
}

#[test]
fn a_failed_save_is_tried_again_while_a_line_is_awaited() {
    let folder = tempfile::tempdir().unwrap();
    let obstacle = folder.path().join("games");
    fs::write(&obstacle, "in the way").unwrap();
    let mut run = Conversation::start(&playing_in(&folder));
    run.send("b1");
    run.read_to("! Not saved");
    fs::remove_file(&obstacle).unwrap();
    run.read_to("Saved.");
    assert_eq!(fs::read_dir(&obstacle).unwrap().count(), 1);
}

#[test]
fn a_label_may_begin_with_a_number() {
    for label in ["10 s", "30 s", "60 s"] {
        let output = play(&format!("play the computer\n{label}\n"));
        assert!(last_page(&output).contains(&format!("{label} (x)")), "{output}");
    }
}

#[test]
fn every_row_of_home_has_a_number_and_is_pressed_by_it_or_by_its_words() {
    assert!(play("").contains("[1] Next opponent: Cub"));
    for line in ["1", "[1]", "next opponent: cub"] {
        assert!(last_page(&play(&format!("{line}\n"))).contains("Cub, level 1"), "{line}");
    }
}

#[test]
fn a_notice_is_printed_and_does_not_swallow_a_script() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.json"), "{").unwrap();
    let output = printed(&playing_in(&folder), "b1\n");
    assert!(output.contains("damaged") && last_page(&output).contains("Your turn"), "{output}");
}

#[test]
fn a_match_with_a_game_clock_is_played_and_continued() {
    let first = "play a friend\nclock for the whole game\n3 min\n1:00\nstart\nc3\nmore\nresign\nplayer 1 resigns\n";
    let output = play(&format!("{first}back\ncontinue the match\n"));
    assert!(output.contains("Player 2 wins!"), "{output}");
    assert!(last_page(&output).contains("Player 2 · 1 win (1:00)"), "{output}");
}

#[test]
fn the_computer_answers_in_a_timed_game() {
    let output = play("play the computer\n60 s\nstart\nc1\n");
    assert!(last_page(&output).contains("Your turn"), "{output}");
}
