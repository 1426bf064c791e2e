//! What earlier releases stored, and what is cleared away.

use lapilli_protocol::{Action, Key, Proposal, Reason, Request, RoomAction, Why};
use serde_json::{Value, json};

use crate::harness::{Client, Db, Player, any_move, command, eventually, look, tournament};
use crate::play::pair;
use crate::rooms::{start, why};

on_both_databases!(
    a_database_of_the_first_version_still_plays,
    a_database_of_the_second_version_opens_whole_and_plays_on,
    a_database_of_a_later_version_is_left_alone,
    a_damaged_table_harms_no_other,
    a_room_plays_on_without_its_damaged_table,
    tables_are_kept_for_thirty_idle_days,
);

async fn a_database_of_the_first_version_still_plays(db: &Db) {
    db.run(include_str!("version-1.sql")).await;
    let server = db.serve(&[]).await;
    let mut livia = server.player_with(&"a".repeat(32), &[]).await;
    assert_eq!(livia.moves(), ["c", "n"]);
    let seats = livia
        .seats()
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

    let mut guest = server.player().await;
    assert!(guest.ask(&look(Key::Secret("d".repeat(32)))).await.is_ok());
    guest.join(Key::Code("123456".into())).await.unwrap();
    assert_eq!(guest.game().id().slug(), "aadu-puli");

    // The other seat is kept too, and there is room for rooms.
    let marcus = Client::with_token(&server, &"b".repeat(32)).await.unwrap();
    assert_eq!(marcus.mirror.tables[0].moves, ["c", "n"]);
    let [_, member] = Client::gather(&server, ["Host", "Member"]).await;
    assert_eq!(member.room().members.len(), 2);
}

/// Whether `now` has all that `then` had, but for what time changes.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then.iter().all(|(field, then)| {
            let is_timed = ["code_seconds", "milliseconds"].contains(&field.as_str());
            now.get(field)
                .is_some_and(|now| is_timed || keeps(now, then))
        }),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}

async fn a_database_of_the_second_version_opens_whole_and_plays_on(db: &Db) {
    db.run(include_str!("../../migrations/1.sql")).await;
    db.run(include_str!("../../migrations/2.sql")).await;
    db.run(include_str!("version-2.sql")).await;
    let server = db.serve(&[]).await;
    let back = async |token: &str| Client::with_token(&server, &token.repeat(32)).await;
    for (token, sent) in include_str!("version-2.txt")
        .lines()
        .map(|it| it.split_at(1))
    {
        let mut then: Value = serde_json::from_str(sent).unwrap();
        // That release listed a pairing drawn 1-1 with the winner of its second game.
        if let Some(result) = then.pointer_mut("/tables/0/result") {
            *result = json!({"winners": []});
        }
        let read = |client: &Client| {
            let mut frames = client
                .frames
                .iter()
                .map(|it| serde_json::from_str(it).unwrap());
            frames.find(|frame: &Value| frame["id"] == then["id"])
        };
        let mut client = back(token).await.unwrap();
        client.until(|client| read(client).is_some()).await;
        let now = read(&client).unwrap();
        assert!(keeps(&now, &then), "{now}\n{then}");
    }
    assert_eq!(why(back("9").await), Some(Why::Removed));

    let [mut host, mut ana, mut dev] =
        [back("0").await, back("1").await, back("4").await].map(Result::unwrap);
    let repeated = Request::ActInRoom {
        id: "sent-before".into(),
        version: 17,
        action: RoomAction::RoundAfter(0),
    };
    assert_eq!(host.done(&repeated).await, Ok(18));
    let [board, cards] = [1, 3].map(|place| host.room().tables[place].id.clone());
    Client::play_out(&mut [&mut ana, &mut dev], &board, "e ne w").await;
    assert_eq!(tournament(&dev).round().pairings[0].games.len(), 1);
    ana.until_table(&cards, |_| true).await;
    let card = any_move(ana.table(&cards), &mut fastrand::Rng::with_seed(1));
    ana.act(&cards, card).await.unwrap();

    let eli = Client::enter(&server, Key::Secret("e".repeat(32)), "").await;
    assert_eq!(eli.unwrap().room().you, 5);
    let fay = Client::enter(&server, host.code(), "Fay").await.unwrap();
    assert_eq!(fay.room().expected, ["Gus"]);
    host.order(RoomAction::Remove(fay.room().you))
        .await
        .unwrap();
    assert_eq!(host.room().expected, ["Fay", "Gus"]);
    server
        .player_with(&"c".repeat(32), &[])
        .await
        .play("n")
        .await
        .unwrap();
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
    Player::play_out(&mut damaged, "c").await;
    db.run("UPDATE tables SET state = replace(state, 'Moves: c', 'Moves: c c')")
        .await;
    assert_eq!(damaged[1].play("n").await, Err(Reason::TableGone));
    assert_eq!(
        Player::connect(server.address, &[])
            .await
            .hello(&damaged[0].token)
            .await,
        Err(Reason::TableGone)
    );
    Player::play_out(&mut sound, "c n").await;
}

async fn a_room_plays_on_without_its_damaged_table(db: &Db) {
    let server = db.serve(&[]).await;
    let [mut a, mut b] = Client::gather(&server, ["A", "B"]).await;
    let damaged = start(&mut [&mut a, &mut b], "tic-tac-toe", &[]).await;
    Client::play_out(&mut [&mut a, &mut b], &damaged, "c").await;
    db.run("UPDATE tables SET state = replace(state, 'Moves: c', 'Moves: c c')")
        .await;
    let refusal = a.act(&damaged, Action::Resign).await;
    assert_eq!(why(refusal), Some(Why::NoSuchTable));
    let sound = start(&mut [&mut a, &mut b], "achi", &[]).await;
    Client::play_out(&mut [&mut a, &mut b], &sound, "c n").await;
    assert_eq!(b.room().listing(&damaged), None);
}

async fn tables_are_kept_for_thirty_idle_days(db: &Db) {
    let server = db.serve(&[]).await;
    let [mut old, _] = pair(&server, "achi").await;
    db.run("UPDATE tables SET changed_at = changed_at - 2 * 86400000")
        .await;
    let mut kept = pair(&server, "tic-tac-toe").await;
    Player::play_out(&mut kept, "c").await;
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
    assert_eq!(later.player_with(&old.token, &[]).await.mirror.tables, []);
    assert_eq!(
        later.player_with(&kept[1].token, &[]).await.play("n").await,
        Ok(4)
    );
}
