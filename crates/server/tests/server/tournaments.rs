//! Tournaments in a room: real classes, clocks, and servers that die or race.

use std::time::Duration;

use futures_util::future::join_all;
use lapilli_protocol::{Action, Cause, Proposal, RoomAction, TimeControl, Why};
use lapilli_rules::Record;
use lapilli_tournament::Verdict;
use tokio::sync::Notify;

use crate::harness::{Client, Db, Pupil, begin, open_tables, plan, tournament};
use crate::rooms::why;

on_both_databases!(
    a_class_has_a_bye_a_latecomer_a_withdrawal_and_a_correction,
    every_game_ends_even_in_rota,
    clocks_and_pauses_run_out_but_not_during_an_outage,
    kills_lose_no_result_pair_no_round_twice_and_deal_no_hand_again,
    two_servers_that_end_a_round_at_once_pair_one_more,
);

async fn a_class_has_a_bye_a_latecomer_a_withdrawal_and_a_correction(db: &Db) {
    let server = db.serve(&[]).await;
    let mut class = Vec::from(Client::gather(&server, ["Teacher", "A", "B", "C", "D", "E"]).await);
    let alone = RoomAction::StartTournament(plan("achi", [1], 2));
    assert_eq!(why(class[0].order(alone).await), Some(Why::TooFewPlayers));
    let mut by_hand = plan("tic-tac-toe", 1..=5, 2);
    by_hand.pause_seconds = None;
    let start = RoomAction::StartTournament(by_hand);
    class[0].order(start.clone()).await.unwrap();
    assert!(class[0].order(start).await.is_err());
    let tables = open_tables(&class[0]);
    assert_eq!(
        (tables.len(), tournament(&class[0]).round().byes.len()),
        (2, 1)
    );

    // The same person wins with either side.
    let (mut players, id) = (begin(&mut class, &tables[0]).await, &tables[0].id);
    Client::play_out(&mut players, id, "c n").await;
    assert!(
        players[0]
            .act(id, Action::Offer(Proposal::TakeBack))
            .await
            .is_err()
    );
    Client::play_out(&mut players, id, "e ne w").await;
    assert!(
        players[1]
            .act(id, Action::Offer(Proposal::Rematch))
            .await
            .is_err()
    );
    for player in &mut players {
        player.act(id, Action::Ready).await.unwrap();
    }
    assert_eq!(players[1].table(id).seats[1].side, "x");
    players[1].frames.clear();
    players[1].act(id, Action::Resign).await.unwrap();
    let sent = players[1].frames.concat();
    assert!(
        sent.contains("contest_change") && !sent.contains("rounds\":["),
        "a result is sent without the other pairings: {sent}"
    );

    let late = Client::enter(&server, class[0].code(), "Late")
        .await
        .unwrap();
    class.push(late);
    let leaver = begin(&mut class, &tables[1]).await[0].room().you;
    assert!(class[0].order(RoomAction::RoundAfter(0)).await.is_err());
    class[0].order(RoomAction::Withdraw(leaver)).await.unwrap();
    let pairings = &tournament(&class[0]).round().pairings;
    assert_eq!(pairings[0].games, [Verdict::First; 2]);
    assert_eq!(pairings[1].result, Some(Verdict::Second));
    assert_eq!(open_tables(&class[0]), []);

    let set = |round, pairing, result| RoomAction::SetResult {
        round,
        pairing,
        result,
    };
    assert!(class[0].order(set(0, 1, None)).await.is_err());
    assert!(
        class[0]
            .order(set(0, 9, Some(Verdict::Draw)))
            .await
            .is_err()
    );
    class[0].order(set(0, 0, None)).await.unwrap();
    assert_eq!(open_tables(&class[0]).len(), 1, "it is played again");
    class[0]
        .order(set(0, 0, Some(Verdict::Draw)))
        .await
        .unwrap();
    for _ in 0..2 {
        class[0].order(RoomAction::RoundAfter(0)).await.unwrap();
    }
    let mut playing: Vec<_> = tournament(&class[0]).round().players().collect();
    playing.sort();
    let expected: Vec<_> = (0..6)
        .filter(|&player| player + 1 != leaver as usize)
        .collect();
    assert_eq!(playing, expected);

    for (round, pairing) in [(1, 0), (1, 1), (0, 0)] {
        class[0]
            .order(set(round, pairing, Some(Verdict::Second)))
            .await
            .unwrap();
    }
    let over = tournament(&class[0]);
    assert!(over.is_over() && open_tables(&class[0]).is_empty());
    assert_eq!(
        over.standings().iter().map(|row| row.points).sum::<usize>(),
        12
    );
    assert!(
        class[0]
            .room()
            .members
            .iter()
            .all(|member| member.score == 0)
    );
}

async fn every_game_ends_even_in_rota(db: &Db) {
    let server = db.serve(&[]).await;
    let mut members = Client::gather(&server, ["A", "B"]).await;
    let round_and_round = "n ne e se s sw n-nw sw-w nw-n w-sw n-nw sw-w nw-n w-sw";
    for (move_limit, moves, cause) in [
        (None, round_and_round, Cause::Repetition),
        (Some(4), "n ne e se", Cause::MoveLimit),
    ] {
        let mut single = plan("rota", 0..2, 1);
        (single.format.games, single.move_limit) = (1, move_limit);
        members[0]
            .order(RoomAction::StartTournament(single))
            .await
            .unwrap();
        let table = open_tables(&members[0]).remove(0);
        let mut players = begin(&mut members, &table).await;
        Client::play_out(&mut players, &table.id, moves).await;
        assert!(
            players[0]
                .act(&table.id, Action::Move("c".into()))
                .await
                .is_err()
        );
        assert_eq!(
            players[0].table(&table.id).result.as_ref().unwrap().by,
            cause
        );
        assert_eq!(
            tournament(players[0]).round().pairings[0].result,
            Some(Verdict::Draw)
        );
    }
}

