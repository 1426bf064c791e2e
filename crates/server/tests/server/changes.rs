//! A table for two: its changes, its list and its old answers.

use lapilli_protocol::{
    Action, Found, Key, Place, Proposal, Reason, Reply, Request, RoomAction, Why,
};

use crate::harness::{Client, Db, Player, Server, new_token, quiet_move};
use crate::play::pair;
use crate::rooms::{start, why};

on_both_databases!(
    changes_keep_their_size_and_add_up_to_the_whole_table,
    a_host_is_known_by_their_own_code_and_can_change_device,
    the_list_tells_of_offers_dates_and_lost_seats,
    a_client_that_comes_back_is_never_sent_an_older_table_than_was_acknowledged,
    old_answers_are_dropped_and_their_actions_never_applied_again,
    old_actions_at_a_rooms_table_are_never_applied_again,
);

/// Gives the table's id too.
async fn host_and_guest(server: &Server, game: &str) -> (Client, Player, String) {
    let [host, guest] = pair(server, game).await;
    let id = host.table().id.clone();
    (host.0, guest, id)
}

async fn changes_keep_their_size_and_add_up_to_the_whole_table(db: &Db) {
    let server = db.serve(&[]).await;
    let (mut host, mut guest, id) = host_and_guest(&server, "rota").await;
    host.until(|host| host.mirror.here.is_some()).await;
    host.frames.clear();
    for _ in 0..100 {
        let name = quiet_move(&guest.game());
        let version = match guest.to_move() {
            true => guest.play(&name).await.unwrap(),
            false => host.act(&id, Action::Move(name)).await.unwrap(),
        };
        guest.until_version(version).await;
        host.until_table(&id, |table| table.version == version)
            .await;
    }
    assert!(
        host.frames.iter().all(|frame| frame.len() < 120),
        "{:?}",
        host.frames
    );

    // One change may both take moves back and add others.
    let mut slow = Client::with_token(&server, &host.token).await.unwrap();
    let version = host
        .act(&id, Action::Offer(Proposal::TakeBack))
        .await
        .unwrap();
    guest.until_version(version).await;
    guest.act(Action::Accept(Proposal::TakeBack)).await.unwrap();
    host.act(&id, Action::Move(quiet_move(&guest.game())))
        .await
        .unwrap();
    host.act(&id, Action::Resign).await.unwrap();
    slow.catch_up().await;
    let whole = server.player_with(&host.token, &[]).await;
    assert_eq!(whole.table().result.as_ref().unwrap().loser, Some(0));
    for client in [host, slow] {
        assert_eq!(client.table(&id), whole.table());
    }
}

async fn a_host_is_known_by_their_own_code_and_can_change_device(db: &Db) {
    let server = db.serve(&[]).await;
    let (mut first, mut visitor) = (server.player().await, Client::new(&server).await);
    first.host("tic-tac-toe", &[]).await;
    let (id, code) = (first.table().id.clone(), first.code());
    assert_eq!(
        visitor.look(code.clone(), &[&first.token]).await,
        Ok(Found::Yours { token: 0 })
    );

    let (mut phone, secret) = (
        Client::with_token(&server, &first.token).await.unwrap(),
        new_token(),
    );
    assert!(
        phone
            .act(&id, Action::MoveDevice("short".into()))
            .await
            .is_err()
    );
    phone
        .act(&id, Action::MoveDevice(secret.clone()))
        .await
        .unwrap();
    let link = Key::Secret(secret);
    let device = Found::Device {
        name: "Livia".into(),
        in_room: false,
    };
    assert_eq!(visitor.look(link.clone(), &[]).await, Ok(device));
    let mut tablet = Client::enter(&server, link.clone(), "").await.unwrap();
    assert_eq!(why(phone.answer().await.unwrap()), Some(Why::Moved));
    assert_eq!(first.refusal().await, Reason::Revoked);
    assert_eq!(
        visitor.look(link, &[]).await.unwrap_err().code,
        Reason::WrongLink
    );

    server.player().await.join(code).await.unwrap();
    tablet.act(&id, Action::Move("c".into())).await.unwrap();
    tablet.act(&id, Action::Reissue(1)).await.unwrap();
}

