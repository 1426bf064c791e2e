use std::fmt;

use crate::{MOST_PLAYERS, MOST_ROUNDS};

/// Why a tournament was left as it was, or could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    TooFewPlayers,
    TooManyPlayers,
    BlankName,
    BadFormat,
    NoSuchPlayer,
    NoSuchPairing,
    /// The pairing has its result, or is not waiting for that game.
    GameNotDue,
    ResultsMissing,
    /// The round has a game or a result that pairing it again would destroy.
    Begun,
    Over,
    Damaged,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::TooFewPlayers => f.write_str("a tournament needs at least two players"),
            Error::TooManyPlayers => write!(f, "a tournament holds up to {MOST_PLAYERS} players"),
            Error::BlankName => f.write_str("a player needs a name"),
            Error::BadFormat => write!(
                f,
                "a pairing is one game or two, and a Swiss tournament 1 to {MOST_ROUNDS} rounds"
            ),
            Error::NoSuchPlayer => f.write_str("the tournament has no such player"),
            Error::NoSuchPairing => f.write_str("the tournament has no such pairing"),
            Error::GameNotDue => f.write_str("the pairing is not waiting for that game"),
            Error::ResultsMissing => f.write_str("a pairing still has no result"),
            Error::Begun => f.write_str("the round already has a result"),
            Error::Over => f.write_str("the tournament has no more rounds"),
            Error::Damaged => f.write_str("the tournament's rounds do not fit its players"),
        }
    }
}

impl std::error::Error for Error {}
