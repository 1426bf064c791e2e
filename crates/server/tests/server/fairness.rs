//! A tournament's results: where they are told, how they are corrected, and what a round costs.

use lapilli_protocol::{Action, Reply, Request, RoomAction, Stage, TournamentPlan, VERSION};
use lapilli_tournament::Verdict;

use crate::harness::{Client, Db, Server, begin, open_tables, plan, tournament};

on_both_databases!(
    a_table_is_listed_with_its_pairings_result_through_every_correction,
    withdrawing_and_bringing_back_leaves_the_game_where_it_stood,
    a_round_is_paired_again_after_a_correction,
    a_new_round_is_sent_alone_to_those_who_ask_and_whole_to_the_rest,
);

/// Four players, of whom the first is the host and pairs each round.
async fn class_of_four(server: &Server) -> [Client; 4] {
    let mut class = Client::gather(server, ["A", "B", "C", "D"]).await;
    let by_hand = TournamentPlan {
        pause_seconds: None,
        ..plan("tic-tac-toe", 0..4, 3)
    };
    class[0]
        .order(RoomAction::StartTournament(by_hand))
        .await
        .unwrap();
    class
}

async fn set(host: &mut Client, (round, pairing): (usize, usize), verdict: Verdict) {
    let result = Some(verdict);
    host.order(RoomAction::SetResult {
        round,
        pairing,
        result,
    })
    .await
    .unwrap();
}

async fn a_table_is_listed_with_its_pairings_result_through_every_correction(db: &Db) {
    let server = db.serve(&[]).await;
    let mut class = class_of_four(&server).await;
    let table = open_tables(&class[0]).remove(0);
    let listed = |client: &Client| Some(client.room().listing(&table.id)?.result.clone()?.winners);
    for loser in 0..2 {
        let players = begin(&mut class, &table).await;
        assert_eq!(listed(players[1]), None);
        players[loser].act(&table.id, Action::Resign).await.unwrap();
    }
    class[0].catch_up().await;
    assert_eq!(listed(&class[0]), Some(vec![]), "one game each is a draw");
    for (verdict, winners) in [
        (Verdict::Second, Some(vec![1])),
        (Verdict::First, Some(vec![0])),
        (Verdict::Unplayed, None),
    ] {
        set(&mut class[0], (0, 0), verdict).await;
        assert_eq!(listed(&class[0]), winners);
    }
}

async fn withdrawing_and_bringing_back_leaves_the_game_where_it_stood(db: &Db) {
    let server = db.serve(&[]).await;
    let mut class = class_of_four(&server).await;
    let [played, waiting] = open_tables(&class[0]).try_into().unwrap();
    let id = &played.id;
    Client::play_out(&mut begin(&mut class, &played).await, id, "c n").await;
    class[0].catch_up().await;
    let before = tournament(&class[0]).clone();
    let [x, o] = [0, 1].map(|seat| played.seats[seat].member.unwrap());
    let leavers = [o, waiting.seats[0].member.unwrap()];
    for member in leavers {
        class[0].order(RoomAction::Withdraw(member)).await.unwrap();
    }
    assert!(tournament(&class[0]).has_all_results());
    let winner = &mut class[x as usize];
    assert!(winner.act(id, Action::Move("e".into())).await.is_err());
    assert!(winner.act(id, Action::Ready).await.is_err());
    assert_eq!(winner.table(id).result.as_ref().unwrap().loser, Some(1));
    winner.act(id, Action::Leave).await.unwrap();

    for member in leavers {
        class[0].order(RoomAction::Enter(member)).await.unwrap();
    }
    assert_eq!(tournament(&class[0]), &before);
    let stages = open_tables(&class[0]).into_iter().map(|it| it.stage);
    assert_eq!(Vec::from_iter(stages), [Stage::Playing, Stage::Waiting]);
    let mut players = class.get_disjoint_mut([x as usize, o as usize]).unwrap();
    players[0]
        .until_table(id, |table| table.result.is_none())
        .await;
    Client::play_out(&mut players, id, "e ne w").await;
    assert_eq!(
        tournament(players[0]).round().pairings[0].games,
        [Verdict::First]
    );
}

async fn a_round_is_paired_again_after_a_correction(db: &Db) {
    let server = db.serve(&[]).await;
    let mut class = class_of_four(&server).await;
    for pairing in 0..2 {
        set(&mut class[0], (0, pairing), Verdict::First).await;
    }
    class[0].order(RoomAction::RoundAfter(0)).await.unwrap();
    let table = open_tables(&class[0]).remove(0);
    Client::play_out(&mut begin(&mut class, &table).await, &table.id, "c").await;
    let host = &mut class[0];
    assert!(host.order(RoomAction::PairAgain(0)).await.is_err());
    host.order(RoomAction::PairAgain(1)).await.unwrap();
    let stage = host.room().listing(&table.id).map(|listing| listing.stage);
    assert_eq!(stage, Some(Stage::Playing), "the same two still meet");

    set(host, (0, 0), Verdict::Second).await;
    host.order(RoomAction::PairAgain(1)).await.unwrap();
    let first = &tournament(host).rounds()[0].pairings;
    let winners = [0, 1].map(|pairing| first[pairing].winner().map(|it| it as u32));
    let tables = open_tables(host);
    assert!(
        tables[0]
            .seats
            .iter()
            .all(|seat| winners.contains(&seat.member))
    );
    assert_eq!((tables.len(), host.room().listing(&table.id)), (2, None));

    set(host, (1, 0), Verdict::Draw).await;
    assert!(host.order(RoomAction::PairAgain(1)).await.is_err());
}

async fn a_new_round_is_sent_alone_to_those_who_ask_and_whole_to_the_rest(db: &Db) {
    let server = db.serve(&[]).await;
    let [mut host, b, ..] = class_of_four(&server).await;
    let mut plain = Client::connect(server.address, &[]).await;
    let hello = Request::Hello {
        protocol: VERSION,
        token: b.token,
        contest_changes: false,
    };
    assert_eq!(plain.ask(&hello).await, Ok(Reply::Welcome { seated: true }));
    host.frames.clear();
    for round in 0..2 {
        for pairing in 0..2 {
            set(&mut host, (round, pairing), Verdict::First).await;
            plain.catch_up().await;
        }
        host.order(RoomAction::RoundAfter(round)).await.unwrap();
        plain.catch_up().await;
    }
    Client::enter(&server, host.link(), "Late").await.unwrap();
    for action in [
        RoomAction::Withdraw(2),
        RoomAction::ExtendTournament,
        RoomAction::StopTournament,
    ] {
        host.order(action).await.unwrap();
    }
    plain.catch_up().await;
    assert_eq!(host.room().contest, plain.room().contest);
    let was_sent = |client: &Client, field| client.frames.concat().contains(field);
    assert!(!was_sent(&host, "\"contest\":"));
    assert!(was_sent(&plain, "\"reports\":") && !was_sent(&plain, "contest_change"));
}