async fn the_list_tells_of_offers_dates_and_lost_seats(db: &Db) {
    let server = db.serve(&[]).await;
    let (mut host, mut guest, id) = host_and_guest(&server, "achi").await;
    guest.act(Action::Resign).await.unwrap();
    guest.act(Action::Offer(Proposal::Rematch)).await.unwrap();
    db.run("UPDATE tables SET changed_at = 4102444800000").await;
    let in_room = Client::open_room(&server, "Nonna", true, &[]).await;
    let list = Request::List {
        tokens: vec![host.token.clone(), guest.token.clone(), in_room.token],
    };
    let Ok(Reply::Places { places }) = host.ask(&list).await else {
        panic!("no list")
    };
    let Some(Place::Table {
        seats,
        offer: Some(offer),
        changed_at: 4102444800,
        ..
    }) = &places[0]
    else {
        panic!("{places:?}")
    };
    assert_eq!(
        (seats[0].score, offer.proposal, offer.by),
        (2, Proposal::Rematch, 1)
    );
    assert!(matches!(&places[2], Some(Place::Room { host, members: 1, .. }) if host == "Nonna"));

    host.act(&id, Action::Reissue(1)).await.unwrap();
    let Ok(Reply::Places { places }) = host.ask(&list).await else {
        panic!("no list")
    };
    assert_eq!(places[1], Some(Place::Lost { why: Why::Reissued }));
}

/// The watcher keeps the table in the far server's memory, which on SQLite lags by up to 5 s.
async fn a_client_that_comes_back_is_never_sent_an_older_table_than_was_acknowledged(db: &Db) {
    let (near, far) = (db.serve(&[]).await, db.serve(&[]).await);
    let [mut a, mut b, mut watcher] = Client::gather(&near, ["A", "B", "Watcher"]).await;
    let table = start(&mut [&mut a, &mut b], "tic-tac-toe", &[]).await;
    watcher.reconnect(&far).await;
    watcher.watch(&table).await;
    for (made, name) in (1..).zip(["c", "n", "e", "w", "ne", "sw"]) {
        Client::play_out(&mut [&mut a, &mut b], &table, name).await;
        let mut again = Client::with_token(&far, &a.token).await.unwrap();
        again.until_table(&table, |_| true).await;
        assert_eq!(again.table(&table).moves.len(), made);
    }
}

/// Offers and a room's actions are the hard case: nothing that follows makes them stale.
async fn old_answers_are_dropped_and_their_actions_never_applied_again(db: &Db) {
    let server = db.serve(&[]).await;
    let (mut player, mut opponent, id) = host_and_guest(&server, "tic-tac-toe").await;
    let mut host = Client::open_room(&server, "Host", true, &[]).await;
    for guest in [&mut player, &mut host] {
        // A client answers pings only while it reads.
        guest.reconnect(&server).await;
        let mut sent = Vec::new();
        for _ in 0..301 {
            let request = match &guest.mirror.room {
                None => guest.request(&id, Action::Offer(Proposal::Draw)),
                Some(room) => Request::ActInRoom {
                    id: new_token(),
                    version: room.version,
                    action: RoomAction::Expect(Vec::new()),
                },
            };
            sent.push((guest.done(&request).await.unwrap(), request));
        }
        assert!(db.number("SELECT max(kept) FROM (SELECT count(*) AS kept FROM actions GROUP BY table_id) AS each_place").await <= 200);
        for (version, request) in &sent[201..] {
            assert_eq!(guest.done(request).await, Ok(*version));
        }
        let server = db.serve(&[]).await;
        let mut again = Client::with_token(&server, &guest.token).await.unwrap();
        for (_, request) in sent[..150].iter().step_by(10) {
            assert_eq!(again.done(request).await.unwrap_err().code, Reason::Stale);
        }
    }
    player.reconnect(&server).await;
    opponent.reconnect(&server).await;
    // Once its answer was dropped, this could not be told from a new action.
    let from_the_future = Request::Act {
        id: new_token(),
        table: None,
        version: u64::MAX,
        action: Action::MoveDevice(new_token()),
    };
    let refusal = player.done(&from_the_future).await.unwrap_err();
    assert_eq!(refusal.code, Reason::Stale);
    let unseen_offers = opponent.act_as("old", 2, Action::Decline).await;
    assert_eq!(unseen_offers, Ok(304), "the other token is not affected");
}

/// Their answers are kept with the room's, but it is the table that must refuse them.
async fn old_actions_at_a_rooms_table_are_never_applied_again(db: &Db) {
    let server = db.serve(&[]).await;
    let [mut a, mut b] = Client::gather(&server, ["A", "B"]).await;
    let table = start(&mut [&mut a, &mut b], "tic-tac-toe", &[]).await;
    b.until_table(&table, |table| table.turn.is_some()).await;
    let first = b.request(&table, Action::Offer(Proposal::Draw));
    b.done(&first).await.unwrap();
    for _ in 0..250 {
        b.act(&table, Action::Offer(Proposal::Draw)).await.unwrap();
    }
    a.act(&table, Action::Decline).await.unwrap();
    assert_eq!(b.done(&first).await.unwrap_err().code, Reason::Stale);
    assert_eq!(b.table(&table).offer, None);
    b.act(&table, Action::Resign).await.unwrap();
}
