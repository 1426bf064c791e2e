//! Who is in a room: removal, a lost device, listed names, latecomers and namesakes.

use lapilli_protocol::{Action, Found, Key, NoGame, Reason, Request, RoomAction, Why};

use crate::harness::{Client, Db, begin, new_token, open_tables, plan, tournament};
use crate::rooms::{names, why};

on_both_databases!(
    a_removal_replaces_the_code_and_the_link_and_leaving_does_not,
    a_recovery_link_gives_the_room_back_each_time_and_is_not_stored,
    a_freed_name_is_listed_again_in_its_place,
    a_latecomer_plays_or_watches,
    a_pupil_who_gives_their_name_again_is_handed_their_place,
    a_namesake_plays_once_the_host_has_said_so,
    a_long_name_is_cut_alike_at_every_door,
    a_removed_name_leaves_the_standings_and_waits_for_the_host,
    a_player_who_leaves_and_returns_waits_for_the_host,
);

async fn a_removal_replaces_the_code_and_the_link_and_leaving_does_not(db: &Db) {
    let server = db.serve(&[]).await;
    let [mut host, mut leaver, mut pest, _] =
        Client::gather(&server, ["Host", "A", "B", "C"]).await;
    let (code, link) = (host.code(), host.link());
    assert!(leaver.order(RoomAction::Remove(1)).await.is_err());
    host.until(|host| names(host) == ["Host", "B", "C"]).await;
    assert_eq!([host.code(), host.link()], [code.clone(), link.clone()]);

    host.order(RoomAction::Remove(2)).await.unwrap();
    assert_eq!(why(pest.answer().await.unwrap()), Some(Why::Removed));
    assert_eq!(pest.link(), link, "they never see the new one");
    let refusal = async |key| Client::enter(&server, key, "B").await.err().unwrap().code;
    assert_eq!(refusal(code).await, Reason::WrongCode);
    assert_eq!(refusal(link).await, Reason::WrongLink);
    Client::enter(&server, host.code(), "D").await.unwrap();
    Client::enter(&server, host.link(), "E").await.unwrap();

    // A closed door stays closed.
    let link = host.link();
    host.order(RoomAction::CloseDoor).await.unwrap();
    host.order(RoomAction::Remove(3)).await.unwrap();
    assert_eq!(host.room().door, None);
    assert_eq!(db.number("SELECT count(*) FROM codes").await, 0);
    host.order(RoomAction::OpenDoor).await.unwrap();
    assert_eq!(refusal(link).await, Reason::WrongLink);
    Client::enter(&server, host.link(), "F").await.unwrap();
}

async fn a_recovery_link_gives_the_room_back_each_time_and_is_not_stored(db: &Db) {
    let server = db.serve(&[]).await;
    let [mut host, _] = Client::gather(&server, ["Host", "A"]).await;
    assert!(
        host.order(RoomAction::SetRecovery("short".into()))
            .await
            .is_err()
    );
    let [replaced, secret] = [new_token(), new_token()];
    for secret in [&replaced, &secret] {
        host.order(RoomAction::SetRecovery(secret.clone()))
            .await
            .unwrap();
    }
    assert!(
        Client::enter(&server, Key::Secret(replaced), "")
            .await
            .is_err()
    );
    assert!(!db.files_hold(&secret));
    let sql = "SELECT hash FROM recoveries UNION ALL SELECT state FROM tables";
    let rows = db.connect().await.query(sql, &[]).await.unwrap();
    assert!(
        rows.iter()
            .all(|row| !row.text(0).unwrap().contains(&secret))
    );

    let link = Key::Secret(secret);
    for action in [
        RoomAction::Remove(1),
        RoomAction::EndRoom,
        RoomAction::DeleteRoom,
    ] {
        let found = Client::new(&server).await.look(link.clone(), &[]).await;
        assert!(matches!(found, Ok(Found::Device { name, .. }) if name == "Host"));
        let again = Client::enter(&server, link.clone(), "").await.unwrap();
        assert_eq!(why(host.answer().await.unwrap()), Some(Why::Moved));
        host = again;
        host.order(action).await.unwrap();
    }
    assert!(Client::enter(&server, link, "").await.is_err());
}

