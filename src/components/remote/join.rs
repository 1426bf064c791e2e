//! From a code or a link to what it opens, and from there to a seat.

use lapilli_protocol::{Found, Hub, Key, Reply, Request};
use lapilli_rules::HouseRule;
use yew::prelude::*;

use super::{invitation, name_picker::NamePicker, notice};
use crate::{
    components::controls::{Button, text},
    hooks::{go_to_seat, take_seat, use_look, use_settings},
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
    use_effect_with(known.clone(), |known| {
        known.iter().for_each(|address| go_to_seat(address))
    });
    let answer = use_look(props.url.clone(), known.is_none().then(|| (0, key.clone())));
    match (answer.reply(), answer.fault()) {
        (Some(Reply::Found(found)), _) => doorstep(&key, found),
        (_, Some(fault)) => notice::dead_end(&fault),
        _ => notice::connecting(),
    }
}

/// What a key opens, with the way in.
pub fn doorstep(key: &Key, found: &Found) -> Html {
    let in_room = matches!(
        found,
        Found::Room { .. } | Found::Device { in_room: true, .. }
    );
    let (key, pressed) = (key.clone(), std::cell::Cell::new(false));
    let onjoin = Callback::from(move |name| {
        // A second tap would make a second token, and find the key used.
        if !pressed.replace(true) {
            take_seat(
                Request::Join {
                    key: key.clone(),
                    name,
                    watches: false,
                },
                in_room,
            );
        }
    });
    let join = html! { <Button class="primary" label={Word::RemoteJoin} onclick={onjoin.reform(|()| None)} /> };
    match found {
        Found::Table(table) => guests_hub(table, join),
        Found::Room { host, expected, .. } => html! {
            <NamePicker host={host.clone()} expected={expected.clone()} onpick={onjoin.reform(Some)} />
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
