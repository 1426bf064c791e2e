//! Bad options of `lapilli solve brainvita` are refused before the long enumeration starts.

use std::process::Command;

fn complaint(args: &[&str]) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_lapilli"))
        .arg("solve")
        .args(args)
        .output()
        .unwrap();
    assert!(!output.status.success());
    assert_eq!(output.stdout, []);
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn its_options_are_refused_for_other_games() {
    assert!(complaint(&["rota", "--check-solver"]).contains("are for brainvita, not rota"));
}

#[test]
fn a_file_that_cannot_be_written_is_named_at_once() {
    for option in ["--write-table", "--write-sample"] {
        let complaint = complaint(&["brainvita", option, "no-such-folder/file"]);
        assert!(
            complaint.starts_with("error: cannot write no-such-folder/file"),
            "{complaint}"
        );
    }
}
