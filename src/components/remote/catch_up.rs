//! Brings the saved games up to date with what ended at a server while this browser was away.

use yew::prelude::*;

use super::server::use_socket_address_quietly;
use crate::{
    hooks::{use_places, use_rooms, use_seat, use_store_changes},
    model::remote::{SeatEvent, StoredSeat, progress_of},
    store::seats,
};

/// Draws nothing, and asks nothing of the network unless the browser has a seat.
#[component]
pub fn CatchUp() -> Html {
    let has_seats = *use_state(|| !seats::all().is_empty());
    html! {
        if has_seats {
            <FindServer />
        }
    }
}

#[component]
fn FindServer() -> Html {
    let url = use_socket_address_quietly();
    html! {
        if let Some(url) = url {
            <VisitEach {url} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct EachProps {
    url: AttrValue,
}

/// Visits, one at a time, the places where a game may have ended.
#[component]
fn VisitEach(EachProps { url }: &EachProps) -> Html {
    use_store_changes();
    let ((places, _), rooms) = (use_places(url.clone()), use_rooms());
    let behind = seats::all().into_iter().find_map(|(name, seat)| {
        let progress = progress_of(places.get(&seat.token)?.as_ref()?)?;
        (progress != seat.caught_up && rooms.seat(&name).is_none())
            .then_some((name, seat, progress))
    });
    html! {
        if let Some((name, stored, progress)) = behind {
            <ShortVisit key={format!("{name} {progress}")} {url} name={name.clone()} {stored} {progress} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct VisitProps {
    url: AttrValue,
    name: AttrValue,
    stored: StoredSeat,
    progress: u64,
}

#[component]
fn ShortVisit(props: &VisitProps) -> Html {
    let seat = use_seat(&props.url, &props.name, &props.stored);
    let state = &seat.state;
    let (onevent, progress) = (seat.onevent.clone(), props.progress);
    use_effect_with(state.is_over() || state.has_kept_all(), move |&is_done| {
        if is_done {
            onevent.emit(SeatEvent::CaughtUp(progress));
        }
    });
    Html::default()
}
