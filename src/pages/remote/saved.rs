//! This browser's seats. A token never goes in the address, which people copy and send; a name for it does.

use std::{cell::RefCell, collections::BTreeMap};

use lapilli_protocol::{Action, Key, Request};
use serde::{Deserialize, Serialize};

use crate::browser::{dice, storage::Store};

const PREFIX: &str = "remote/";
const FORMAT: u32 = 1;

thread_local! {
    /// What storage refused lasts as long as the page does.
    static UNSTORED: RefCell<BTreeMap<String, String>> = const { RefCell::new(BTreeMap::new()) };
}

/// Stored as JSON, so a field added later needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    format: u32,
    pub token: String,
    /// When it was last at its table, in seconds since 1970.
    pub seen_at: u64,
    /// The `host` or `join` that is yet to be answered.
    pub opening: Option<Request>,
    /// The secret of the link that it came by or gave out, so that the same link leads back.
    pub invitation: Option<String>,
    /// The actions that are yet to be answered, oldest first.
    pub waiting: Vec<Waiting>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Waiting {
    pub id: String,
    pub version: u64,
    pub action: Action,
    /// The round and the number of moves when it was made, to tell whether a table shows it yet.
    pub at: (u32, usize),
}

/// 128 random bits, as a token or the id of an action.
pub fn random_token() -> String {
    (0..4).map(|_| format!("{:08x}", dice::roll())).collect()
}

pub fn seconds_now() -> u64 {
    (js_sys::Date::now() / 1000.0) as u64
}

impl Saved {
    pub fn new(opening: Request) -> Saved {
        let invitation = match &opening {
            Request::Join {
                key: Key::Secret(secret),
            } => Some(secret.clone()),
            _ => None,
        };
        Saved {
            format: FORMAT,
            token: random_token(),
            seen_at: 0,
            opening: Some(opening),
            invitation,
            waiting: Vec::new(),
        }
    }

    /// What cannot be read is left where it is.
    pub fn read(text: &str) -> Option<Saved> {
        serde_json::from_str(text)
            .ok()
            .filter(|saved: &Saved| saved.format == FORMAT)
    }

    pub fn load(name: &str) -> Option<Saved> {
        let key = [PREFIX, name].concat();
        Saved::read(
            &UNSTORED
                .with_borrow(|unstored| unstored.get(&key).cloned())
                .or_else(|| Store::Device.get(&key))?,
        )
    }

    /// Every seat with its name, the latest first.
    pub fn all() -> Vec<(String, Saved)> {
        let mut keys = Store::Device.keys(PREFIX);
        UNSTORED.with_borrow(|unstored| keys.extend(unstored.keys().cloned()));
        let load = |key: &String| {
            let name = key.strip_prefix(PREFIX)?;
            let saved = Saved::load(name)?;
            Some((
                format!("{:020}{name}", saved.seen_at),
                (name.to_owned(), saved),
            ))
        };
        keys.iter()
            .filter_map(load)
            .collect::<BTreeMap<_, _>>()
            .into_values()
            .rev()
            .collect()
    }

    /// The name of the seat that an invitation link leads back to.
    pub fn known_by(key: &Key) -> Option<String> {
        let Key::Secret(secret) = key else {
            return None;
        };
        Saved::all()
            .into_iter()
            .find(|(_, saved)| saved.invitation.as_ref() == Some(secret))
            .map(|(name, _)| name)
    }

    /// What this tab has changed since `before`, applied to what is stored, which another tab may have changed too.
    pub fn merged(&self, before: &Saved, stored: Saved) -> Saved {
        let find = |queue: &[Waiting], id: &str| queue.iter().find(|each| each.id == id).cloned();
        let kept = stored.waiting.iter().filter_map(|each| {
            let anothers = find(&before.waiting, &each.id).is_none();
            find(&self.waiting, &each.id).or_else(|| anothers.then(|| each.clone()))
        });
        let is_new = |each: &&Waiting| {
            find(&before.waiting, &each.id)
                .or_else(|| find(&stored.waiting, &each.id))
                .is_none()
        };
        Saved {
            waiting: kept
                .chain(self.waiting.iter().filter(is_new).cloned())
                .collect(),
            opening: stored.opening.and(self.opening.clone()),
            ..self.clone()
        }
    }

    /// Gives the name that it is stored under.
    pub fn store_as_new(&self) -> String {
        let name = format!("{:08x}", dice::roll());
        self.store(&name);
        name
    }

    /// False if it will not outlast the page.
    pub fn store(&self, name: &str) -> bool {
        let key = [PREFIX, name].concat();
        let text = serde_json::to_string(&Saved {
            seen_at: seconds_now(),
            ..self.clone()
        })
        .unwrap_or_default();
        let stored = Store::Device.write(&key, &text).is_ok();
        UNSTORED.with_borrow_mut(|unstored| {
            if stored {
                unstored.remove(&key)
            } else {
                unstored.insert(key, text)
            }
        });
        stored
    }

    pub fn forget(name: &str) {
        let key = [PREFIX, name].concat();
        Store::Device.remove(&key);
        UNSTORED.with_borrow_mut(|unstored| unstored.remove(&key));
    }
}
