//! A room's door, hub, tables and host.

use futures_util::future::join_all;
use lapilli_protocol::{
    Action, Cause, Found, Key, MAX_MEMBERS, Place, Proposal, Reaction, Reason, Refusal, Reply,
    Request, RoomAction, Stage, Why,
};

use crate::harness::{Client, Db, eventually, new_token, plan};

on_both_databases!(
    one_code_or_link_admits_everyone_and_namesakes_are_told_apart,
    members_play_two_games_at_once_watch_and_keep_score,
    a_proposal_can_be_declined_and_its_seat_taken,
    whoever_sleeps_comes_back_to_the_same_place_while_others_play_on,
    what_is_not_a_members_to_do_is_refused_with_a_reason,
    a_removed_member_loses_their_game_and_cannot_return,
    a_move_link_works_once_and_takes_the_seats_along,
    a_room_holds_128_and_outlives_its_idle_tables,
);

pub fn why<T>(answer: Result<T, Refusal>) -> Option<Why> {
    answer.err().expect("a refusal").why
}

pub fn names(guest: &Client) -> Vec<&str> {
    let members = guest.room().members.iter();
    members.map(|member| member.name.as_str()).collect()
}

/// Proposed by the first, who has the first seat.
pub async fn start(players: &mut [&mut Client], game: &str, rules: &[&str]) -> String {
    let seats: Vec<_> = players.iter().map(|it| Some(it.room().you)).collect();
    let table = players[0].propose(game, rules, &seats).await;
    for player in &mut players[1..] {
        player.act(&table, Action::Ready).await.unwrap();
    }
    table
}

async fn one_code_or_link_admits_everyone_and_namesakes_are_told_apart(db: &Db) {
    let server = db.serve(&[]).await;
    let listed = ["Sam", " ", "sam", "Kavya\u{202e}", "Livia"];
    let mut host = Client::open_room(&server, "Livia", false, &listed).await;
    let (code, link) = (host.code(), host.link());
    let mut visitor = Client::new(&server).await;
    let door = Found::Room {
        host: "Livia".into(),
        members: 1,
        expected: vec!["Sam".into(), "sam (2)".into(), "Kavya".into()],
        tournament: false,
    };
    assert_eq!(visitor.look(code.clone(), &[]).await, Ok(door));

    let mut sam = Client::enter(&server, code.clone(), "Sam").await.unwrap();
    let other_sam = Client::enter(&server, sam.link(), "SAM").await.unwrap();
    assert_eq!(names(&other_sam), ["Livia", "Sam", "SAM (2)"]);
    assert_eq!(other_sam.room().expected, ["Kavya"]);
    for blank in ["", "\u{ad}", "\0", "\u{3164}", "\u{2800}"] {
        let refusal = Client::enter(&server, link.clone(), blank).await.err();
        assert_eq!(refusal.unwrap().code, Reason::BadName);
    }
    let found = visitor
        .look(link.clone(), &[&new_token(), &sam.token])
        .await;
    assert_eq!(found, Ok(Found::Yours { token: 1 }));
    host.until(|host| host.mirror.here == Some(vec![0, 1, 2]))
        .await;
    drop(other_sam);
    host.until(|host| host.mirror.here == Some(vec![0, 1]))
        .await;

    // The code lapses and the link does not. Any member can ask for more time.
    db.run("UPDATE codes SET expires_at = 0").await;
    assert_eq!(
        visitor.look(code.clone(), &[]).await.unwrap_err().code,
        Reason::WrongCode
    );
    assert!(visitor.look(link.clone(), &[]).await.is_ok());
    sam.order(RoomAction::OpenDoor).await.unwrap();
    assert!(visitor.look(sam.code(), &[]).await.is_ok());

    host.order(RoomAction::CloseDoor).await.unwrap();
    assert_eq!(
        visitor.look(sam.code(), &[]).await.unwrap_err().code,
        Reason::WrongCode
    );
    assert_eq!(
        why(Client::enter(&server, link.clone(), "Arun").await),
        Some(Why::DoorClosed)
    );
    assert_eq!(
        why(sam.order(RoomAction::OpenDoor).await),
        Some(Why::HostOnly)
    );
    assert_eq!(sam.room().door, None);
    host.order(RoomAction::OpenDoor).await.unwrap();
    assert_eq!(host.link(), link);

    host.order(RoomAction::EndRoom).await.unwrap();
    sam.until(|sam| sam.room().ended).await;
    assert_eq!(
        why(sam.order(RoomAction::OpenDoor).await),
        Some(Why::RoomEnded)
    );
    assert_eq!(why(visitor.look(link, &[]).await), Some(Why::RoomEnded));
}

