//! Times the Aadu Puli Aattam engine. `cargo xtask bench aadu-puli` runs it natively and in wasm.
//!
//! Times are CPU times: a search is long enough to be interrupted and a run of the generator
//! is not, so on a busy machine the wall clock would distort their ratio.

use std::process::ExitCode;

use lapilli_engine::Level;
use lapilli_engine::hunt::{Player, speed};
use lapilli_rules::{Game, GameId, Side};

const TABLE: &[u8] = include_bytes!("../../../static/tables/aadu-puli.bin");
const ROUNDS: u32 = 5;
const GENERATOR_DEPTH: u32 = 6;

#[cfg(target_arch = "wasm32")]
mod host {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        pub safe fn cpu_ms() -> f64;
        fn print(text: *const u8, length: usize);
    }

    pub fn report(line: &str) {
        // SAFETY: the host only reads these bytes, and only during the call.
        unsafe { print(line.as_ptr(), line.len()) }
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod host {
    unsafe extern "C" {
        safe fn clock() -> std::ffi::c_long;
    }

    pub fn cpu_ms() -> f64 {
        let ticks_a_millisecond = if cfg!(windows) { 1.0 } else { 1000.0 };
        clock() as f64 / ticks_a_millisecond
    }

    pub fn report(line: &str) {
        println!("{line}");
    }
}

/// The first 60 positions of a game between two Normal players: half placement, half movement.
fn positions(player: &mut Player) -> Option<Vec<Game>> {
    let mut game = Game::new(GameId::AaduPuli.into(), Side::First);
    for seed in 0..60 {
        game.play(player.best(&game, Level::Normal, seed)?).ok()?;
    }
    Some((0..60).map(|moves| game.after_moves(moves)).collect())
}

/// For each position: the work done, and the best time of a few, which discounts other programs.
fn time(games: &[Game], mut work: impl FnMut(&Game) -> u64) -> Vec<(u64, f64)> {
    let mut timings = vec![(0, f64::INFINITY); games.len()];
    for _ in 0..ROUNDS {
        for (game, (done, best_ms)) in games.iter().zip(&mut timings) {
            let start = host::cpu_ms();
            *done = work(game);
            *best_ms = best_ms.min(host::cpu_ms() - start);
        }
    }
    timings
}

fn report(name: &str, figure: f64) {
    host::report(&format!("{name} {figure}"));
}

/// The phases are kept apart: a fixed depth holds far more moves during placement, which would drown the rest.
fn report_phases(unit: &str, timings: &[(u64, f64)]) {
    for (phase, timings) in ["placement", "movement"]
        .into_iter()
        .zip(timings.chunks(30))
    {
        let done: u64 = timings.iter().map(|&(done, _)| done).sum();
        let ms: f64 = timings.iter().map(|&(_, ms)| ms).sum();
        report(&format!("{phase}_{unit}_ns"), ms * 1e6 / done as f64);
    }
}

fn run() -> Option<()> {
    let games = positions(&mut Player::new())?;

    let start = host::cpu_ms();
    let mut player = Player::new();
    player.load_table(TABLE).ok()?;
    player.best(&games[10], Level::Expert, 0)?;
    report("first_answer_ms", host::cpu_ms() - start);

    report_phases(
        "move",
        &time(&games, |game| speed::play_all(game, GENERATOR_DEPTH)),
    );
    let searches = time(&games, |game| {
        player
            .best(game, Level::Expert, 0)
            .map_or(0, |_| speed::nodes(&player))
    });
    report_phases("node", &searches);
    report(
        "nodes",
        searches.iter().map(|&(nodes, _)| nodes as f64).sum(),
    );
    report(
        "slowest_answer_ms",
        searches.iter().map(|&(_, ms)| ms).fold(0.0, f64::max),
    );
    #[cfg(target_arch = "wasm32")]
    report(
        "memory_mb",
        (std::arch::wasm32::memory_size::<0>() << 16) as f64 / 1e6,
    );
    Some(())
}

fn main() -> ExitCode {
    run().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
