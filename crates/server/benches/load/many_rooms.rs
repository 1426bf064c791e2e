//! Memory with 10,000 sockets in rooms, and the cost of a move among few rooms and among many.

use std::time::Instant;

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use lapilli_protocol::{Action, MemberId, Proposal::Draw, RoomAction};
use tokio::task::JoinHandle;

use crate::harness::{Client, Db, Server, plan};
use crate::moves::{SPAN, TABLES};
use crate::rota::{self, RoomTable};
use crate::scale::stay;
use crate::targets::{TOLERANCE, Targets};
use crate::usage::{cpu_milliseconds, resident_megabytes};

const MEMBERS: usize = 32;
const BUSY_ROOMS: usize = 8;
const FEW: usize = 10;
const MANY: usize = 10_000_usize.div_ceil(MEMBERS);
const FILLING_AT_ONCE: usize = 4;
const PAIRS: usize = 5;

pub async fn measure(for_few: &Db, for_many: &Db) -> Targets {
    // The larger first, since players who wait unread through its filling would be cut off.
    let mut many = School::fill(for_many, MANY).await;
    let mut few = School::fill(for_few, FEW).await;
    for _ in 0..PAIRS {
        few.play_while_idle(&mut many).await;
        many.play_while_idle(&mut few).await;
    }
    let megabytes = resident_megabytes(&many.server);
    assert!(
        many.idle.iter().all(|member| !member.is_finished()),
        "a socket was closed"
    );
    let [among_few, among_many] = [&few, &many].map(School::cpu_a_move);
    let (times, upkeep) = (among_many / among_few, many.waiting.cpu_a_second());
    println!(
        "  {MANY} rooms of {MEMBERS}: {megabytes:.0} MB, and {upkeep:.0} ms of the server's CPU a second with no move made; a move adds {among_many:.3} ms, against {among_few:.3} ms among {FEW} rooms: {times:.2} times"
    );
    for school in [few, many] {
        school.server.kill().await;
        join_all(school.idle).await;
    }
    vec![
        ("10,000 sockets in rooms in under 300 MB", megabytes < 300.0),
        ("a move costs no more among many rooms", times <= TOLERANCE),
    ]
}

/// A server on which every room has a tournament paired, and a few have games on as well.
struct School {
    server: Server,
    tables: Vec<RoomTable>,
    idle: Vec<JoinHandle<()>>,
    moves: usize,
    playing: Spent,
    waiting: Spent,
}

#[derive(Default)]
struct Spent {
    seconds: f64,
    cpu_milliseconds: f64,
}

impl Spent {
    fn cpu_a_second(&self) -> f64 {
        self.cpu_milliseconds / self.seconds
    }
}

impl School {
    async fn fill(db: &Db, rooms: usize) -> Self {
        let server = db.serve(&["--sockets-per-address=20000"]).await;
        let (mut tables, mut idle) = (Vec::new(), Vec::new());
        {
            let filling = stream::iter(0..rooms).map(|_| gather(&server));
            let mut filled = filling.buffer_unordered(FILLING_AT_ONCE).enumerate();
            while let Some((number, members)) = filled.next().await {
                let mut members = members.into_iter();
                if number >= rooms - BUSY_ROOMS {
                    for _ in 0..TABLES / BUSY_ROOMS {
                        let players = std::array::from_fn(|_| members.next().unwrap());
                        tables.push(RoomTable::start(players).await);
                    }
                }
                idle.extend(members.map(stay));
            }
        }
        Self {
            server,
            tables,
            idle,
            moves: 0,
            playing: Spent::default(),
            waiting: Spent::default(),
        }
    }

    async fn play_while_idle(&mut self, other: &mut Self) {
        let servers = [&self.server, &other.server];
        let (start, before) = (Instant::now(), servers.map(cpu_milliseconds));
        let games = self.tables.iter_mut().map(|it| play(it, start + SPAN));
        self.moves += join_all(games).await.into_iter().sum::<usize>();
        for (which, spent) in [&mut self.playing, &mut other.waiting]
            .into_iter()
            .enumerate()
        {
            spent.seconds += start.elapsed().as_secs_f64();
            spent.cpu_milliseconds += cpu_milliseconds(servers[which]) - before[which];
        }
    }

    /// Beyond the pings and polls that the server would have made anyway.
    fn cpu_a_move(&self) -> f64 {
        let upkeep = self.waiting.cpu_a_second() * self.playing.seconds;
        (self.playing.cpu_milliseconds - upkeep) / self.moves as f64
    }
}

async fn gather(server: &Server) -> Vec<Client> {
    let mut members = Vec::from(Client::gather(server, ["Pupil"; MEMBERS]).await);
    let swiss = plan("achi", 0..MEMBERS as MemberId, 4);
    let started = members[0].order(RoomAction::StartTournament(swiss));
    started.await.unwrap();
    members
}

/// Whole games, so that the table is left at the start of one. Gives the moves made.
async fn play(table: &mut RoomTable, until: Instant) -> usize {
    let mut moves = 0;
    while Instant::now() < until {
        for name in rota::moves().take(rota::MOVES_A_GAME) {
            table.play(name).await;
        }
        table.share(0, Action::Offer(Draw)).await;
        table.share(1, Action::Accept(Draw)).await;
        moves += rota::MOVES_A_GAME;
    }
    moves
}