async fn members_play_two_games_at_once_watch_and_keep_score(db: &Db) {
    let server = db.serve(&[]).await;
    let [mut a, mut b, mut c, mut d] = Client::gather(&server, ["A", "B", "C", "D"]).await;
    let noughts = a.propose("tic-tac-toe", &[], &[Some(0), Some(1)]).await;
    let early = a.act(&noughts, Action::Move("c".into())).await;
    assert_eq!(early.unwrap_err().code, Reason::NotAllowed);
    b.act(&noughts, Action::Ready).await.unwrap();
    let wheel = start(&mut [&mut c, &mut d], "terni-lapilli", &["rim-lines"]).await;
    c.watch(&noughts).await;
    Client::play_out(&mut [&mut c, &mut d], &wheel, "c n").await;
    Client::play_out(&mut [&mut a, &mut b], &noughts, "c n e ne w").await;

    c.until_table(&noughts, |table| table.result.is_some())
        .await;
    assert_eq!(c.table(&noughts).moves, ["c", "n", "e", "ne", "w"]);
    assert_eq!(c.table(&wheel).rules, ["rim-lines"]);
    d.catch_up().await;
    let stages: Vec<_> = d.room().tables.iter().map(|table| table.stage).collect();
    assert_eq!(stages, [Stage::Over, Stage::Playing]);
    assert_eq!(
        d.mirror.table(&noughts),
        None,
        "no one is sent what they do not watch"
    );

    for (table, reaction) in [
        (Some(noughts.clone()), Reaction::Wow),
        (None, Reaction::Hello),
    ] {
        c.send(&Request::React { table, reaction }).await;
    }
    a.until(|a| a.reactions.len() == 2).await;
    d.until(|d| !d.reactions.is_empty()).await;
    assert_eq!(a.reactions[0], (Some(noughts.clone()), 2, Reaction::Wow));
    assert_eq!(d.reactions, [(None, 2, Reaction::Hello)]);

    b.act(&noughts, Action::Offer(Proposal::Rematch))
        .await
        .unwrap();
    a.act(&noughts, Action::Accept(Proposal::Rematch))
        .await
        .unwrap();
    a.act(&noughts, Action::Offer(Proposal::Draw))
        .await
        .unwrap();
    b.act(&noughts, Action::Accept(Proposal::Draw))
        .await
        .unwrap();
    let scores: Vec<_> = b
        .room()
        .members
        .iter()
        .map(|it| (it.score, it.games))
        .collect();
    assert_eq!(scores, [(3, 2), (1, 2), (0, 0), (0, 0)]);

    // Starting another game gets both up from the finished one, which then goes.
    start(&mut [&mut a, &mut b], "achi", &[]).await;
    assert_eq!(b.room().listing(&noughts), None);
    assert_eq!(
        why(a.act(&noughts, Action::Resign).await),
        Some(Why::NoSuchTable)
    );
    assert_eq!(db.number("SELECT count(*) FROM tables").await, 3);

    // The changes add up to what a new connection is sent whole.
    c.catch_up().await;
    let mut again = Client::with_token(&server, &c.token).await.unwrap();
    again.until_table(&wheel, |_| true).await;
    assert_eq!(
        (&again.room().members, &again.room().tables),
        (&c.room().members, &c.room().tables)
    );
    assert_eq!(again.table(&wheel), c.table(&wheel));
}

