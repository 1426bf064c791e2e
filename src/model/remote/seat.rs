//! This browser's seats, at tables and in rooms. A token never goes in the address, which people copy and send; a name for it does.

use lapilli_protocol::{Action, Key, Request, RoomAction};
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
    /// The ids of the room's latest games that have gone to the saved games.
    #[serde(default)]
    pub kept_from_room: Vec<u32>,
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
            kept_from_room: Vec::new(),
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
            ..self.clone()
        }
    }
}
