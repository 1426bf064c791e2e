//! What earlier releases stored, and what is cleared away.

use lapilli_protocol::{Action, Key, Proposal, Reason};

use crate::harness::{Client, Db, command, eventually};
use crate::play::pair;

on_both_databases!(
    a_database_of_the_first_version_still_plays,
    a_database_of_a_later_version_is_left_alone,
    a_damaged_table_harms_no_other,
    tables_are_kept_for_thirty_idle_days,
);

async fn a_database_of_the_first_version_still_plays(db: &Db) {
    db.run(include_str!("version-1.sql")).await;
    let server = db.serve(&[]).await;
    let mut livia = server.client_with(&"a".repeat(32), &[]).await;
    assert_eq!(livia.moves(), ["c", "n"]);
    let seats = livia
        .table()
        .seats
        .each_ref()
        .map(|seat| (seat.name.as_str(), seat.side.as_str(), seat.score));
    assert_eq!(seats, [("Livia", "green", 2), ("Marcus", "red", 0)]);
    assert_eq!(
        livia
            .act_as("sent-before", 9, Action::Move("n".into()))
            .await,
        Ok(10)
    );
    assert_eq!(
        livia.act_as("refused-before", 11, Action::Resign).await,
        Err(Reason::Stale)
    );
    assert_eq!(livia.act(Action::Accept(Proposal::Draw)).await, Ok(12));

    let mut guest = server.client().await;
    assert!(
        guest
            .ask(&lapilli_protocol::Request::Look {
                key: Key::Secret("d".repeat(32))
            })
            .await
            .is_ok()
    );
    guest.join(Key::Code("123456".into())).await.unwrap();
    assert_eq!(guest.game().id().slug(), "aadu-puli");
}

async fn a_database_of_a_later_version_is_left_alone(db: &Db) {
    db.serve(&[]).await.stop().await;
    db.run("INSERT INTO migrations SELECT max(number) + 1 FROM migrations")
        .await;
    let output = command()
        .arg("--database")
        .arg(&db.url)
        .output()
        .await
        .unwrap();
    assert!(!output.status.success());
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .contains("run a newer lapilli-server")
    );
}

async fn a_damaged_table_harms_no_other(db: &Db) {
    let server = db.serve(&[]).await;
    let [mut damaged, mut sound] = [
        pair(&server, "tic-tac-toe").await,
        pair(&server, "achi").await,
    ];
    Client::play_out(&mut damaged, "c").await;
    db.run("UPDATE tables SET state = replace(state, 'Moves: c', 'Moves: c c')")
        .await;
    assert_eq!(damaged[1].play("n").await, Err(Reason::TableGone));
    assert_eq!(
        Client::connect(server.address, &[])
            .await
            .hello(&damaged[0].token)
            .await,
        Err(Reason::TableGone)
    );
    Client::play_out(&mut sound, "c n").await;
}

async fn tables_are_kept_for_thirty_idle_days(db: &Db) {
    let server = db.serve(&[]).await;
    let [mut old, _] = pair(&server, "achi").await;
    db.run("UPDATE tables SET changed_at = changed_at - 2 * 86400000")
        .await;
    let mut kept = pair(&server, "tic-tac-toe").await;
    Client::play_out(&mut kept, "c").await;
    db.run("UPDATE tables SET changed_at = changed_at - CAST(29 AS BIGINT) * 86400000")
        .await;

    // A server sweeps as it starts.
    let later = db.serve(&[]).await;
    eventually("the sweep", async || {
        (db.number("SELECT count(*) FROM tables").await == 1).then_some(())
    })
    .await;
    assert_eq!(db.number("SELECT count(*) FROM tokens").await, 2);
    assert_eq!(old.play("c").await, Err(Reason::TableGone));
    assert_eq!(later.client_with(&old.token, &[]).await.seen, None);
    assert_eq!(
        later.client_with(&kept[1].token, &[]).await.play("n").await,
        Ok(4)
    );
}