async fn a_proposal_can_be_declined_and_its_seat_taken(db: &Db) {
    let server = db.serve(&[]).await;
    let [mut a, mut b, mut c] = Client::gather(&server, ["A", "B", "C"]).await;
    for (game, seats) in [
        ("achi", vec![Some(1), Some(1)]),
        ("achi", vec![Some(1), Some(9)]),
        ("achi", vec![None; 3]),
        ("cassino", vec![None; 5]),
        ("brainvita", vec![Some(1)]),
    ] {
        let (game, rules) = (game.into(), Vec::new());
        assert!(
            b.order(RoomAction::Propose { game, rules, seats })
                .await
                .is_err()
        );
    }
    let table = b.propose("achi", &[], &[Some(1), Some(0)]).await;
    assert_eq!(
        why(c.act(&table, Action::Sit(1)).await),
        Some(Why::SeatTaken)
    );
    a.act(&table, Action::Leave).await.unwrap();
    assert!(b.act(&table, Action::Sit(1)).await.is_err());
    c.act(&table, Action::Sit(1)).await.unwrap();
    assert!(
        c.table(&table).turn.is_some(),
        "the table comes before the answer"
    );
    assert!(c.act(&table, Action::Leave).await.is_err());
    assert_eq!(
        why(b.order(RoomAction::CloseTable(table.clone())).await),
        Some(Why::HostOnly)
    );
    a.order(RoomAction::CloseTable(table)).await.unwrap();

    let withdrawn = b.propose("achi", &[], &[Some(1), None]).await;
    b.act(&withdrawn, Action::Leave).await.unwrap();
    assert_eq!(b.room().tables, []);
    for _ in 0..8 {
        b.propose("achi", &[], &[Some(1), None]).await;
    }
    let (game, rules, seats) = ("achi".into(), Vec::new(), vec![None; 2]);
    assert_eq!(
        why(b.order(RoomAction::Propose { game, rules, seats }).await),
        Some(Why::RoomBusy)
    );
}

async fn whoever_sleeps_comes_back_to_the_same_place_while_others_play_on(db: &Db) {
    let server = db.serve(&[]).await;
    let [mut host, mut a, mut b] = Client::gather(&server, ["Host", "A", "B"]).await;
    let mut quick = plan("tic-tac-toe", 1..=2, 2);
    quick.format.games = 1;
    host.order(RoomAction::StartTournament(quick))
        .await
        .unwrap();
    let (hosts_token, table) = (host.token.clone(), host.room().tables[0].id.clone());
    drop(host);
    for player in [&mut a, &mut b] {
        player.act(&table, Action::Ready).await.unwrap();
    }
    Client::play_out(&mut [&mut a, &mut b], &table, "c n").await;
    let sleeper = b.token.clone();
    drop(b);
    a.until(|a| a.mirror.here == Some(vec![1])).await;

    let mut b = Client::with_token(&server, &sleeper).await.unwrap();
    b.until_table(&table, |_| true).await;
    assert_eq!((b.room().you, b.table(&table).moves.len()), (2, 2));
    Client::play_out(&mut [&mut a, &mut b], &table, "e ne w").await;
    let mut host = Client::with_token(&server, &hosts_token).await.unwrap();
    let tournament = &host.room().contest.as_ref().unwrap().tournament;
    assert_eq!(
        tournament.rounds().len(),
        2,
        "the next round did not wait for the host"
    );
    host.order(RoomAction::CloseTournament).await.unwrap();
    assert_eq!((&host.room().contest, host.room().tables.len()), (&None, 0));
}

