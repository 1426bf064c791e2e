use serde::{Deserialize, Serialize};

use crate::{
    MemberId, Offer, Reaction, Refusal, Room, RoomChange, Seat, Table, TableChange, Verdict, Why,
};

/// What the server sends. A [`Mirror`](crate::Mirror) puts the wholes and the changes together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reply {
    /// Answers `hello`. If `seated`, the table or the room follows.
    Welcome {
        seated: bool,
    },
    /// Answers `look`.
    Found(Found),
    /// Answers `list`, in the order of its tokens; nothing for a token that has no place.
    Places {
        places: Vec<Option<Place>>,
    },
    Room(Box<Room>),
    RoomChange(Box<RoomChange>),
    /// A whole table: on sitting or watching, and for each new game.
    Table(Box<Table>),
    TableChange(Box<TableChange>),
    /// The members who have a socket open; outside a room, the seats.
    Presence {
        here: Vec<u32>,
        /// The members who have had none for a minute.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        away: Vec<MemberId>,
    },
    Reaction {
        /// None if it is for the whole room, and outside a room.
        table: Option<String>,
        /// A member; outside a room, a seat.
        from: u32,
        reaction: Reaction,
    },
    /// The action is stored for good, and made this version of its table or room.
    Done {
        id: String,
        version: u64,
    },
    Error(Refusal),
    Pong,
    /// A message of a later release, to be ignored.
    #[serde(other)]
    Unknown,
}

/// What a key opens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Found {
    /// The empty seat of a table for two.
    Table(Hub),
    /// A room's door.
    Room {
        host: String,
        members: usize,
        /// The listed names that no one has taken.
        expected: Vec<String>,
        /// Whether one is on, so that a newcomer has to choose to play or to watch.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        tournament: bool,
    },
    /// Someone's place, to be moved to this device.
    Device { name: String, in_room: bool },
    /// Somewhere that this device is already: by its token at this index of `look`'s.
    Yours { token: usize },
}

/// What the holder of a key sees before joining. The key opens the seat that is not `joined`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hub {
    pub game: String,
    pub rules: Vec<String>,
    pub seats: [Seat; 2],
}

/// A line of the Re-Join list. Times are seconds since 1970.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Place {
    Table {
        game: String,
        round: u32,
        seats: Vec<Seat>,
        turn: Option<usize>,
        offer: Option<Offer>,
        result: Option<Verdict>,
        changed_at: u64,
    },
    Room {
        host: String,
        you: MemberId,
        name: String,
        members: usize,
        /// The member's tables that are proposed or in play.
        games: usize,
        /// Their unfinished table in a tournament.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        called: Option<String>,
        ended: bool,
        changed_at: u64,
    },
    /// The token had a place, and has lost it.
    Lost { why: Why },
}
