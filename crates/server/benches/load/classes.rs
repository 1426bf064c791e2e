//! Ten classes of 32 behind one address play four rounds, at the default limits.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use lapilli_protocol::{Contest, MemberId, Request, RoomAction, Stage, TournamentPlan};

use crate::harness::{Client, Db, Pupil, Server, plan};
use crate::targets::Targets;
use crate::usage::{cpu_milliseconds, resident_megabytes};

const ROOMS: u64 = 10;
const PUPILS: MemberId = 32;
const ROUNDS: usize = 4;
/// Just within the default limit on messages.
const THINKING: Duration = Duration::from_millis(110);

pub async fn measure(db: &Db) -> Targets {
    // The harness would raise this one.
    let server = db.serve(&["--messages-per-second=10"]).await;
    let start = Instant::now();
    let mut classes = join_all((0..ROOMS).map(|seed| lesson(&server, seed))).await;
    let (seconds, megabytes) = (start.elapsed().as_secs_f64(), resident_megabytes(&server));
    let moves: usize = classes.iter().map(|(_, moves)| moves).sum();
    let cpu = cpu_milliseconds(&server) / moves as f64;
    let metrics = String::from_utf8(server.get("/metrics", "").await.body).unwrap();
    let has_refused = metrics.contains("lapilli_refusals_total{");

    server.kill().await;
    let server = db.serve(&[]).await;
    let (mut games, mut is_stored) = (0, true);
    for (teacher, _) in &mut classes {
        let seen = contest(teacher).clone();
        teacher.reconnect(&server).await;
        is_stored &= *contest(teacher) == seen;
        let pairings = seen.tournament.rounds().iter().flat_map(|it| &it.pairings);
        games += pairings.map(|pairing| pairing.games.len()).sum::<usize>();
    }
    println!(
        "  {ROOMS} rooms of {PUPILS}, {ROUNDS} rounds: {games} games and {moves} moves in {seconds:.0} s; {megabytes:.0} MB, and {cpu:.2} ms of the server's CPU a move"
    );
    let games_due = ROOMS as usize * PUPILS as usize * ROUNDS;
    vec![
        ("ten classes meet no refusal", !has_refused),
        ("ten classes lose nothing", is_stored && games == games_due),
    ]
}

/// Gives the teacher, and the moves made. A [`Pupil`] panics if a move or a result is lost.
async fn lesson(server: &Server, seed: u64) -> (Client, usize) {
    let mut teacher = Client::open_room(server, "Teacher", false, &[]).await;
    let entering = (0..PUPILS).map(|_| Client::enter(server, teacher.code(), "Pupil"));
    let entered = join_all(entering).await;
    let playing = entered
        .into_iter()
        .zip(seed << 8..)
        .map(async |(it, seed)| {
            let mut pupil = Pupil::new(it.unwrap(), seed);
            pupil.thinks = THINKING;
            pupil.play(|| {}).await.expect("the socket stays open");
            pupil.moves_made
        });
    let swiss = TournamentPlan {
        move_limit: Some(30),
        ..plan("terni-lapilli", 1..=PUPILS, ROUNDS)
    };
    let started = teacher.order(RoomAction::StartTournament(swiss));
    started.await.unwrap();
    let (moves, ()) = tokio::join!(join_all(playing), project(&mut teacher));
    (teacher, moves.into_iter().sum())
}

/// Watches every board of every round, as the projector view does.
async fn project(teacher: &mut Client) {
    for round in 0..ROUNDS {
        let listings = teacher.room().tables.iter();
        let open = listings.filter(|listing| listing.stage != Stage::Over);
        let tables = open.map(|listing| listing.id.clone()).collect();
        teacher.send(&Request::Watch { tables }).await;
        let has_ended = |teacher: &Client| {
            let rounds = contest(teacher).tournament.rounds();
            rounds[round].is_complete()
        };
        teacher.until(has_ended).await;
    }
}

fn contest(member: &Client) -> &Contest {
    member.room().contest.as_ref().unwrap()
}
