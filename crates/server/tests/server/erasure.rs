//! Deleting a room, and what is left of names afterwards.

use lapilli_protocol::{Reason, RoomAction};

use crate::harness::{Client, Db, begin, eventually, open_tables, plan};
use crate::play::pair;

on_both_databases!(the_host_deletes_a_room_with_all_that_is_in_it);

async fn the_host_deletes_a_room_with_all_that_is_in_it(db: &Db) {
    let (server, other) = (db.serve(&["--idle-days=9"]).await, db.serve(&[]).await);
    let [mut host, mut a, mut b] = Client::gather(&server, ["Host", "A", "B"]).await;
    assert_eq!(a.room().kept_days, 9);
    b.reconnect(&other).await;
    let start = RoomAction::StartTournament(plan("achi", 0..3, 2));
    host.order(start).await.unwrap();
    host.order(RoomAction::DeleteRoom).await.unwrap();
    for member in [&mut host, &mut a, &mut b] {
        let refusal = member.answer().await.unwrap().unwrap_err();
        assert_eq!(
            (refusal.code, member.next().await),
            (Reason::TableGone, None)
        );
    }
    let rows = "SELECT (SELECT count(*) FROM tables) + (SELECT count(*) FROM tokens)
        + (SELECT count(*) FROM actions) + (SELECT count(*) FROM codes) + (SELECT count(*) FROM links)";
    assert_eq!(db.number(rows).await, 0);
    a.reconnect(&server).await;
    assert_eq!(a.mirror.room, None);
}

/// Rooms whose rows grow, shrink and move among each other's pages. Each name starts with its room's.
#[tokio::test]
async fn a_deleted_or_expired_room_or_table_leaves_no_name_in_the_files() {
    let db = Db::sqlite();
    let server = db.serve(&[]).await;
    let rooms = ["Deleted", "Expired", "Spared"];
    let mut hosts = Vec::new();
    for room in rooms {
        let names = [0, 1, 2, 3, 4, 5].map(|number| format!("{room}{number}"));
        let mut class = Client::gather(&server, names.each_ref().map(String::as_str)).await;
        let listed = (10..90).map(|number| format!("{room}{number}")).collect();
        class[0].order(RoomAction::Expect(listed)).await.unwrap();
        let start = RoomAction::StartTournament(plan("tic-tac-toe", 0..6, 2));
        class[0].order(start).await.unwrap();
        for table in open_tables(&class[0]) {
            Client::play_out(&mut begin(&mut class, &table).await, &table.id, "c n e").await;
        }
        class[0]
            .order(RoomAction::Expect(Vec::new()))
            .await
            .unwrap();
        hosts.push(class[0].token.clone());
    }
    pair(&server, "achi").await;
    assert!(rooms.iter().all(|room| db.files_hold(room)) && db.files_hold("Marcus"));

    let mut host = Client::with_token(&server, &hosts[0]).await.unwrap();
    host.order(RoomAction::DeleteRoom).await.unwrap();
    assert!(!db.files_hold("Deleted"));

    db.run("UPDATE tables SET changed_at = 0 WHERE state NOT LIKE '%Spared%'")
        .await;
    // A server sweeps as it starts.
    let _later = db.serve(&[]).await;
    eventually("the names to go", async || {
        (!db.files_hold("Expired") && !db.files_hold("Marcus")).then_some(())
    })
    .await;
    let spared = Client::with_token(&server, &hosts[2]).await.unwrap();
    assert_eq!(spared.room().tables.len(), 3);
}

#[tokio::test]
async fn what_an_earlier_release_deleted_goes_with_the_upgrade() {
    let db = Db::sqlite();
    db.run(include_str!("version-1.sql")).await;
    db.run("DELETE FROM tables").await;
    assert!(db.files_hold("Kavya"));
    let _server = db.serve(&[]).await;
    eventually("the names to go", async || {
        (!db.files_hold("Kavya")).then_some(())
    })
    .await;
}
