//! What a page shows when its seat or its connection is in trouble.

use lapilli_protocol::Reason;
use yew::prelude::*;

use super::notice;
use crate::{
    art,
    components::controls::{self, Button},
    hooks::SeatHandle,
    model::remote::{SeatEvent, Trouble},
    text::{Word, fill, refusals::sentence, t},
};

/// The seat's trouble, if it has one.
pub fn alert(seat: &SeatHandle) -> Html {
    let message = match &seat.state.remote.trouble {
        None => return Html::default(),
        Some(Trouble::MoveRefused(refusal)) => fill(Word::RemoteMoveUndone, &[&sentence(refusal)]),
        Some(Trouble::Passing(refusal) | Trouble::Refused(refusal) | Trouble::Final(refusal)) => {
            sentence(refusal)
        }
    };
    let onclick = seat.onevent.reform(|()| SeatEvent::DismissTrouble);
    controls::alert(
        &message,
        html! { <Button class="round" icon={art::ICON_CLOSE} label={Word::Dismiss} {onclick} /> },
    )
}

/// What a seat is there to show, or else the page that says why it cannot.
pub fn or_page<T>(seat: &SeatHandle, shown: Option<T>) -> Result<T, Html> {
    let (state, in_room) = (&seat.state, seat.state.remote.seat.in_room);
    Err(match (&state.remote.trouble, shown) {
        (Some(Trouble::Final(refusal)), _) if in_room && refusal.code == Reason::TableGone => {
            notice::dead_end(t(Word::RoomGone))
        }
        (Some(Trouble::Final(refusal)), _) => notice::dead_end(&sentence(refusal)),
        _ if state.is_forgotten => notice::dead_end(t(if in_room {
            Word::RoomNoPlace
        } else {
            Word::RemoteNoSeat
        })),
        (_, Some(shown)) => return Ok(shown),
        (Some(Trouble::Passing(refusal)), None) => notice::dead_end(&sentence(refusal)),
        _ if state.is_cut_off => notice::dead_end(t(Word::RemoteOutOfReach)),
        _ => notice::connecting(),
    })
}

/// Empty while all is well.
pub fn connection_note(seat: &SeatHandle) -> &'static str {
    match (seat.state.is_cut_off, seat.state.is_saved) {
        (true, _) => t(Word::RemoteReconnecting),
        (_, false) => t(Word::RemoteNotSaved),
        _ => "",
    }
}
