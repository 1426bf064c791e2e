//! Reads the server's table: whose seats are whose, and whom it waits for.

use lapilli_protocol::{Offer, Table};
use lapilli_rules::{Game, Side};

pub fn is_mine(table: &Table, seat: usize) -> bool {
    table.seats.get(seat).is_some_and(|seat| seat.yours)
}

pub fn is_watched(table: &Table) -> bool {
    !table.seats.iter().any(|seat| seat.yours && !seat.left)
}

pub fn seat_of(table: &Table, game: &Game, side: Side) -> usize {
    let second = table.seats.get(1);
    usize::from(second.is_some_and(|seat| seat.side == game.id().side_name(side)))
}

pub fn side_of(table: &Table, game: &Game, seat: usize) -> Side {
    Side::BOTH[usize::from(seat_of(table, game, Side::Second) == seat)]
}

/// The players' names, by side.
pub fn names_by_side(table: &Table, game: &Game) -> [String; 2] {
    let name = |side| Some(table.seats.get(seat_of(table, game, side))?.name.clone());
    Side::BOTH.map(|side| name(side).unwrap_or_default())
}

pub fn may_move(table: &Table, game: &Game) -> bool {
    table.turn.is_some()
        && game.outcome().is_none()
        && is_mine(table, seat_of(table, game, game.turn()))
}

/// Whether an offer waits for this player.
pub fn must_answer(table: &Table) -> bool {
    let has_spoken = |offer: &Offer| {
        offer
            .agreed
            .iter()
            .chain([&offer.by])
            .any(|&seat| is_mine(table, seat))
    };
    !is_watched(table) && table.offer.as_ref().is_some_and(|offer| !has_spoken(offer))
}
