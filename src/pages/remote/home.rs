//! The three ways in: Host, Play with a code, and Re-Join.

use lapilli_protocol::{Key, MAX_LISTED, Reply, Request, Summary, is_secret, read_code};
use lapilli_rules::{GameId, Link, Side};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    answer::{Answer, use_answer},
    join::guests_hub,
    saved::{Saved, seconds_now},
};
use crate::{
    components::{
        controls::{alert, art, element, group, link, tag},
        frame::frame,
    },
    look,
    text::{Word, fill, names, t},
};

/// A seat that the server does not know is kept this long, in case the server is the one at fault.
const KEPT_SECONDS: u64 = 60 * 24 * 3600;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub url: AttrValue,
}

#[component]
pub fn Home(props: &Props) -> Html {
    let field = use_node_ref();
    // How often the form has been sent, and the key that was in it if there was one.
    let entered = use_state(|| (0, None::<Key>));
    let look = entered
        .1
        .clone()
        .map(|key| (entered.0, Request::Look { key }));
    let found = use_answer(props.url.clone(), look);

    let seats = use_memo((), |()| Saved::all());
    let (tables, listed) = use_summaries(props.url.clone(), &seats);

    if let (Some(Reply::Hub(hub)), Some(key)) = (found.reply(), &entered.1) {
        return guests_hub(hub, key);
    }
    let fault = if entered.0 > 0 && entered.1.is_none() {
        Some(t(Word::RemoteSixDigits).into())
    } else {
        found.fault()
    };
    let onsubmit = {
        let (field, entered) = (field.clone(), entered.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let typed = field
                .cast::<HtmlInputElement>()
                .map(|field| field.value())
                .unwrap_or_default();
            let key = read_key(&typed);
            match key.as_ref().and_then(Saved::known_by) {
                Some(name) => super::open_table(&name),
                None => entered.set((entered.0 + 1, key)),
            }
        }
    };
    let form = html! {
        <form class="code-form" {onsubmit}>
            <input ref={field} type="text" inputmode="numeric" autocomplete="off" spellcheck="false" enterkeyhint="go"
                placeholder="000 000" aria-label={t(Word::RemoteCode)} aria-invalid={fault.is_some().to_string()} />
            { tag("button", &[("class", "primary")], vec![element("span", "label", t(Word::RemotePlay))]) }
        </form>
    };
    let fault = fault
        .map(|fault| alert(&fault, Html::default()))
        .unwrap_or_default();
    let host = link("primary", "", Word::RemoteHost, "#/remote/host");
    let cards = [
        card(
            Word::RemotePlay,
            [element("p", "aside", t(Word::RemotePlayLine)), form, fault],
        ),
        card(
            Word::RemoteHost,
            [element("p", "aside", t(Word::RemoteHostLine)), host],
        ),
        card(Word::RemoteRejoin, games(&seats, &tables, &listed)),
    ];
    frame(
        "remote",
        t(Word::FriendFarAway),
        group("div", "stack", cards),
    )
}

/// How the seats' games stand, as far as is known, and the answer about the next batch of them.
#[hook]
fn use_summaries(url: AttrValue, seats: &[(String, Saved)]) -> (Vec<Option<Summary>>, Answer) {
    let known = use_state(Vec::new);
    let batch = seats.iter().skip(known.len()).take(MAX_LISTED);
    let tokens: Vec<_> = batch.map(|(_, saved)| saved.token.clone()).collect();
    let answer = use_answer(
        url,
        (!tokens.is_empty()).then_some((0, Request::List { tokens })),
    );
    use_effect_with(answer.reply().cloned(), {
        let known = known.clone();
        move |reply| {
            if let Some(Reply::Tables { tables }) = reply {
                known.set(known.iter().chain(tables).cloned().collect());
            }
        }
    });
    ((*known).clone(), answer)
}

/// A code, or a whole invitation link that was pasted in its place.
fn read_key(typed: &str) -> Option<Key> {
    let link = typed
        .trim()
        .split_once('#')
        .map(|(_, fragment)| Link::parse(fragment));
    let secret = link
        .as_ref()
        .and_then(|link| link.get("invite"))
        .filter(|secret| is_secret(secret));
    secret
        .map(|secret| Key::Secret(secret.into()))
        .or_else(|| read_code(typed).map(Key::Code))
}

fn card(title: Word, parts: impl IntoIterator<Item = Html>) -> Html {
    group(
        "section",
        "card",
        [element("h2", "", t(title))]
            .into_iter()
            .chain(parts)
            .collect::<Vec<_>>(),
    )
}

fn games(seats: &[(String, Saved)], tables: &[Option<Summary>], listed: &Answer) -> Vec<Html> {
    // Those that wait for this player come first.
    let (mut urgent, mut rest) = (Vec::new(), Vec::new());
    for ((name, saved), summary) in seats.iter().zip(tables) {
        match summary {
            Some(summary) if is_my_turn(summary) => urgent.extend(game(name, summary)),
            Some(summary) => rest.extend(game(name, summary)),
            None if saved.seen_at.saturating_add(KEPT_SECONDS) < seconds_now() => {
                Saved::forget(name)
            }
            None => {}
        }
    }
    urgent.append(&mut rest);
    let note = if tables.len() < seats.len() {
        Some(
            listed
                .fault()
                .unwrap_or_else(|| t(Word::RemoteConnecting).into()),
        )
    } else {
        urgent.is_empty().then(|| t(Word::RemoteNoGames).into())
    };
    let list = (!urgent.is_empty()).then(|| group("ul", "rejoin", urgent));
    list.into_iter()
        .chain(note.map(|note| element("p", "aside", &note)))
        .collect()
}

fn is_my_turn(summary: &Summary) -> bool {
    summary
        .turn
        .and_then(|seat| summary.seats.get(seat))
        .is_some_and(|seat| seat.yours)
}

fn game(name: &str, summary: &Summary) -> Option<Html> {
    let id: GameId = summary.game.parse().ok()?;
    let players = summary
        .seats
        .each_ref()
        .map(|seat| names::isolated(&seat.name));
    let state = match (
        summary.seats.iter().position(|seat| !seat.joined),
        summary.turn,
    ) {
        _ if is_my_turn(summary) => element("strong", "turn", t(Word::RemoteYourTurn)),
        (Some(missing), _) => element(
            "small",
            "",
            &fill(Word::RemoteWaitingFor, &[&players[missing]]),
        ),
        (_, Some(seat)) => element(
            "small",
            "",
            &fill(Word::RemoteTheirTurn, &[players.get(seat)?]),
        ),
        _ => element("small", "", t(Word::RemoteFinished)),
    };
    let own = summary
        .seats
        .iter()
        .find(|seat| seat.yours)
        .and_then(|seat| id.parse_side(&seat.side).ok());
    let piece = art("token", &look::piece_art(id, own.unwrap_or(Side::First), 0));
    let title = element(
        "span",
        "who",
        &fill(Word::RemoteVersus, &[&players[0], &players[1]]),
    );
    let words = group(
        "span",
        "words",
        [title, element("small", "", names::game(id).0), state],
    );
    Some(group(
        "li",
        "",
        [tag(
            "a",
            &[("href", &super::table_address(name))],
            vec![piece, words],
        )],
    ))
}
