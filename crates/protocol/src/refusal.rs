use serde::{Deserialize, Serialize};

/// Why the server did not do what was asked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    pub code: Reason,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub why: Option<Why>,
    /// In English, for whoever writes a client.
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
            why: None,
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

/// What a page tells its player, where a [`Reason`] is too broad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Why {
    /// The host gave the seat a new invitation.
    Reissued,
    /// The seat or member is now on another device.
    Moved,
    /// The host removed the member.
    Removed,
    HostOnly,
    NotYourTable,
    /// The room's table has been cleared away.
    NoSuchTable,
    NoSuchMember,
    SeatTaken,
    DoorClosed,
    RoomFull,
    RoomEnded,
    /// The room has as many tables as it may, or the member as many proposals.
    RoomBusy,
    /// A tournament needs two players.
    TooFewPlayers,
    /// The player is here, or has not been gone for a minute.
    NotAway,
    /// A cause of a later release.
    #[serde(other)]
    Unknown,
}

impl From<Why> for Refusal {
    fn from(why: Why) -> Self {
        use Reason::{NotAllowed, Revoked};
        let (code, detail) = match why {
            Why::Reissued => (Revoked, "the host has given this seat a new invitation"),
            Why::Moved => (Revoked, "this place has been moved to another device"),
            Why::Removed => (Revoked, "the host has removed this member"),
            Why::HostOnly => (NotAllowed, "only the host can do that"),
            Why::NotYourTable => (NotAllowed, "this token has no seat at that table"),
            Why::NoSuchTable => (NotAllowed, "the room has no such table"),
            Why::NoSuchMember => (NotAllowed, "the room has no such member"),
            Why::SeatTaken => (NotAllowed, "that seat is not open"),
            Why::DoorClosed => (NotAllowed, "the host has closed the door"),
            Why::RoomFull => (NotAllowed, "the room is full"),
            Why::RoomEnded => (NotAllowed, "the host has ended the room"),
            Why::RoomBusy => (NotAllowed, "too many tables are laid: leave one first"),
            Why::TooFewPlayers => (NotAllowed, "a tournament needs two players"),
            Why::NotAway => (NotAllowed, "that player has not been away for a minute"),
            Why::Unknown => (NotAllowed, "that cannot be done"),
        };
        Self {
            why: Some(why),
            ..Self::new(code, detail)
        }
    }
}
