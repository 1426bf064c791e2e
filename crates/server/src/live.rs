//! The tables and rooms that this server's sockets follow, kept in step with the database. They are
//! only ever shown: no action is judged against them.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use lapilli_protocol::Reaction;
use serde::{Deserialize, Serialize};
use tokio::sync::{Notify, watch};

use crate::place::State;
use crate::store::sockets::{self, News};
use crate::store::{Reconnecting, database::Database};

const READ_AT_ONCE: usize = 500;
/// A socket that falls further behind misses the rest.
const REACTIONS_KEPT: usize = 32;

/// What is known of one table or room.
#[derive(Default)]
pub struct Latest {
    /// None until it is first read.
    pub state: Option<State>,
    /// The hashes of the tokens that have a socket, on any server, in order; none until first read.
    pub connected: Option<Arc<[String]>>,
    pub gone: bool,
    /// The newest first, and how many there have ever been.
    pub reactions: (VecDeque<SentReaction>, usize),
}

/// A reaction on its way. It is never stored.
#[derive(Clone, Serialize, Deserialize)]
pub struct SentReaction {
    pub place: String,
    pub table: Option<String>,
    pub from: u32,
    pub reaction: Reaction,
}

/// Words that wait for a task; one added twice is dealt with once.
#[derive(Default)]
pub struct PendingWords {
    words: Mutex<HashSet<String>>,
    added: Notify,
}

impl PendingWords {
    pub fn add(&self, word: &str) {
        lock(&self.words).insert(word.into());
        self.added.notify_one();
    }

    pub async fn take(&self) -> Vec<String> {
        self.added.notified().await;
        std::mem::take(&mut *lock(&self.words))
            .into_iter()
            .collect()
    }
}

/// No lock in this program is held across a change that could be left half made.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Default)]
struct Entry {
    latest: watch::Sender<Latest>,
    followers: usize,
}

#[derive(Default)]
pub struct Live {
    entries: Mutex<HashMap<String, Entry>>,
    doubtful: PendingWords,
}

/// Keeps a table or room up to date until it is dropped.
pub struct Subscription {
    pub id: String,
    pub latest: watch::Receiver<Latest>,
    live: &'static Live,
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut entries = lock(&self.live.entries);
        match entries.get_mut(&self.id) {
            Some(entry) if entry.followers > 1 => entry.followers -= 1,
            _ => drop(entries.remove(&self.id)),
        }
    }
}

impl Live {
    pub fn count(&self) -> usize {
        lock(&self.entries).len()
    }

    pub fn subscribe(&'static self, id: &str, known: Option<&State>) -> Subscription {
        let latest = {
            let mut entries = lock(&self.entries);
            let entry = entries.entry(id.into()).or_default();
            entry.followers += 1;
            entry.latest.subscribe()
        };
        known.into_iter().for_each(|state| self.show(state));
        // Someone may have moved between the reading of `known` and now.
        self.read_again(id);
        Subscription {
            id: id.into(),
            latest,
            live: self,
        }
    }

    /// Tells the followers of `id`, if `change` says that it changed anything.
    fn update(&self, id: &str, change: impl FnOnce(&mut Latest) -> bool) {
        if let Some(entry) = lock(&self.entries).get(id) {
            entry.latest.send_if_modified(change);
        }
    }

    /// Passes on a state as it was committed, unless a later version has overtaken it.
    pub fn show(&self, state: &State) {
        self.update(state.id(), |latest| {
            let is_newer = state.version() > latest.state.as_ref().map_or(0, State::version);
            if is_newer {
                latest.state = Some(state.clone());
            }
            is_newer
        });
    }

    pub fn pass_on(&self, sent: &SentReaction) {
        self.update(&sent.place, |latest| {
            let (reactions, count) = &mut latest.reactions;
            reactions.push_front(sent.clone());
            reactions.truncate(REACTIONS_KEPT);
            *count += 1;
            true
        });
    }

    pub fn read_again(&self, id: &str) {
        if lock(&self.entries).contains_key(id) {
            self.doubtful.add(id);
        }
    }

    pub fn read_all_again(&self) {
        lock(&self.entries)
            .keys()
            .for_each(|id| self.doubtful.add(id));
    }

    /// Reads the doubtful rows for ever. Being the only reader, it never puts old news over new.
    pub async fn follow(&self, database: &Database) {
        let mut connection = Reconnecting::new(database);
        loop {
            for ids in self.doubtful.take().await.chunks(READ_AT_ONCE) {
                let mut watched = self.versions(ids);
                match connection
                    .run(&mut watched, |db, watched| {
                        Box::pin(sockets::news(db, watched))
                    })
                    .await
                {
                    Ok(news) => watched
                        .iter()
                        .zip(news)
                        .for_each(|((id, _), news)| self.hear(id, news)),
                    Err(_) => {
                        // The writers report the outage.
                        tokio::time::sleep(Duration::from_secs(1)).await;
                        self.read_all_again();
                        break;
                    }
                }
            }
        }
    }

    fn versions(&self, ids: &[String]) -> Vec<(String, u64)> {
        let entries = lock(&self.entries);
        let version = |id: &String| {
            let latest = entries.get(id)?.latest.borrow();
            Some((id.clone(), latest.state.as_ref().map_or(0, State::version)))
        };
        ids.iter().filter_map(version).collect()
    }

    fn hear(&self, id: &str, news: News) {
        if let Some(state) = &news.newer {
            self.show(state);
        }
        self.update(id, |latest| {
            let differs =
                latest.connected.as_deref() != Some(&news.connected) || latest.gone == news.exists;
            if differs {
                latest.connected = Some(news.connected.into());
                latest.gone = !news.exists;
            }
            differs
        });
    }
}
