use gloo::{events::EventListener, utils::document};
use lapilli_protocol::{Action, Request};
use yew::prelude::*;

use super::{use_room::RoomHandle, use_rooms::use_rooms};
use crate::{
    browser::chance::random_token,
    model::remote::{SeatEvent, seating},
};

/// Tells the server that a table is on this screen, so that the clocks of those who play here may start.
#[hook]
pub fn use_showing(room: &RoomHandle, id: &str) {
    let is_visible = use_is_visible();
    let held = |member: RoomHandle| {
        let table = member.table(id)?;
        let is_held =
            (table.clock.as_ref()?.held.iter()).any(|&place| seating::is_mine(table, place));
        // It is never kept for later, when the board may be out of sight, so each connection says it afresh.
        let occasion = (
            member.seat.name.clone(),
            table.round,
            member.seat.state.starts,
        );
        (is_held && is_visible && table.turn.is_some())
            .then(|| (occasion, member.seat.onevent.clone()))
    };
    let members = use_rooms().members_with(room);
    let (occasions, seats): (Vec<_>, Vec<_>) = members.into_iter().filter_map(held).unzip();
    use_effect_with((id.to_owned(), occasions), move |(table, _)| {
        for seat in seats {
            let (id, table) = (random_token(), Some(table.clone()));
            seat.emit(SeatEvent::Pass(Request::Act {
                id,
                table,
                version: 0,
                action: Action::Arrive,
            }));
        }
    });
}

#[hook]
fn use_is_visible() -> bool {
    let redraw = use_force_update();
    use_effect_with((), |()| {
        let listener = EventListener::new(&document(), "visibilitychange", move |_| {
            redraw.force_update()
        });
        move || drop(listener)
    });
    !document().hidden()
}
