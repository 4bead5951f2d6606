use std::fs;
use std::process::Stdio;

use crate::process::{command, playing_in, printed, run, text};

#[test]
fn a_backup_takes_a_game_to_another_folder_once() {
    let [old, new, files] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let ([flag, from], [_, to]) = (playing_in(&old), playing_in(&new));
    let file = files.path().join("my backup.json");
    let file = file.to_str().unwrap();
    printed(&[flag, from], "c3\n");
    for _ in 0..2 {
        assert_eq!(printed(&["export", file, flag, from], ""), "Saved a backup with 1 game.\n");
    }
    assert!(printed(&[flag, to, "import", file], "").starts_with("Added 1 game.\n"));
    let piped = printed(&["export", "-", flag, to], "");
    assert!(printed(&["import", "-", flag, from], piped).starts_with("Nothing was added"));
    assert!(printed(&[flag, to], "continue\n").contains("Your turn"));
}

#[test]
fn a_refusal_names_its_cause_and_leaves_every_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let [notes, absent] =
        ["notes.txt", "absent"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&notes, "my notes").unwrap();
    let saves = folder.path().to_str().unwrap();
    for (arguments, input, cause) in [
        (["export", &notes, "--data-dir", saves], String::new(), "is not a backup"),
        (["export", "-", "--data-dir", &absent], String::new(), "nothing to back up"),
        (["import", &notes, "--data-dir", &absent], String::new(), "not a backup from this app"),
        (["import", &absent, "--data-dir", &absent], String::new(), "cannot read"),
        (["import", "-", "--data-dir", &absent], r#"{"baghchal_backup":1,"#.into(), "damaged"),
        (
            ["import", "-", "--data-dir", &absent],
            format!("\u{feff}{}", " ".repeat(65 << 20)),
            "64 MB",
        ),
    ] {
        let output = run(&arguments, input);
        assert!(
            output.status.code() == Some(1) && text(&output.stderr).contains(cause),
            "{output:?}"
        );
        assert_eq!(
            (fs::read_dir(saves).unwrap().count(), fs::read_to_string(&notes).unwrap()),
            (1, "my notes".into())
        );
    }
}

#[test]
fn a_file_that_the_app_saves_goes_to_the_current_folder_beside_any_other() {
    let [saves, current] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let script = saves.path().join("script");
    fs::write(&script, "settings\nbackup\nsave a backup\nsave a backup\n").unwrap();
    let input = Stdio::from(fs::File::open(script).unwrap());
    let output =
        command(&playing_in(&saves)).current_dir(current.path()).stdin(input).output().unwrap();
    assert_eq!(
        (
            text(&output.stdout).matches("Saved. ").count(),
            fs::read_dir(current.path()).unwrap().count()
        ),
        (2, 2)
    );
}
