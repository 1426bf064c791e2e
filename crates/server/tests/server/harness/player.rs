use std::net::SocketAddr;
use std::ops::{Deref, DerefMut};

use lapilli_protocol::{Action, Key, NewSeat, Reason, Reply, Request, Seat, Table};
use lapilli_rules::Game;

use super::client::{Client, has_turn, new_token};
use super::process::Server;

pub fn look(key: Key) -> Request {
    let tokens = Vec::new();
    Request::Look { key, tokens }
}

pub fn join(key: Key) -> Request {
    Request::Join {
        key,
        name: None,
        watches: false,
    }
}

pub fn seats(names: [&str; 2], me: [bool; 2]) -> [NewSeat; 2] {
    [0, 1].map(|seat| NewSeat {
        name: names[seat].into(),
        me: me[seat],
    })
}

/// A client at a table for two, who need not name the table, and hears only the codes of refusals.
pub struct Player(pub Client);

impl Deref for Player {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.0
    }
}

impl DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Client {
        &mut self.0
    }
}

impl Server {
    /// A client that has said hello with a new token.
    pub async fn player(&self) -> Player {
        self.player_with(&new_token(), &[]).await
    }

    pub async fn player_with(&self, token: &str, headers: &[(&'static str, &str)]) -> Player {
        let mut client = Player::connect(self.address, headers).await;
        client.hello(token).await.unwrap();
        client
    }
}

impl Player {
    pub async fn connect(server: SocketAddr, headers: &[(&'static str, &str)]) -> Self {
        Self(Client::connect(server, headers).await)
    }

    pub async fn hello(&mut self, token: &str) -> Result<(), Reason> {
        let greeted = self.greet(token).await;
        greeted.map_err(|refusal| refusal.code)
    }

    pub async fn refusal(&mut self) -> Reason {
        match self.answer().await {
            Some(Err(refusal)) => refusal.code,
            other => panic!("expected a refusal, got {other:?}"),
        }
    }

    pub async fn until_version(&mut self, version: u64) {
        self.until(|client| client.mirror.tables[0].version >= version)
            .await;
    }

    /// Hosts as Livia, in the first seat, for Marcus.
    pub async fn host(&mut self, game: &str, rules: &[&str]) {
        let rules = rules.iter().map(|&rule| rule.into()).collect();
        self.take_place(&Request::Host {
            game: game.into(),
            rules,
            seats: seats(["Livia", "Marcus"], [true, false]),
        })
        .await
        .unwrap();
    }

    pub async fn join(&mut self, key: Key) -> Result<(), Reason> {
        self.take_place(&join(key))
            .await
            .map_err(|refusal| refusal.code)
    }

    pub async fn act_as(&mut self, id: &str, version: u64, action: Action) -> Result<u64, Reason> {
        match self
            .ask(&Request::Act {
                id: id.into(),
                table: None,
                version,
                action,
            })
            .await
        {
            Ok(Reply::Done {
                id: answered,
                version,
            }) if answered == id => Ok(version),
            Ok(other) => panic!("expected done, got {other:?}"),
            Err(refusal) => Err(refusal.code),
        }
    }

    pub async fn act(&mut self, action: Action) -> Result<u64, Reason> {
        self.act_as(&new_token(), self.table().version, action)
            .await
    }

    pub async fn play(&mut self, name: &str) -> Result<u64, Reason> {
        self.act(Action::Move(name.into())).await
    }

    pub fn table(&self) -> &Table {
        self.mirror.tables.first().expect("the player has a seat")
    }

    pub fn seats(&self) -> [&Seat; 2] {
        [0, 1].map(|seat| &self.table().seats[seat])
    }

    /// Replayed through the rules, so this fails on an illegal move.
    pub fn game(&self) -> Game {
        self.table().board_game().unwrap()
    }

    pub fn moves(&self) -> Vec<String> {
        self.table().moves.clone()
    }

    pub fn to_move(&self) -> bool {
        has_turn(self.table())
    }

    pub fn code(&self) -> Key {
        Key::Code(self.table().invitation.clone().unwrap().code.unwrap())
    }

    pub fn link(&self) -> Key {
        Key::Secret(self.table().invitation.clone().unwrap().secret.unwrap())
    }

    /// Seats `host` and `guest` at a new table.
    pub async fn pair(mut host: Self, mut guest: Self, game: &str, rules: &[&str]) -> [Self; 2] {
        host.host(game, rules).await;
        guest.join(host.link()).await.unwrap();
        host.until_version(2).await;
        [host, guest]
    }

    /// `players[who]` acts, and both see what came of it.
    pub async fn share(players: &mut [Self; 2], who: usize, action: Action) -> Result<u64, Reason> {
        let version = players[who].act(action).await?;
        players[1 - who].until_version(version).await;
        Ok(version)
    }

    /// Each move is made by whoever's turn it is.
    pub async fn play_out(players: &mut [Self; 2], moves: &str) {
        for name in moves.split(' ') {
            let who = usize::from(players[1].to_move());
            Self::share(players, who, Action::Move(name.into()))
                .await
                .unwrap();
        }
    }
}
