//! The link that gives the host their place back on a browser that has been cleared. It is shown only
//! when asked for, since the hub may be on the classroom's screen.

use lapilli_protocol::RoomAction;
use yew::prelude::*;

use crate::{
    browser::{chance::random_token, sharing},
    components::{
        controls::{Button, text},
        dialog::Dialog,
        link_box::LinkBox,
        remote::{notice::aside, trouble},
    },
    hooks::{RoomHandle, use_settings, use_store_changes},
    route::Route,
    store::seats,
    text::{Word, t},
};

/// As it is stored, since another tab may have made it.
pub fn secret(room: &RoomHandle) -> Option<String> {
    seats::load(&room.seat.name)?.recovery
}

/// Whether the room was opened in this browser, and so has no link that was made in another.
fn was_opened_here(room: &RoomHandle) -> bool {
    room.seat.state.remote.seat.invitation.is_none()
}

/// Advises a host who has no link yet.
pub fn advice(room: &RoomHandle, onclick: Callback<()>) -> Html {
    html! {
        if room.is_host() && was_opened_here(room) && secret(room).is_none() {
            <section class="card room-notice">
                <p class="words">{ text(t(Word::RoomRecoveryAdvice)) }</p>
                <div class="actions"><Button class="plain" label={Word::RoomRecoveryGet} {onclick} /></div>
            </section>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: RoomHandle,
    pub onclose: Callback<()>,
}

#[component]
pub fn RecoveryDialog(Props { room, onclose }: &Props) -> Html {
    use_settings();
    use_store_changes();
    let secret = secret(room);
    // A link that was kept elsewhere is replaced only on purpose.
    let is_making = use_state(|| secret.is_none() && was_opened_here(room));
    let host = room.clone();
    use_effect_with(*is_making, move |&is_making| {
        if is_making {
            host.act(RoomAction::SetRecovery(random_token()));
        }
    });
    html! {
        <Dialog title={Word::RoomRecovery} {onclose}>
            <div class="stack">
                <p>{ text(t(Word::RoomRecoveryLine)) }</p>
                if let Some(secret) = secret {
                    <LinkBox address={sharing::absolute(&Route::RoomInvitation(secret).to_string())} is_secret=true />
                } else if *is_making {
                    { aside(t(Word::RemoteConnecting)) }
                    { trouble::alert(&room.seat) }
                } else {
                    <p>{ text(t(Word::RoomRecoveryReplaces)) }</p>
                    <Button class="primary" label={Word::RoomRecoveryNew} onclick={move |()| is_making.set(true)} />
                }
            </div>
        </Dialog>
    }
}
