//! Play with a friend far away: Host, Play, Re-Join and the table.

mod host;
mod table;

use lapilli_rules::Rules;
use yew::prelude::*;

use crate::{
    browser::address,
    components::{
        controls::{Button, text},
        remote::{front_door::FrontDoor, join::Join, notice, server::use_socket_address},
    },
    games::FRONT_PAGE,
    hooks::{use_server, use_settings},
    model::boards::saved_games,
    route::Route,
    store,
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
    let goes_by_link = use_server(false).0 == Some(Ok(String::new())) && *route == Route::Remote;
    use_effect_with(goes_by_link, |&goes| {
        if goes {
            address::go_instead(&Route::PlayByLink(last_rules().into()).to_string());
        }
    });
    let url = match use_socket_address(t(Word::FriendFarAway), Word::RemoteNoServer) {
        Ok(url) => url,
        Err(_) if goes_by_link => return Html::default(),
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

/// Those of the game that this tab came from.
fn last_rules() -> Rules {
    let Route::Play(address) = Route::read(&store::last_game().fragment) else {
        return FRONT_PAGE.into();
    };
    let id = address.id().unwrap_or(FRONT_PAGE);
    saved_games::own(&store::device(), id).map_or(id.into(), |own| own.game.rules())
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