async fn a_freed_name_is_listed_again_in_its_place(db: &Db) {
    let server = db.serve(&[]).await;
    let mut host = Client::open_room(&server, "Host", false, &["Ana", "Ben", "Cai"]).await;
    for name in ["ana", "Ben", "Unlisted"] {
        Client::enter(&server, host.link(), name).await.unwrap();
    }
    let (member, name) = (2, "Cai".into());
    for (action, expected) in [
        (RoomAction::Remove(3), &["Cai"][..]),
        (RoomAction::Remove(1), &["Ana", "Cai"]),
        (RoomAction::Rename { member, name }, &["Ana", "Ben"]),
        (RoomAction::Expect(vec!["Dev".into()]), &["Dev"]),
        (RoomAction::Remove(2), &["Cai", "Dev"]),
        (RoomAction::Expect(Vec::new()), &[]),
    ] {
        host.order(action.clone()).await.unwrap();
        assert_eq!(host.room().expected, expected, "{action:?}");
    }
}

async fn a_latecomer_plays_or_watches(db: &Db) {
    let server = db.serve(&[]).await;
    let [mut host, ..] = Client::gather(&server, ["Host", "A", "B", "C"]).await;
    let start = RoomAction::StartTournament(plan("achi", 1..=3, 3));
    host.order(start).await.unwrap();
    let mut watcher = Client::new(&server).await;
    let door = watcher.look(host.code(), &[]).await;
    assert!(matches!(
        door,
        Ok(Found::Room {
            tournament: true,
            ..
        })
    ));
    let (key, name, watches) = (host.code(), Some("Watcher".into()), true);
    watcher
        .take_place(&Request::Join { key, name, watches })
        .await
        .unwrap();
    let player = Client::enter(&server, host.code(), "Player").await.unwrap();
    let rests = tournament(&player).round().byes[0] as u32 + 1;
    assert_eq!(
        [rests, rests % 3 + 1, 4, 5].map(|member| player.room().no_game(member)),
        [
            Some(NoGame::Bye),
            None,
            Some(NoGame::NotEntered),
            Some(NoGame::Late)
        ]
    );

    watcher.order(RoomAction::Enter(4)).await.unwrap();
    assert_eq!(watcher.room().no_game(4), Some(NoGame::Late));
    host.order(RoomAction::Withdraw(4)).await.unwrap();
    assert_eq!(host.room().no_game(4), Some(NoGame::Withdrawn));
    assert_eq!(
        why(watcher.order(RoomAction::Enter(4)).await),
        Some(Why::HostOnly)
    );
}

async fn a_pupil_who_gives_their_name_again_is_handed_their_place(db: &Db) {
    let server = db.serve(&[]).await;
    let mut class = Client::gather(&server, ["Host", "Maya", "B"]).await;
    let start = RoomAction::StartTournament(plan("tic-tac-toe", 1..=2, 3));
    class[0].order(start).await.unwrap();
    let table = open_tables(&class[0]).remove(0);
    Client::play_out(&mut begin(&mut class, &table).await, &table.id, "c").await;
    let [mut host, mut lost, mut b] = class;

    let mut again = Client::enter(&server, host.code(), " maya").await.unwrap();
    assert_eq!(again.room().member(3).unwrap().claims, Some(1));
    assert_eq!(
        tournament(&again).players().len(),
        2,
        "she is not paired twice"
    );
    assert_eq!(
        why(again.order(RoomAction::Enter(3)).await),
        Some(Why::HostOnly)
    );
    assert!(host.order(RoomAction::HandPlace(2)).await.is_err());

    let link = host.link();
    host.order(RoomAction::HandPlace(3)).await.unwrap();
    assert_eq!(
        (names(&host), host.link()),
        (vec!["Host", "Maya", "B"], link)
    );
    assert_eq!(why(lost.answer().await.unwrap()), Some(Why::Moved));
    again.until(|again| again.room().you == 1).await;
    Client::play_out(&mut [&mut again, &mut b], &table.id, "n e").await;
    again.reconnect(&server).await;
    again.until_table(&table.id, |_| true).await;
    again.act(&table.id, Action::Resign).await.unwrap();
}

