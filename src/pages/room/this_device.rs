//! The members who share this browser, and the way in for one more.

use lapilli_protocol::{Key, RoomAction};
use yew::prelude::*;

use crate::{
    art,
    components::{
        controls::{Button, text},
        frame::Frame,
        remote::{name_picker::NamePicker, notice::aside},
    },
    hooks::{RoomProps, use_rooms, use_settings},
    route::RoomPart,
    text::{Word, t},
};

/// Each name leads to the hub as that member sees it.
#[component]
pub fn ThisDevice(RoomProps { room }: &RoomProps) -> Html {
    use_settings();
    let members = use_rooms().members_with(room);
    html! {
        <nav class="this-device" aria-label={t(Word::RoomOnThisDevice)}>
            <small>{ text(t(Word::RoomOnThisDevice)) }</small>
            for member in members {
                <a key={&*member.seat.name} class="plain" translate="no" href={member.address(RoomPart::Hub)}
                    aria-current={(member.room.you == room.room.you).then_some("true")}>
                    <bdi>{ text(member.name_of(member.room.you)) }</bdi>
                </a>
            }
            <Button class="plain" icon={art::ICON_NEW} label={Word::RoomAddSomeone} href={room.address(RoomPart::AddMember)} />
        </nav>
    }
}

#[component]
pub fn AddMember(RoomProps { room }: &RoomProps) -> Html {
    use_settings();
    let (hub, door) = (room.address(RoomPart::Hub), room.room.door.as_ref());
    let secret = door.and_then(|door| door.secret.clone());
    let renew = room.on(RoomAction::OpenDoor);
    use_effect_with(door.is_some() && secret.is_none(), move |&has_lapsed| {
        if has_lapsed {
            renew.emit(());
        }
    });
    let has_tournament =
        (room.room.contest.as_ref()).is_some_and(|contest| !contest.tournament.is_over());
    html! {
        if let Some(secret) = secret {
            <NamePicker door={Key::Secret(secret)} host={room.name_of(room.room.host).to_owned()}
                expected={room.room.expected.clone()} {has_tournament} back={hub} />
        } else {
            <Frame class="remote" title={t(Word::Room)} back={hub.clone()}>
                <div class="stack">
                    { aside(t(if door.is_some() { Word::RemoteConnecting } else { Word::RoomDoorClosed })) }
                    <Button class="plain" label={Word::RoomBack} href={hub} />
                </div>
            </Frame>
        }
    }
}
