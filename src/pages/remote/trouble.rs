//! The server's coded errors, as sentences.

use lapilli_protocol::{Reason, Refusal};

use crate::text::{Word, fill, t};

pub fn sentence(refusal: &Refusal) -> String {
    let word = match refusal.code {
        Reason::WrongProtocol | Reason::BadGame => Word::RemoteOtherRelease,
        Reason::ForeignOrigin => Word::RemoteForeignOrigin,
        Reason::TooFast => Word::RemoteTooFast,
        Reason::TooManySockets => Word::RemoteTooManySockets,
        Reason::TooManyTables => Word::RemoteTooManyTables,
        Reason::TooManyGuesses => Word::RemoteTooManyGuesses,
        Reason::Unavailable => Word::RemoteUnavailable,
        Reason::BadName => Word::RemoteBadName,
        Reason::WrongCode => Word::RemoteWrongCode,
        Reason::WrongLink => Word::RemoteWrongLink,
        Reason::Revoked => Word::RemoteRevoked,
        Reason::TableGone | Reason::NotSeated => Word::RemoteTableGone,
        Reason::Stale => Word::RemoteStale,
        Reason::NotYourTurn => Word::RefusedNotYourTurn,
        Reason::IllegalMove => Word::RemoteIllegal,
        Reason::NotAllowed => Word::RemoteNotAllowed,
        Reason::GameTooLong => Word::RemoteTooLong,
        Reason::BadMessage | Reason::TooLarge | Reason::Unknown => {
            return fill(Word::RemoteRefused, &[&refusal.detail]);
        }
    };
    t(word).into()
}
