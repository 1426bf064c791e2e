//! Someone has come in under a name that is or was there, and the host says who they are.

use lapilli_protocol::{Member, RoomAction};
use yew::prelude::*;

use crate::{
    art,
    components::{
        controls::{Button, text},
        question::Question,
    },
    hooks::{RoomHandle, RoomProps, use_settings},
    route::RoomPart,
    text::{Word, fill, names::isolated, t},
};

/// Each newcomer who waits, with the member whose name they gave unless that one has gone.
fn claims(room: &RoomHandle) -> impl Iterator<Item = (&Member, Option<&Member>)> {
    let members = room.room.members.iter().filter(|_| !room.room.ended);
    members.filter_map(|member| Some((member, room.room.member(member.claims?))))
}

#[component]
pub fn Claims(RoomProps { room }: &RoomProps) -> Html {
    use_settings();
    html! {
        for (newcomer, claimed) in claims(room) {
            if room.is_host() {
                if let Some(claimed) = claimed {
                    <Claim key={newcomer.id} room={room.clone()} newcomer={newcomer.clone()} claimed={claimed.clone()} />
                } else {
                    { returning(room, newcomer) }
                }
            } else if newcomer.id == room.room.you {
                { waiting(room, claimed) }
            }
        }
    }
}

fn returning(room: &RoomHandle, newcomer: &Member) -> Html {
    html! {
        <section key={newcomer.id} class="card room-notice urgent">
            <p class="words">
                <strong>{ text(&fill(Word::RoomClaim, &[&isolated(&newcomer.name)])) }</strong>
                { text(t(Word::RoomReturnLine)) }
            </p>
            <div class="actions">
                <Button class="plain" label={Word::RoomRemove} onclick={room.on(RoomAction::Remove(newcomer.id))} />
                <Button class="plain" label={Word::RoomLetIn} onclick={room.on(RoomAction::Admit(newcomer.id))} />
            </div>
        </section>
    }
}

fn waiting(room: &RoomHandle, claimed: Option<&Member>) -> Html {
    let host = isolated(room.name_of(room.room.host));
    html! {
        <section key="own" class="card room-notice urgent">
            <p class="words">
                if let Some(claimed) = claimed {
                    <strong>{ text(&fill(Word::RoomNameTaken, &[&isolated(&claimed.name)])) }</strong>
                    { text(&fill(Word::RoomNameTakenLine, &[&host])) }
                } else {
                    <strong>{ text(&fill(Word::RoomReturnWaits, &[&host])) }</strong>
                }
            </p>
            <div class="actions">
                <Button class="plain" label={Word::RoomLeave} onclick={room.on(RoomAction::Remove(room.room.you))} />
            </div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct ClaimProps {
    room: RoomHandle,
    newcomer: Member,
    claimed: Member,
}

#[component]
fn Claim(
    ClaimProps {
        room,
        newcomer,
        claimed,
    }: &ClaimProps,
) -> Html {
    use_settings();
    let is_asking = use_state(|| false);
    let (setter, hand_over) = (
        is_asking.setter(),
        room.on(RoomAction::HandPlace(newcomer.id)),
    );
    let onasking = Callback::from(move |is_asking| setter.set(is_asking));
    let name = isolated(&claimed.name);
    let presence = match room.is_here(claimed.id) {
        Some(true) => Word::RoomClaimedIsHere,
        _ => Word::RoomClaimedIsAway,
    };
    html! {
        <section class="card room-notice urgent">
            <p class="words">
                <strong>{ text(&fill(Word::RoomClaim, &[&name])) }</strong>
                { text(&fill(presence, &[&name])) }
            </p>
            <div class="actions">
                <Button class="plain" label={Word::RoomSomeoneElse} onclick={room.on(RoomAction::Admit(newcomer.id))} />
                <Button class="primary" label={Word::RoomHandPlace} onclick={onasking.reform(|()| true)} />
            </div>
            if *is_asking {
                <Question title={Word::RoomHandPlace} verb={Word::RoomHandPlace} icon={art::ICON_DEVICE}
                    lines={vec![fill(Word::RoomHandPlaceLine, &[&name])]}
                    onno={onasking.reform(|()| false)} onyes={onasking.reform(move |()| { hand_over.emit(()); false })} />
            }
        </section>
    }
}

/// Leads the host from another page of the room to the hub, if anyone waits there.
pub fn call(host: &RoomHandle) -> Html {
    html! {
        if let Some((newcomer, claimed)) = claims(host).next() {
            <div class="call">
                <p class="words"><strong>{ text(&fill(Word::RoomClaim, &[&isolated(&claimed.unwrap_or(newcomer).name)])) }</strong></p>
                <Button class="primary" label={Word::SavedOpen} href={host.address(RoomPart::Hub)} />
            </div>
        }
    }
}
