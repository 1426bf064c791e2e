//! `test`: every lint and test, the quickest first.

use std::{env, fs};

use anyhow::Result;

use crate::Step;
use crate::build::{self, Profile};
use crate::process::Run;
use crate::tools::{Tools, WASM_TARGET, npm_folder};

pub const STEPS: &[Step] = &[
    ("fmt", fmt),
    ("scripts", scripts),
    ("clippy", clippy),
    ("native", native),
    ("postgres", crate::remote::test),
    ("wasm", wasm),
    ("e2e", e2e),
];

/// The page's own package, whose tests need a browser.
const PAGE: &str = "terni-lapilli";

/// Trunk's hook is tested alone, as it is built alone: among the rest, its many dependencies would
/// get other features and be compiled a second time.
const HOOK: &str = "lapilli-site";
pub const ALL_BUT_THE_HOOK: [&str; 3] = ["--workspace", "--exclude", HOOK];

fn fmt(tools: &mut Tools) -> Result<()> {
    need_component(tools, "fmt", "rustfmt")?;
    tools
        .command("cargo")
        .args(["fmt", "--all", "--check"])
        .run()
}

/// Lints scripts and styles, and checks the scripts' types.
fn scripts(tools: &mut Tools) -> Result<()> {
    tools.need_npm_packages()?;
    let mut npm = tools.command("npm");
    npm.args(["run", "--silent", "lint"])
        .current_dir(npm_folder())
        .run()
}

fn clippy(tools: &mut Tools) -> Result<()> {
    const DENY: [&str; 3] = ["--", "-D", "warnings"];
    need_component(tools, "clippy", "clippy")?;
    tools
        .command("cargo")
        .args(["clippy", "--workspace", "--all-targets"])
        .args(DENY)
        .run()?;
    tools.need_wasm_target()?;
    tools
        .wasm_command("cargo")
        .args(["clippy", "--all-targets", "--target", WASM_TARGET])
        .args(["--package", PAGE, "--package", "lapilli-worker"])
        .args(DENY)
        .run()
}

fn native(tools: &mut Tools) -> Result<()> {
    let test = |packages: &[&str]| {
        let mut cargo = tools.command("cargo");
        cargo.args(["test", "--no-fail-fast"]).args(packages).run()
    };
    test(&ALL_BUT_THE_HOOK).and(test(&["--package", HOOK]))
}

/// Mounts the real components in headless Chromium.
fn wasm(tools: &mut Tools) -> Result<()> {
    tools.need_wasm_target()?;
    tools.need_wasm_bindgen()?;
    // The driver looks for a browser in a few fixed places only, so name the one found here.
    let browser = format!("\"binary\": {:?}, \"args\"", tools.need_chromium()?);
    let settings = fs::read_to_string(crate::root().join("tests/page/webdriver.json"))?;
    let settings_file = crate::target_dir().join("webdriver.json");
    fs::create_dir_all(crate::target_dir())?;
    fs::write(&settings_file, settings.replacen("\"args\"", &browser, 1))?;
    tools
        .wasm_command("cargo")
        .args([
            "test",
            "--target",
            WASM_TARGET,
            "--package",
            PAGE,
            "--test",
            "page",
        ])
        .args(env::var_os("LAPILLI_ONLY"))
        .env("CHROMEDRIVER", tools.need_chromedriver()?)
        .env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", settings_file)
        .run()
}

/// Plays the release build in real browsers.
fn e2e(tools: &mut Tools) -> Result<()> {
    build::site(tools, Profile::Release)?;
    let mut playwright = tools.browser_command("playwright")?;
    let _postgres = crate::remote::provide(tools, &mut playwright)?;
    let webkit = tools.need_webkit_driver();
    let result = playwright
        .arg("test")
        .env("FIREFOX", tools.need_firefox()?)
        // Empty, it tells the specs to skip.
        .env("WEBKIT_DRIVER", webkit.as_deref().unwrap_or("".as_ref()))
        .run();
    if let Err(reason) = webkit {
        eprintln!("The WebKit tests were skipped: {reason:#}");
    }
    result
}

fn need_component(tools: &Tools, subcommand: &str, component: &str) -> Result<()> {
    if tools
        .command("cargo")
        .args([subcommand, "--version"])
        .read()
        .is_ok()
    {
        return Ok(());
    }
    tools
        .command("rustup")
        .args(["component", "add", component])
        .run()
}
