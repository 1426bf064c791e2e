//! Keeps the builder's folders, and so their user name, out of the published wasm.
//!
//! Rust records the source file of every possible panic. `--remap-path-prefix` would need flags
//! that differ from machine to machine, which a plain `trunk build` cannot pass.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use crate::process::Run;

pub fn local_paths(wasm: &mut [u8]) {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = cargo_home
        .iter()
        .flat_map(|home| home.join("registry").join("src").read_dir());
    let mut folders: Vec<PathBuf> = registries
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .collect();
    folders.extend(cargo_home);
    folders.extend(
        Command::new("rustc")
            .args(["--print", "sysroot"])
            .read()
            .map(PathBuf::from),
    );
    for folder in folders {
        blank(wasm, folder.join("").as_os_str().as_encoded_bytes());
    }
}

/// Overwrites in place, because the code knows where each string starts and ends.
fn blank(bytes: &mut [u8], text: &[u8]) {
    let mut from = 0;
    while let Some(offset) = bytes[from..]
        .windows(text.len())
        .position(|window| window == text)
    {
        from += offset;
        bytes[from..from + text.len()].fill(b' ');
        from += text.len();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_occurrence_is_blanked_and_nothing_moves() {
        let mut bytes = *b"/me/a.rs\0/me/b.rs/me/";
        blank(&mut bytes, b"/me/");
        assert_eq!(&bytes, b"    a.rs\0    b.rs    ");
    }
}
