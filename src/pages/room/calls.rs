//! What reaches a member wherever they are in the room: their game starting, an invitation, their
//! turn at another table, and reactions.

use lapilli_protocol::{Action, Listing, Stage};
use yew::prelude::*;

use super::reactions::Bubbles;
use crate::{
    art,
    browser::address,
    components::controls::{Button, text},
    hooks::{RoomHandle, use_settings},
    model::remote::listings::Call,
    route::RoomPart,
    text::{Word, rooms, t, tables},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: RoomHandle,
    /// The part of the room that the address names.
    pub part: RoomPart,
}

#[component]
pub fn Calls(Props { room, part }: &Props) -> Html {
    use_settings();
    let shown = part.table();
    let is_playing = room
        .tables_of(room.room.you, Stage::Playing)
        .any(|listing| Some(&*listing.id) == shown);
    // A projector may be a second window, which must stay as it is.
    let is_projector = *part == RoomPart::Projector;
    use_seating(room, part, is_playing || is_projector);
    let dismissed = use_state(|| None);
    // The host's pairings have no room for a way to the table.
    let is_on_page = |listing: &Listing| {
        *part == RoomPart::Tournament && listing.pairing.is_some() && !room.is_host()
    };
    let others = room.room.tables.iter().filter(|listing| {
        Some(&*listing.id) != shown
            && !is_on_page(listing)
            && dismissed.as_ref() != Some(&listing.id)
    });
    let mut calling = others.filter(|listing| {
        let is_waiting = listing.stage == Stage::Waiting && listing.seats_member(room.room.you);
        is_waiting || room.call(listing).is_some()
    });
    // The hub shows them all, and a player is left in peace.
    let calling = calling
        .next()
        .filter(|_| !is_playing && !matches!(part, RoomPart::Hub | RoomPart::Back));
    html! {
        <aside class="room-calls" aria-label={t(Word::RoomNews)}>
            <div aria-live="polite">
                if let Some(listing) = calling {
                    { call(room, listing, Callback::from(move |id| dismissed.set(Some(id)))) }
                }
            </div>
            if !is_projector {
                <Bubbles room={room.clone()} table={shown.map(str::to_owned)} />
            }
        </aside>
    }
}

fn call(room: &RoomHandle, listing: &Listing, ondismiss: Callback<String>) -> Html {
    let (call, id) = (room.call(listing), listing.id.clone());
    html! {
        <div class="call">
            <p class="words">
                <strong>{ text(&format!("{} · {}", room.state_of(listing), tables::title(&listing.game))) }</strong>
                <span translate="no">{ text(&rooms::players(&room.room, listing)) }</span>
            </p>
            if call.is_some_and(|call| call != Call::Join) {
                <Button class="primary" label={Word::RemotePlay} href={room.table_address(&id)} />
            } else if call.is_some() {
                <Button class="primary" label={Word::RemoteJoin} onclick={room.seat.on(&id, Action::Ready)} />
            }
            <Button class="round" icon={art::ICON_CLOSE} label={Word::Dismiss} onclick={ondismiss.reform(move |()| id.clone())} />
        </div>
    }
}

/// Takes a member to their table as its game starts, unless the page `stays`, and back to it when they return to the room.
#[hook]
fn use_seating(room: &RoomHandle, part: &RoomPart, stays: bool) {
    let own = |stage| {
        room.tables_of(room.room.you, stage)
            .map(|listing| listing.id.clone())
            .collect::<Vec<_>>()
    };
    let (playing, over) = (own(Stage::Playing), own(Stage::Over));
    let known = use_mut_ref(|| [playing.clone(), over.clone()].concat());
    let (room, is_at_table) = (room.clone(), part.table().is_some());
    use_effect_with(
        (playing, *part == RoomPart::Back),
        move |(playing, has_returned)| {
            let before = known.replace([playing.clone(), over].concat());
            let started = playing
                .iter()
                .find(|id| !before.contains(id))
                .filter(|_| !stays);
            match started.map(|id| room.table_address(id)) {
                _ if *has_returned => address::go_instead(
                    &playing
                        .last()
                        .map_or(room.address(RoomPart::Hub), |id| room.table_address(id)),
                ),
                Some(table) if is_at_table => address::go_instead(&table),
                Some(table) => address::go(&table),
                None => {}
            }
        },
    );
}
