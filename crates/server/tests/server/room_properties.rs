//! No messages from a room's members, in any order, panic the server or leave the room at odds with itself.

use std::collections::HashSet;

use fastrand::Rng;
use lapilli_protocol::{
    Action, MemberId, Proposal, Reaction, Reason, Refusal, Reply, Request, Room, RoomAction, Stage,
    TournamentPlan,
};
use lapilli_tournament::{System, Verdict};

use crate::harness::{Client, Db, Server, any_move, has_turn, new_token, plan};
use crate::properties::spoil;

on_both_databases!(any_messages_in_any_order_leave_a_sound_room);

const SEEDS: u64 = 4;
const STEPS: usize = 400;
const GAMES: [&str; 4] = ["tic-tac-toe", "rota", "aadu-puli", "cassino"];

async fn any_messages_in_any_order_leave_a_sound_room(db: &Db) {
    let server = db.serve(&[]).await;
    let mut tally = Tally::default();
    for seed in 0..SEEDS {
        println!("seed {seed}");
        run(&server, Rng::with_seed(seed), &mut tally).await;
    }
    assert!(
        tally.done > 250 && tally.causes.len() >= 5 && tally.most_rounds >= 2,
        "too tame to prove much: {tally:?}"
    );
    let (status, log) = server.stop().await;
    assert!(
        status.success() && !log.contains("panicked") && !log.contains("ERROR"),
        "{log}"
    );
}

#[derive(Debug, Default)]
struct Tally {
    done: usize,
    causes: HashSet<String>,
    most_rounds: usize,
}

async fn run(server: &Server, mut dice: Rng, tally: &mut Tally) {
    let mut members = Client::gather(server, ["Host", "A", "B", "C", "D"]).await;
    members[0].catch_up().await;
    for _ in 0..STEPS {
        let version = members[0].room().version;
        let member = &mut members[dice.usize(..5)];
        drain(member).await.expect("the member is still in");
        let mut message = serde_json::to_value(request(&mut dice, member)).unwrap();
        if dice.u8(..10) == 0 {
            spoil(&mut dice, &mut message);
        }
        member.send_text(&message.to_string()).await;
        let answers = drain(member).await;
        members[0].catch_up().await;
        for answer in answers.into_iter().flatten() {
            let Err(refusal) = answer else {
                tally.done += 1;
                continue;
            };
            assert_ne!(refusal.code, Reason::Unavailable, "{message}");
            assert_eq!(members[0].room().version, version, "{message}");
            let cause = format!("{:?} {:?}", refusal.code, refusal.why);
            tally.causes.insert(cause);
        }
        check_room(members[0].room());
        let contest = members[0].room().contest.as_ref();
        let rounds = contest.map_or(0, |contest| contest.tournament.rounds().len());
        tally.most_rounds = tally.most_rounds.max(rounds);
        replace_the_removed(server, &mut members).await;
    }
    for member in &mut members {
        check_mirror(server, member).await;
    }
}

/// The answers up to that to a ping; none if the member has been removed.
async fn drain(member: &mut Client) -> Option<Vec<Result<Reply, Refusal>>> {
    member.send(&Request::Ping).await;
    let mut answers = Vec::new();
    loop {
        match member.answer().await.expect("a refusal before the end") {
            Ok(Reply::Pong) => return Some(answers),
            Err(refusal) if refusal.code == Reason::Revoked => return None,
            answer => answers.push(answer),
        }
    }
}

async fn replace_the_removed(server: &Server, members: &mut [Client; 5]) {
    let [host, others @ ..] = members;
    for member in others {
        if host.room().member(member.room().you).is_none() {
            host.order(RoomAction::OpenDoor).await.unwrap();
            *member = Client::enter(server, host.link(), "A").await.unwrap();
            host.catch_up().await;
        }
    }
}

fn check_room(room: &Room) {
    let names: HashSet<_> = room.members.iter().map(|it| &it.name).collect();
    assert_eq!(names.len(), room.members.len(), "two of one name");
    let seats = room.tables.iter().flat_map(|table| &table.seats);
    let mut seated = seats.filter(|it| !it.left).filter_map(|it| it.member);
    assert!(seated.all(|id| room.member(id).is_some()), "{room:?}");

    for listing in &room.tables {
        let winners = listing.result.iter().flat_map(|result| &result.winners);
        let listed: Vec<_> = winners.map(|&seat| listing.seats[seat].member).collect();
        if let Some((pairing, contest)) = room.pairing(listing).zip(room.contest.as_ref()) {
            let winner = pairing.winner().map(|it| Some(contest.plan.players[it]));
            assert_eq!(listed, Vec::from_iter(winner), "{room:?}");
        }
    }

    let unfinished = room.tables.iter().filter(|it| it.stage != Stage::Over);
    let mut laid: Vec<_> = unfinished.filter_map(|table| table.pairing).collect();
    laid.sort();
    let mut open = Vec::new();
    if let Some(contest) = &room.contest {
        for (round, paired) in contest.tournament.rounds().iter().enumerate() {
            let places = 0..paired.pairings.len();
            let unsettled = places.filter(|&place| paired.pairings[place].result.is_none());
            open.extend(unsettled.map(|place| (round, place)));
        }
    }
    assert_eq!(laid, open, "each open pairing has one table: {room:?}");
}

