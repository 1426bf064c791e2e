//! Runs the parts named on the command line, or else all, on each database.

use std::process::ExitCode;

use crate::harness::Db;
use crate::targets::Targets;
use crate::{classes, first_move, many_rooms, move_bytes, moves, scale, watchers};

const OPEN_FILES: u64 = 10_500;
const PARTS: [&str; 7] = [
    "first-move",
    "move-bytes",
    "moves",
    "watchers",
    "classes",
    "scale",
    "many-rooms",
];

pub async fn run() -> ExitCode {
    let args = std::env::args().skip(1);
    let named: Vec<_> = args.filter(|arg| arg != "--bench").collect();
    if let Some(unknown) = named.iter().find(|name| !PARTS.contains(&name.as_str())) {
        eprintln!("{unknown} is not one of: {}", PARTS.join(", "));
        return ExitCode::FAILURE;
    }
    if rlimit::increase_nofile_limit(u64::MAX).unwrap() < OPEN_FILES {
        eprintln!("Raise the limit on open files (ulimit -n) to {OPEN_FILES}.");
        return ExitCode::FAILURE;
    }
    let is_wanted = |part: &&str| named.is_empty() || named.iter().any(|name| name == part);

    let mut missed = Vec::new();
    for (name, is_postgres) in [("SQLite", false), ("PostgreSQL", true)] {
        println!("\n{name}");
        for part in PARTS.into_iter().filter(is_wanted) {
            let targets = measure(part, is_postgres).await.into_iter();
            let unmet = targets.filter(|(_, met)| !met);
            missed.extend(unmet.map(|(target, _)| format!("{name}: {target}")));
        }
    }
    if missed.is_empty() {
        return ExitCode::SUCCESS;
    }
    eprintln!("\nMissed:\n  {}", missed.join("\n  "));
    ExitCode::FAILURE
}

async fn measure(part: &str, is_postgres: bool) -> Targets {
    let new_db = async || match is_postgres {
        true => Db::postgres().await,
        false => Db::sqlite(),
    };
    match part {
        "first-move" if !is_postgres => first_move::measure().await,
        "move-bytes" if !is_postgres => move_bytes::measure(&new_db().await).await,
        "moves" => moves::measure(&new_db().await).await,
        "watchers" => watchers::measure(&new_db().await).await,
        "classes" => classes::measure(&new_db().await).await,
        "scale" => scale::measure(&new_db().await, &new_db().await).await,
        "many-rooms" => many_rooms::measure(&new_db().await, &new_db().await).await,
        _ => Vec::new(),
    }
}
