//! A link that works once, and moves a player to another device.

use lapilli_protocol::{Action, RoomAction};
use yew::prelude::*;

use super::notice;
use crate::{
    browser::{chance::random_token, sharing},
    components::{
        controls::{alert, text},
        link_box::LinkBox,
    },
    hooks::{SeatHandle, use_settings},
    model::remote::{Deed, Trouble},
    route::Route,
    text::{Word, fill, names, refusals, t},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub seat: SeatHandle,
    /// Whose place it is.
    pub name: String,
    /// Tells the server the link's secret.
    pub onsecret: Callback<String>,
}

#[component]
pub fn MoveLink(
    Props {
        seat,
        name,
        onsecret,
    }: &Props,
) -> Html {
    use_settings();
    let (secret, onsecret) = (use_memo((), |()| random_token()), onsecret.clone());
    use_effect_with(secret.clone(), move |secret| {
        onsecret.emit(secret.to_string())
    });
    let (remote, works) = (&seat.state.remote, use_mut_ref(|| false));
    *works.borrow_mut() |= matches!(
        &remote.done,
        Some(Deed::AtTable(Action::MoveDevice(done)) | Deed::InRoom(RoomAction::MoveDevice { secret: done, .. })) if *done == *secret
    );
    let page = if remote.seat.in_room {
        Route::RoomInvitation(secret.to_string())
    } else {
        Route::RemoteInvitation(secret.to_string())
    };
    html! {
        <div class="stack">
            <p>{ text(&fill(Word::RemoteChangeDeviceLine, &[&names::isolated(name)])) }</p>
            if *works.borrow() {
                <LinkBox address={sharing::absolute(&page.to_string())} />
            } else if let Some(Trouble::Refused(refusal)) = &remote.trouble {
                { alert(&refusals::sentence(refusal), Html::default()) }
            } else {
                { notice::aside(t(Word::RemoteConnecting)) }
            }
        </div>
    }
}
