//! What each request leads to.

use lapilli_protocol::{MAX_WATCHED, Reaction, Refusal, Reply, Request};

use super::client::Session;
use crate::allowance::Allowance;
use crate::refusals::{bad_message, not_allowed};
use crate::store::attempt::AnyAction;
use crate::time::now;

/// Each goes to as many as 128 sockets. Those past this are dropped.
const REACTIONS: Allowance = Allowance::new(5, 1000);

impl Session {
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
                if self.feed.is_some() =>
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
            Request::Join { key, name, watches } => {
                self.join(key, name.unwrap_or_default(), watches).await
            }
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
}
