use std::fs;

use crate::process::{printed, reference, run, text};

fn refusal(arguments: &[&str], input: impl Into<Vec<u8>>) -> String {
    let output = run(arguments, input);
    assert_eq!((output.status.code(), text(&output.stdout)), (Some(1), ""));
    text(&output.stderr).to_owned()
}

#[test]
fn replays_the_reference_games() {
    for number in 1..=3 {
        let file = reference(&format!("records/game-{number}.pgn"));
        let expected = fs::read_to_string(file.with_extension("expected")).unwrap();
        assert_eq!(printed(&["replay", file.to_str().unwrap()], ""), expected);
        assert_eq!(printed(&["replay", "-"], fs::read(&file).unwrap()), expected);
    }
}

#[test]
fn prints_the_result_of_the_rules_and_not_of_the_record() {
    let output = printed(&["replay", "-"], "[Rules \"len-choa-triangle\"] 1. a4 1-0");
    assert_eq!(output, "T/XXX/XXX/GXX t @5 c0\n*\n");
}

#[test]
fn reads_what_notepad_saves_as_unicode() {
    let bytes: Vec<u8> = "\u{feff}c3\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(printed(&["replay", "-"], bytes), printed(&["replay", "-"], "c3"));
}

#[test]
fn names_the_move_and_the_cause() {
    assert_eq!(
        refusal(&["replay", "-"], "1. c3 a1b1 2. b1"),
        "error: move 3 (2. b1): the point b1 is taken\n"
    );
}

#[test]
fn refuses_a_missing_file_and_a_huge_one() {
    assert!(refusal(&["replay", "absent.pgn"], "").starts_with("error: cannot read absent.pgn: "));
    assert!(refusal(&["replay", "-"], "c3 ".repeat(1 << 20)).contains("too long"));
}

#[test]
fn a_review_names_the_mistake_and_a_better_move() {
    let output = printed(&["review", "-"], "[Rules \"bagh-chal,captures=1\"] 1. b1 a1c1");
    let lines: Vec<Vec<&str>> = output.lines().map(|line| line.split('\t').collect()).collect();
    assert_eq!(lines[1], ["2", "a1c1", "fine", "-", "a1c1 wins the game."]);

    let record = "[Position \"TGXGG/GGGGG/XGGGG/GGGXT/GXXTT t @0 c4\"] d5c5 a5b5 c5d5 b5a5 d5c5 a5b5 c5d5 b5a5";
    let output = printed(&["review", "-"], record);
    let mistakes: Vec<&str> = output.lines().filter(|line| line.contains("\tmistake\t")).collect();
    assert_eq!(mistakes.len(), 1, "{output}");
    assert!(mistakes[0].starts_with("7\tc5d5\tmistake\t"), "{output}");
}

#[test]
fn only_a_review_with_grades_tells_of_slips() {
    let plain = printed(&["review", "-"], "1. b1");
    assert!(plain.starts_with("1\tb1\tfine\t-\tb1 offers the goat on b1. "), "{plain}");
    let graded = printed(&["review", "--grades", "-"], "1. b1");
    let columns: Vec<&str> = graded.split('\t').collect();
    assert_eq!(columns[..3], ["1", "b1", "slip"]);
    assert!(columns[4].starts_with("The reply a1c1 takes the goat on b1. Better was "), "{graded}");
}

#[test]
fn a_summary_has_a_line_for_each_side() {
    assert_eq!(
        printed(&["review", "--summary", "-"], "1. b1 a1c1"),
        "prey\taccuracy 0%\tmistakes 0\tslips 1\tbook left 1\tmoments 1\n\
         tigers\taccuracy 100%\tmistakes 0\tslips 0\tbook kept\tmoments -\n"
    );
    let lost = printed(&["review", "--summary", "-"], "len-choa-triangle,captures=1\n1. a2 b1a3");
    assert!(
        lost.starts_with("prey\taccuracy 0%\tmistakes 1\tslips 0\tbook -\tmoments 1\n"),
        "{lost}"
    );
}

#[test]
fn a_review_refuses_what_replay_refuses() {
    let record = "1. c3 a1b1 2. b1";
    assert_eq!(refusal(&["review", "-"], record), refusal(&["replay", "-"], record));
}

#[test]
fn a_record_s_link_replays_as_the_record_does() {
    let record = "len-choa,gates=4\n1. c1 c3c2 2. a3";
    let link = printed(&["link", "-"], record);
    assert_eq!(printed(&["replay", "-"], link), printed(&["replay", "-"], record));
}
