//! The hub's tables, and the one that is free for a new game.

use lapilli_protocol::{Listing, Stage};
use yew::prelude::*;

use super::listing::TableCard;
use crate::{
    art,
    components::controls::{Button, text},
    hooks::RoomHandle,
    model::remote::NextStep,
    text::{Word, t},
};

/// So many boards follow their games: all those of a class. Each of their moves is sent to everyone in the hub.
const MOST_LIVE: usize = 16;

/// What the member's next `step` shows is left out.
pub fn floor(room: &RoomHandle, step: Option<NextStep>, onstart: Callback<()>) -> Html {
    let mut listings: Vec<&Listing> = room.room.tables.iter().collect();
    listings.retain(|&listing| step != Some(NextStep::Table(listing)));
    listings.sort_by_key(|listing| {
        (
            listing.stage == Stage::Over,
            !listing.seats_member(room.room.you),
            listing.pairing.is_none(),
        )
    });
    let card = |(place, listing): (usize, &Listing)| {
        html! { <TableCard key={&*listing.id} room={room.clone()} listing={listing.clone()} is_live={place < MOST_LIVE} /> }
    };
    let offers_start = step != Some(NextStep::StartGame);
    html! {
        <section class="room-floor">
            <h2>{ text(t(Word::RoomTables)) }</h2>
            <ul class="room-tables">
                <>{ for listings.iter().copied().enumerate().map(card) }</>
                if offers_start {
                    <li class="free-table">
                        <Button class="plain" icon={art::ICON_NEW} label={Word::RoomStartGame} onclick={onstart} />
                    </li>
                } else if listings.is_empty() {
                    <li class="free-table"><p class="aside">{ text(t(Word::RoomNoTables)) }</p></li>
                }
            </ul>
        </section>
    }
}
