//! A room's members and tables, in words.

use lapilli_protocol::{Listing, MemberId, Room, Stage};

use super::{Word, fill, joined, names, t, tables, tournament};
use crate::model::remote::listings::Call;

pub fn member_name(room: &Room, member: MemberId) -> &str {
    room.member(member)
        .map_or(t(Word::RoomFormerMember), |member| &member.name)
}

fn name(room: &Room, listing: &Listing, seat: usize) -> String {
    let member = listing.seats.get(seat).and_then(|seat| seat.member);
    names::isolated(member.map_or(t(Word::RoomAnyone), |member| member_name(room, member)))
}

pub fn players(room: &Room, listing: &Listing) -> String {
    let name = |seat| name(room, listing, seat);
    let partners = |seat| fill(Word::RemoteVersus, &[&name(seat), &name(seat + 2)]);
    match listing.seats.len() {
        2 => fill(Word::RoomAgainst, &[&name(0), &name(1)]),
        4 => fill(Word::RoomAgainst, &[&partners(0), &partners(1)]),
        seats => (0..seats).map(name).collect::<Vec<_>>().join(", "),
    }
}

/// How a table stands, or what it wants of this player.
pub fn state(room: &Room, listing: &Listing, call: Option<Call>) -> String {
    let name = |seat| name(room, listing, seat);
    let is_awaited =
        |&seat: &usize| listing.seats[seat].member.is_some() && !listing.seats[seat].joined;
    let awaited: Vec<String> = (0..listing.seats.len())
        .filter(is_awaited)
        .map(name)
        .collect();
    match (call, listing.stage, &listing.result) {
        (Some(Call::Join), ..) => t(Word::RoomInvited).into(),
        (Some(Call::Move), ..) => t(Word::RemoteYourTurn).into(),
        (Some(Call::Answer), ..) => t(Word::RemoteYourAnswer).into(),
        (Some(Call::GoOn), ..) => t(Word::RoomGameWaits).into(),
        (_, Stage::Waiting, _) if awaited.is_empty() => t(Word::RoomSeatOpen).into(),
        (_, Stage::Waiting, _) => fill(Word::RemoteWaitingFor, &[&awaited.join(", ")]),
        (_, Stage::Over, result) => {
            let ending = result.as_ref().map(|result| tables::ending(result, name));
            let remark = room
                .pairing(listing)
                .map(|pairing| tournament::remark(pairing, &[]));
            joined(
                &[
                    ending.as_deref(),
                    remark.filter(|remark| !remark.is_empty()),
                ],
                " ",
            )
        }
        _ => t(Word::RoomInPlay).into(),
    }
}

/// What a tournament's table counts as, which its last game alone may not tell.
pub fn pairing_result(room: &Room, listing: &Listing) -> Option<String> {
    let is_settled = room.pairing(listing)?.result.is_some() && listing.stage == Stage::Over;
    is_settled.then(|| fill(Word::RoomPairingResult, &[&state(room, listing, None)]))
}
