//! What all sockets share.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, sleep};

use crate::live::{Live, PendingWords, SentReaction, lock};
use crate::metrics::Metrics;
use crate::place::State;
use crate::secret;
use crate::settings::Settings;
use crate::store::database::Database;
use crate::store::uptime::Uptime;
use crate::store::{Store, deadlines, rows, sockets};
use crate::time::{self, Moment};

pub struct Server {
    /// New with every start.
    pub id: String,
    pub started_at: i64,
    pub settings: Settings,
    pub store: Store,
    pub live: Live,
    /// As of the last heartbeat.
    pub uptime: Mutex<Uptime>,
    pub metrics: Metrics,
    /// What the other servers have yet to be told of.
    pub unannounced: PendingWords,
    /// Any change to it closes every socket; while it is true, none stays open.
    pub stopping: watch::Sender<bool>,
    /// By address. It spares the database a flood that it would refuse anyway.
    open_sockets: Mutex<HashMap<String, u32>>,
}

impl Server {
    /// Opens the database. A server lasts as long as its process.
    pub async fn open(settings: Settings) -> Result<&'static Self, String> {
        Ok(Box::leak(Box::new(Self {
            id: secret::id(),
            started_at: time::now(),
            store: Store::open(&settings.database).await?,
            settings,
            live: Live::default(),
            uptime: Mutex::default(),
            metrics: Metrics::default(),
            unannounced: PendingWords::default(),
            stopping: watch::Sender::new(false),
            open_sockets: Mutex::default(),
        })))
    }

    pub fn now(&self) -> Moment {
        Moment {
            wall: time::now(),
            uptime: lock(&self.uptime).now(),
        }
    }

    /// Passes what has been committed to the sockets of every server.
    pub fn publish(&self, changed: &[State]) {
        // A room last, so that no hub tells of a result that its table has yet to show.
        for state in changed.iter().rev() {
            self.live.show(state);
            self.announce(state.id());
        }
    }

    /// Has every server read a table or room again, and who is at it.
    pub fn doubt(&self, id: &str) {
        self.live.read_again(id);
        self.announce(id);
    }

    /// Does whatever is due in a room, in the background.
    pub fn tick(&'static self, room: String) {
        tokio::spawn(async move {
            let ticked = self.store.locking(room, |db, room| {
                Box::pin(async { Ok(deadlines::tick(db, room).await?) })
            });
            self.publish(&ticked.await.unwrap_or_default());
        });
    }

    /// Passes a reaction to the sockets of every server.
    pub fn pass_on(&self, sent: &SentReaction) {
        self.live.pass_on(sent);
        self.announce(&rows::json(sent));
    }

    /// Adds a word to the next [notice](notices).
    pub fn announce(&self, word: &str) {
        if let Database::Postgres(_) = self.store.database {
            self.unannounced.add(word);
        }
    }

    pub fn socket_count(&self) -> usize {
        lock(&self.open_sockets).values().sum::<u32>() as usize
    }

    /// Counts a socket until the guard is dropped; none if its address has too many here already.
    pub fn count_socket(&'static self, address: &str) -> Option<Counted> {
        let mut open = lock(&self.open_sockets);
        let count = open.entry(address.into()).or_default();
        (*count < self.settings.limits.sockets_per_address).then(|| {
            *count += 1;
            Counted {
                server: self,
                address: address.into(),
            }
        })
    }

    /// Gives the sockets a few seconds to answer what they have begun, and leaves the register.
    pub async fn stop(&'static self) {
        self.stopping.send_replace(true);
        let deadline = Instant::now() + Duration::from_secs(5);
        while self.socket_count() > 0 && Instant::now() < deadline {
            sleep(Duration::from_millis(10)).await;
        }
        let retired = self.store.serially(self, |db, server| {
            Box::pin(async { Ok(sockets::retire(db, &server.id).await?) })
        });
        let _ = tokio::time::timeout(Duration::from_secs(2), retired).await;
    }
}

pub struct Counted {
    server: &'static Server,
    address: String,
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut open = lock(&self.server.open_sockets);
        match open.get_mut(&self.address) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(open.remove(&self.address)),
        }
    }
}
