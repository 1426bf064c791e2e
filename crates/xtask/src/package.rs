//! `package`: the crates as Cargo packages, and the site as an archive, in `target/package`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::Step;
use crate::build::{self, Profile};
use crate::process::Run;
use crate::tools::Tools;

pub const STEPS: &[Step] = &[("crates", crates), ("site", site)];

const VERSION: &str = env!("CARGO_PKG_VERSION");
const LIBRARIES: [&str; 8] = [
    "lapilli-rules",
    "lapilli-cassino",
    "lapilli-engine",
    "lapilli-tables",
    "lapilli-lab",
    "lapilli-names",
    "lapilli-tournament",
    "lapilli-protocol",
];
/// Each with arguments that show it to work.
const PROGRAMS: [(&str, &[&str]); 2] = [
    ("lapilli-cli", &["best", "aadu-puli"]),
    ("lapilli-server", &["--version"]),
];

fn packages() -> impl Iterator<Item = &'static str> {
    LIBRARIES.into_iter().chain(PROGRAMS.map(|(name, _)| name))
}

fn output_folder() -> PathBuf {
    crate::target_dir().join("package")
}

/// Cargo's own check is not used: it keeps the first copy that it sees of each version of a
/// library, and builds every later package against that.
fn crates(tools: &mut Tools) -> Result<()> {
    tools
        .command("cargo")
        .args(["package", "--quiet", "--no-verify", "--allow-dirty"])
        .args(packages().flat_map(|name| ["--package", name]))
        .arg("--target-dir")
        .arg(crate::target_dir())
        .run()?;
    let unpacked = output_folder().join("unpacked");
    unpack(tools, &unpacked)?;
    for (name, arguments) in PROGRAMS {
        tools
            .command("cargo")
            .current_dir(&unpacked)
            .args(["run", "--package", name, "--target-dir"])
            .arg(crate::target_dir())
            .arg("--")
            .args(arguments)
            .run()?;
    }
    println!("The packages are in {}", output_folder().display());
    Ok(())
}

/// Makes a workspace of the packages, in which they find each other with no registry.
fn unpack(tools: &Tools, folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir_all(folder)?;
    for name in packages() {
        // With the packages' own fixed dates, Cargo would not see that a source has changed.
        tools
            .command("tar")
            .current_dir(folder)
            .args(["-xzmf", &format!("../{name}-{VERSION}.crate")])
            .run()?;
    }
    let patches = LIBRARIES.map(|name| format!("{name}.path = \"{name}-{VERSION}\"\n"));
    let manifest = format!(
        "[workspace]\nresolver = \"3\"\nmembers = [\"lapilli-*\"]\n\n\
         [profile.dev]\ndebug = false\n\n[patch.crates-io]\n{}",
        patches.concat()
    );
    fs::write(folder.join("Cargo.toml"), manifest)?;
    fs::copy(crate::root().join("Cargo.lock"), folder.join("Cargo.lock"))?;
    Ok(())
}

fn site(tools: &mut Tools) -> Result<()> {
    build::site(tools, Profile::Release)?;
    let (folder, name) = (
        output_folder(),
        format!("terni-lapilli-site-{VERSION}.tar.gz"),
    );
    fs::create_dir_all(&folder)?;
    tools
        .command("tar")
        .current_dir(&folder)
        // Or else macOS adds a hidden companion to each file.
        .env("COPYFILE_DISABLE", "1")
        .args(["-czf", &name, "-C"])
        .arg(crate::root())
        .args(["dist", "LICENSE-APACHE", "LICENSE-MIT"])
        .run()?;
    println!("The site is in {}", folder.join(name).display());
    Ok(())
}
