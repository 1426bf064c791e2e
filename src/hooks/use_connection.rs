use lapilli_protocol::Request;
use yew::prelude::*;

use crate::browser::socket::{Connection, Heard};

/// Stays connected to the server for as long as there is a token, and gives the way to send to it.
/// Another `attempt` makes a new connection.
#[hook]
pub fn use_connection(
    url: AttrValue,
    token: Option<String>,
    attempt: u32,
    onheard: Callback<Heard>,
) -> Callback<Request> {
    let connection = use_mut_ref(|| None::<Connection>);
    let latest = use_mut_ref(Callback::noop);
    latest.replace(onheard);
    let kept = connection.clone();
    use_effect_with((url, token, attempt), move |(url, token, _)| {
        let tell = Callback::from(move |heard| latest.borrow().clone().emit(heard));
        kept.replace(
            token
                .as_ref()
                .map(|token| Connection::open(url, token, tell)),
        );
        move || drop(kept.take())
    });
    Callback::from(move |request| {
        connection
            .borrow()
            .iter()
            .for_each(|open| open.send(&request))
    })
}
