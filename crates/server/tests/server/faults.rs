//! Servers that die, databases that fail and connections that go silent.

use std::time::Duration;

use futures_util::future::join_all;
use lapilli_protocol::{Action, Reason, Reply, Request};
use tokio::sync::Notify;

use crate::harness::{Db, Player, Relay, Server, eventually, new_token, quiet_move, seats};
use crate::play::pair;

on_both_databases!(
    a_hundred_kills_lose_and_double_no_acknowledged_move,
    two_tabs_of_one_seat_move_at_once_and_agree,
    without_notices_the_other_player_still_sees_the_move,
    a_database_that_is_down_acknowledges_nothing_and_recovers,
    a_full_disk_acknowledges_nothing_and_recovers,
    a_disk_with_room_for_heartbeats_but_not_for_moves_is_unhealthy,
    a_server_given_up_for_dead_has_its_clients_reconnect,
);

/// One client in both seats, and what it has been promised.
struct Mover {
    token: String,
    acknowledged: Vec<String>,
    /// Sent, but the server died first.
    unanswered: Option<(String, Request)>,
}

impl Mover {
    /// Checks the table against the promises, then plays until the server dies.
    async fn play(&mut self, mut client: Player, progress: &Notify) {
        let stored = client.moves();
        assert!(
            stored.starts_with(&self.acknowledged),
            "an acknowledged move was lost"
        );
        assert!(stored.len() <= self.acknowledged.len() + usize::from(self.unanswered.is_some()));
        loop {
            let (name, request) = self.unanswered.get_or_insert_with(|| {
                let name = quiet_move(&client.game());
                (
                    name.clone(),
                    Request::Act {
                        id: new_token(),
                        table: None,
                        version: client.table().version,
                        action: Action::Move(name),
                    },
                )
            });
            client.send(request).await;
            let Some(answer) = client.answer().await else {
                return;
            };
            self.acknowledged.push(name.clone());
            self.unanswered = None;
            assert!(
                matches!(answer, Ok(Reply::Done { version, .. }) if version == 1 + self.acknowledged.len() as u64),
                "{answer:?}"
            );
            assert_eq!(client.moves(), self.acknowledged);
            progress.notify_one();
        }
    }
}

async fn a_hundred_kills_lose_and_double_no_acknowledged_move(db: &Db) {
    let mut dice = fastrand::Rng::with_seed(7);
    let mut server = db.serve(&[]).await;
    let mut players = Vec::new();
    for _ in 0..4 {
        let mut client = server.player().await;
        client
            .take_place(&Request::Host {
                game: "rota".into(),
                rules: vec![],
                seats: seats(["A", "B"], [true; 2]),
            })
            .await
            .unwrap();
        players.push(Mover {
            token: client.token.clone(),
            acknowledged: Vec::new(),
            unanswered: None,
        });
    }
    for _ in 0..100 {
        let clients = join_all(
            players
                .iter()
                .map(|player| server.player_with(&player.token, &[])),
        )
        .await;
        let progress = Notify::new();
        let playing = join_all(
            players
                .iter_mut()
                .zip(clients)
                .map(|(player, client)| player.play(client, &progress)),
        );
        tokio::join!(playing, async {
            progress.notified().await;
            // So that the blow lands at a different point of a commit each time.
            tokio::time::sleep(Duration::from_millis(dice.u64(..8))).await;
            server.kill().await;
        });
        server = db.serve(&[]).await;
    }
    for player in &players {
        assert!(
            server
                .player_with(&player.token, &[])
                .await
                .moves()
                .starts_with(&player.acknowledged)
        );
    }
    assert!(
        players
            .iter()
            .map(|player| player.acknowledged.len())
            .sum::<usize>()
            >= 100
    );
}

async fn two_tabs_of_one_seat_move_at_once_and_agree(db: &Db) {
    let servers = [db.serve(&[]).await, db.serve(&[]).await];
    for _ in 0..10 {
        let [mut tab, _o] = pair(&servers[0], "tic-tac-toe").await;
        let mut other_tab = servers[1].player_with(&tab.token, &[]).await;
        let stands = match tokio::join!(tab.play("c"), other_tab.play("n")) {
            (Ok(3), Err(Reason::Stale)) => "c",
            (Err(Reason::Stale), Ok(3)) => "n",
            answers => panic!("{answers:?}"),
        };
        assert_eq!(tab.moves(), [stands]);
        assert_eq!(tab.table(), other_tab.table());
    }
}

