//! Builds a benchmark as the worker is built, and runs it in Node, whose engine is Chromium's.
//!
//! The benchmark is a Cargo example with a plain `main`. Wasm has no clock or output of its own,
//! so `run-wasm.mjs` lends it these:
//!
//! ```text
//! #[link(wasm_import_module = "host")]
//! unsafe extern "C" {
//!     safe fn now_ms() -> f64;
//!     safe fn cpu_ms() -> f64;
//!     fn print(text: *const u8, length: usize);
//! }
//! ```

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::process::Run;
use crate::tools::{Tools, WASM_TARGET};

/// What Rust emits beyond the first version of wasm. `index.html` gives Trunk the same list.
const FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-sign-ext",
    "--enable-reference-types",
    "--enable-multivalue",
    "--enable-mutable-globals",
];

/// Builds an example of `package` and returns the optimised wasm file.
pub fn build_example(tools: &mut Tools, package: &str, example: &str) -> Result<PathBuf> {
    tools.need_wasm_target()?;
    tools.need_wasm_opt()?;
    tools
        .wasm_command("cargo")
        .args(["build", "--profile", "worker", "--target", WASM_TARGET])
        .args(["--package", package, "--example", example])
        .run()?;
    let folder = crate::target_dir()
        .join(WASM_TARGET)
        .join("worker/examples");
    let optimised = folder.join(format!("{example}.opt.wasm"));
    tools
        .command("wasm-opt")
        .arg("-O3")
        .args(FEATURES)
        .arg(folder.join(format!("{example}.wasm")))
        .arg("--output")
        .arg(&optimised)
        .run()?;
    Ok(optimised)
}

/// Calls the `main` of `wasm`, and fails if that does.
pub fn run(tools: &mut Tools, wasm: &Path) -> Result<()> {
    command(tools, wasm)?.run()
}

pub fn command(tools: &mut Tools, wasm: &Path) -> Result<Command> {
    tools.need_node()?;
    let mut node = tools.command("node");
    node.arg("crates/xtask/src/bench/run-wasm.mjs").arg(wasm);
    Ok(node)
}