async fn what_is_not_a_members_to_do_is_refused_with_a_reason(db: &Db) {
    let server = db.serve(&[]).await;
    let [mut host, mut a, mut b] = Client::gather(&server, ["Host", "A", "B"]).await;
    let table = start(&mut [&mut host, &mut a], "tic-tac-toe", &[]).await;
    b.watch(&table).await;
    let before = b.room().clone();
    for action in [
        RoomAction::CloseTable(table.clone()),
        RoomAction::CloseDoor,
        RoomAction::Expect(vec!["X".into()]),
        RoomAction::Rename {
            member: 2,
            name: "X".into(),
        },
        RoomAction::Remove(1),
        RoomAction::MoveDevice {
            member: 0,
            secret: new_token(),
        },
        RoomAction::HandPlace(2),
        RoomAction::Admit(2),
        RoomAction::SetRecovery(new_token()),
        RoomAction::EndRoom,
        RoomAction::DeleteRoom,
        RoomAction::PairAgain(0),
        RoomAction::StartTournament(plan("achi", 0..3, 2)),
        RoomAction::Enter(2),
        RoomAction::Withdraw(1),
        RoomAction::SetResult {
            round: 0,
            pairing: 0,
            result: None,
        },
        RoomAction::RoundAfter(0),
        RoomAction::StopTournament,
        RoomAction::ExtendTournament,
        RoomAction::CloseTournament,
    ] {
        assert_eq!(
            why(b.order(action.clone()).await),
            Some(Why::HostOnly),
            "{action:?}"
        );
    }
    for action in [
        Action::Move("c".into()),
        Action::Resign,
        Action::Ready,
        Action::Leave,
    ] {
        assert_eq!(why(b.act(&table, action).await), Some(Why::NotYourTable));
    }
    assert_eq!(b.room().version, before.version);
    assert_eq!(
        b.act("a\0b", Action::Resign).await.unwrap_err().code,
        Reason::BadMessage
    );
    assert!(a.act(&table, Action::Reissue(0)).await.is_err());

    // The host of another room can neither move at this table, nor watch it.
    let mut stranger = Client::open_room(&server, "Stranger", true, &[]).await;
    let tables = vec![table.clone()];
    stranger.send(&Request::Watch { tables }).await;
    assert_eq!(
        why(stranger.act(&table, Action::Resign).await),
        Some(Why::NoSuchTable)
    );
    assert_eq!(stranger.mirror.tables, []);
}

async fn a_removed_member_loses_their_game_and_cannot_return(db: &Db) {
    let (server, other) = (db.serve(&[]).await, db.serve(&[]).await);
    let [mut host, mut a, mut b] = Client::gather(&server, ["Host", "A", "B"]).await;
    let table = start(&mut [&mut b, &mut a], "tic-tac-toe", &[]).await;
    let mut elsewhere = Client::with_token(&other, &b.token).await.unwrap();
    elsewhere.until_table(&table, |_| true).await;
    let name = "a".into();
    host.order(RoomAction::Rename { member: 2, name })
        .await
        .unwrap();
    a.until_table(&table, |table| table.seats[0].name == "a (2)")
        .await;

    host.order(RoomAction::Remove(2)).await.unwrap();
    assert_eq!(why(b.answer().await.unwrap()), Some(Why::Removed));
    assert_eq!(b.next().await, None);
    let centre = elsewhere.request(&table, Action::Move("c".into()));
    assert_eq!(why(elsewhere.ask(&centre).await), Some(Why::Removed));
    assert_eq!(
        why(Client::with_token(&server, &b.token).await),
        Some(Why::Removed)
    );
    a.catch_up().await;
    let result = a.table(&table).result.clone().unwrap();
    assert_eq!((result.winners, result.by), (vec![1], Cause::Resignation));
    assert_eq!(names(&a), ["Host", "A"]);

    let (mut visitor, link) = (Client::new(&server).await, host.link());
    assert_eq!(
        why(visitor.look(link.clone(), &[&b.token]).await),
        Some(Why::Removed)
    );
    let places = visitor
        .ask(&Request::List {
            tokens: vec![b.token],
        })
        .await;
    let lost = Some(Place::Lost { why: Why::Removed });
    assert_eq!(places, Ok(Reply::Places { places: vec![lost] }));
    host.order(RoomAction::CloseDoor).await.unwrap();
    host.order(RoomAction::OpenDoor).await.unwrap();
    assert_eq!(
        visitor.look(link, &[]).await.unwrap_err().code,
        Reason::WrongLink
    );
    assert!(host.order(RoomAction::Remove(0)).await.is_err());
}