async fn clocks_and_pauses_run_out_but_not_during_an_outage(db: &Db) {
    let an_hour_passes = "UPDATE uptime SET milliseconds = milliseconds + 3600000";
    let server = db.serve(&[]).await;
    let mut members = Client::gather(&server, ["A", "B"]).await;
    let mut timed = plan("tic-tac-toe", 0..2, 2);
    (timed.format.games, timed.pause_seconds) = (1, Some(600));
    timed.clock = Some(TimeControl {
        seconds: 600,
        increment: 300,
    });
    members[0]
        .order(RoomAction::StartTournament(timed))
        .await
        .unwrap();
    let table = open_tables(&members[0]).remove(0);
    Client::play_out(&mut begin(&mut members, &table).await, &table.id, "c").await;

    server.kill().await;
    db.run("UPDATE uptime SET seen_at = seen_at - 3600000")
        .await;
    let server = db.serve(&[]).await;
    let host = &mut members[0];
    host.reconnect(&server).await;
    host.until_table(&table.id, |_| true).await;
    let left = host.table(&table.id).clock.clone().unwrap().milliseconds;
    assert_eq!(
        Vec::from_iter(left.iter().map(|left| left.div_ceil(300_000))),
        [3, 2]
    );

    db.run(an_hour_passes).await;
    host.until(|host| host.room().next_round_seconds.is_some())
        .await;
    host.until_table(&table.id, |table| table.result.is_some())
        .await;
    let result = host.table(&table.id).result.clone().unwrap();
    assert_eq!(
        (result.winners, result.by, result.loser),
        (vec![0], Cause::Time, Some(1))
    );
    let record = Record::from(host.table(&table.id).board_game().unwrap()).to_string();
    assert!(record.ends_with("Result: o lost on time\n"), "{record}");
    assert_eq!(tournament(host).rounds().len(), 1);
    db.run(an_hour_passes).await;
    host.until(|host| tournament(host).rounds().len() == 2)
        .await;
}

async fn kills_lose_no_result_pair_no_round_twice_and_deal_no_hand_again(db: &Db) {
    let mut server = db.serve(&[]).await;
    let mut members = Client::gather(&server, ["A", "B", "C", "D", "E"]).await;
    let mut cards = plan("cassino", 0..5, 2);
    cards.rules = vec!["one-hand".into()];
    members[0]
        .order(RoomAction::StartTournament(cards))
        .await
        .unwrap();
    let mut pupils: Vec<_> = members
        .into_iter()
        .zip(0..)
        .map(|(it, seed)| Pupil::new(it, seed))
        .collect();
    let (mut dice, mut kills) = (fastrand::Rng::with_seed(7), 0);
    loop {
        let progress = Notify::new();
        let playing = join_all(
            pupils
                .iter_mut()
                .map(|pupil| pupil.play(|| progress.notify_one())),
        );
        let killing = async {
            for _ in 0..dice.usize(1..12) {
                progress.notified().await;
            }
            // So that the blow lands at a different point of a commit each time.
            tokio::time::sleep(Duration::from_millis(dice.u64(..4))).await;
            server.kill().await;
            std::future::pending().await
        };
        let ends: Vec<_> = tokio::select! { ends = playing => ends, never = killing => never };
        if ends.iter().all(Option::is_some) {
            break;
        }
        kills += 1;
        server = db.serve(&[]).await;
        join_all(
            pupils
                .iter_mut()
                .map(|pupil| pupil.guest.reconnect(&server)),
        )
        .await;
    }
    assert!(kills >= 5, "{kills}");
    assert_eq!(tournament(&pupils[0].guest).rounds().len(), 2);
    assert_eq!(
        pupils.iter().map(|pupil| pupil.moves_made).sum::<usize>(),
        8 * 48
    );
}

async fn two_servers_that_end_a_round_at_once_pair_one_more(db: &Db) {
    let servers = [db.serve(&[]).await, db.serve(&[]).await];
    let mut members = Client::gather(&servers[0], ["A", "B", "C", "D"]).await;
    let mut single = plan("achi", 0..4, 8);
    single.format.games = 1;
    members[0]
        .order(RoomAction::StartTournament(single))
        .await
        .unwrap();
    for round in 1..7 {
        let mut resigners = Vec::new();
        for (table, server) in open_tables(&members[0]).iter().zip(&servers) {
            let token = &begin(&mut members, table).await[0].token;
            let mut resigner = Client::with_token(server, token).await.unwrap();
            resigner
                .until_table(&table.id, |table| table.turn.is_some())
                .await;
            resigners.push((resigner.request(&table.id, Action::Resign), resigner));
        }
        let resigned = join_all(resigners.iter_mut().map(|(request, it)| it.done(request))).await;
        assert!(resigned.iter().all(Result::is_ok), "{resigned:?}");
        members[0].reconnect(&servers[0]).await;
        assert_eq!(tournament(&members[0]).rounds().len(), round + 1);
        assert_eq!(open_tables(&members[0]).len(), 2);
    }
}