async fn a_namesake_plays_once_the_host_has_said_so(db: &Db) {
    let server = db.serve(&[]).await;
    let [mut host, ..] = Client::gather(&server, ["Host", "Sam", "B"]).await;
    let start = RoomAction::StartTournament(plan("achi", 1..=2, 3));
    host.order(start).await.unwrap();
    for name in ["Sam", "Sam", "Sam", "Host"] {
        Client::enter(&server, host.link(), name).await.unwrap();
    }
    let (member, name) = (4, "Samira".into());
    host.order(RoomAction::Admit(3)).await.unwrap();
    host.order(RoomAction::Rename { member, name })
        .await
        .unwrap();
    let entered = tournament(&host).players().iter().map(|it| &*it.name);
    assert_eq!(
        Vec::from_iter(entered),
        ["Sam", "B", "Host (2)", "Sam (2)", "Samira"]
    );
    let claims =
        |host: &Client| Vec::from_iter(host.room().members.iter().flat_map(|it| it.claims));
    assert_eq!(claims(&host), [1]);
    host.order(RoomAction::Remove(1)).await.unwrap();
    assert_eq!(claims(&host), [1], "a removal lets no one in");
}

async fn a_removed_name_leaves_the_standings_and_waits_for_the_host(db: &Db) {
    let server = db.serve(&[]).await;
    let [mut host, mut asha, ..] = Client::gather(&server, ["Host", "Asha", "Dev", "C"]).await;
    let start = RoomAction::StartTournament(plan("achi", 1..=3, 3));
    host.order(start).await.unwrap();
    let mut claimant = Client::enter(&server, host.link(), "asha").await.unwrap();
    host.order(RoomAction::Remove(2)).await.unwrap();
    claimant.until(|it| it.room().member(2).is_none()).await;
    assert_eq!(claimant.room().door, None);

    asha.catch_up().await;
    let mut dev = Client::enter(&server, asha.link(), "dev").await.unwrap();
    assert_eq!(dev.room().member(5).unwrap().claims, Some(2));
    assert_eq!(dev.room().door, None);
    let entered = tournament(&dev).players().iter().map(|it| &*it.name);
    assert_eq!(Vec::from_iter(entered), ["Asha", "#2", "C"]);
    assert_eq!(
        why(dev.order(RoomAction::Enter(5)).await),
        Some(Why::HostOnly)
    );

    host.order(RoomAction::Admit(5)).await.unwrap();
    dev.until(|dev| dev.room().door.is_some()).await;
    assert_eq!(dev.room().no_game(5), Some(NoGame::Late));
}

async fn a_player_who_leaves_and_returns_waits_for_the_host(db: &Db) {
    let server = db.serve(&[]).await;
    let [mut host, mut ben, ..] = Client::gather(&server, ["Host", "Ben", "B", "C", "D"]).await;
    let start = RoomAction::StartTournament(plan("achi", 1..=4, 3));
    host.order(start).await.unwrap();
    assert!(ben.order(RoomAction::Remove(1)).await.is_err());
    let mut again = Client::enter(&server, host.link(), "ben").await.unwrap();
    assert_eq!(again.room().member(5).unwrap().claims, Some(1));
    assert_eq!(tournament(&again).players().len(), 4);
    assert_eq!(
        why(again.order(RoomAction::Enter(5)).await),
        Some(Why::HostOnly)
    );

    host.order(RoomAction::Admit(5)).await.unwrap();
    assert_eq!(host.room().no_game(5), Some(NoGame::Late));
    host.order(RoomAction::StopTournament).await.unwrap();
    assert_eq!(host.room().no_game(5), Some(NoGame::TooLate));
}

async fn a_long_name_is_cut_alike_at_every_door(db: &Db) {
    let server = db.serve(&[]).await;
    let (long, cut) = ("கி".repeat(20), "கி".repeat(15) + "…");
    let mut host = Client::open_room(&server, "Host", true, &[&long]).await;
    assert_eq!(host.room().expected, [&*cut]);
    let pupil = Client::enter(&server, host.link(), &long).await.unwrap();
    assert_eq!((names(&pupil)[1], pupil.room().expected.len()), (&*cut, 0));
    let again = Client::enter(&server, host.link(), &long).await.unwrap();
    assert_eq!(again.room().members[2].claims, Some(1));
    let (member, name) = (1, long.clone());
    host.order(RoomAction::Rename { member, name })
        .await
        .unwrap();
    assert_eq!(names(&host)[1], cut);
    assert_eq!(
        names(&Client::open_room(&server, &long, true, &[]).await),
        [cut]
    );
}
