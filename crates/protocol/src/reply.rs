use serde::{Deserialize, Serialize};

use crate::{Proposal, Refusal};

/// What the server sends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reply {
    /// Answers `hello`. If `seated`, the table follows.
    Welcome {
        seated: bool,
    },
    /// Answers `look`.
    Hub(Hub),
    /// The whole table: on taking a seat, and after every change.
    Table(Table),
    /// Which seats have a socket open.
    Presence {
        connected: [bool; 2],
    },
    /// Answers `list`, in the order of its tokens; nothing for a token without a seat.
    Tables {
        tables: Vec<Option<Summary>>,
    },
    /// The action is stored for good, and made this version of the table.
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

/// A table as one token sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub id: String,
    /// Rises with every change, take-backs included.
    pub version: u64,
    /// Counts the games at this table from 1.
    pub round: u32,
    /// The current game, as the text of a record file.
    pub record: String,
    pub seats: [Seat; 2],
    /// The seat of the player who laid the table.
    pub host: usize,
    /// The seat to move; none while a seat is empty or once the game is over.
    pub turn: Option<usize>,
    pub offer: Option<Offer>,
    pub invitation: Option<Invitation>,
}

/// One of a table's two places.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub name: String,
    /// The side that it plays in the current game, such as `red`.
    pub side: String,
    pub joined: bool,
    /// Whether the receiver holds it.
    pub yours: bool,
    /// 2 for each win and 1 for each draw, the current game included once it is over.
    pub score: u32,
}

/// A proposal that waits for the other player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub proposal: Proposal,
    pub by: usize,
}

/// The ways into an empty seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    pub seat: usize,
    /// None once it has expired, or while too many codes are waiting.
    pub code: Option<String>,
    pub code_seconds: u64,
    /// None once it has expired.
    pub secret: Option<String>,
    pub secret_seconds: u64,
}

/// What the holder of a key sees before joining. The key opens the seat that is not `joined`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hub {
    pub game: String,
    pub rules: Vec<String>,
    pub seats: [Seat; 2],
}

/// A line of the Re-Join list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub game: String,
    pub seats: [Seat; 2],
    pub turn: Option<usize>,
}
