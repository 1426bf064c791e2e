use serde::{Deserialize, Serialize};

use crate::{Action, Key, RoomAction};

/// The protocol version that `hello` carries. Adding a field or a message does not change it.
pub const VERSION: u32 = 2;

/// Where the WebSocket is, relative to the server's address.
pub const SOCKET_PATH: &str = "socket";

/// What a client sends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    /// The first message. A token that has a table or a room is put back there.
    Hello {
        protocol: u32,
        #[serde(default)]
        token: String,
        /// Asks for a [`ContestChange`](crate::ContestChange) in place of each whole tournament.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        contest_changes: bool,
    },
    /// Lays a table for two, outside any room.
    Host {
        game: String,
        #[serde(default)]
        rules: Vec<String>,
        seats: [NewSeat; 2],
    },
    /// Opens a room, with this token as its host.
    OpenRoom {
        name: String,
        /// False for a host who only runs the room.
        plays: bool,
        #[serde(default)]
        expected: Vec<String>,
    },
    /// Asks what a key opens, without using it up.
    Look {
        key: Key,
        /// The device's other tokens, in case one has a place there already.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        tokens: Vec<String>,
    },
    /// Gives this token the place that a key opens.
    Join {
        key: Key,
        /// Needed at a room's door, and ignored elsewhere.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        name: Option<String>,
        /// Keeps a newcomer out of the tournament that is on.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        watches: bool,
    },
    /// Asks how the places of these tokens stand.
    List {
        tokens: Vec<String>,
    },
    /// Changes a table. `version` is the table's, as last seen; a repeated `id` gets its first answer.
    Act {
        id: String,
        /// Which of a room's tables. None outside a room.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        table: Option<String>,
        version: u64,
        action: Action,
    },
    /// Changes the room. `version` is the room's, as last seen; a repeated `id` gets its first answer.
    ActInRoom {
        id: String,
        version: u64,
        action: RoomAction,
    },
    /// Names all the tables that this socket wants besides its member's own. It has no answer.
    Watch {
        tables: Vec<String>,
    },
    /// To everyone at or watching a table, or with none to the whole room. It has no answer.
    React {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        table: Option<String>,
        reaction: Reaction,
    },
    Ping,
}

impl Request {
    /// The greeting of a client that keeps a [`Mirror`](crate::Mirror).
    pub fn hello(token: &str) -> Self {
        Self::Hello {
            protocol: VERSION,
            token: token.into(),
            contest_changes: true,
        }
    }
}

/// A seat of a table about to be laid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewSeat {
    pub name: String,
    #[serde(default)]
    pub me: bool,
}

/// All that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    Hello,
    WellPlayed,
    Wow,
    Oops,
    Thinking,
    Thanks,
}

impl Reaction {
    pub const ALL: [Reaction; 6] = [
        Reaction::Hello,
        Reaction::WellPlayed,
        Reaction::Wow,
        Reaction::Oops,
        Reaction::Thinking,
        Reaction::Thanks,
    ];
}
