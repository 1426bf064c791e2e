//! The release site in Chromium: bytes, loading, click to paint, idling and memory.

use anyhow::Result;

use crate::build::{self, Profile};
use crate::process::Run;
use crate::tools::Tools;

pub fn run(tools: &mut Tools) -> Result<()> {
    build::site(tools, Profile::Release)?;
    tools.browser_command("node")?.arg("bench/page.js").run()
}
