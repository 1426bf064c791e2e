//! A table before its game: who has come, and the ways in for whoever has not.

use lapilli_protocol::{Invitation, Seat};
use lapilli_rules::{GameId, HouseRule, Side};
use yew::prelude::*;

use crate::{
    browser::sharing,
    components::{
        controls::{art, button, element, group, tag},
        frame::frame,
        link_box::LinkBox,
    },
    look,
    text::{Word, count, fill, names, t},
};

pub fn page(id: GameId, parts: impl Into<Vec<Html>>) -> Html {
    frame("remote", names::game(id).0, group("div", "stack", parts))
}

/// The seats and the house rules. `beside_empty` stands beside the name of whoever is missing.
pub fn seats(
    id: GameId,
    rules: impl Iterator<Item = HouseRule>,
    seats: &[Seat; 2],
    beside_empty: Html,
) -> Html {
    let row = |seat: &Seat| {
        let side = id.parse_side(&seat.side).unwrap_or(Side::First);
        let words = group(
            "span",
            "words",
            [
                element("bdi", "who", &seat.name),
                element("small", "", names::side(id, side)),
            ],
        );
        let state = match seat {
            Seat { yours: true, .. } => element("span", "aside", t(Word::RemoteMe)),
            Seat { joined: true, .. } => element("span", "aside", t(Word::RemoteJoined)),
            _ => beside_empty.clone(),
        };
        group(
            "li",
            "seat",
            [art("token", &look::piece_art(id, side, 0)), words, state],
        )
    };
    group(
        "div",
        "card",
        [
            group("ul", "seats", seats.each_ref().map(row)),
            house_rules(rules),
        ],
    )
}

/// A line that names them, if there are any.
pub fn house_rules(rules: impl Iterator<Item = HouseRule>) -> Html {
    let names: Vec<&str> = rules.map(|rule| names::house_rule(rule).0).collect();
    if names.is_empty() {
        return Html::default();
    }
    element(
        "p",
        "aside",
        &[t(Word::HouseRules), ": ", &names.join(", ")].concat(),
    )
}

/// The code, the link and its QR code, `age` seconds after the server sent them.
pub fn ways(invitation: &Invitation, age: u64, guest: &str, onrenew: Callback<MouseEvent>) -> Html {
    let minutes = invitation.code_seconds.saturating_sub(age).div_ceil(60) as usize;
    let code = match invitation
        .code
        .as_ref()
        .filter(|_| minutes > 0)
        .and_then(|code| code.split_at_checked(3))
    {
        Some((first, second)) => vec![
            element("p", "", &fill(Word::RemoteTellCode, &[guest])),
            tag(
                "p",
                &[("class", "code"), ("translate", "no")],
                vec![element("span", "", &[first, " ", second].concat())],
            ),
            element("p", "aside", &count(Word::RemoteMinutesLeft, minutes)),
        ],
        None => vec![element("p", "", t(Word::RemoteNoCode))],
    };
    let renew = button("plain", "", Word::RemoteNewCode, Some(onrenew));
    let by_code = group("section", "card way", [group("div", "", code), renew]);
    let secret = invitation
        .secret
        .as_ref()
        .filter(|_| invitation.secret_seconds > age);
    let by_link = secret.map(|secret| {
        let address = sharing::absolute(&format!("{}/join?invite={secret}", super::HOME));
        group(
            "section",
            "card way",
            [
                element("p", "", t(Word::RemoteSendLink)),
                html! { <LinkBox {address} /> },
            ],
        )
    });
    group("div", "ways", [by_code, by_link.unwrap_or_default()])
}
