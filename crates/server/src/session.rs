//! One client's conversation: who it is, and what it asks for.

mod entering;
mod feed;

use std::time::{Duration, Instant};

use lapilli_protocol::{MAX_WATCHED, Reaction, Reason, Refusal, Reply, Request};

use crate::allowance::Allowance;
use crate::refusals::{bad_message, not_allowed};
use crate::secret;
use crate::server::Server;
use crate::store::actions::{AnyAction, Attempt};
use crate::store::{Caller, answers, now, seating, sockets};
use feed::Feed;

const LONGEST_ID: usize = 40;
/// Each goes to as many as 128 sockets. Those past this are dropped.
const REACTIONS: Allowance = Allowance::new(5, 1000);

pub struct Session {
    server: &'static Server,
    caller: Caller,
    /// As its `hello` asked.
    contest_changes: bool,
    /// None until the token has a place.
    feed: Option<Feed>,
    actions_made: u32,
    reactions_full_at: i64,
}

impl Session {
    pub fn new(server: &'static Server, address: String) -> Self {
        let caller = Caller {
            socket: secret::id(),
            address,
            holder: String::new(),
            limits: &server.settings.limits,
        };
        Self {
            server,
            caller,
            contest_changes: false,
            feed: None,
            actions_made: 0,
            reactions_full_at: 0,
        }
    }

    pub fn greeted(&self) -> bool {
        !self.caller.holder.is_empty()
    }

    fn has_place(&self) -> bool {
        self.feed.is_some()
    }

    /// Enters the socket in the register, if its address may have another.
    pub async fn admit(&self) -> Result<(), Refusal> {
        let input = (self.caller.clone(), self.server);
        self.server
            .store
            .serially(input, |db, (caller, server)| {
                Box::pin(sockets::admit(db, caller, &server.id, server.started_at))
            })
            .await
    }

    /// Takes the socket off the register, for as long as that takes: left there, it would count for ever.
    pub async fn leave(mut self) {
        let server = self.server;
        let place = self.feed.take().map(|feed| feed.place_id().to_owned());
        loop {
            let socket = self.caller.socket.clone();
            let left = server.store.serially(socket, |db, socket| {
                Box::pin(async { Ok(sockets::leave(db, socket).await?) })
            });
            if left.await.is_ok() {
                break;
            }
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
        if let Some(id) = place {
            server.live.read_again(&id);
            server.announce(&id);
        }
    }

    /// Waits until there may be [`news`](Self::news).
    pub async fn changed(&mut self) {
        match &mut self.feed {
            Some(feed) => feed.changed().await,
            None => std::future::pending().await,
        }
    }

    /// The messages that the client has not been sent yet, or why it no longer has a place.
    pub fn news(&mut self) -> Result<Vec<Reply>, Refusal> {
        self.feed.as_mut().map_or(Ok(Vec::new()), Feed::news)
    }

    /// A request that gets a place has no reply of its own: the table or room comes as news.
    pub async fn handle(&mut self, request: Request) -> Result<Option<Reply>, Refusal> {
        match request {
            Request::Hello {
                protocol,
                token,
                contest_changes,
            } if !self.greeted() => {
                self.contest_changes = contest_changes;
                return self.hello(protocol, &token).await.map(Some);
            }
            _ if !self.greeted() => Err(bad_message("the first message must be `hello`")),
            Request::Hello { .. } => Err(bad_message("`hello` comes once")),
            Request::Ping => return Ok(Some(Reply::Pong)),
            Request::Host { .. } | Request::OpenRoom { .. } | Request::Join { .. }
                if self.has_place() =>
            {
                Err(not_allowed(
                    "this token has its place; another takes a new token",
                ))
            }
            Request::Host { game, rules, seats } => self.host(&game, &rules, &seats).await,
            Request::OpenRoom {
                name,
                plays,
                expected,
            } => self.open_room(&name, plays, &expected).await,
            Request::Join { key, name, .. } => self.join(key, name.unwrap_or_default()).await,
            Request::Look { key, tokens } => return self.look(key, &tokens).await.map(Some),
            Request::List { tokens } => return self.list(&tokens).await.map(Some),
            Request::Act {
                id,
                table,
                version,
                action,
            } => {
                let action = match table {
                    Some(table) if table != self.feed()?.place_id() => {
                        check_id(&table)?;
                        AnyAction::AtRoomTable(table, action)
                    }
                    _ => AnyAction::AtTable(action),
                };
                return self.act(id, version, action).await.map(Some);
            }
            Request::ActInRoom {
                id,
                version,
                action,
            } => {
                return self
                    .act(id, version, AnyAction::InRoom(action))
                    .await
                    .map(Some);
            }
            Request::Watch { tables } => self.watch(tables),
            Request::React { table, reaction } => self.react(table, reaction),
        }
        .map(|()| None)
    }

    fn feed(&mut self) -> Result<&mut Feed, Refusal> {
        let feed = self.feed.as_mut();
        feed.ok_or_else(|| Refusal::new(Reason::NotSeated, "this token has no seat"))
    }

    fn watch(&mut self, tables: Vec<String>) -> Result<(), Refusal> {
        if tables.len() > MAX_WATCHED {
            let why = format!("`watch` takes {MAX_WATCHED} tables at most");
            return Err(bad_message(&why));
        }
        self.feed()?.watch(tables);
        Ok(())
    }

    fn react(&mut self, table: Option<String>, reaction: Reaction) -> Result<(), Refusal> {
        let sent = self.feed()?.address_reaction(table, reaction)?;
        if let Ok(full_at) = REACTIONS.take(self.reactions_full_at, now()) {
            self.reactions_full_at = full_at;
            self.server.pass_on(&sent);
        }
        Ok(())
    }

    async fn act(&mut self, id: String, seen: u64, action: AnyAction) -> Result<Reply, Refusal> {
        let place = self.feed()?.place_id().to_owned();
        check_id(&id)?;
        let (server, started) = (self.server, Instant::now());
        let attempt = Attempt {
            place,
            holder: self.caller.holder.clone(),
            id: id.clone(),
            seen,
            action,
            longest_name: self.caller.limits.name_characters,
            // With the first too, or else short connections would never do it.
            prunes: self.actions_made.is_multiple_of(answers::KEPT),
        };
        self.actions_made = self.actions_made.wrapping_add(1);
        let acted = if seating::concerns_keys(&attempt.action) {
            let input = (self.caller.clone(), attempt);
            let acted = server.store.locking(input, |db, (caller, attempt)| {
                Box::pin(seating::act_on_keys(db, caller, attempt))
            });
            acted.await?
        } else {
            server.store.act(attempt).await?
        };
        self.feed()?.expect(&acted.changed);
        server.publish(&acted.changed);
        if let Some(subject) = acted.subject.filter(|_| acted.changed.is_empty()) {
            server.live.show(&subject);
        }
        let version = acted.answer?;
        server.metrics.acted(started.elapsed());
        Ok(Reply::Done { id, version })
    }
}

/// It goes into the database, where PostgreSQL would fail a whole batch over one null character.
fn check_id(id: &str) -> Result<(), Refusal> {
    if (1..=LONGEST_ID).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_graphic()) {
        Ok(())
    } else {
        let why = format!("an id is 1 to {LONGEST_ID} visible ASCII characters");
        Err(bad_message(&why))
    }
}
