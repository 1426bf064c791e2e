//! This browser's seats, at tables and in rooms. A token never goes in the address, which people copy and send; a name for it does.

use lapilli_protocol::{Action, Key, Place, Request, RoomAction};
use serde::{Deserialize, Serialize};

/// Stored as JSON, so a field added later needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredSeat {
    format: u32,
    pub token: String,
    /// When it was last at its table, in seconds since 1970.
    pub seen_at: u64,
    /// The `host`, `open_room` or `join` that is yet to be answered.
    pub opening: Option<Request>,
    /// The secret of the link that it came by or gave out, so that the same link leads back.
    pub invitation: Option<String>,
    /// The actions that are yet to be answered, oldest first.
    pub waiting: Vec<Waiting>,
    /// The table's version when its game last went to the saved games, so that one deleted there stays
    /// deleted, and that game's id.
    #[serde(default)]
    pub kept: Option<(u64, u32)>,
    #[serde(default)]
    pub in_room: bool,
    /// The ids of the latest finished games that have gone to the saved games.
    #[serde(default, rename = "kept_from_room")]
    pub kept_finished: Vec<u32>,
    /// The id of its room, which other members on this device share.
    #[serde(default)]
    pub room: Option<String>,
    /// Until when its member is called to their games from any page, in seconds since 1970.
    #[serde(default)]
    pub live_until: u64,
    /// The secret of the host's recovery link, if it was made here.
    #[serde(default)]
    pub recovery: Option<String>,
    /// The [`progress_of`] its place when its games were last fetched unasked.
    #[serde(default)]
    pub caught_up: u64,
}

/// The latest `live_until` of any seat: all that the first program needs to know of rooms.
#[derive(Default)]
pub struct LiveUntil(pub u64);

/// A number that changes whenever a game at a place may have ended.
pub fn progress_of(place: &Place) -> Option<u64> {
    match *place {
        Place::Table {
            round, ref result, ..
        } => Some(u64::from(round.saturating_sub(1)) * 2 + u64::from(result.is_some())),
        Place::Room {
            games, changed_at, ..
        } => Some(changed_at << 8 | games as u64),
        Place::Lost { .. } => None,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Waiting {
    pub id: String,
    pub version: u64,
    pub action: Deed,
    /// Which of a room's tables it is for.
    #[serde(default)]
    pub table: Option<String>,
    /// The round and the number of moves when it was made, to tell whether a table shows it yet.
    pub at: (u32, usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Deed {
    AtTable(Action),
    InRoom(RoomAction),
}

impl Waiting {
    pub fn request(&self) -> Request {
        let (id, version, table) = (self.id.clone(), self.version, self.table.clone());
        match self.action.clone() {
            Deed::AtTable(action) => Request::Act {
                id,
                table,
                version,
                action,
            },
            Deed::InRoom(action) => Request::ActInRoom {
                id,
                version,
                action,
            },
        }
    }
}

impl StoredSeat {
    pub const FORMAT: u32 = 1;

    pub fn new(opening: Request, in_room: bool, token: String) -> StoredSeat {
        let invitation = match &opening {
            Request::Join {
                key: Key::Secret(secret),
                ..
            } => Some(secret.clone()),
            _ => None,
        };
        StoredSeat {
            format: StoredSeat::FORMAT,
            token,
            seen_at: 0,
            opening: Some(opening),
            invitation,
            waiting: Vec::new(),
            kept: None,
            in_room,
            kept_finished: Vec::new(),
            room: None,
            live_until: 0,
            recovery: None,
            caught_up: 0,
        }
    }

    /// What this tab has changed since `before`, applied to what is stored, which another tab may have changed too.
    pub fn merged(&self, before: &StoredSeat, stored: StoredSeat) -> StoredSeat {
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
        StoredSeat {
            waiting: kept
                .chain(self.waiting.iter().filter(is_new).cloned())
                .collect(),
            opening: stored.opening.and(self.opening.clone()),
            live_until: changed_or(&self.live_until, &before.live_until, stored.live_until),
            recovery: changed_or(&self.recovery, &before.recovery, stored.recovery),
            caught_up: changed_or(&self.caught_up, &before.caught_up, stored.caught_up),
            ..self.clone()
        }
    }
}

fn changed_or<T: Clone + PartialEq>(now: &T, before: &T, stored: T) -> T {
    if now == before { stored } else { now.clone() }
}
