//! What outlasts the page: the seat, and its games among the saved games.

use yew::prelude::*;

use super::{use_event::filtered, use_saved::use_on_store_change};
use crate::{
    model::remote::{Remote, SeatEvent, SeatState, games::game_id},
    store::{remote_games, seats},
};

/// Stores what changes in the seat, but never brings back one that has been removed.
#[hook]
pub fn use_stored_seat(name: &AttrValue, remote: &Remote, onevent: &Callback<SeatEvent>) {
    let key = name.clone();
    let has_gone = move |_| seats::load(&key).is_none().then_some(SeatEvent::Forgotten);
    use_on_store_change(filtered(onevent, has_gone));
    let last = use_mut_ref(|| remote.seat.clone());
    let (name, onevent) = (name.clone(), onevent.clone());
    use_effect_with(
        (remote.seat.clone(), remote.token_is_void()),
        move |(seat, is_void)| {
            let before = last.replace(seat.clone());
            match seats::load(&name) {
                _ if *is_void => seats::forget(&name),
                Some(stored) => onevent.emit(SeatEvent::Stored {
                    is_saved: seats::save(&name, seat.merged(&before, stored)),
                }),
                None => onevent.emit(SeatEvent::Forgotten),
            }
        },
    );
}

/// Keeps a table for two move by move, and a room's games as they end. Each goes once, so that one
/// deleted stays deleted.
#[hook]
pub fn use_kept_games(state: &SeatState, onevent: &Callback<SeatEvent>) {
    let (seat, is_kept) = (&state.remote.seat, !state.is_forgotten);
    let is_news =
        |version| is_kept && !seat.in_room && Some(version) != seat.kept.map(|kept| kept.0);
    let table = state
        .remote
        .mirror
        .tables
        .first()
        .filter(|table| is_news(table.version));
    let (noted, onkept) = (seat.kept_finished.clone(), onevent.clone());
    use_effect_with(table.cloned(), move |table| {
        if let Some(table) = table {
            let (version, id) = (table.version, game_id(table, table.round));
            if !noted.contains(&id) {
                remote_games::keep(table);
            }
            if table.result.is_some() {
                onkept.emit(SeatEvent::KeptFinished(id));
            }
            onkept.emit(SeatEvent::Kept { version, id });
        }
    });
    let (noted, onkept) = (seat.kept_finished.clone(), onevent.clone());
    use_effect_with(state.finished.clone(), move |finished| {
        for table in finished.iter().filter(|_| is_kept) {
            let id = game_id(table, table.round);
            if !noted.contains(&id) {
                remote_games::keep(table);
            }
            onkept.emit(SeatEvent::KeptFinished(id));
        }
    });
}
