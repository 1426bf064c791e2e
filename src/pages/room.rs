//! A room: a group who come in with one code and stay together across tables.

mod calls;
mod cards;
mod door;
mod hub;
mod listing;
mod live_board;
mod members;
mod open_form;
mod reactions;
mod start;
mod table;
mod tournament;

use yew::prelude::*;

use crate::{
    components::remote::{
        front_door::FrontDoor, join::Join, notice::dead_end, server::use_socket_address, trouble,
    },
    hooks::{RoomHandle, use_seat, use_settings},
    model::remote::StoredSeat,
    route::{RoomPart, Route},
    store::seats,
    text::{Word, t},
};
use calls::Calls;
use hub::Hub;
use open_form::OpenForm;
use table::RoomTable;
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
        Route::Room { seat, part } => match seats::load(seat).filter(|seat| seat.in_room) {
            Some(stored) => {
                html! { <InRoom key={&**seat} {url} name={seat.clone()} part={part.clone()} {stored} /> }
            }
            None => dead_end(t(Word::RoomNoPlace)),
        },
        _ => html! { <FrontDoor {url} title={Word::Room}><OpenForm /></FrontDoor> },
    }
}

#[derive(PartialEq, Properties)]
struct InRoomProps {
    url: AttrValue,
    /// What this browser keeps its place under.
    name: AttrValue,
    part: RoomPart,
    stored: StoredSeat,
}

/// Every part of a room shares one connection.
#[component]
fn InRoom(props: &InRoomProps) -> Html {
    use_settings();
    let seat = use_seat(&props.url, &props.name, &props.stored);
    let room = match trouble::or_page(&seat, RoomHandle::of(&seat)) {
        Ok(room) => room,
        Err(page) => return page,
    };
    let part = props.part.clone();
    let page = match &part {
        RoomPart::Projector => html! { <Projector room={room.clone()} /> },
        RoomPart::Table(id) => {
            html! { <RoomTable key={&**id} room={room.clone()} id={id.clone()} /> }
        }
        RoomPart::Tournament | RoomPart::NewTournament => {
            html! { <TournamentPage room={room.clone()} part={part.clone()} /> }
        }
        _ => html! { <Hub room={room.clone()} /> },
    };
    html! { <><>{ page }</><Calls {room} {part} /></> }
}
