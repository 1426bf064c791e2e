//! From a code or a link to the hub, and from there to a seat.

use lapilli_protocol::{Hub, Key, Reply, Request};
use yew::prelude::*;

use super::{answer::use_answer, hub, saved::Saved};
use crate::{
    components::{
        controls::{alert, button, element, group, link},
        frame::frame,
    },
    text::{Word, t},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub url: AttrValue,
    pub invitation: Key,
}

/// Where an invitation link leads.
#[component]
pub fn Join(props: &Props) -> Html {
    let seat = use_memo((), |()| Saved::known_by(&props.invitation));
    use_effect_with(seat.clone(), |seat| {
        seat.iter().for_each(|name| super::open_table(name))
    });
    let question = seat.is_none().then(|| {
        (
            0,
            Request::Look {
                key: props.invitation.clone(),
            },
        )
    });
    let answer = use_answer(props.url.clone(), question);
    let body = match (answer.reply(), answer.fault()) {
        (Some(Reply::Hub(found)), _) => return guests_hub(found, &props.invitation),
        (_, Some(fault)) => group(
            "div",
            "stack",
            [
                alert(&fault, Html::default()),
                link("plain", "", Word::RemoteOtherWays, super::HOME),
            ],
        ),
        _ => element("p", "aside", t(Word::RemoteConnecting)),
    };
    frame("remote", t(Word::FriendFarAway), body)
}

/// The table as a guest first sees it, with Join beside the empty seat.
pub fn guests_hub(found: &Hub, key: &Key) -> Html {
    let rules: Result<Vec<_>, _> = found.rules.iter().map(|rule| rule.parse()).collect();
    let (Ok(id), Ok(rules)) = (found.game.parse(), rules) else {
        return frame(
            "remote",
            t(Word::FriendFarAway),
            alert(t(Word::RemoteOtherRelease), Html::default()),
        );
    };
    let (key, pressed) = (key.clone(), std::cell::Cell::new(false));
    let join = Callback::from(move |_| {
        // A second tap would make a second token, and find the key used.
        if !pressed.replace(true) {
            super::take_seat(Request::Join { key: key.clone() });
        }
    });
    let seats = hub::seats(
        id,
        rules.into_iter(),
        &found.seats,
        button("primary", "", Word::RemoteJoin, Some(join)),
    );
    hub::page(id, [element("p", "lead", t(Word::RemoteInvited)), seats])
}
