//! Re-Join: this browser's tables and rooms, and how each stands.

use lapilli_protocol::Place;
use lapilli_rules::{GameId, Side};
use yew::prelude::*;

use super::notice;
use crate::{
    art,
    browser::calendar,
    components::{
        controls::{Button, icon, text, token},
        question::Question,
    },
    games::profile,
    hooks::{use_places, use_settings},
    model::remote::StoredSeat,
    store::seats,
    text::{Word, places::Line, t},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub url: AttrValue,
}

#[component]
pub fn Rejoin(props: &Props) -> Html {
    use_settings();
    let (seats, (places, answer)) = (seats::all(), use_places(props.url.clone()));
    // The name of the seat to be removed, and its words.
    let removing = use_state(|| None::<(String, String)>);
    let line_of = |seat: &StoredSeat| {
        let place = places.get(&seat.token)?.as_ref()?;
        Some((picture(place), Line::of(place)?))
    };
    let mut lines: Vec<_> = seats
        .iter()
        .filter_map(|(name, seat)| Some((name, seat, line_of(seat)?)))
        .collect();
    // Those that wait for this player come first.
    lines.sort_by_key(|(.., (_, line))| !line.calls);
    let note = match seats
        .iter()
        .all(|(_, seat)| places.contains_key(&seat.token))
    {
        false => answer
            .fault()
            .unwrap_or_else(|| t(Word::RemoteConnecting).into()),
        true if lines.is_empty() => t(Word::RemoteNoGames).into(),
        true => t(Word::StorageMayClear).into(),
    };
    let setter = removing.setter();
    let onremoving = Callback::from(move |seat| setter.set(seat));
    html! {
        <section class="card">
            <h2>{ text(t(Word::RemoteRejoin)) }</h2>
            if !lines.is_empty() {
                <ul class="rejoin">{ for lines.iter().map(|(name, seat, line)| row(name, seat, line, &onremoving)) }</ul>
            }
            { notice::aside(&note) }
            if let Some((name, title)) = (*removing).clone() {
                <Question title={Word::RemoteRemove} verb={Word::RemoteRemove} lines={vec![title, t(Word::RemoteRemoveLine).into()]}
                    onno={onremoving.reform(|()| None)} onyes={onremoving.reform(move |()| { seats::forget(&name); None })} />
            }
        </section>
    }
}

fn row(
    name: &str,
    seat: &StoredSeat,
    (picture, line): &(Html, Line),
    onremoving: &Callback<Option<(String, String)>>,
) -> Html {
    let removed = Some((name.to_owned(), line.title.clone()));
    html! {
        <li key={name}>
            <a href={seats::address(name, seat)}>
                { picture.clone() }
                <span class="words">
                    <span class="who">{ text(&line.title) }</span>
                    <small>{ text(&line.detail) }</small>
                    <small>{ text(&calendar::spoken_seconds(line.changed_at.unwrap_or(seat.seen_at))) }</small>
                    if line.calls {
                        <strong class="turn">{ text(&line.state) }</strong>
                    } else {
                        <small>{ text(&line.state) }</small>
                    }
                </span>
            </a>
            <Button class="round" icon={art::ICON_TRASH} label={Word::RemoteRemove} onclick={onremoving.reform(move |()| removed.clone())} />
        </li>
    }
}

fn picture(place: &Place) -> Html {
    match place {
        Place::Table { game, seats, .. } => game.parse().map_or_else(
            |_| Html::default(),
            |id: GameId| {
                let own = seats.iter().find(|seat| seat.yours);
                let side = own.and_then(|seat| id.parse_side(&seat.side).ok());
                token(
                    "token",
                    profile(id).piece_art(side.unwrap_or(Side::First), 0),
                )
            },
        ),
        Place::Room { .. } => icon(art::ICON_PEOPLE),
        Place::Lost { .. } => icon(art::ICON_STOP),
    }
}
