use std::net::SocketAddr;

use futures_util::{SinkExt, StreamExt};
use lapilli_protocol::{
    Action, Found, Key, MemberId, Mirror, Reaction, Refusal, Reply, Request, Room, RoomAction,
    Table,
};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::{
    Message, client::IntoClientRequest, protocol::WebSocketConfig,
};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use super::patience::within_patience;
use super::process::Server;

pub fn new_token() -> String {
    format!("{:032x}", fastrand::u128(..))
}

/// One socket, and all that it has been sent.
pub struct Client {
    pub stream: WebSocketStream<TcpStream>,
    pub token: String,
    pub mirror: Mirror,
    /// Every frame that it has been sent, until someone takes them.
    pub frames: Vec<String>,
    pub reactions: Vec<(Option<String>, u32, Reaction)>,
}

impl Client {
    pub async fn connect(server: SocketAddr, headers: &[(&'static str, &str)]) -> Self {
        let mut request = format!("ws://{server}/socket")
            .into_client_request()
            .unwrap();
        for &(name, value) in headers {
            request.headers_mut().append(name, value.parse().unwrap());
        }
        let stream = TcpStream::connect(server).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let config = WebSocketConfig::default().read_buffer_size(2048);
        let (stream, _) = client_async_with_config(request, stream, Some(config))
            .await
            .unwrap();
        Self {
            stream,
            token: String::new(),
            mirror: Mirror::default(),
            frames: Vec::new(),
            reactions: Vec::new(),
        }
    }

    pub async fn new(server: &Server) -> Self {
        Self::with_token(server, &new_token()).await.unwrap()
    }

    pub async fn with_token(server: &Server, token: &str) -> Result<Self, Refusal> {
        let mut client = Self::connect(server.address, &[]).await;
        client.greet(token).await?;
        Ok(client)
    }

    /// If the token has a place, that has been read.
    pub async fn greet(&mut self, token: &str) -> Result<(), Refusal> {
        self.token = token.into();
        if self.ask(&Request::hello(token)).await? == (Reply::Welcome { seated: true }) {
            self.next().await;
        }
        Ok(())
    }

    pub async fn reconnect(&mut self, server: &Server) {
        *self = Self::with_token(server, &self.token).await.unwrap();
    }

    /// A host who plays, and the others in the order of their ids.
    pub async fn gather<const N: usize>(server: &Server, names: [&str; N]) -> [Self; N] {
        let mut all = vec![Self::open_room(server, names[0], true, &[]).await];
        for name in &names[1..] {
            all.push(Self::enter(server, all[0].link(), name).await.unwrap());
        }
        all.try_into().ok().unwrap()
    }

    pub async fn open_room(server: &Server, name: &str, plays: bool, expected: &[&str]) -> Self {
        let request = Request::OpenRoom {
            name: name.into(),
            plays,
            expected: expected.iter().map(|&name| name.into()).collect(),
        };
        let mut host = Self::new(server).await;
        host.take_place(&request).await.unwrap();
        host
    }

    pub async fn enter(server: &Server, key: Key, name: &str) -> Result<Self, Refusal> {
        let mut guest = Self::new(server).await;
        let (name, watches) = (Some(name.into()), false);
        guest
            .take_place(&Request::Join { key, name, watches })
            .await?;
        Ok(guest)
    }

    pub async fn take_place(&mut self, request: &Request) -> Result<(), Refusal> {
        self.send(request).await;
        match self.next().await {
            Some(Reply::Table(_) | Reply::Room(_)) => Ok(()),
            Some(Reply::Error(refusal)) => Err(refusal),
            other => panic!("expected a table or a room, got {other:?}"),
        }
    }

    pub async fn send(&mut self, request: &Request) {
        self.send_text(&request.to_json()).await;
    }

    /// A socket that has closed shows at the next read.
    pub async fn send_text(&mut self, text: &str) {
        let _ = self.stream.send(Message::text(text)).await;
    }

    /// None once the socket has closed.
    pub async fn next_text(&mut self) -> Option<String> {
        loop {
            let message = within_patience("a message", self.stream.next()).await?;
            if let Message::Text(text) = message.ok()? {
                return Some(text.to_string());
            }
        }
    }

    pub async fn next(&mut self) -> Option<Reply> {
        let text = self.next_text().await?;
        let reply = Reply::from_json(&text).unwrap();
        if let Reply::TableChange(change) = &reply {
            let rises = self.table(&change.id).version < change.version;
            assert!(rises, "a version only rises");
        }
        self.mirror.hear(&reply).unwrap();
        self.frames.push(text);
        if let Reply::Reaction {
            table,
            from,
            reaction,
        } = &reply
        {
            self.reactions.push((table.clone(), *from, *reaction));
        }
        Some(reply)
    }

    /// The next message that is no mere news.
    pub async fn answer(&mut self) -> Option<Result<Reply, Refusal>> {
        loop {
            match self.next().await? {
                Reply::Error(refusal) => return Some(Err(refusal)),
                reply @ (Reply::Welcome { .. }
                | Reply::Found(_)
                | Reply::Places { .. }
                | Reply::Done { .. }
                | Reply::Pong) => return Some(Ok(reply)),
                _ => {}
            }
        }
    }

    pub async fn ask(&mut self, request: &Request) -> Result<Reply, Refusal> {
        self.send(request).await;
        self.answer().await.expect("the socket is open")
    }

    /// Takes in all that its own server has been told so far.
    pub async fn catch_up(&mut self) {
        assert_eq!(self.ask(&Request::Ping).await, Ok(Reply::Pong));
    }

    pub async fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        while !holds(self) {
            let reply = self.next().await;
            assert!(
                !matches!(reply, None | Some(Reply::Error(_))),
                "got {reply:?}"
            );
        }
    }

    pub async fn until_table(&mut self, id: &str, holds: impl Fn(&Table) -> bool) {
        self.until(|guest| guest.mirror.table(id).is_some_and(&holds))
            .await;
    }

    pub async fn look(&mut self, key: Key, tokens: &[&str]) -> Result<Found, Refusal> {
        let tokens = tokens.iter().map(|&token| token.into()).collect();
        match self.ask(&Request::Look { key, tokens }).await? {
            Reply::Found(found) => Ok(found),
            other => panic!("{other:?}"),
        }
    }

    pub async fn watch(&mut self, table: &str) {
        let tables = vec![table.into()];
        self.send(&Request::Watch { tables }).await;
        self.until_table(table, |_| true).await;
    }

    pub async fn done(&mut self, request: &Request) -> Result<u64, Refusal> {
        match self.ask(request).await? {
            Reply::Done { version, .. } => Ok(version),
            other => panic!("expected done, got {other:?}"),
        }
    }

    /// On the version last seen, or none.
    pub fn request(&self, table: &str, action: Action) -> Request {
        Request::Act {
            id: new_token(),
            table: self.mirror.room.as_ref().map(|_| table.into()),
            version: self.mirror.table(table).map_or(0, |table| table.version),
            action,
        }
    }

    pub async fn act(&mut self, table: &str, action: Action) -> Result<u64, Refusal> {
        self.catch_up().await;
        self.done(&self.request(table, action)).await
    }

    pub async fn order(&mut self, action: RoomAction) -> Result<u64, Refusal> {
        let (id, version) = (new_token(), self.room().version);
        self.done(&Request::ActInRoom {
            id,
            version,
            action,
        })
        .await
    }

    /// Gives the table's id.
    pub async fn propose(
        &mut self,
        game: &str,
        rules: &[&str],
        seats: &[Option<MemberId>],
    ) -> String {
        let proposal = RoomAction::Propose {
            game: game.into(),
            rules: rules.iter().map(|&rule| rule.into()).collect(),
            seats: seats.into(),
        };
        let laid = self.order(proposal).await.unwrap();
        let mut tables = self.room().tables.iter();
        tables.find(|table| table.laid == laid).unwrap().id.clone()
    }

    /// Each move is made by whichever of them has the turn.
    pub async fn play_out(players: &mut [&mut Self], table: &str, moves: &str) {
        for name in moves.split(' ') {
            let mover = Self::mover(players, table).await.unwrap();
            mover.act(table, Action::Move(name.into())).await.unwrap();
        }
    }

    pub async fn mover<'a>(players: &'a mut [&mut Self], table: &str) -> Option<&'a mut Self> {
        for player in players {
            player.catch_up().await;
            player.until_table(table, |_| true).await;
            if has_turn(player.table(table)) {
                return Some(player);
            }
        }
        None
    }

    pub fn room(&self) -> &Room {
        self.mirror.room.as_ref().expect("the guest is in a room")
    }

    pub fn table(&self, id: &str) -> &Table {
        self.mirror.table(id).expect("the table has been sent")
    }

    pub fn code(&self) -> Key {
        Key::Code(self.room().door.clone().unwrap().code.unwrap())
    }

    pub fn link(&self) -> Key {
        Key::Secret(self.room().door.clone().unwrap().secret.unwrap())
    }
}

pub fn has_turn(table: &Table) -> bool {
    table.turn.is_some_and(|seat| table.seats[seat].yours)
}
