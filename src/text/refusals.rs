//! The server's coded errors, as sentences.

use lapilli_protocol::{Reason, Refusal, Why};

use super::{Word, fill, t};

pub fn cause(why: Why) -> Option<Word> {
    Some(match why {
        Why::Reissued => Word::RemoteRevoked,
        Why::Moved => Word::RemoteMoved,
        Why::Removed => Word::RoomRemoved,
        Why::HostOnly => Word::RoomHostOnly,
        Why::NotYourTable => Word::RoomNotYourTable,
        Why::NoSuchTable => Word::RoomNoSuchTable,
        Why::NoSuchMember => Word::RoomNoSuchMember,
        Why::SeatTaken => Word::RoomSeatTaken,
        Why::DoorClosed => Word::RoomDoorClosed,
        Why::RoomFull => Word::RoomFull,
        Why::RoomEnded => Word::RoomEnded,
        Why::RoomBusy => Word::RoomBusy,
        Why::TooFewPlayers => Word::RoomTooFewPlayers,
        _ => return None,
    })
}

pub fn sentence(refusal: &Refusal) -> String {
    if let Some(word) = refusal.why.and_then(cause) {
        return t(word).into();
    }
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
