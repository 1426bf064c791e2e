//! From a code or a link to what it opens, and from there to a seat.

use std::cell::Cell;

use lapilli_protocol::{Found, Hub, Key, Reply, Request};
use lapilli_rules::HouseRule;
use yew::prelude::*;

use super::{invitation, name_picker::NamePicker, notice};
use crate::{
    browser::address,
    components::controls::{Button, text},
    hooks::{go_to_seat, take_seat, use_look, use_settings},
    model::Entry,
    route::Route,
    store::seats,
    text::{Word, fill, names, t},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub url: AttrValue,
    pub secret: String,
}

/// Where an invitation link leads.
#[component]
pub fn Join(props: &Props) -> Html {
    use_settings();
    let key = Key::Secret(props.secret.to_ascii_lowercase());
    let known = use_memo((), |()| seats::known_by(&key));
    // A recovery link that once led here may be wanted again, to take the place back.
    let is_in_room = |address: &String| matches!(Route::read(address), Route::Room { .. });
    let asks = known.iter().all(is_in_room);
    let answer = use_look(props.url.clone(), asks.then(|| (0, key.clone())));
    // Such a link is someone's place, perhaps the host's for good, and the screen may be a class's.
    let is_private = matches!(answer.reply(), Some(Reply::Found(Found::Device { .. })));
    use_effect_with(is_private, |&is_private| {
        if is_private {
            address::replace(&Entry {
                fragment: Route::Remote.to_string(),
                ..address::current()
            });
        }
    });
    let is_answered = answer.reply().is_some() || answer.fault().is_some();
    let own = (*known)
        .clone()
        .filter(|_| !asks || (is_answered && !is_private));
    use_effect_with(own.clone(), |own| {
        own.iter().for_each(|address| go_to_seat(address))
    });
    match (answer.reply(), answer.fault()) {
        _ if own.is_some() => notice::connecting(),
        (Some(Reply::Found(found)), _) => doorstep(&key, found),
        (_, Some(fault)) => notice::dead_end(&fault),
        _ => notice::connecting(),
    }
}

/// What a key opens, with the way in.
pub fn doorstep(key: &Key, found: &Found) -> Html {
    let in_room = matches!(found, Found::Device { in_room: true, .. });
    let request = Request::Join {
        key: key.clone(),
        name: None,
        watches: false,
    };
    let pressed = Cell::new(false);
    let onclick = move |()| {
        // A second tap would make a second token, and find the key used.
        if !pressed.replace(true) {
            take_seat(request.clone(), in_room);
        }
    };
    let join = html! { <Button class="primary" label={Word::RemoteJoin} {onclick} /> };
    match found {
        Found::Table(table) => guests_hub(table, join),
        Found::Room {
            host,
            expected,
            tournament,
            ..
        } => html! {
            <NamePicker door={key.clone()} host={host.clone()} expected={expected.clone()} has_tournament={*tournament} />
        },
        Found::Device { name, .. } => {
            let line = fill(Word::RemoteMoveHere, &[&names::isolated(name)]);
            notice::titled(
                t(Word::RemoteChangeDevice),
                html! { <div class="card"><p class="lead">{ text(&line) }</p>{ join }</div> },
            )
        }
        Found::Yours { .. } => notice::connecting(),
    }
}

/// The table as a guest first sees it, with Join beside the empty seat.
fn guests_hub(found: &Hub, join: Html) -> Html {
    let rules: Result<Vec<HouseRule>, _> = found.rules.iter().map(|rule| rule.parse()).collect();
    let (Ok(id), Ok(_)) = (found.game.parse(), rules) else {
        return notice::dead_end(t(Word::RemoteOtherRelease));
    };
    notice::titled(
        names::game(id),
        html! {
            <>
                <p class="lead">{ text(t(Word::RemoteInvited)) }</p>
                { invitation::seats(id, &found.rules, &found.seats, join) }
            </>
        },
    )
}
