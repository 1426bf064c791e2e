//! The computer in the seat of a Cassino player who is away.

use lapilli_protocol::{Action, Cause, Why};

use crate::harness::{Client, Db, any_move, eventually, has_turn};
use crate::rooms::{start, why};

on_both_databases!(
    the_computer_plays_for_one_who_is_away_until_they_are_back,
    a_resignation_names_its_seat,
);

async fn the_computer_plays_for_one_who_is_away_until_they_are_back(db: &Db) {
    let server = db.serve(&[]).await;
    let [mut a, mut b, mut watcher] = Client::gather(&server, ["A", "B", "Watcher"]).await;
    let board = start(&mut [&mut a, &mut b], "achi", &[]).await;
    let id = start(&mut [&mut a, &mut b], "cassino", &[]).await;
    assert_eq!(
        why(a.act(&id, Action::StandIn(1)).await),
        Some(Why::NotAway)
    );

    // All but the last three cards of the first hand.
    let mut dice = fastrand::Rng::with_seed(1);
    for _ in 0..45 {
        let mut players = [&mut a, &mut b];
        let mover = Client::mover(&mut players, &id).await.unwrap();
        mover
            .act(&id, any_move(mover.table(&id), &mut dice))
            .await
            .unwrap();
    }
    watcher.reconnect(&server).await;
    let token = b.token.clone();
    drop(b);
    a.until(|a| a.mirror.here == Some(vec![0, 2])).await;
    assert_eq!(a.mirror.away, [0; 0]);
    assert_eq!(
        why(a.act(&id, Action::StandIn(1)).await),
        Some(Why::NotAway)
    );

    db.run("UPDATE goodbyes SET expires_at = expires_at - 60000")
        .await;
    a.until(|a| a.mirror.away == [1]).await;
    assert_eq!(
        why(watcher.act(&id, Action::StandIn(1)).await),
        Some(Why::NotYourTable)
    );
    for (table, seat) in [(&board, 1), (&id, 0), (&id, 2)] {
        assert!(a.act(table, Action::StandIn(seat)).await.is_err());
    }
    a.act(&id, Action::StandIn(1)).await.unwrap();
    assert!(a.table(&id).seats[1].computer);

    // It ends the hand, and asks for the next, which it leads.
    a.until_table(&id, has_turn).await;
    a.act(&id, any_move(a.table(&id), &mut dice)).await.unwrap();
    a.until_table(&id, |table| table.seats[1].ready || table.result.is_some())
        .await;
    if a.table(&id).result.is_none() {
        a.act(&id, Action::Ready).await.unwrap();
        a.until_table(&id, |table| table.moves.len() == 49).await;
    }

    let mut b = Client::with_token(&server, &token).await.unwrap();
    b.until_table(&id, |table| !table.seats[1].computer).await;
    eventually("nothing to be due", async || {
        (db.number("SELECT count(deadline) FROM tables").await == 0).then_some(())
    })
    .await;
}

async fn a_resignation_names_its_seat(db: &Db) {
    let server = db.serve(&[]).await;
    let [mut a, mut b, mut c] = Client::gather(&server, ["A", "B", "C"]).await;
    let id = start(&mut [&mut a, &mut b, &mut c], "cassino", &[]).await;
    c.act(&id, Action::Resign).await.unwrap();
    let result = c.room().listing(&id).unwrap().result.clone().unwrap();
    assert_eq!((result.by, result.loser), (Cause::Resignation, Some(2)));
    assert_eq!(c.table(&id).result, Some(result));
}
