//! The tables and rooms that this server's sockets follow, kept in step with the database. They are
//! only ever shown: no action is judged against them.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use lapilli_protocol::Reaction;
use serde::{Deserialize, Serialize};
use tokio::sync::{Notify, watch};

use crate::place::State;
use crate::presence::Presence;
use crate::store::news::{self, News};
use crate::store::{Reconnecting, database::Database};

const READ_AT_ONCE: usize = 500;
/// A socket that falls further behind misses the rest.
const REACTIONS_KEPT: usize = 32;

/// What is known of one table or room.
#[derive(Default)]
pub struct Latest {
    /// None until it is first read.
    pub state: Option<State>,
    /// None until it is first read.
    pub presence: Option<Arc<Presence>>,
    /// The subscriptions up to this number came before a reading of the database that is now over.
    read_for: u64,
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
    newest_subscription: u64,
}

#[derive(Default)]
pub struct Live {
    entries: Mutex<HashMap<String, Entry>>,
    doubtful: PendingWords,
    subscriptions: AtomicU64,
}

/// Keeps a table or room up to date until it is dropped.
pub struct Subscription {
    pub id: String,
    pub latest: watch::Receiver<Latest>,
    /// 0 once the state is known to be no older than the subscription.
    number: u64,
    live: &'static Live,
}

impl Subscription {
    /// None until it is no older than the subscription. What was kept here for other sockets may
    /// lack a move that another server has acknowledged.
    pub fn fresh_state(&mut self) -> Option<State> {
        let latest = self.latest.borrow_and_update();
        let is_fresh = latest.read_for >= self.number;
        latest.state.clone().filter(|_| is_fresh)
    }

    /// Passes on a state that was read or written since the subscriber asked.
    pub fn vouch_for(&mut self, state: &State) {
        self.live.show(state);
        self.number = 0;
    }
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

    pub fn subscribe(&'static self, id: &str) -> Subscription {
        let mut entries = lock(&self.entries);
        let entry = entries.entry(id.into()).or_default();
        entry.followers += 1;
        entry.newest_subscription = self.subscriptions.fetch_add(1, SeqCst) + 1;
        self.doubtful.add(id);
        Subscription {
            id: id.into(),
            latest: entry.latest.subscribe(),
            number: entry.newest_subscription,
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
                let subscriptions = self.subscriptions.load(SeqCst);
                let mut watched = self.versions(ids);
                match connection
                    .run(&mut watched, |db, watched| {
                        Box::pin(news::read(db, watched))
                    })
                    .await
                {
                    Ok(news) => watched
                        .iter()
                        .zip(news)
                        .for_each(|((id, _), news)| self.hear(id, news, subscriptions)),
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

    /// `subscriptions` is how many there had been when the reading began.
    fn hear(&self, id: &str, news: News, subscriptions: u64) {
        if let Some(state) = &news.newer {
            self.show(state);
        }
        let entries = lock(&self.entries);
        let Some(entry) = entries.get(id) else {
            return;
        };
        entry.latest.send_if_modified(|latest| {
            let is_awaited = latest.read_for < entry.newest_subscription;
            latest.read_for = subscriptions;
            let differs =
                latest.presence.as_deref() != Some(&news.presence) || latest.gone == news.exists;
            if differs {
                latest.presence = Some(news.presence.into());
                latest.gone = !news.exists;
            }
            differs || is_awaited
        });
    }
}
