//! Laying a table: the game, its house rules, and who sits where.

use lapilli_names::clean;
use lapilli_protocol::{NewSeat, Request};
use lapilli_rules::{GameId, Link, Rules, Side};
use yew::prelude::*;

use crate::{
    components::{
        controls::{Choice, alert, field, text, token},
        frame::Frame,
        house_rules::house_rules,
        remote::name_form::shortened,
    },
    games::{FRONT_PAGE, profile},
    hooks::{take_seat, use_settings},
    model::{people::People, remote::games::is_for_two},
    store,
    text::{Word, count, fill, names, t},
};

#[component]
pub fn Host() -> Html {
    use_settings();
    let rules = use_state(|| {
        let last = Link::parse(&store::last_game().fragment).path().parse();
        Rules::from(last.ok().filter(is_for_two).unwrap_or(FRONT_PAGE))
    });
    // The host has typed their name before, perhaps. The friend is somebody else.
    let seats = use_state(|| {
        let own = NewSeat {
            name: store::device().one::<People>().first_name().into(),
            me: true,
        };
        [
            own,
            NewSeat {
                name: String::new(),
                me: false,
            },
        ]
    });
    let (has_tried, was_sent) = (use_state(|| false), use_mut_ref(|| false));
    let looks_blank = |seat: &NewSeat| !seat.name.trim().is_empty() && clean(&seat.name).is_empty();
    let fault = match seats.iter().any(|seat| seat.me) {
        true => seats
            .iter()
            .any(looks_blank)
            .then_some(Word::RoomNameNeeded),
        false => Some(Word::RemoteMarkMe),
    };

    let (request, tried) = (request(*rules, &seats), has_tried.setter());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        tried.set(true);
        if fault.is_none() && !was_sent.replace(true) {
            take_seat(request.clone(), false);
        }
    };
    let games: Vec<GameId> = GameId::ALL.iter().copied().filter(is_for_two).collect();
    let labels: Vec<&str> = games.iter().copied().map(names::game).collect();
    let picked = games.iter().position(|&id| id == rules.id()).unwrap_or(0);
    let setter = rules.setter();
    let onrules = Callback::from(move |rules| setter.set(rules));
    html! {
        <Frame class="remote" title={t(Word::RemoteHost)}>
            <form class="stack" {onsubmit}>
                <Choice name="game" legend={t(Word::RemoteGame)} {labels} {picked}
                    onpick={onrules.reform(move |picked: usize| games[picked].into())} />
                <fieldset>
                    <legend>{ text(t(Word::RemotePlayers)) }</legend>
                    { for Side::BOTH.map(|side| seat(rules.id(), side, &seats)) }
                    <>{ for seats.iter().map(|seat| shortened(&seat.name)) }</>
                </fieldset>
                { house_rules(*rules, &onrules) }
                if let Some(fault) = fault.filter(|_| *has_tried) {
                    { alert(t(fault), Html::default()) }
                }
                <button class="primary"><span class="label">{ text(t(Word::RemoteOpenTable)) }</span></button>
            </form>
        </Frame>
    }
}

fn seat(id: GameId, side: Side, seats: &UseStateHandle<[NewSeat; 2]>) -> Html {
    let place = side.index();
    let edit = |change: fn(&mut NewSeat, &Event)| {
        let handle = seats.clone();
        Callback::from(move |event: Event| {
            let mut seats = (*handle).clone();
            change(&mut seats[place], &event);
            handle.set(seats);
        })
    };
    let oninput = edit(|seat, event| seat.name = field(event).value());
    html! {
        <div class="seat" role="group" aria-label={names::side(id, side)}>
            { token("token", profile(id).piece_art(side, 0)) }
            <input type="text" dir="auto" value={seats[place].name.clone()} placeholder={unnamed(place)}
                aria-label={fill(Word::NameOf, &[names::side(id, side)])} autocomplete="off" spellcheck="false"
                oninput={oninput.reform(|event: InputEvent| event.into())} />
            <label class="me">
                <input type="checkbox" checked={seats[place].me} onchange={edit(|seat, event| seat.me = field(event).checked())} />
                { text(t(Word::RemoteMe)) }
            </label>
        </div>
    }
}

fn request(rules: Rules, seats: &[NewSeat; 2]) -> Request {
    let named = |place: usize| match clean(&seats[place].name) {
        name if name.is_empty() => NewSeat {
            name: unnamed(place),
            ..seats[place]
        },
        name => NewSeat {
            name,
            ..seats[place]
        },
    };
    Request::Host {
        game: rules.id().slug().into(),
        rules: rules.house_rules().map(|rule| rule.slug().into()).collect(),
        seats: [0, 1].map(named),
    }
}

fn unnamed(place: usize) -> String {
    count(Word::PlayerNumber, place + 1)
}
