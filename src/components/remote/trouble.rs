//! What a page shows when its seat or its connection is in trouble.

use lapilli_protocol::{Reason, RoomAction};
use yew::prelude::*;

use super::notice;
use crate::{
    art,
    components::controls::{self, Button},
    hooks::SeatHandle,
    model::remote::{SeatEvent, Trouble},
    route::Route,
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
    if let Some(action) = state.remote.farewell() {
        return Err(farewell(seat, action));
    }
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

/// The page of one who has deleted the room, or has left it and may come in again.
fn farewell(seat: &SeatHandle, action: &RoomAction) -> Html {
    let is_deleted = *action == RoomAction::DeleteRoom;
    let door = (seat.state.remote.mirror.room.as_ref())
        .and_then(|room| room.door.as_ref()?.secret.clone());
    let body = html! {
        <>
            <p class="lead" role="status">{ controls::text(t(if is_deleted { Word::RoomDeleted } else { Word::RoomLeft })) }</p>
            if let Some(secret) = door.filter(|_| !is_deleted) {
                <Button class="plain" label={Word::RoomComeInAgain} href={Route::RoomInvitation(secret)} />
            }
            <Button class="plain" label={Word::RemoteOtherWays} href={Route::Remote} />
        </>
    };
    notice::titled(t(Word::Room), body)
}
