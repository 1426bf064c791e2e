//! A game of Rota that never ends, and a table in a room to play it at.

use lapilli_protocol::Action;

use crate::harness::{Client, has_turn};

/// Where a benchmark wants games of an ordinary length, it agrees a draw after so many.
pub const MOVES_A_GAME: usize = 40;

pub fn moves() -> impl Iterator<Item = &'static str> {
    let there_and_back = ["n-nw", "sw-w", "nw-n", "w-sw"].into_iter().cycle();
    ["n", "ne", "e", "se", "s", "sw"]
        .into_iter()
        .chain(there_and_back)
}

pub struct RoomTable {
    pub id: String,
    pub players: [Client; 2],
}

impl RoomTable {
    pub async fn start(mut players: [Client; 2]) -> Self {
        let seats = players.each_ref().map(|player| Some(player.room().you));
        let id = players[0].propose("rota", &[], &seats).await;
        players[1].act(&id, Action::Ready).await.unwrap();
        for player in &mut players {
            player.until_table(&id, |table| table.turn.is_some()).await;
        }
        Self { id, players }
    }

    pub fn seat_to_move(&self) -> usize {
        usize::from(has_turn(self.players[1].table(&self.id)))
    }

    /// One seat acts, and both see what came of it. Gives the bytes that they were sent.
    pub async fn share(&mut self, seat: usize, action: Action) -> usize {
        let request = self.players[seat].request(&self.id, action);
        let version = self.players[seat].done(&request).await.unwrap();
        self.players[1 - seat]
            .until_table(&self.id, |table| table.version >= version)
            .await;
        let frames = self.players.iter_mut().flat_map(|it| it.frames.drain(..));
        frames.map(|frame| frame.len()).sum()
    }

    pub async fn play(&mut self, name: &str) -> usize {
        self.share(self.seat_to_move(), Action::Move(name.into()))
            .await
    }
}
