use serde::{Deserialize, Serialize};

/// Why the server did not do what was asked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    pub code: Reason,
    /// In English, for whoever writes a client. A page words `code` for its player.
    #[serde(default)]
    pub detail: String,
    /// The action refused, if it was one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// How long until the same request may succeed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry_seconds: Option<u64>,
}

impl Refusal {
    pub fn new(code: Reason, detail: impl Into<String>) -> Self {
        Self {
            code,
            detail: detail.into(),
            id: None,
            retry_seconds: None,
        }
    }
}

/// The coded part of a [`Refusal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    BadMessage,
    WrongProtocol,
    ForeignOrigin,
    TooLarge,
    TooFast,
    TooManySockets,
    TooManyTables,
    TooManyGuesses,
    /// The database did not answer. The request may or may not have been stored: send it again.
    Unavailable,
    BadGame,
    BadName,
    /// Wrong, used or expired: the answer does not tell which.
    WrongCode,
    WrongLink,
    NotSeated,
    Revoked,
    /// The table was deleted, or what is stored of it cannot be read.
    TableGone,
    /// The game has changed since the version that the action names.
    Stale,
    NotYourTurn,
    IllegalMove,
    /// The action makes no sense as the table stands.
    NotAllowed,
    GameTooLong,
    /// A code of a later release.
    #[serde(other)]
    Unknown,
}
