//! Durable moves a second, and how soon the opponent sees one.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use lapilli_protocol::Action::{Accept, Move, Offer};
use lapilli_protocol::Proposal::Draw;

use crate::harness::{Db, Player, Server};
use crate::targets::Targets;
use crate::usage::cpu_milliseconds;
use crate::{bare, rota};

pub const TABLES: usize = 64;
pub const SPAN: Duration = Duration::from_secs(3);

pub async fn measure(db: &Db) -> Targets {
    let mut runs = vec![("one server", through(db, 1).await)];
    if db.is_postgres() {
        runs.push(("opponents on two servers", through(db, 2).await));
    }
    let singly = bare::rate(db, 1, if db.is_postgres() { 8 } else { 1 }, SPAN).await;
    let group = runs[0].1.actions_a_commit.round().clamp(1.0, TABLES as f64) as usize;
    let grouped = bare::rate(db, group, 1, SPAN).await;
    println!("  the database alone, a commit for each move: {singly:.0} moves/s");
    println!("  the database alone, {group} moves a commit as in the server: {grouped:.0} moves/s");

    let mut targets = Vec::new();
    for (
        name,
        Run {
            rate,
            median,
            p99,
            cpu_milliseconds,
            ..
        },
    ) in runs
    {
        let (of_singly, of_grouped) = (100.0 * rate / singly, 100.0 * rate / grouped);
        println!(
            "  {name}: {rate:.0} moves/s ({of_singly:.0}% and {of_grouped:.0}% of those); seen after {median:.1?}, 99% within {p99:.1?}; {cpu_milliseconds:.2} ms of the server's CPU each"
        );
        targets.push((
            "60% of the database's own rate with a commit for each move",
            of_singly >= 60.0,
        ));
        targets.push((
            "99% of moves seen within 50 ms",
            p99 <= Duration::from_millis(50),
        ));
    }
    targets
}

struct Run {
    rate: f64,
    median: Duration,
    p99: Duration,
    actions_a_commit: f64,
    cpu_milliseconds: f64,
}

async fn through(db: &Db, servers: usize) -> Run {
    let start = |_| db.serve(&["--sockets-per-address=1000"]);
    let servers = join_all((0..servers).map(start)).await;
    let seated = (0..TABLES).map(async |n| {
        let [near, far] = [n, n + 1].map(|n| &servers[n % servers.len()]);
        Player::pair(near.player().await, far.player().await, "rota", &[]).await
    });
    let tables = join_all(seated).await;
    let commits_before = metric(&servers[0], "lapilli_commits_total").await;

    let cpu = || servers.iter().map(cpu_milliseconds).sum::<f64>();
    let (start, cpu_before) = (Instant::now(), cpu());
    let playing = tables
        .into_iter()
        .map(|players| tokio::spawn(play(players, start + SPAN)));
    let (waits, _still_open): (Vec<_>, Vec<_>) = join_all(playing)
        .await
        .into_iter()
        .map(Result::unwrap)
        .unzip();
    let elapsed = start.elapsed();
    let commits = metric(&servers[0], "lapilli_commits_total").await - commits_before;
    let actions = metric(&servers[0], "lapilli_action_seconds_count").await;

    let mut waits: Vec<Duration> = waits.into_iter().flatten().collect();
    waits.sort();
    Run {
        rate: waits.len() as f64 / elapsed.as_secs_f64(),
        median: waits[waits.len() / 2],
        p99: waits[waits.len() * 99 / 100],
        actions_a_commit: actions / commits,
        cpu_milliseconds: (cpu() - cpu_before) / waits.len() as f64,
    }
}

/// Each player moves on seeing the other's move. Starting a new game costs two actions that are not counted.
async fn play(mut players: [Player; 2], until: Instant) -> (Vec<Duration>, [Player; 2]) {
    let mut waits = Vec::new();
    loop {
        for name in rota::moves().take(rota::MOVES_A_GAME) {
            let sent = Instant::now();
            if sent > until {
                return (waits, players);
            }
            let who = usize::from(players[1].to_move());
            Player::share(&mut players, who, Move(name.into()))
                .await
                .unwrap();
            waits.push(sent.elapsed());
        }
        Player::share(&mut players, 0, Offer(Draw)).await.unwrap();
        Player::share(&mut players, 1, Accept(Draw)).await.unwrap();
    }
}

async fn metric(server: &Server, name: &str) -> f64 {
    let text = String::from_utf8(server.get("/metrics", "").await.body).unwrap();
    text.lines()
        .find_map(|line| line.strip_prefix(name)?.trim().parse().ok())
        .unwrap()
}
