//! Play with a friend far away: Host, Play, the hub, Re-Join and the table.

mod answer;
mod home;
mod host;
mod hub;
mod join;
mod line;
mod saved;
mod sitting;
mod table;
mod trouble;
mod view;

use gloo::utils::window;
use lapilli_protocol::{Key, Request, SOCKET_PATH};
use lapilli_rules::Link;
use web_sys::Url;
use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::{sharing, site},
    components::{controls::alert, frame::frame},
    text::{Word, t},
};

const HOME: &str = "#/remote";

/// `path` is what follows `remote` in the address.
pub fn page(path: &str, link: &Link) -> Html {
    let key = link
        .get("invite")
        .map(|secret| Key::Secret(secret.to_ascii_lowercase()));
    let place = match (path.split_once('/').unwrap_or((path, "")), key) {
        (("host", _), _) => Place::Host,
        (("table", name), _) => Place::Table(name.into()),
        (_, Some(key)) => Place::Join(key),
        _ => Place::Home,
    };
    html! { <Remote {place} /> }
}

#[derive(Clone, Debug, PartialEq)]
enum Place {
    Home,
    Host,
    Join(Key),
    /// By the name that this browser keeps its seat under.
    Table(String),
}

#[derive(PartialEq, Properties)]
struct Props {
    place: Place,
}

#[component]
fn Remote(props: &Props) -> Html {
    let socket = use_state(|| None);
    use_effect_with((), {
        let socket = socket.setter();
        move |()| spawn_local(async move { socket.set(Some(socket_address().await)) })
    });
    let url = match &*socket {
        None => return Html::default(),
        Some(Err(why)) => {
            return frame(
                "remote",
                t(Word::FriendFarAway),
                alert(t(*why), Html::default()),
            );
        }
        Some(Ok(url)) => AttrValue::clone(url),
    };
    let page = match props.place.clone() {
        Place::Home => html! { <home::Home {url} /> },
        Place::Host => html! { <host::Host /> },
        Place::Join(invitation) => {
            html! { <join::Join key={format!("{invitation:?}")} {url} invitation={invitation.clone()} /> }
        }
        Place::Table(name) => {
            html! { <table::TablePage key={name.clone()} {url} name={name.clone()} /> }
        }
    };
    html! { <>{ page }</> }
}

/// Where the server that `config.json` names has its socket.
async fn socket_address() -> Result<AttrValue, Word> {
    #[derive(serde::Deserialize)]
    struct Config {
        server: String,
    }
    let text = site::fetch_url("config.json")
        .await
        .map_err(|_| Word::RemoteNoConfig)?;
    let config: Config = serde_json::from_str(&text).map_err(|_| Word::RemoteNoServer)?;
    let address = format!(
        "{}/{SOCKET_PATH}",
        config.server.trim().trim_end_matches('/')
    );
    let url = Url::new_with_base(&address, &sharing::absolute(""))
        .ok()
        .filter(|_| !config.server.is_empty());
    let url = url.ok_or(Word::RemoteNoServer)?.href();
    Ok(url
        .strip_prefix("http")
        .map_or(url.clone(), |rest| format!("ws{rest}"))
        .into())
}

/// Saves a new token with the request that will get it a seat, and lets the table's page send it.
fn take_seat(request: Request) {
    open_table(&saved::Saved::new(request).store_as_new());
}

/// In place of the form or the used invitation, so that Back does not lead there.
fn open_table(name: &str) {
    let fragment = table_address(name);
    let location = window().location();
    let _ = match location.hash() {
        Ok(hash) if hash == HOME => location.set_hash(&fragment),
        _ => location.replace(&fragment),
    };
}

/// The table that a review was opened from, if this browser has that seat.
pub fn table_behind(review: &Link) -> Option<String> {
    let name = review.get("table")?;
    saved::Saved::load(name).map(|_| table_address(name))
}

fn table_address(name: &str) -> String {
    format!("{HOME}/table/{name}")
}
