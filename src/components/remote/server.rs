//! Finds the site's server.

use lapilli_protocol::SOCKET_PATH;
use web_sys::Url;
use yew::prelude::*;

use super::notice;
use crate::{
    browser::sharing,
    components::controls::{Button, alert},
    hooks::{filtered, use_event, use_server},
    route::Route,
    text::{Word, t},
};

/// Where the server has its socket, or else the page that says why that is not known.
#[hook]
pub fn use_socket_address(title: &'static str, no_server: Word) -> Result<AttrValue, Html> {
    let (server, onclick) = use_server(true);
    let page = |body| notice::titled(title, body);
    match server {
        None => Err(page(notice::aside(t(Word::RemoteConnecting)))),
        Some(Err(_)) => {
            let retry = html! { <Button class="plain" label={Word::TryAgain} {onclick} /> };
            Err(page(alert(t(Word::RemoteNoConfig), retry)))
        }
        Some(Ok(server)) => socket_address(&server).ok_or_else(|| {
            page(html! {
                <>
                    { alert(t(no_server), Html::default()) }
                    <Button class="plain" label={Word::RoomTournamentHere} href={Route::Tournament} />
                </>
            })
        }),
    }
}

pub fn socket_address(server: &str) -> Option<AttrValue> {
    let address = format!("{}/{SOCKET_PATH}", server.trim().trim_end_matches('/'));
    let url = Url::new_with_base(&address, &sharing::absolute(""))
        .ok()
        .filter(|_| !server.is_empty())?
        .href();
    Some(
        url.strip_prefix("http")
            .map_or(url.clone(), |rest| format!("ws{rest}"))
            .into(),
    )
}

/// The same for what is done unasked, which says nothing of a failure and tries again once online.
#[hook]
pub fn use_socket_address_quietly() -> Option<AttrValue> {
    let (server, ask) = use_server(false);
    let has_failed = matches!(server, Some(Err(_)));
    use_event("online", filtered(&ask, move |_| has_failed.then_some(())));
    socket_address(&server?.ok()?)
}
