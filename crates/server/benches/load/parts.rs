//! Runs the parts named on the command line on the databases named there. With none named, it runs all.

use std::process::ExitCode;

use crate::harness::Db;
use crate::targets::Targets;
use crate::{classes, first_move, many_rooms, move_bytes, moves, round_bytes, scale, watchers};

const OPEN_FILES: u64 = 10_500;
const DATABASES: [&str; 2] = ["sqlite", "postgres"];
const PARTS: [&str; 8] = [
    "first-move",
    "move-bytes",
    "round-bytes",
    "moves",
    "watchers",
    "classes",
    "scale",
    "many-rooms",
];

pub async fn run() -> ExitCode {
    let args = std::env::args().skip(1);
    let named: Vec<_> = args.filter(|arg| arg != "--bench").collect();
    let known = [&PARTS[..], &DATABASES].concat();
    if let Some(unknown) = named.iter().find(|name| !known.contains(&name.as_str())) {
        eprintln!("{unknown} is not one of: {}", known.join(", "));
        return ExitCode::FAILURE;
    }
    if rlimit::increase_nofile_limit(u64::MAX).unwrap() < OPEN_FILES {
        eprintln!("Raise the limit on open files (ulimit -n) to {OPEN_FILES}.");
        return ExitCode::FAILURE;
    }
    let chosen = |all: &[&'static str]| {
        let mut chosen = all.to_vec();
        chosen.retain(|choice| named.iter().any(|name| name == choice));
        if chosen.is_empty() {
            all.to_vec()
        } else {
            chosen
        }
    };

    let mut missed = Vec::new();
    for name in chosen(&DATABASES) {
        println!("\n{name}");
        for part in chosen(&PARTS) {
            let targets = measure(part, name == "postgres").await.into_iter();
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
        "round-bytes" if !is_postgres => round_bytes::measure(&new_db().await).await,
        "moves" => moves::measure(&new_db().await).await,
        "watchers" => watchers::measure(&new_db().await).await,
        "classes" => classes::measure(&new_db().await).await,
        "scale" => scale::measure(&new_db().await, &new_db().await).await,
        "many-rooms" => many_rooms::measure(&new_db().await, &new_db().await).await,
        _ => Vec::new(),
    }
}
