//! Peg solitaire: the solver for any position.

use anyhow::Result;

use super::wasm;
use crate::tools::Tools;

pub fn run(tools: &mut Tools) -> Result<()> {
    let solver = wasm::build_example(tools, "lapilli-lab", "solitaire_bench")?;
    wasm::run(tools, &solver)
}
