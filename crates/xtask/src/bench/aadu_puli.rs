//! Aadu Puli Aattam: the search natively and in wasm, and the whole solve.

use std::fs;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use super::wasm;
use crate::process::Run;
use crate::tools::Tools;

const EXAMPLE: &str = "hunt_bench";
/// Native and wasm take turns, since the machine's speed drifts.
const RUNS: usize = 2;
const ANSWER_MS: f64 = 1000.0;
const MEMORY_MB: f64 = 64.0;
const WASM_SHARE: f64 = 0.7;
const MOVES_A_NODE: f64 = 5.0;
const SOLVE_MINUTES: f64 = 30.0;

/// The example prints a name and a number on each line. Of several runs, the least counts.
fn figure(reports: &str, name: &str) -> Result<f64> {
    let figures = reports
        .lines()
        .filter_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.parse().ok());
    figures
        .reduce(f64::min)
        .with_context(|| format!("{EXAMPLE} did not report {name}"))
}

pub fn search(tools: &mut Tools) -> Result<()> {
    let module = wasm::build_example(tools, "lapilli-lab", EXAMPLE)?;
    tools.need_node()?;
    let (mut native, mut wasm) = (String::new(), String::new());
    for _ in 0..RUNS {
        native += &tools
            .command("cargo")
            .args([
                "run",
                "--profile",
                "worker",
                "--package",
                "lapilli-lab",
                "--example",
                EXAMPLE,
            ])
            .read()?;
        wasm += &tools
            .command("node")
            .arg("crates/xtask/src/bench/run-wasm.mjs")
            .arg(&module)
            .read()?;
        native.push('\n');
        wasm.push('\n');
    }
    let both = |name| anyhow::Ok([figure(&native, name)?, figure(&wasm, name)?]);
    let nodes = both("nodes")?;
    let moves = [both("placement_move_ns")?, both("movement_move_ns")?];
    let searches = [both("placement_node_ns")?, both("movement_node_ns")?];
    let answers = [
        both("placement_any_node_ns")?,
        both("movement_any_node_ns")?,
    ];
    let mean = |[placement, movement]: [[f64; 2]; 2]| {
        [0, 1].map(|side| placement[side].midpoint(movement[side]))
    };
    let ratio = |nodes: [f64; 2], moves: [f64; 2]| [0, 1].map(|side| nodes[side] / moves[side]);
    let (move_ns, node_ns) = (mean(moves), mean(searches));
    let (first, slowest) = (both("first_answer_ms")?, both("slowest_answer_ms")?);
    let node_cost = ratio(node_ns, move_ns);
    let share = node_ns[0] / node_ns[1];
    let memory = figure(&wasm, "memory_mb")?;

    println!("{:48}{:>8}{:>8}", "", "native", "wasm");
    for (name, [native, wasm]) in [
        (
            "million moves generated and played a second",
            move_ns.map(|ns| 1000.0 / ns),
        ),
        (
            "million nodes of alpha-beta a second",
            node_ns.map(|ns| 1000.0 / ns),
        ),
        ("a node, in moves", node_cost),
        ("  during placement", ratio(searches[0], moves[0])),
        ("  during movement", ratio(searches[1], moves[1])),
        (
            "the same with the prover's nodes",
            ratio(mean(answers), move_ns),
        ),
        ("Expert's slowest answer, ms", slowest),
        ("loading the table and a first answer, ms", first),
    ] {
        println!("{name:48}{native:8.1}{wasm:8.1}");
    }
    println!("wasm searches at {share:.2} of native, in {memory:.1} MB");

    ensure!(
        nodes[0] == nodes[1],
        "wasm and native searched different trees"
    );
    ensure!(
        first[1].max(slowest[1]) < ANSWER_MS,
        "Expert took over {ANSWER_MS} ms"
    );
    ensure!(memory < MEMORY_MB, "Expert used over {MEMORY_MB} MB");
    ensure!(share >= WASM_SHARE, "wasm is under {WASM_SHARE} of native");
    ensure!(
        node_cost.iter().all(|&cost| cost <= MOVES_A_NODE),
        "a node costs over {MOVES_A_NODE} moves"
    );
    Ok(())
}

/// Needs 2 GB of disk while it runs.
pub fn solve(tools: &mut Tools) -> Result<()> {
    tools
        .command("cargo")
        .args(["build", "--release", "--package", "lapilli-cli"])
        .run()?;
    let folder = crate::target_dir().join("bench-aadu-puli-tables");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let lapilli = crate::target_dir().join("release/lapilli");
    let start = Instant::now();
    let values = tools
        .command(&lapilli.to_string_lossy())
        .args(["solve", "aadu-puli", "--tables"])
        .arg(&folder)
        .read()?;
    let seconds = start.elapsed().as_secs_f64();
    fs::remove_dir_all(&folder)?;
    println!(
        "whole solve: {seconds:.0} s on {} cores",
        std::thread::available_parallelism()?
    );
    ensure!(
        values.starts_with("start draw"),
        "the solve gave another result:\n{values}"
    );
    ensure!(
        seconds < SOLVE_MINUTES * 60.0,
        "the solve took over {SOLVE_MINUTES} minutes"
    );
    Ok(())
}
