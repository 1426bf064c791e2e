//! Play with a friend far away: Host, Play, Re-Join and the table.

mod host;
mod table;

use yew::prelude::*;

use crate::{
    components::{
        controls::{Button, text},
        remote::{front_door::FrontDoor, join::Join, notice, server::use_socket_address},
    },
    hooks::use_settings,
    route::Route,
    text::{Word, t},
};
use host::Host;
use table::TablePage;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: Route,
}

#[component]
pub fn RemotePage(Props { route }: &Props) -> Html {
    use_settings();
    let url = match use_socket_address(t(Word::FriendFarAway), Word::RemoteNoServer) {
        Ok(url) => url,
        Err(page) => return page,
    };
    match route {
        Route::RemoteHost => html! { <Host /> },
        Route::RemoteTable(name) => html! { <TablePage key={&**name} {url} name={name.clone()} /> },
        Route::RemoteInvitation(secret) => {
            html! { <Join key={&**secret} {url} secret={secret.clone()} /> }
        }
        _ => html! { <FrontDoor {url} title={Word::FriendFarAway}>{ ways_to_host() }</FrontDoor> },
    }
}

fn ways_to_host() -> Html {
    html! {
        <section class="card">
            <h2>{ text(t(Word::RemoteHost)) }</h2>
            { notice::aside(t(Word::RemoteHostLine)) }
            <Button class="primary" label={Word::RemoteHost} href={Route::RemoteHost} />
            { notice::aside(t(Word::RoomLine)) }
            <Button class="plain" label={Word::RoomOpen} href={Route::Rooms} />
        </section>
    }
}
