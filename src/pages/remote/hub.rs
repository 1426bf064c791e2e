//! A table before its game: who has come, and the ways in for whoever has not.

use std::fmt::Write;

use js_sys::{Function, Object, Promise, Reflect};
use lapilli_protocol::{Invitation, Seat};
use lapilli_rules::{GameId, HouseRule, Side};
use qrcodegen::{QrCode, QrCodeEcc};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlInputElement;
use yew::{platform::spawn_local, prelude::*};

use crate::{
    components::{
        controls::{art, button, element, group, tag},
        frame::frame,
    },
    look,
    text::{Word, count, fill, names, t},
};

/// The blank border that a scanner needs, in squares.
const QUIET_ZONE: i32 = 4;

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
    let rules: Vec<&str> = rules.map(|rule| names::house_rule(rule).0).collect();
    let rules = (!rules.is_empty()).then(|| {
        element(
            "p",
            "aside",
            &[t(Word::HouseRules), ": ", &rules.join(", ")].concat(),
        )
    });
    group(
        "div",
        "card",
        [
            group("ul", "seats", seats.each_ref().map(row)),
            rules.unwrap_or_default(),
        ],
    )
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub invitation: Invitation,
    /// Seconds since the server sent it.
    pub age: u64,
    pub guest: String,
    pub onrenew: Callback<MouseEvent>,
}

/// The code, the link and its QR code.
#[component]
pub fn Ways(props: &Props) -> Html {
    let Props {
        invitation,
        age,
        guest,
        onrenew,
    } = props;
    let (field, copied) = (use_node_ref(), use_state(|| None));
    let secret = invitation
        .secret
        .as_ref()
        .filter(|_| invitation.secret_seconds > *age);
    let address = secret.map(|secret| {
        format!(
            "{}{}/join?invite={secret}",
            super::site_address(),
            super::HOME
        )
    });
    let picture = use_memo(address.clone(), |address| {
        address.as_deref().map(qr_code).unwrap_or_default()
    });

    let minutes = invitation.code_seconds.saturating_sub(*age).div_ceil(60) as usize;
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
    let renew = button("plain", "", Word::RemoteNewCode, Some(onrenew.clone()));
    let by_code = group("section", "card way", [group("div", "", code), renew]);
    let Some(address) = address else {
        return by_code;
    };

    let copy = {
        let (field, copied, address) = (field.clone(), copied.setter(), address.clone());
        Callback::from(move |_| {
            let (field, copied, written) = (
                field.clone(),
                copied.clone(),
                call(&["clipboard", "writeText"], &address.as_str().into()),
            );
            spawn_local(async move {
                let done = if let Some(written) = written {
                    written.await.is_ok()
                } else {
                    false
                };
                field
                    .cast::<HtmlInputElement>()
                    .filter(|_| !done)
                    .iter()
                    .for_each(HtmlInputElement::select);
                copied.set(Some(if done {
                    Word::RemoteCopied
                } else {
                    Word::RemoteCopyByHand
                }));
            });
        })
    };
    let share = Reflect::has(&gloo::utils::window().navigator(), &"share".into())
        .unwrap_or(false)
        .then(|| {
            let shared = Object::new();
            let _ = Reflect::set(&shared, &"url".into(), &address.as_str().into());
            // A player who closes the sheet has changed their mind; nothing has failed.
            button(
                "plain",
                "share",
                Word::Share,
                Some(Callback::from(move |_| drop(call(&["share"], &shared)))),
            )
        });
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    let by_link = [
        element("p", "", t(Word::RemoteSendLink)),
        (*picture).clone(),
        html! { <input ref={field} type="text" readonly=true value={address} aria-label={t(Word::RemoteLink)} {onfocus} /> },
        group(
            "div",
            "buttons",
            [
                button("plain", "copy", Word::RemoteCopy, Some(copy)),
                share.unwrap_or_default(),
            ],
        ),
        tag(
            "p",
            &[("class", "aside"), ("aria-live", "polite")],
            vec![element("span", "", copied.map_or("", t))],
        ),
    ];
    group(
        "div",
        "ways",
        [by_code, group("section", "card way", by_link)],
    )
}

/// Calls a method of `navigator` that plain HTTP and some browsers lack.
fn call(path: &[&str], argument: &JsValue) -> Option<JsFuture> {
    let (mut owner, mut found) = (
        JsValue::UNDEFINED,
        JsValue::from(gloo::utils::window().navigator()),
    );
    for &name in path {
        (found, owner) = (Reflect::get(&found, &name.into()).ok()?, found);
    }
    Some(
        found
            .dyn_ref::<Function>()?
            .call1(&owner, argument)
            .ok()?
            .unchecked_into::<Promise>()
            .into(),
    )
}

fn qr_code(address: &str) -> Html {
    let Ok(code) = QrCode::encode_text(address, QrCodeEcc::Medium) else {
        return Html::default();
    };
    let mut squares = String::new();
    for (x, y) in (0..code.size())
        .flat_map(|y| (0..code.size()).map(move |x| (x, y)))
        .filter(|&(x, y)| code.get_module(x, y))
    {
        let _ = write!(squares, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
    }
    let view = format!("0 0 {0} {0}", code.size() + 2 * QUIET_ZONE);
    let attributes = [
        ("class", "invitation-qr"),
        ("viewBox", &view),
        ("role", "img"),
        ("aria-label", t(Word::RemoteQr)),
    ];
    tag(
        "svg",
        &attributes,
        vec![tag("path", &[("d", &squares)], vec![])],
    )
}
