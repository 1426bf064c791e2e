//! The commands that need the solved game say what is wrong with its folder.

use std::fs;
use std::path::Path;
use std::process::Command;

fn complaint(command: &str, folder: &Path) -> String {
    let mut lapilli = Command::new(env!("CARGO_BIN_EXE_lapilli"));
    let output = lapilli
        .args(command.split(' '))
        .arg("--tables")
        .arg(folder)
        .output()
        .unwrap();
    assert!(!output.status.success());
    assert_eq!(output.stdout, []);
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_missing_table_is_named_with_the_remedy() {
    for command in [
        "analyse aadu-puli c3",
        "fit aadu-puli out.bin",
        "measure aadu-puli accuracy",
    ] {
        let complaint = complaint(command, Path::new("no-such-folder"));
        assert!(
            complaint.contains("hand-00.wdl is missing; `lapilli solve aadu-puli`"),
            "{complaint}"
        );
    }
}

#[test]
fn a_damaged_table_and_an_unusable_folder_are_named() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("damaged-tables");
    let file = folder.join("hand-00.wdl");
    fs::create_dir_all(&folder).unwrap();
    fs::write(&file, "not a table").unwrap();
    assert!(complaint("analyse aadu-puli", &folder).contains("hand-00.wdl is damaged"));
    assert!(complaint("solve aadu-puli", &file).starts_with("error: cannot write"));
}

#[test]
fn other_games_have_no_folder() {
    for command in ["analyse rota", "solve rota", "measure rota accuracy"] {
        assert!(complaint(command, Path::new(".")).contains("not rota"));
    }
}
