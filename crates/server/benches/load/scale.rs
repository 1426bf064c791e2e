//! Time and memory at 1,000 and 10,000 tables, each with a socket open.

use std::net::Ipv4Addr;
use std::time::Instant;

use futures_util::{StreamExt, stream};
use lapilli_protocol::Request;
use tokio::task::JoinHandle;

use crate::harness::{Client, Db, new_token, seats};
use crate::targets::{TOLERANCE, Targets};
use crate::usage::{cpu_milliseconds, resident_megabytes};

const ARRIVING_AT_ONCE: usize = 128;

pub async fn measure(for_few: &Db, for_many: &Db) -> Targets {
    let (few, many) = (fill(for_few, 1_000).await, fill(for_many, 10_000).await);
    vec![
        ("10,000 sockets in under 300 MB", many.megabytes < 300.0),
        (
            "memory grows no faster than the load",
            many.added_megabytes <= 10.0 * TOLERANCE * few.added_megabytes,
        ),
        (
            "time grows no faster than the load",
            many.seconds <= 10.0 * TOLERANCE * few.seconds,
        ),
    ]
}

struct Cost {
    seconds: f64,
    megabytes: f64,
    added_megabytes: f64,
}

/// Each client comes from an address of its own, lays a table, makes two moves and stays.
async fn fill(db: &Db, tables: u32) -> Cost {
    let server = db.serve(&["--trust-proxy=127.0.0.1"]).await;
    let empty = resident_megabytes(&server);
    let start = Instant::now();
    let arrivals = stream::iter(0..tables).map(async |n| {
        let address = Ipv4Addr::from_bits((10 << 24) + n).to_string();
        let mut client = server
            .player_with(&new_token(), &[("x-forwarded-for", &address)])
            .await;
        let host = Request::Host {
            game: "terni-lapilli".into(),
            rules: vec![],
            seats: seats(["Livia", "Marcus"], [true; 2]),
        };
        client.take_place(&host).await.unwrap();
        client.play("c").await.unwrap();
        client.play("n").await.unwrap();
        client.0
    });
    let clients: Vec<_> = arrivals
        .buffer_unordered(ARRIVING_AT_ONCE)
        .map(stay)
        .collect()
        .await;
    let (seconds, megabytes) = (start.elapsed().as_secs_f64(), resident_megabytes(&server));
    assert!(
        clients.iter().all(|client| !client.is_finished()),
        "a socket was closed"
    );
    let cpu = cpu_milliseconds(&server) / f64::from(tables);
    server.kill().await;
    futures_util::future::join_all(clients).await;

    let added_megabytes = megabytes - empty;
    let [milliseconds, kilobytes] =
        [seconds, added_megabytes].map(|total| 1000.0 * total / f64::from(tables));
    println!(
        "  {tables} tables and sockets: {seconds:.2} s and {megabytes:.0} MB; each {milliseconds:.2} ms, {cpu:.2} ms of the server's CPU and {kilobytes:.1} KB"
    );
    Cost {
        seconds,
        megabytes,
        added_megabytes,
    }
}

/// Keeps a socket open until the server closes it. A client answers pings only while it reads.
pub fn stay(mut client: Client) -> JoinHandle<()> {
    tokio::spawn(async move { while let Some(Ok(_)) = client.stream.next().await {} })
}
