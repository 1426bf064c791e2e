//! The room as every part of its page sees it, and the way to act in it.

use std::rc::Rc;

use lapilli_protocol::{Listing, MemberId, Room, RoomAction, Stage, Table};
use yew::prelude::*;

use super::use_seat::SeatHandle;
use crate::{
    browser::chance::random_token,
    model::remote::{
        SeatEvent,
        listings::{self, Call},
    },
    route::{RoomPart, Route},
    text::rooms,
};

#[derive(Clone)]
pub struct RoomHandle {
    pub seat: SeatHandle,
    pub room: Rc<Room>,
}

impl PartialEq for RoomHandle {
    fn eq(&self, other: &RoomHandle) -> bool {
        self.seat == other.seat
    }
}

impl RoomHandle {
    pub fn of(seat: &SeatHandle) -> Option<RoomHandle> {
        let room = Rc::new(seat.state.remote.mirror.room.clone()?);
        Some(RoomHandle {
            seat: seat.clone(),
            room,
        })
    }

    pub fn is_host(&self) -> bool {
        self.room.you == self.room.host
    }

    pub fn name_of(&self, member: MemberId) -> &str {
        rooms::member_name(&self.room, member)
    }

    /// What a table wants of this browser's player, if anything.
    pub fn call(&self, listing: &Listing) -> Option<Call> {
        listings::call(&self.room, listing, self.table(&listing.id))
    }

    /// How a table stands, in words.
    pub fn state_of(&self, listing: &Listing) -> String {
        rooms::state(&self.room, listing, self.call(listing))
    }

    /// Whether a member has a page open, if that is known.
    pub fn is_here(&self, member: MemberId) -> Option<bool> {
        Some(
            self.seat
                .state
                .remote
                .mirror
                .here
                .as_ref()?
                .contains(&member),
        )
    }

    /// One of this member's own, or one that is watched.
    pub fn table(&self, id: &str) -> Option<&Table> {
        self.seat.state.remote.mirror.table(id)
    }

    /// A member's tables at one stage, the oldest first.
    pub fn tables_of(&self, member: MemberId, stage: Stage) -> impl Iterator<Item = &Listing> {
        self.room
            .tables
            .iter()
            .filter(move |listing| listing.stage == stage && listing.seats_member(member))
    }

    /// The action is stored, and sent exactly once. A refusal shows in `trouble::alert`.
    pub fn act(&self, action: RoomAction) {
        self.seat.onevent.emit(SeatEvent::ActInRoom {
            action,
            id: random_token(),
        });
    }

    pub fn on(&self, action: RoomAction) -> Callback<()> {
        let room = self.clone();
        Callback::from(move |()| room.act(action.clone()))
    }

    pub fn address(&self, part: RoomPart) -> String {
        let seat = self.seat.name.to_string();
        Route::Room { seat, part }.to_string()
    }

    pub fn table_address(&self, id: &str) -> String {
        self.address(RoomPart::Table(id.into()))
    }
}

/// Has the server send a table for as long as the component is mounted.
#[hook]
pub fn use_watch(room: &RoomHandle, table: &str) {
    let onevent = room.seat.onevent.clone();
    use_effect_with(table.to_owned(), move |table| {
        let table = table.clone();
        onevent.emit(SeatEvent::Watch(table.clone()));
        move || onevent.emit(SeatEvent::Unwatch(table))
    });
}

#[derive(PartialEq, Properties)]
pub struct RoomProps {
    pub room: RoomHandle,
}