/// On PostgreSQL the listener is stalled; SQLite has none to begin with.
async fn without_notices_the_other_player_still_sees_the_move(db: &Db) {
    let relay = if db.is_postgres() {
        Some(Relay::start(&db.url).await)
    } else {
        None
    };
    let near = db.serve(&[]).await;
    let [mut x, o] = pair(&near, "tic-tac-toe").await;
    let far = Server::start(relay.as_ref().map_or(&db.url, |relay| &relay.url), &[]).await;
    if let Some(relay) = &relay {
        relay.stall_listeners().await;
    }
    let mut o = far.player_with(&o.token, &[]).await;
    o.until(|o| o.mirror.here.is_some()).await;
    let version = x.play("c").await.unwrap();
    o.until_version(version).await;
    assert_eq!(o.moves(), ["c"]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run `cargo xtask test postgres`"]
async fn notices_carry_moves_between_servers() {
    let db = Db::postgres().await;
    let servers = [db.serve(&[]).await, db.serve(&[]).await];
    let mut players = Player::pair(
        servers[0].player().await,
        servers[1].player().await,
        "rota",
        &[],
    )
    .await;
    // By polling alone, sixty moves would outlast the harness's patience.
    crate::harness::within_patience("sixty moves", async {
        for _ in 0..60 {
            let name = quiet_move(&players[0].game());
            Player::play_out(&mut players, &name).await;
        }
    })
    .await;
    assert_eq!(players[1].moves().len(), 60);
}

/// Plays `c` while the database fails, and again once `mend` has run.
async fn outage(server: Server, [mut x, mut o]: [Player; 2], mend: impl Future<Output = ()>) {
    let centre = Request::Act {
        id: "centre".into(),
        table: None,
        version: 2,
        action: Action::Move("c".into()),
    };
    let refusal = x.ask(&centre).await.unwrap_err();
    assert_eq!(
        (refusal.code, refusal.id.as_deref()),
        (Reason::Unavailable, Some("centre"))
    );
    assert!(refusal.detail.contains("database") && x.moves().is_empty());
    eventually("/healthz to fail", async || {
        (server.get("/healthz", "").await.status == 503).then_some(())
    })
    .await;

    mend.await;
    let done = eventually("the move to be stored", async || x.ask(&centre).await.ok()).await;
    assert_eq!(
        done,
        Reply::Done {
            id: "centre".into(),
            version: 3
        }
    );
    o.until_version(3).await;
    assert_eq!(o.moves(), ["c"]);
    assert_eq!(server.get("/healthz", "").await.status, 200);
    let (_, log) = server.stop().await;
    assert!(
        log.contains("the database cannot be written") && log.contains("the database is back"),
        "{log}"
    );
}

async fn a_database_that_is_down_acknowledges_nothing_and_recovers(db: &Db) {
    if db.is_postgres() {
        let relay = Relay::start(&db.url).await;
        let server = Server::start(&relay.url, &[]).await;
        let players = pair(&server, "tic-tac-toe").await;
        relay.cut(true);
        outage(server, players, async { relay.cut(false) }).await;
    } else {
        let server = db.serve(&[]).await;
        let players = pair(&server, "tic-tac-toe").await;
        let mut another_program = db.connect().await;
        another_program.begin().await.unwrap();
        outage(server, players, async {
            another_program.commit().await.unwrap()
        })
        .await;
    }
}

async fn a_full_disk_acknowledges_nothing_and_recovers(db: &Db) {
    let server = db.serve(&[]).await;
    let players = pair(&server, "tic-tac-toe").await;
    if db.is_postgres() {
        // PostgreSQL's own error for it, raised as late as it can be: by the commit.
        db.run(
            "CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
            CREATE CONSTRAINT TRIGGER no_space AFTER UPDATE ON tables INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION no_space();
            CREATE TRIGGER no_space AFTER UPDATE ON servers FOR EACH ROW EXECUTE FUNCTION no_space()",
        )
        .await;
        outage(server, players, db.run("DROP FUNCTION no_space CASCADE")).await;
    } else {
        // Only Linux lets one process limit the files of another.
        #[cfg(target_os = "linux")]
        {
            let pid = server.pid();
            let allow = |bytes| {
                rlimit::prlimit(
                    pid,
                    rlimit::Resource::FSIZE,
                    Some((bytes, rlimit::INFINITY)),
                    None,
                )
                .unwrap()
            };
            allow(0);
            outage(server, players, async { allow(rlimit::INFINITY) }).await;
        }
    }
}

async fn a_disk_with_room_for_heartbeats_but_not_for_moves_is_unhealthy(db: &Db) {
    let server = db.serve(&[]).await;
    let [mut x, _o] = pair(&server, "tic-tac-toe").await;
    let (fill, empty) = if db.is_postgres() {
        (
            "CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
            CREATE TRIGGER no_space AFTER INSERT ON actions FOR EACH ROW EXECUTE FUNCTION no_space()",
            "DROP FUNCTION no_space CASCADE",
        )
    } else {
        (
            "CREATE TRIGGER no_space AFTER INSERT ON actions BEGIN SELECT RAISE(FAIL, 'disk is full'); END",
            "DROP TRIGGER no_space",
        )
    };
    db.run(fill).await;
    assert_eq!(x.play("c").await, Err(Reason::Unavailable));
    let beaten = "SELECT max(seen_at) FROM servers";
    let refused_at = db.number(beaten).await;
    eventually("a heartbeat", async || {
        (db.number(beaten).await > refused_at).then_some(())
    })
    .await;
    assert_eq!(server.get("/healthz", "").await.status, 503);
    server.player().await;
    assert_eq!(server.get("/healthz", "").await.status, 503);

    db.run(empty).await;
    eventually("/healthz to recover with no move made", async || {
        (server.get("/healthz", "").await.status == 200).then_some(())
    })
    .await;
    assert_eq!(db.number("SELECT count(*) FROM tables").await, 1);
}

async fn a_server_given_up_for_dead_has_its_clients_reconnect(db: &Db) {
    let server = db.serve(&[]).await;
    let [mut x, _o] = pair(&server, "tic-tac-toe").await;
    db.run("DELETE FROM servers; DELETE FROM sockets").await;
    assert_eq!(x.answer().await, None);
    assert_eq!(
        server.player_with(&x.token, &[]).await.play("c").await,
        Ok(3)
    );
}

#[tokio::test]
async fn silent_sockets_are_closed() {
    let db = Db::sqlite();
    let server = db.serve(&[]).await;
    let mut never_greets = Player::connect(server.address, &[]).await;
    // A client answers pings only while it reads.
    let [mut host, _never_reads] = pair(&server, "achi").await;
    host.until(|host| host.mirror.here == Some(vec![0, 1]))
        .await;
    host.until(|host| host.mirror.here == Some(vec![0])).await;
    assert_eq!(host.ask(&Request::Ping).await, Ok(Reply::Pong));
    assert_eq!(never_greets.refusal().await, Reason::BadMessage);
}
