//! Cassino across devices, and what each of them may know.

use lapilli_cassino::{Cards, Game, Move, Record, Seat};
use lapilli_protocol::{Action, Mirror, Proposal, Reply, RoomAction};
use serde_json::Value;

use crate::harness::database::Value::Text;
use crate::harness::{Client, Db, any_move};
use crate::rooms::start;

on_both_databases!(
    no_frame_holds_a_card_that_its_receiver_may_not_see,
    the_frames_are_the_same_whatever_the_hidden_cards_are,
    when_one_of_three_resigns_the_others_can_play_again,
);

/// All the cards that any string of a message names.
fn cards_in(message: &Value) -> Cards {
    match message {
        Value::String(text) => match text.parse::<Move>() {
            Ok(named) => named.table_cards() | named.card().into(),
            Err(_) if text.contains("Deck") => Cards::ALL,
            Err(_) => text.parse().unwrap_or(Cards::NONE),
        },
        Value::Array(items) => items.iter().map(cards_in).collect(),
        Value::Object(fields) => fields.values().map(cards_in).collect(),
        _ => Cards::NONE,
    }
}

/// What has lain face up by then in that hand, and what the seat holds.
fn visible(game: &Game, hand: u32, moves: usize, seat: Option<Seat>) -> Cards {
    if moves == 48 * hand as usize {
        return Cards::ALL;
    }
    let position = game.history()[moves].0;
    position.public().seen() | seat.map_or(Cards::NONE, |seat| position.held(seat))
}

async fn no_frame_holds_a_card_that_its_receiver_may_not_see(db: &Db) {
    let server = db.serve(&[]).await;
    let mut all = Client::gather(&server, ["North", "East", "South", "West", "Watcher"]).await;
    let [a, b, c, d, watcher] = all.each_mut();
    let mut players = [a, b, c, d];
    let table = start(&mut players, "cassino", &[]).await;
    watcher.watch(&table).await;
    for refused in [
        Action::Ready,
        Action::Offer(Proposal::Draw),
        Action::Move("zz".into()),
    ] {
        assert!(players[0].act(&table, refused).await.is_err());
    }
    let mut dice = fastrand::Rng::with_seed(1);
    loop {
        if let Some(mover) = Client::mover(&mut players, &table).await {
            let chosen = any_move(mover.table(&table), &mut dice);
            mover.act(&table, chosen).await.unwrap();
        } else if players[0].table(&table).result.is_some() {
            break;
        } else {
            for player in &mut players {
                player.act(&table, Action::Ready).await.unwrap();
            }
        }
    }
    watcher
        .until_table(&table, |table| table.result.is_some())
        .await;
    let ended = watcher.table(&table).clone();
    let winners = ended.result.unwrap().winners;
    assert!(
        winners == [0, 2] || winners == [1, 3],
        "partners win together"
    );
    let record: Record = ended.cards.unwrap().record.unwrap().parse().unwrap();
    let packs: Vec<_> = record.game.hands().map(|hand| hand.pack).collect();
    assert!(packs.len() > 1 && packs[0] != packs[1]);

    for (place, guest) in all.iter().enumerate() {
        let (mut mirror, mut dealt) = (Mirror::default(), 0);
        for frame in &guest.frames {
            let reply = Reply::from_json(frame).unwrap();
            mirror.hear(&reply).unwrap();
            let standing = mirror
                .table(&table)
                .and_then(|it| Some((it.cards.as_ref()?.hand, it.moves.len())));
            let allowed = standing.map_or(Cards::NONE, |(hand, moves)| {
                visible(&record.game, hand, moves, Seat::new(place))
            });
            let named = cards_in(&serde_json::from_str(frame).unwrap());
            assert_eq!(named - allowed, Cards::NONE, "to {place}: {frame}");
            dealt += usize::from(named != Cards::NONE);
        }
        assert!(dealt >= 48, "the cards were found in {dealt} frames");
    }
}

/// So nothing in them, whatever its form, can give the pack away.
async fn the_frames_are_the_same_whatever_the_hidden_cards_are(db: &Db) {
    let server = db.serve(&[]).await;
    let [mut a, mut b, watcher] = Client::gather(&server, ["A", "B", "Watcher"]).await;
    let table = a.propose("cassino", &[], &[Some(0), Some(1)]).await;
    assert_eq!(
        a.table(&table).cards,
        None,
        "no one sees a hand and then declines"
    );
    b.act(&table, Action::Ready).await.unwrap();
    a.order(RoomAction::CloseDoor).await.unwrap();
    server.kill().await;
    let frames_to = async |token: &str| {
        let server = db.serve(&[]).await;
        let mut guest = Client::with_token(&server, token).await.unwrap();
        guest.watch(&table).await;
        guest.frames.retain(|frame| !frame.contains("presence"));
        guest.frames
    };
    let before = [
        frames_to(&a.token).await,
        frames_to(&watcher.token).await,
        frames_to(&b.token).await,
    ];

    let mut connection = db.connect().await;
    let sql = "SELECT state FROM tables WHERE id = $1";
    let stored = connection.query(sql, &[Text(&table)]).await.unwrap();
    let deck = &stored[0].text(0).unwrap().split_once("Deck: ").unwrap().1[..104];
    // The first seat's four cards and the table's stay, and all the others change places.
    let other = [
        &deck[..8],
        &deck[96..],
        &deck[16..24],
        &deck[8..16],
        &deck[24..96],
    ]
    .concat();
    let sql = "UPDATE tables SET state = replace(state, $1, $2)";
    connection
        .query(sql, &[Text(deck), Text(&other)])
        .await
        .unwrap();
    assert_eq!(frames_to(&a.token).await, before[0]);
    assert_eq!(frames_to(&watcher.token).await, before[1]);
    assert_ne!(frames_to(&b.token).await, before[2]);
}

async fn when_one_of_three_resigns_the_others_can_play_again(db: &Db) {
    let server = db.serve(&[]).await;
    let mut all = Client::gather(&server, ["A", "B", "C"]).await;
    let table = start(&mut all.each_mut(), "cassino", &["royal"]).await;
    let [a, b, c] = &mut all;
    b.act(&table, Action::Resign).await.unwrap();
    let ended = b.table(&table);
    assert_eq!(ended.result.as_ref().unwrap().winners, [0, 2]);
    assert_eq!(
        ended.cards.as_ref().unwrap().record,
        None,
        "the hand was never counted"
    );

    a.act(&table, Action::Offer(Proposal::Rematch))
        .await
        .unwrap();
    for _ in 0..2 {
        b.act(&table, Action::Accept(Proposal::Rematch))
            .await
            .unwrap();
    }
    assert_eq!(b.table(&table).round, 1, "a rematch takes everyone");
    c.act(&table, Action::Accept(Proposal::Rematch))
        .await
        .unwrap();
    let seats: Vec<_> = c
        .table(&table)
        .seats
        .iter()
        .map(|it| (&*it.name, it.score))
        .collect();
    assert_eq!(seats, [("B", 0), ("C", 2), ("A", 2)]);
    assert_eq!(c.table(&table).turn, Some(0));
}
