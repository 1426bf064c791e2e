use serde::{Deserialize, Serialize};

/// What a client sends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    /// The first message. A token that holds a seat is put back in it.
    Hello {
        protocol: u32,
        #[serde(default)]
        token: String,
    },
    /// Lays a new table and gives this socket's token the seats marked `me`.
    Host {
        game: String,
        #[serde(default)]
        rules: Vec<String>,
        seats: [NewSeat; 2],
    },
    /// Asks for the hub that a key opens, without using the key up.
    Look {
        key: Key,
    },
    /// Gives this socket's token the seat that a key opens.
    Join {
        key: Key,
    },
    /// Asks how the games of these tokens stand.
    List {
        tokens: Vec<String>,
    },
    /// Changes the table. `version` is the last one seen; a repeated `id` gets its first answer.
    Act {
        id: String,
        version: u64,
        action: Action,
    },
    Ping,
}

/// A seat of a table about to be laid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewSeat {
    pub name: String,
    #[serde(default)]
    pub me: bool,
}

/// What opens an empty seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Key {
    /// Six digits.
    Code(String),
    /// The secret of an invitation link.
    Secret(String),
}

/// What a seated player can do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// A move in the notation of records: `ne`, `ne-c`.
    Move(String),
    Resign,
    /// Ends a game whose position stands for the third time.
    ClaimDraw,
    Offer(Proposal),
    Accept(Proposal),
    /// Turns down the other player's offer, or withdraws one's own.
    Decline,
    /// A fresh code for the empty seat.
    Renew,
    /// The host empties this seat, revoking its token, and gets a new invitation for it.
    Reissue(usize),
}

/// What takes both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    Draw,
    TakeBack,
    Rematch,
}
