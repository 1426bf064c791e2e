//! Who a socket's client is, from its arrival to its leaving.

use std::time::Duration;

use lapilli_protocol::{Reason, Refusal, Reply};

use super::feed::Feed;
use crate::secret;
use crate::server::Server;
use crate::store::{Caller, sockets};

pub struct Session {
    pub(super) server: &'static Server,
    pub(super) caller: Caller,
    /// As its `hello` asked.
    pub(super) contest_changes: bool,
    /// None until the token has a place.
    pub(super) feed: Option<Feed>,
    pub(super) actions_made: u32,
    pub(super) reactions_full_at: i64,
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
            server.doubt(&id);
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

    pub(super) fn feed(&mut self) -> Result<&mut Feed, Refusal> {
        let feed = self.feed.as_mut();
        feed.ok_or_else(|| Refusal::new(Reason::NotSeated, "this token has no seat"))
    }
}