/// The changes that a member was sent add up to what a new connection is sent whole.
async fn check_mirror(server: &Server, member: &mut Client) {
    member.catch_up().await;
    let mut again = Client::with_token(server, &member.token).await.unwrap();
    let timeless = |room: &Room| Room {
        door: None,
        ..room.clone()
    };
    let room = timeless(again.room());
    assert_eq!(timeless(member.room()), room);
    for listing in room.tables.iter().filter(|it| it.seats_member(room.you)) {
        again.until_table(&listing.id, |_| true).await;
        let whole = again.table(&listing.id);
        member
            .until_table(&listing.id, |table| table.version == whole.version)
            .await;
        assert_eq!(member.table(&listing.id), whole);
        assert!(listing.pairing.is_some() || whole.result == listing.result);
    }
}

fn request(dice: &mut Rng, member: &Client) -> Request {
    let room = member.room();
    let is_anyones = dice.u8(..4) == 0;
    let tables = room.tables.iter();
    let tables: Vec<_> = tables
        .filter(|it| is_anyones || it.seats_member(room.you))
        .collect();
    let in_room = if room.you == room.host { 12 } else { 3 };
    match (dice.choice(tables), dice.u8(..20)) {
        (Some(listing), 19) => Request::Watch {
            tables: vec![listing.id.clone()],
        },
        (Some(listing), 18) => Request::React {
            table: Some(listing.id.clone()),
            reaction: Reaction::Wow,
        },
        (Some(listing), kind) if kind >= in_room => {
            let action = match member.mirror.table(&listing.id) {
                Some(table) if has_turn(table) && dice.bool() => any_move(table, dice),
                _ => table_action(dice),
            };
            member.request(&listing.id, action)
        }
        _ => Request::ActInRoom {
            id: new_token(),
            version: room.version,
            action: room_action(dice, room),
        },
    }
}

fn table_action(dice: &mut Rng) -> Action {
    let proposals = [Proposal::Draw, Proposal::TakeBack, Proposal::Rematch];
    let proposal = dice.choice(proposals).unwrap();
    match dice.u8(..14) {
        0 | 1 => Action::Resign,
        2 => Action::Leave,
        3 | 4 => Action::Sit(dice.usize(..5)),
        5 => Action::Offer(proposal),
        6 => Action::Accept(proposal),
        7 => dice
            .choice([
                Action::ClaimDraw,
                Action::Renew,
                Action::Arrive,
                Action::StandIn(4),
            ])
            .unwrap(),
        8 => Action::Standby,
        _ => Action::Ready,
    }
}

fn room_action(dice: &mut Rng, room: &Room) -> RoomAction {
    let members: Vec<MemberId> = room.members.iter().map(|member| member.id).collect();
    let (member, game) = (*dice.choice(&members).unwrap(), dice.choice(GAMES).unwrap());
    let contest = room.contest.as_ref();
    let current = contest.map_or(0, |contest| contest.tournament.round_index());
    let round = current.saturating_sub(dice.usize(..4) / 3);
    let table = dice.choice(&room.tables).map(|table| table.id.clone());
    match dice.u8(..27) {
        0..=3 => {
            let mut seats: Vec<_> = members.into_iter().map(Some).chain([None; 2]).collect();
            dice.shuffle(&mut seats);
            seats.truncate(if game == "cassino" {
                dice.usize(2..5)
            } else {
                2
            });
            let (game, rules) = (game.into(), Vec::new());
            RoomAction::Propose { game, rules, seats }
        }
        4..=6 => {
            let mut plan = TournamentPlan {
                pause_seconds: dice.bool().then_some(0),
                move_limit: Some(dice.u32(1..6)),
                ..plan(game, members, 3)
            };
            plan.format.games = dice.usize(1..3);
            if dice.bool() {
                plan.format.system = System::Everyone;
            }
            RoomAction::StartTournament(plan)
        }
        7..=11 => RoomAction::SetResult {
            round,
            pairing: dice.usize(..3),
            result: dice
                .choice([None, Some(Verdict::First), Some(Verdict::Unplayed)])
                .unwrap(),
        },
        12 | 13 => RoomAction::RoundAfter(round),
        14 => RoomAction::CloseTable(table.unwrap_or_default()),
        15 => RoomAction::Rename {
            member,
            name: "a".repeat(dice.choice([1, 32]).unwrap()),
        },
        16 => RoomAction::Remove(member),
        17 => RoomAction::Withdraw(member),
        18 | 19 => RoomAction::Enter(member),
        20 => RoomAction::StopTournament,
        21 => RoomAction::ExtendTournament,
        22 => RoomAction::CloseDoor,
        23 | 24 => RoomAction::PairAgain(round),
        25 => RoomAction::Admit(member),
        _ => RoomAction::CloseTournament,
    }
}
