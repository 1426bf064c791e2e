//! Ties what is known of a table or a room to the connection, to storage and to the player.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use js_sys::Date;
use lapilli_protocol::{Action, Reply, Request};
use yew::prelude::*;

use super::{
    use_connection::use_connection,
    use_seat_storage::{use_kept_games, use_stored_seat},
};
use crate::{
    browser::{chance::random_token, socket::Heard},
    model::remote::{SeatEvent, SeatState, StoredSeat, Trouble},
    store::{self, seats},
};

const RETRY_MS: u32 = 1_500;

impl Reducible for SeatState {
    type Action = SeatEvent;

    fn reduce(self: Rc<SeatState>, event: SeatEvent) -> Rc<SeatState> {
        Rc::new(self.after(event))
    }
}

/// A seat at its table or in its room, and a way to tell it what the player does.
#[derive(Clone)]
pub struct SeatHandle {
    /// What this browser keeps it under.
    pub name: AttrValue,
    pub state: Rc<SeatState>,
    pub onevent: Callback<SeatEvent>,
    /// For what is not worth keeping if the connection is down.
    pub send: Callback<Request>,
}

impl PartialEq for SeatHandle {
    fn eq(&self, other: &SeatHandle) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

impl SeatHandle {
    /// How many seconds ago a table, or with none the room, last came.
    pub fn age(&self, table: Option<&str>) -> u64 {
        ((Date::now() - self.state.heard_at(table)) / 1000.0) as u64
    }

    /// A callback that takes one action at a table.
    pub fn on(&self, table: &str, action: Action) -> Callback<()> {
        let table = table.to_owned();
        self.onevent.reform(move |()| SeatEvent::Act {
            table: table.clone(),
            action: action.clone(),
            id: random_token(),
        })
    }
}

#[hook]
pub fn use_seat(url: &AttrValue, name: &AttrValue, stored: &StoredSeat) -> SeatHandle {
    let state = use_reducer(|| SeatState::new(stored.clone(), store::device().is_saving()));
    let (remote, onevent) = (&state.remote, state.dispatcher().to_callback());
    // Stored before it is sent, so that closing the page in between loses nothing.
    use_stored_seat(name, remote, &onevent);
    use_kept_games(&state, &onevent);

    let is_over = state.is_forgotten || matches!(remote.trouble, Some(Trouble::Final(_)));
    let key = name.clone();
    let onheard = onevent.reform(move |heard| match heard {
        Heard::Reply(reply) => {
            let is_welcome = matches!(*reply, Reply::Welcome { .. });
            let stored = is_welcome.then(|| seats::load(&key)).flatten();
            SeatEvent::Heard {
                reply,
                now_ms: Date::now(),
                stored: stored.map(|seat| seat.waiting),
            }
        }
        Heard::Lost => SeatEvent::Lost,
    });
    let token = (!is_over).then(|| remote.seat.token.clone());
    let send = use_connection(url.clone(), token, state.slips, onheard);
    let sender = send.clone();
    use_effect_with(state.outgoing.clone(), move |(request, _)| {
        request
            .iter()
            .cloned()
            .for_each(|request| sender.emit(request))
    });
    use_watching(&state, &send);
    let resume = onevent.clone();
    use_effect_with(state.pauses, move |&pauses| {
        let timer =
            (pauses > 0).then(|| Timeout::new(RETRY_MS, move || resume.emit(SeatEvent::PauseOver)));
        move || drop(timer)
    });
    SeatHandle {
        name: name.clone(),
        state: Rc::new((*state).clone()),
        onevent,
        send,
    }
}

/// Tells each connection which of a room's tables are on show.
#[hook]
fn use_watching(state: &SeatState, send: &Callback<Request>) {
    let tables = state.watched();
    // A connection is known to be welcome once it has said who is here.
    let mirror = &state.remote.mirror;
    let (is_in, send) = (mirror.room.is_some() && mirror.here.is_some(), send.clone());
    use_effect_with((tables, is_in, state.starts), move |(tables, is_in, _)| {
        let tables = tables.clone();
        // Many boards come and go together, and one message tells of them all.
        let timer = is_in.then(|| Timeout::new(0, move || send.emit(Request::Watch { tables })));
        move || drop(timer)
    });
}
