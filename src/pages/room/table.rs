//! One of the room's tables, played at or watched.

use std::rc::Rc;

use lapilli_protocol::{Action, Stage, Table};
use yew::prelude::*;

use super::{
    cards::{self, CardTable},
    reactions::ReactButton,
};
use crate::{
    art,
    browser::address,
    components::{
        controls::Button,
        frame::Frame,
        remote::{notice::aside, screen::RemoteScreen},
    },
    hooks::{RoomHandle, use_rooms, use_settings, use_showing, use_watch},
    route::RoomPart,
    text::{Word, rooms, t},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: RoomHandle,
    pub id: AttrValue,
}

#[component]
pub fn RoomTable(Props { room, id }: &Props) -> Html {
    use_settings();
    use_watch(room, id);
    use_showing(room, id);
    // On a shared device the table is shown as whoever must act there sees it.
    let acting = use_rooms().acting_at(id);
    let hub = room.address(RoomPart::Hub);
    let room = acting.as_ref().unwrap_or(room);
    // A finished table may be cleared away while its last position is still being looked at.
    let last = use_mut_ref(|| None::<Table>);
    if let Some(table) = room.table(id) {
        last.replace(Some(table.clone()));
    }
    let stage = room.room.listing(id).map(|listing| listing.stage);
    // The host has ruled on the pairing, and the tournament's page says how.
    let was_paired = last
        .borrow()
        .as_ref()
        .is_some_and(|table| table.rounds.is_some());
    let ruling = (was_paired && stage.is_none() && room.room.contest.is_some())
        .then(|| room.address(RoomPart::Tournament));
    use_effect_with(ruling, |page| {
        page.iter().for_each(|page| address::go_instead(page))
    });
    let table = last
        .borrow()
        .clone()
        .filter(|table| stage.is_some() || table.result.is_some());
    let mut table = match (stage, table) {
        (Some(Stage::Waiting), _) => return notice(room, Word::RoomNotStarted),
        (_, Some(table)) => table,
        (Some(_), None) => return notice(room, Word::RemoteConnecting),
        (None, None) if room.room.ended => return notice(room, Word::RoomEnded),
        (None, None) => return notice(room, Word::RoomNoSuchTable),
    };
    if stage.is_none() {
        table.seats.iter_mut().for_each(|seat| seat.left = true);
    }

    let is_mine = room
        .room
        .listing(id)
        .is_some_and(|listing| listing.seats_member(room.room.you));
    let leave = room.seat.on(id, Action::Leave);
    let back = html! { <Button class="round" icon={art::ICON_PREVIOUS} label={Word::RoomBack} href={hub.clone()} /> };
    let is_over = stage.is_none_or(|stage| stage == Stage::Over);
    let onleave = Callback::from(move |()| {
        if is_mine && is_over {
            leave.emit(());
        }
        address::go(&hub);
    });
    let tools = html! {
        <>
            if stage.is_some() {
                <ReactButton class="tool" room={room.clone()} table={id.to_string()} />
            }
            <Button class="tool" icon={if is_mine && is_over { art::ICON_LEAVE } else { art::ICON_PEOPLE }}
                label={if is_mine && is_over { Word::RoomLeaveTable } else { Word::Room }} onclick={&onleave} />
        </>
    };
    let steps = html! {
        if is_over {
            <Button class="primary" label={Word::RoomBack} onclick={onleave} />
        }
    };
    let seat = room.seat.clone();
    let remark = (room.room.listing(id)).and_then(|it| rooms::pairing_result(&room.room, it));
    match (seat.state.remote.game(&table), cards::scene(&seat, &table)) {
        (Some(game), _) => {
            html! { <RemoteScreen {seat} {table} {game} is_awaited={is_awaited(room)} {back} {tools} {steps} {remark} /> }
        }
        (_, Some(scene)) => html! {
            <CardTable {seat} {table} scene={Rc::new(scene)} address={room.table_address(id)} {back} {tools} {steps} {remark} />
        },
        _ => notice(room, Word::RemoteOtherRelease),
    }
}

/// Whether a tournament's game could start, and its clock run, with no further word from this member.
fn is_awaited(room: &RoomHandle) -> bool {
    let you = room.room.you;
    let joined = (room.tables_of(you, Stage::Waiting)).filter(|table| room.call(table).is_none());
    (joined.chain(room.tables_of(you, Stage::Playing))).any(|table| table.pairing.is_some())
}

fn notice(room: &RoomHandle, word: Word) -> Html {
    html! {
        <Frame class="remote" title={t(Word::Room)} back={room.address(RoomPart::Hub)}>
            <div class="stack">
                { aside(t(word)) }
                <Button class="plain" label={Word::RoomBack} href={room.address(RoomPart::Hub)} />
            </div>
        </Frame>
    }
}
