//! The hub: who is here, who is playing what, and the room's score.

use lapilli_protocol::{Listing, Stage};
use yew::prelude::*;

use super::{
    claims::Claims,
    door::Door,
    ending::{self, EndDialog},
    listing::TableCard,
    members::Members,
    reactions::ReactButton,
    recovery::{self, RecoveryDialog},
    start::StartDialog,
    this_device::ThisDevice,
    tournament::TournamentCard,
};
use crate::{
    art,
    components::{
        controls::{Button, text},
        frame::PageHead,
        remote::{notice::aside, trouble},
    },
    hooks::{RoomHandle, RoomProps, use_settings, use_store_changes},
    route::Route,
    text::{Word, fill, names, t},
};

/// So many boards follow their games. Every move at each of them is sent to everyone in the hub.
const MOST_LIVE: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum HubDialog {
    Start,
    End,
    Recovery,
}

#[component]
pub fn Hub(RoomProps { room }: &RoomProps) -> Html {
    use_settings();
    use_store_changes();
    let opened = use_state(|| None);
    let setter = opened.setter();
    let ondialog = Callback::from(move |opened| setter.set(opened));
    let onclose = ondialog.reform(|()| None);
    let onrecovery = ondialog.reform(|()| Some(HubDialog::Recovery));
    let is_on = !room.room.ended;
    let status = if is_on {
        trouble::connection_note(&room.seat)
    } else {
        t(Word::RoomEnded)
    };
    html! {
        <div class="page room-page">
            <PageHead title={fill(Word::RoomOf, &[&names::isolated(room.name_of(room.room.host))])}
                back={Route::Remote} back_label={Word::RemoteOtherWays}>
                if is_on {
                    <ReactButton class="round" room={room.clone()} />
                }
            </PageHead>
            <main class="remote room">
                <p class="room-status" role="status">{ text(status) }</p>
                <>{ trouble::alert(&room.seat) }</>
                <Claims room={room.clone()} />
                <div class="room-columns">
                    if is_on {
                        <Door room={room.clone()} />
                    }
                    <div class="room-games">
                        if is_on {
                            <ThisDevice room={room.clone()} />
                            <>{ recovery::advice(room, onrecovery.clone()) }</>
                        }
                        // A round's many tables would push it out of sight.
                        if room.room.contest.is_some() {
                            <TournamentCard room={room.clone()} />
                        }
                        if is_on {
                            { tables(room, ondialog.reform(|()| Some(HubDialog::Start))) }
                        }
                        if room.room.contest.is_none() {
                            <TournamentCard room={room.clone()} />
                        }
                    </div>
                    <div class="room-people">
                        <Members room={room.clone()} />
                        if room.is_host() {
                            if !is_on {
                                { aside(&ending::kept_for(room)) }
                            }
                            <div class="actions">
                                if is_on || recovery::secret(room).is_some() {
                                    <Button class="plain" label={Word::RoomRecovery} onclick={&onrecovery} />
                                }
                                <Button class="plain" label={if is_on { Word::RoomEnd } else { Word::RoomDelete }}
                                    onclick={ondialog.reform(|()| Some(HubDialog::End))} />
                            </div>
                        }
                    </div>
                </div>
                if *opened == Some(HubDialog::Start) {
                    <StartDialog room={room.clone()} onclose={&onclose} />
                }
                if *opened == Some(HubDialog::End) {
                    <EndDialog room={room.clone()} onclose={&onclose} />
                }
                if *opened == Some(HubDialog::Recovery) {
                    <RecoveryDialog room={room.clone()} {onclose} />
                }
            </main>
        </div>
    }
}

fn tables(room: &RoomHandle, onstart: Callback<()>) -> Html {
    let mut listings: Vec<&Listing> = room.room.tables.iter().collect();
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
    html! {
        <section class="card">
            <div class="card-head">
                <h2>{ text(t(Word::RoomTables)) }</h2>
                <Button class="primary" icon={art::ICON_NEW} label={Word::RoomStartGame} onclick={onstart} />
            </div>
            if listings.is_empty() {
                { aside(t(Word::RoomNoTables)) }
            } else {
                <ul class="room-tables">{ for listings.into_iter().enumerate().map(card) }</ul>
            }
        </section>
    }
}
