//! The actions that make or withdraw keys. They run in serial jobs.

use std::slice;
use std::sync::Arc;

use lapilli_protocol::{Action, RoomAction};
use sqlx::Error;

use super::actions::{self, Acted};
use super::attempt::{AnyAction, Attempt};
use super::caller::Caller;
use super::database::Connection;
use super::failure::Failure;
use super::locked_rows::LockedRows;
use super::{erasure, keys, rows};
use crate::invitation::Invitation;
use crate::place::State;
use crate::refusals::gone;

/// Whether an action makes or withdraws a key, and so is for [`act_on_keys`].
pub fn concerns_keys(action: &AnyAction) -> bool {
    use RoomAction::{CloseDoor, DeleteRoom, EndRoom, MoveDevice, OpenDoor, Remove, SetRecovery};
    matches!(
        action,
        AnyAction::AtTable(Action::Renew | Action::Reissue(_) | Action::MoveDevice(_))
            | AnyAction::InRoom(OpenDoor | CloseDoor | EndRoom | DeleteRoom)
            | AnyAction::InRoom(Remove(_) | MoveDevice { .. } | SetRecovery(_))
    )
}

pub async fn act_on_keys(
    db: &mut Connection,
    caller: &Caller,
    attempt: &Attempt,
) -> Result<Acted, Failure> {
    let acted = actions::store(db, slice::from_ref(attempt)).await?.pop();
    let mut acted = acted.ok_or_else(gone)??;
    if acted.changed.is_empty() {
        return Ok(acted);
    }
    // Read again, since dropping old answers may have altered it.
    let id = attempt.place.as_str();
    let mut locked = LockedRows::lock(db, &[[id]]).await?;
    let mut place = locked.read(db, id).await?.ok_or_else(gone)?;
    match (&attempt.action, &place) {
        (AnyAction::AtTable(Action::MoveDevice(secret)), _) => {
            keys::offer_transfer(db, id, &caller.holder, secret).await?
        }
        (AnyAction::InRoom(RoomAction::MoveDevice { member, secret }), State::Room(room)) => {
            keys::offer_transfer(db, id, &room.member(*member)?.holder, secret).await?
        }
        (AnyAction::InRoom(RoomAction::SetRecovery(secret)), _) => {
            keys::set_recovery(db, id, secret).await?
        }
        (AnyAction::InRoom(RoomAction::DeleteRoom), _) => {
            erasure::delete_room(db, id).await?;
            (acted.changed, acted.subject) = (Vec::new(), None);
            return Ok(acted);
        }
        // A member who leaves of their own accord leaves the keys as they are.
        (AnyAction::InRoom(RoomAction::Remove(_)), State::Room(room))
            if room.invitation.is_some() => {}
        (AnyAction::InRoom(RoomAction::Remove(_)), State::Room(room)) if room.is_closed => {
            keys::withdraw(db, id).await?
        }
        // The link stays, so that whoever follows it can be told why it does not open.
        (AnyAction::InRoom(RoomAction::CloseDoor | RoomAction::EndRoom), _) => {
            keys::withdraw_code(db, id).await?
        }
        _ => {
            keys::withdraw(db, id).await?;
            invite(db, caller, &mut place).await?;
        }
    }
    acted.changed[0] = place.clone();
    acted.subject = Some(place);
    Ok(acted)
}

/// A link that may have been sent already stays good, for longer. So does a room's code, which a
/// class may be copying from the wall; a table's is replaced.
pub(super) async fn invite(
    db: &mut Connection,
    caller: &Caller,
    place: &mut State,
) -> Result<(), Error> {
    match place {
        State::Table(table) => {
            let table = Arc::make_mut(table);
            let kept = table.invitation.take();
            let kept = kept.map(|kept| Invitation { code: None, ..kept });
            table.invitation = Some(keys::invite(db, caller, &table.id, kept.as_ref()).await?);
        }
        State::Room(room) => {
            let room = Arc::make_mut(room);
            let kept = room.invitation.as_ref();
            room.invitation = Some(keys::invite(db, caller, &room.id, kept).await?);
        }
    }
    rows::save(db, &[place]).await
}
