//! One table in the hub: its game, its players, how it stands and what this member can do there.

use lapilli_protocol::{Action, ListedSeat, Listing, RoomAction, Stage};
use yew::prelude::*;

use super::{
    live_board::{self, LiveBoard},
    medallion::medallion,
};
use crate::{
    art,
    components::{
        controls::{Button, text},
        question::Question,
    },
    hooks::{RoomHandle, use_settings},
    model::remote::listings::Call,
    text::{Word, rooms, t, tables},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: RoomHandle,
    pub listing: Listing,
    pub is_live: bool,
    /// Whether it is the member's next step.
    #[prop_or_default]
    pub is_next: bool,
}

#[component]
pub fn TableCard(
    Props {
        room,
        listing,
        is_live,
        is_next,
    }: &Props,
) -> Html {
    let (settings, is_clearing) = (use_settings(), use_state(|| false));
    let (state, calls) = (room.state_of(listing), room.call(listing).is_some());
    let rules = tables::house_rules(&listing.game, &listing.rules);
    let (setter, clear) = (
        is_clearing.setter(),
        room.on(RoomAction::CloseTable(listing.id.clone())),
    );
    let onclearing = Callback::from(move |is_clearing| setter.set(is_clearing));
    let is_proposer = listing.by == Some(room.room.you) && listing.stage == Stage::Waiting;
    let turn = room
        .table(&listing.id)
        .filter(|_| *is_live)
        .and_then(|table| table.turn);
    let seat = |(index, seat): (usize, &ListedSeat)| {
        let member = seat.member.and_then(|id| room.room.member(id));
        html! { <span class={(turn == Some(index)).then_some("to-move")}>{ medallion(member) }</span> }
    };
    html! {
        <li class="room-table" data-table={listing.id.clone()}>
            <div class="table-top">
                if listing.stage == Stage::Waiting || !is_live {
                    <div class="live-board still">{ live_board::picture(&listing.game, &settings) }</div>
                } else {
                    <LiveBoard room={room.clone()} table={listing.id.clone()} />
                }
                <div class="table-seats">{ for listing.seats.iter().enumerate().map(seat) }</div>
            </div>
            <div class="words">
                <h3>{ text(tables::title(&listing.game)) }</h3>
                <p translate="no">{ text(&rooms::players(&room.room, listing)) }</p>
                if listing.pairing.is_some() {
                    <small>{ text(t(Word::RoomTournamentGame)) }</small>
                }
                if !rules.is_empty() {
                    <small>{ text(&rules) }</small>
                }
                if calls {
                    <strong class="turn state">{ text(&state) }</strong>
                } else {
                    <small class="state">{ text(&state) }</small>
                }
            </div>
            <div class="actions">
                <>{ way_in(room, listing, if *is_next { "primary" } else { "plain" }) }</>
                <>{ way_out(room, listing) }</>
                if is_proposer {
                    <Button class="plain" label={Word::Cancel} onclick={&clear} />
                } else if room.is_host() && listing.pairing.is_none() {
                    <Button class="round" icon={art::ICON_TRASH} label={Word::RoomClearTable} onclick={onclearing.reform(|()| true)} />
                }
            </div>
            if *is_clearing {
                <Question title={Word::RoomClearTable} verb={Word::RoomClearTable}
                    lines={vec![rooms::players(&room.room, listing), t(Word::RoomClearTableLine).into()]}
                    onno={onclearing.reform(|()| false)} onyes={onclearing.reform(move |()| { clear.emit(()); false })} />
            }
        </li>
    }
}

/// The one button that leads this member to a table, to play or to watch. `class` is that of one to play.
pub fn way_in(room: &RoomHandle, listing: &Listing, class: &'static str) -> Html {
    let join = |action| html! { <Button {class} label={Word::RemoteJoin} onclick={room.seat.on(&listing.id, action)} /> };
    let is_mine = listing.seats_member(room.room.you);
    let href = room.table_address(&listing.id);
    let open_seat = listing.seats.iter().position(|seat| seat.member.is_none());
    match (listing.stage, open_seat) {
        (Stage::Waiting, _) if room.call(listing) == Some(Call::Join) => join(Action::Ready),
        (Stage::Waiting, Some(seat)) if !is_mine => join(Action::Sit(seat)),
        (Stage::Waiting, _) => Html::default(),
        (Stage::Playing, _) if is_mine => {
            html! { <Button {class} label={Word::BackToGame} {href} /> }
        }
        (Stage::Playing, _) => html! { <Button class="plain" label={Word::RoomWatch} {href} /> },
        (Stage::Over, _) => html! { <Button class="plain" label={Word::SavedOpen} {href} /> },
    }
}

fn way_out(room: &RoomHandle, listing: &Listing) -> Html {
    let may_leave = match listing.stage {
        Stage::Waiting => listing.pairing.is_none() && listing.by != Some(room.room.you),
        Stage::Playing => false,
        Stage::Over => true,
    };
    let label = match room.call(listing) == Some(Call::Join) {
        true => Word::RemoteDecline,
        false => Word::RoomLeaveTable,
    };
    html! {
        if may_leave && listing.seats_member(room.room.you) {
            <Button class="plain" {label} onclick={room.seat.on(&listing.id, Action::Leave)} />
        }
    }
}
