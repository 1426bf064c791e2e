//! What a room shows a member: what its tables want of them, and everyone's points.

use std::collections::BTreeMap;

use lapilli_protocol::{Contest, Listing, MemberId, Room, Stage, Table};

use super::{games::is_cards, seating};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    Join,
    Move,
    Answer,
    /// To the next hand, or a pairing's second game.
    GoOn,
}

pub fn call(room: &Room, listing: &Listing, table: Option<&Table>) -> Option<Call> {
    if listing.stage == Stage::Waiting {
        let mut seats = listing.seats.iter();
        return seats
            .any(|seat| seat.member == Some(room.you) && !seat.joined)
            .then_some(Call::Join);
    }
    let table = table.filter(|_| listing.seats_member(room.you))?;
    let holds_up = table.turn.is_none() && table.seats.iter().any(|seat| seat.yours && !seat.ready);
    match table.turn {
        Some(seat) if seating::is_mine(table, seat) => Some(Call::Move),
        _ if seating::must_answer(table) => Some(Call::Answer),
        _ => (holds_up && listing.stage == Stage::Playing).then_some(Call::GoOn),
    }
}

/// Where a member is looking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    /// At the projector, or at the board of a tournament's game.
    Undisturbed,
    /// In some other game of theirs in the room.
    Playing,
    /// Anywhere else in the room.
    InRoom,
    /// On another page of the site.
    Outside,
}

/// Whether a table that is not on show is worth a word to a member. Their tournament game nearly always is.
pub fn is_news(
    room: &Room,
    listing: &Listing,
    call: Option<Call>,
    whereabouts: Whereabouts,
) -> bool {
    let is_waiting = listing.stage == Stage::Waiting && listing.seats_member(room.you);
    let is_tournament_game = listing.calls(room.you) && (call.is_some() || !is_waiting);
    match whereabouts {
        Whereabouts::Undisturbed => false,
        Whereabouts::Playing => is_tournament_game,
        Whereabouts::InRoom => is_tournament_game || is_waiting || call.is_some(),
        // The others cannot have the computer stand in for someone who is still connected.
        Whereabouts::Outside => {
            is_tournament_game
                || (is_cards(&listing.game) && listing.stage == Stage::Playing && call.is_some())
        }
    }
}

/// The points beside each member who has any: the tournament's while the room has one, and otherwise the running score.
pub fn points(room: &Room) -> BTreeMap<MemberId, usize> {
    match &room.contest {
        Some(Contest { plan, tournament }) => {
            let standings = tournament.standings().into_iter();
            standings
                .filter_map(|standing| Some((*plan.players.get(standing.player)?, standing.points)))
                .collect()
        }
        None => {
            let players = room
                .members
                .iter()
                .filter(|member| member.plays || member.games > 0);
            players
                .map(|member| (member.id, member.score as usize))
                .collect()
        }
    }
}
