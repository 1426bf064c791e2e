//! A clock starts only once its player can see the board.

use lapilli_protocol::{Action, Cause, Place, Reply, Request, RoomAction, TimeControl};

use crate::harness::{Client, Db, Server, open_tables, plan};
use crate::rooms::start;

on_both_databases!(
    a_clock_is_held_until_its_player_arrives_and_then_runs_without_them,
    a_player_who_waits_in_another_game_is_not_charged,
);

const AN_HOUR_PASSES: &str = "UPDATE uptime SET milliseconds = milliseconds + 3600000";

/// The table, its players by seat, and a third member.
async fn timed_table(server: &Server) -> (String, [Client; 3]) {
    let mut class = Client::gather(server, ["A", "B", "C"]).await;
    let mut timed = plan("tic-tac-toe", 0..2, 1);
    timed.clock = Some(TimeControl {
        seconds: 600,
        increment: 0,
    });
    class[0]
        .order(RoomAction::StartTournament(timed))
        .await
        .unwrap();
    let table = open_tables(&class[0]).remove(0);
    class.swap(0, table.seats[0].member.unwrap() as usize);
    (table.id, class)
}

async fn a_clock_is_held_until_its_player_arrives_and_then_runs_without_them(db: &Db) {
    let server = db.serve(&[]).await;
    let (id, [mut x, mut o, mut idle]) = timed_table(&server).await;
    let tokens = vec![x.token.clone()];
    let Ok(Reply::Places { places }) = idle.ask(&Request::List { tokens }).await else {
        panic!("no list")
    };
    assert!(matches!(&places[0], Some(Place::Room { called: Some(table), .. }) if *table == id));

    x.act(&id, Action::Standby).await.unwrap();
    x.act(&id, Action::Arrive).await.unwrap();
    o.act(&id, Action::Standby).await.unwrap();
    assert_eq!(o.table(&id).clock.as_ref().unwrap().held, [0, 1]);
    db.run(AN_HOUR_PASSES).await;
    x.act(&id, Action::Move("c".into())).await.unwrap();
    db.run(AN_HOUR_PASSES).await;
    assert_eq!(x.table(&id).running_clock(), None);
    o.act(&id, Action::Arrive).await.unwrap();
    let left = &o.table(&id).clock.as_ref().unwrap().milliseconds;
    assert_eq!(left[0], 600_000);
    assert_eq!(o.table(&id).running_clock(), Some(1));

    drop(o);
    db.run(AN_HOUR_PASSES).await;
    x.until_table(&id, |table| table.result.is_some()).await;
    let result = x.table(&id).result.clone().unwrap();
    assert_eq!((result.by, result.loser), (Cause::Time, Some(1)));
}

async fn a_player_who_waits_in_another_game_is_not_charged(db: &Db) {
    let server = db.serve(&[]).await;
    let (id, [mut x, mut o, mut idle]) = timed_table(&server).await;
    x.act(&id, Action::Ready).await.unwrap();
    start(&mut [&mut x, &mut idle], "achi", &[]).await;
    o.act(&id, Action::Ready).await.unwrap();
    assert_eq!(o.table(&id).clock.as_ref().unwrap().held, [0]);
    db.run(AN_HOUR_PASSES).await;
    x.act(&id, Action::Move("c".into())).await.unwrap();
    assert_eq!(x.table(&id).running_clock(), Some(1));
}