async fn a_move_link_works_once_and_takes_the_seats_along(db: &Db) {
    let server = db.serve(&[]).await;
    let [mut host, mut a] = Client::gather(&server, ["Host", "A"]).await;
    let table = start(&mut [&mut host, &mut a], "tic-tac-toe", &[]).await;
    host.order(RoomAction::CloseDoor).await.unwrap();
    let [replaced, secret] = [new_token(), new_token()];
    for secret in [replaced.clone(), secret.clone()] {
        host.order(RoomAction::MoveDevice { member: 0, secret })
            .await
            .unwrap();
    }
    let (link, mut visitor) = (Key::Secret(secret), Client::new(&server).await);
    assert!(visitor.look(Key::Secret(replaced), &[]).await.is_err());
    let device = Found::Device {
        name: "Host".into(),
        in_room: true,
    };
    assert_eq!(visitor.look(link.clone(), &[&a.token]).await, Ok(device));

    let tries = join_all((0..5).map(|_| Client::enter(&server, link.clone(), ""))).await;
    let mut moved: Vec<_> = tries.into_iter().flatten().collect();
    let [tablet] = &mut moved[..] else {
        panic!("{} got in", moved.len())
    };
    assert_eq!(why(host.answer().await.unwrap()), Some(Why::Moved));
    assert_eq!(
        why(Client::with_token(&server, &host.token).await),
        Some(Why::Moved)
    );
    Client::play_out(&mut [tablet, &mut a], &table, "c n").await;
    tablet.order(RoomAction::OpenDoor).await.unwrap();
    assert_eq!(names(tablet), ["Host", "A"]);
}

async fn a_room_holds_128_and_outlives_its_idle_tables(db: &Db) {
    let server = db.serve(&[]).await;
    // A class list in Tamil is far longer than any other message may be.
    let listed: Vec<_> = (0..MAX_MEMBERS)
        .map(|n| format!("{} {n}", "க".repeat(28)))
        .collect();
    let listed: Vec<_> = listed.iter().map(String::as_str).collect();
    let mut host = Client::open_room(&server, "Host", true, &listed).await;
    let mut a = Client::enter(&server, host.link(), "A").await.unwrap();
    for name in &listed[2..] {
        Client::enter(&server, host.code(), name).await.unwrap();
        // A client answers pings only while it reads.
        tokio::join!(host.catch_up(), a.catch_up());
    }
    assert_eq!(
        why(Client::enter(&server, host.code(), "Late").await),
        Some(Why::RoomFull)
    );

    let played = start(&mut [&mut host, &mut a], "tic-tac-toe", &[]).await;
    start(&mut [&mut host, &mut a], "achi", &[]).await;
    server.player().await.host("achi", &[]).await;
    let age = "UPDATE tables SET changed_at = 0";
    db.run(age).await;
    Client::play_out(&mut [&mut host, &mut a], &played, "c").await;
    for left in [3, 0] {
        // A server sweeps as it starts.
        let _later = db.serve(&[]).await;
        eventually("the sweep", async || {
            (db.number("SELECT count(*) FROM tables").await == left).then_some(())
        })
        .await;
        db.run(age).await;
    }
    assert_eq!(
        a.order(RoomAction::OpenDoor).await.unwrap_err().code,
        Reason::TableGone
    );
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run `cargo xtask test postgres`"]
async fn notices_carry_a_room_and_its_reactions_between_servers() {
    let db = Db::postgres().await;
    let servers = [db.serve(&[]).await, db.serve(&[]).await];
    let mut host = Client::open_room(&servers[0], "Host", true, &[]).await;
    let mut far = Client::enter(&servers[1], host.code(), "Far")
        .await
        .unwrap();
    host.until(|host| host.mirror.here == Some(vec![0, 1]))
        .await;
    let table = host.propose("achi", &[], &[Some(0), Some(1)]).await;
    far.until_table(&table, |_| true).await;
    let (table, reaction) = (Some(table), Reaction::WellPlayed);
    far.send(&Request::React {
        table: table.clone(),
        reaction,
    })
    .await;
    host.until(|host| host.reactions == [(table.clone(), 1, reaction)])
        .await;
}
