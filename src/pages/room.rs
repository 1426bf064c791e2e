//! A room: a group who come in with one code and stay together across tables.

mod calls;
mod cards;
mod claims;
mod door;
mod ending;
mod floor;
mod hub;
mod listing;
mod live_board;
mod medallion;
mod members;
mod open_form;
mod reactions;
mod recovery;
mod start;
mod step;
mod table;
mod this_device;
mod tournament;

use yew::prelude::*;

use crate::{
    components::remote::{
        front_door::FrontDoor, join::Join, notice, server::use_socket_address, trouble,
    },
    hooks::{RoomHandle, use_rooms, use_settings},
    route::{RoomPart, Route},
    store::seats,
    text::{Word, t},
};
pub use calls::RoomCalls;
use hub::Hub;
use open_form::OpenForm;
use table::RoomTable;
use this_device::AddMember;
use tournament::{Projector, TournamentPage};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: Route,
}

#[component]
pub fn RoomPage(Props { route }: &Props) -> Html {
    use_settings();
    let url = match use_socket_address(t(Word::Room), Word::RoomNoServer) {
        Ok(url) => url,
        Err(page) => return page,
    };
    match route {
        Route::RoomInvitation(secret) => {
            html! { <Join key={&**secret} {url} secret={secret.clone()} /> }
        }
        Route::Room { seat, part } => {
            html! { <InRoom key={&**seat} {url} name={seat.clone()} part={part.clone()} /> }
        }
        _ => html! { <FrontDoor {url} title={Word::Room}><OpenForm /></FrontDoor> },
    }
}

#[derive(PartialEq, Properties)]
struct InRoomProps {
    url: AttrValue,
    /// What this browser keeps the member's place under.
    name: AttrValue,
    part: RoomPart,
}

#[component]
fn InRoom(InRoomProps { url, name, part }: &InRoomProps) -> Html {
    use_settings();
    let rooms = use_rooms();
    let seat = rooms.seat(name);
    // The others of its room are known only once the server has said which room that is.
    let known = seat
        .as_ref()
        .and_then(|seat| seat.state.remote.seat.room.clone());
    use_effect_with((url.clone(), name.clone(), known), move |(url, name, _)| {
        rooms.visit(url, name)
    });
    let room = match seat.map(|seat| trouble::or_page(&seat, RoomHandle::of(&seat))) {
        Some(Ok(room)) => room,
        Some(Err(page)) => return page,
        None if seats::load(name).is_some_and(|seat| seat.in_room) => return notice::connecting(),
        None => return notice::dead_end(t(Word::RoomNoPlace)),
    };
    match part {
        RoomPart::Hub | RoomPart::Back => html! { <Hub {room} /> },
        RoomPart::AddMember => html! { <AddMember {room} /> },
        RoomPart::Table(id) => html! { <RoomTable key={&**id} {room} id={id.clone()} /> },
        RoomPart::Tournament | RoomPart::NewTournament => {
            html! { <TournamentPage {room} part={part.clone()} /> }
        }
        RoomPart::Projector => html! { <Projector {room} /> },
    }
}
