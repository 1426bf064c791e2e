//! How soon the last of 127 sees a move, against how soon a lone opponent does.

use std::time::{Duration, Instant};

use lapilli_protocol::{Action, MAX_MEMBERS};

use crate::harness::{Client, Db, Server};
use crate::rota::{self, RoomTable};
use crate::targets::{Targets, median};

const MOVES: usize = 200;
/// So that each move finds the server idle.
const BETWEEN_MOVES: Duration = Duration::from_millis(5);

pub async fn measure(db: &Db) -> Targets {
    let server = db.serve(&[]).await;
    let mut rooms = [
        Audience::gather(&server, MAX_MEMBERS - 2).await,
        Audience::gather(&server, 0).await,
    ];
    let mut waits = [Vec::new(), Vec::new()];
    for name in rota::moves().take(MOVES) {
        for (room, waits) in rooms.iter_mut().zip(&mut waits) {
            tokio::time::sleep(BETWEEN_MOVES).await;
            waits.push(room.time_until_all_see(name).await.as_secs_f64() * 1000.0);
        }
    }
    let [crowd, lone] = waits.map(median);
    let times = crowd / lone;
    println!(
        "  a move is seen by a lone opponent after {lone:.2} ms, and by the last of 127 after {crowd:.2} ms: {times:.1} times"
    );
    vec![(
        "the last of 127 sees a move within 3 times a lone opponent's wait",
        times <= 3.0,
    )]
}

struct Audience {
    table: RoomTable,
    watchers: Vec<Client>,
}

impl Audience {
    async fn gather(server: &Server, size: usize) -> Self {
        let table = RoomTable::start(Client::gather(server, ["Livia", "Marcus"]).await).await;
        let mut watchers = Vec::new();
        for _ in 0..size {
            let entered = Client::enter(server, table.players[0].link(), "Watcher");
            let mut watcher = entered.await.unwrap();
            watcher.watch(&table.id).await;
            watchers.push(watcher);
        }
        Self { table, watchers }
    }

    /// Watchers' frames are not parsed: one thread here stands in for all their devices.
    async fn time_until_all_see(&mut self, name: &str) -> Duration {
        let (seat, RoomTable { id, players }) = (self.table.seat_to_move(), &mut self.table);
        let seen = players[seat].table(id).version;
        let request = players[seat].request(id, Action::Move(name.into()));
        let sent = Instant::now();
        players[seat].send(&request).await;
        players[1 - seat]
            .until_table(id, |table| table.version > seen)
            .await;
        for watcher in &mut self.watchers {
            while !watcher.next_text().await.unwrap().contains("table_change") {}
        }
        let waited = sent.elapsed();
        players[seat].answer().await.unwrap().unwrap();
        waited
    }
}
