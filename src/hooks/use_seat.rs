//! Ties what is known of a table or a room to the connection, to storage and to the player.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use js_sys::Date;
use lapilli_protocol::{Action, MemberId, Reply, Request, Table};
use yew::prelude::*;

use super::{
    use_connection::use_connection,
    use_seat_storage::{use_kept_games, use_stored_seat},
};
use crate::{
    browser::{chance::random_token, socket::Heard},
    model::remote::{SeatEvent, SeatState, StoredSeat},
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
    /// The other members of its room who are on this device.
    pub neighbours: Vec<MemberId>,
}

impl PartialEq for SeatHandle {
    fn eq(&self, other: &SeatHandle) -> bool {
        Rc::ptr_eq(&self.state, &other.state) && self.neighbours == other.neighbours
    }
}

impl SeatHandle {
    /// How many seconds ago a table, or with none the room, last came.
    pub fn age(&self, table: Option<&str>) -> u64 {
        ((Date::now() - self.state.heard_at(table)) / 1000.0) as u64
    }

    /// Whether a place at a table is played on this device.
    pub fn is_local(&self, table: &Table, place: usize) -> bool {
        let is_neighbour = |member| self.neighbours.contains(&member);
        table
            .seats
            .get(place)
            .is_some_and(|seat| seat.yours || seat.member.is_some_and(is_neighbour))
    }

    /// Whether members who share this device play each other there.
    pub fn shares(&self, table: &Table) -> bool {
        (0..table.seats.len()).any(|place| !table.seats[place].yours && self.is_local(table, place))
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

/// A seat that is connected for as long as the component is mounted.
#[hook]
pub fn use_seat(url: &AttrValue, name: &AttrValue, stored: &StoredSeat) -> SeatHandle {
    let state = use_reducer(|| SeatState::new(stored.clone(), store::device().is_saving()));
    let seat = SeatHandle {
        name: name.clone(),
        state: Rc::new((*state).clone()),
        onevent: state.dispatcher().to_callback(),
        neighbours: Vec::new(),
    };
    use_seat_connection(url, &seat);
    seat
}

/// Stores a seat, sends what it has to say, and tells it what the server says.
#[hook]
pub fn use_seat_connection(url: &AttrValue, seat: &SeatHandle) {
    let SeatHandle {
        name,
        state,
        onevent,
        ..
    } = seat;
    // Stored before it is sent, so that closing the page in between loses nothing.
    use_stored_seat(name, &state.remote, onevent);
    use_kept_games(state, onevent);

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
    let token = (!state.is_over()).then(|| state.remote.seat.token.clone());
    let send = use_connection(url.clone(), token, state.slips, onheard);
    use_sending(&state.outgoing, &send);
    use_sending(&state.passing, &send);
    use_watching(state, &send);
    let resume = onevent.clone();
    use_effect_with(state.pauses, move |&pauses| {
        let timer =
            (pauses > 0).then(|| Timeout::new(RETRY_MS, move || resume.emit(SeatEvent::PauseOver)));
        move || drop(timer)
    });
}

#[hook]
fn use_sending(numbered: &(Option<Request>, u32), send: &Callback<Request>) {
    let send = send.clone();
    use_effect_with(numbered.clone(), move |(request, _)| {
        request
            .iter()
            .for_each(|request| send.emit(request.clone()))
    });
}

/// Tells each connection which of a room's tables are on show.
#[hook]
fn use_watching(state: &SeatState, send: &Callback<Request>) {
    // A connection is known to be welcome once it has said who is here.
    let mirror = &state.remote.mirror;
    let (is_in, send) = (mirror.room.is_some() && mirror.here.is_some(), send.clone());
    use_effect_with(
        (state.watched(), is_in, state.starts),
        move |(tables, is_in, _)| {
            let tables = tables.clone();
            // Many boards come and go together, and one message tells of them all.
            let timer =
                is_in.then(|| Timeout::new(0, move || send.emit(Request::Watch { tables })));
            move || drop(timer)
        },
    );
}
