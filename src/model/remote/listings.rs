//! What a room's tables want of the member who looks at them.

use lapilli_protocol::{Listing, Room, Stage, Table};

use super::seating;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    Join,
    Move,
    Answer,
    /// To the next hand, or a pairing's second game.
    GoOn,
}

/// Whether this browser's player has a seat there.
pub fn is_mine(room: &Room, listing: &Listing) -> bool {
    listing.seats_member(room.you)
}

pub fn call(room: &Room, listing: &Listing, table: Option<&Table>) -> Option<Call> {
    if listing.stage == Stage::Waiting {
        let mut seats = listing.seats.iter();
        return seats
            .any(|seat| seat.member == Some(room.you) && !seat.joined)
            .then_some(Call::Join);
    }
    let table = table.filter(|_| is_mine(room, listing))?;
    let holds_up = table.turn.is_none() && table.seats.iter().any(|seat| seat.yours && !seat.ready);
    match table.turn {
        Some(seat) if seating::is_mine(table, seat) => Some(Call::Move),
        _ if seating::must_answer(table) => Some(Call::Answer),
        _ => (holds_up && listing.stage == Stage::Playing).then_some(Call::GoOn),
    }
}
