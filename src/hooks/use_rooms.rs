//! This browser's places in rooms. They stay connected whatever page is on show.

use std::rc::Rc;

use js_sys::Date;
use yew::prelude::*;

use super::{use_room::RoomHandle, use_seat::SeatHandle};
use crate::{
    browser::chance::seconds_now,
    model::remote::{RoomSeats, SeatEvent, SeatState, StoredSeat},
    store::{self, seats},
};

#[derive(Clone, Default)]
struct Connected {
    /// The server's socket, once a seat has been opened.
    url: AttrValue,
    seats: RoomSeats,
}

enum Change {
    Open {
        url: AttrValue,
        name: String,
        state: Box<SeatState>,
    },
    Tell(String, SeatEvent),
}

impl Reducible for Connected {
    type Action = Change;

    fn reduce(self: Rc<Connected>, change: Change) -> Rc<Connected> {
        let mut next = Rc::unwrap_or_clone(self);
        match change {
            Change::Open { url, name, state } => {
                next.url = url;
                next.seats.open(name, *state);
            }
            Change::Tell(name, event) => next.seats.apply(&name, event),
        }
        Rc::new(next)
    }
}

#[derive(Clone)]
pub struct Rooms {
    connected: Rc<Connected>,
    onchange: Callback<Change>,
}

impl PartialEq for Rooms {
    fn eq(&self, other: &Rooms) -> bool {
        Rc::ptr_eq(&self.connected, &other.connected)
    }
}

impl Rooms {
    pub fn url(&self) -> &AttrValue {
        &self.connected.url
    }

    pub fn seat(&self, name: &str) -> Option<SeatHandle> {
        let (seats, key) = (&self.connected.seats, name.to_owned());
        Some(SeatHandle {
            name: name.to_owned().into(),
            state: seats.seats.get(name)?.clone(),
            onevent: self
                .onchange
                .reform(move |event| Change::Tell(key.clone(), event)),
            neighbours: seats.neighbours(name),
        })
    }

    pub fn seats(&self) -> impl Iterator<Item = SeatHandle> {
        self.connected
            .seats
            .seats
            .keys()
            .filter_map(|name| self.seat(name))
    }

    /// Every member on this device, of any room, in the order of their arrival there.
    pub fn members(&self) -> Vec<RoomHandle> {
        let seats = self.seats().filter(|seat| !seat.state.is_over());
        let mut members: Vec<_> = seats.filter_map(|seat| RoomHandle::of(&seat)).collect();
        members.sort_by_key(|member| member.room.you);
        members
    }

    /// Those of one room.
    pub fn members_with(&self, one: &RoomHandle) -> Vec<RoomHandle> {
        let mut members = self.members();
        members.retain(|member| member.room.id == one.room.id);
        members
    }

    /// The member on this device who plays at a table just now.
    pub fn acting_at(&self, table: &str) -> Option<RoomHandle> {
        RoomHandle::of(&self.seat(self.connected.seats.acting_at(table)?)?)
    }

    /// Connects the members who may be called to a game.
    pub fn open_live(&self, url: &AttrValue) {
        let live = seats::all()
            .into_iter()
            .filter(|(_, seat)| seat.live_until > seconds_now());
        live.for_each(|(name, seat)| self.open(url, name, seat));
    }

    /// Connects a member whose room is on show, and the others of that room.
    pub fn visit(&self, url: &AttrValue, visited: &str) {
        let room = seats::load(visited).and_then(|seat| seat.room);
        for (name, seat) in seats::all() {
            if seat.in_room && (name == visited || (room.is_some() && seat.room == room)) {
                self.open(url, name.clone(), seat);
                self.onchange.emit(Change::Tell(
                    name,
                    SeatEvent::Visited {
                        now_ms: Date::now(),
                    },
                ));
            }
        }
    }

    fn open(&self, url: &AttrValue, name: String, seat: StoredSeat) {
        let state = Box::new(SeatState::new(seat, store::device().is_saving()));
        self.onchange.emit(Change::Open {
            url: url.clone(),
            name,
            state,
        });
    }
}

/// For the component that provides them as a context.
#[hook]
pub fn use_new_rooms() -> Rooms {
    let connected = use_reducer(Connected::default);
    Rooms {
        connected: Rc::new((*connected).clone()),
        onchange: connected.dispatcher().to_callback(),
    }
}

#[hook]
pub fn use_rooms() -> Rooms {
    use_context().unwrap_or_else(|| Rooms {
        connected: Rc::default(),
        onchange: Callback::noop(),
    })
}
