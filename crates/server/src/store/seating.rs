//! Getting a place at a table or in a room. All of it runs in serial jobs.

use std::slice;
use std::sync::Arc;

use lapilli_protocol::{Found, Key, Reason, Refusal, Why};
use sqlx::Error;

use super::caller::Caller;
use super::database::{Connection, Value::Text};
use super::failure::Failure;
use super::key_actions::invite;
use super::keys::{self, Gift, Opening};
use super::locked_rows::LockedRows;
use super::{allowances, rows, sockets};
use crate::place::State;
use crate::refusals::gone;

/// Puts a token back in its place, if it has one.
pub async fn resume(db: &mut Connection, caller: &Caller) -> Result<Option<State>, Failure> {
    let held = rows::of_holders(db, slice::from_ref(&caller.holder));
    let Some(held) = held.await?.pop() else {
        return Ok(None);
    };
    let place = held.state.ok_or_else(gone)?;
    place.name_of(&caller.holder)?;
    sockets::seat(db, caller, place.id()).await?;
    Ok(Some(place))
}

/// Stores a new table or room, unless this is a retry and the token has its place already.
pub async fn open(db: &mut Connection, caller: &Caller, place: &State) -> Result<State, Failure> {
    if let Some(place) = resume(db, caller).await? {
        return Ok(place);
    }
    let name = format!("tables {}", caller.address);
    let too_many = Refusal::new(
        Reason::TooManyTables,
        "this address has laid too many tables",
    );
    let allowed = allowances::check(db, name, caller.limits.tables_per_address, too_many);
    allowed.await?.count(db).await?;

    let mut place = place.clone();
    rows::insert(db, &[&place]).await?;
    if !matches!(&place, State::Table(table) if table.empty_seat().is_none()) {
        invite(db, caller, &mut place).await?;
    }
    admit_token(db, caller, place.id()).await?;
    Ok(place)
}

/// Locks what a key opens. Gives also the token whose place that is, if it is anyone's.
async fn lock_place_of_key(
    db: &mut Connection,
    caller: &Caller,
    key: &Key,
) -> Result<(LockedRows, State, Option<String>), Failure> {
    let Opening { place, gives } = keys::find(db, caller, key).await?;
    let mut locked = LockedRows::lock(db, &[[&place]]).await?;
    let place = locked.read(db, &place).await?;
    let replaces = match (gives, &place) {
        (Gift::PlaceOf(holder), _) => Some(holder),
        (Gift::HostsPlace, Some(State::Room(room))) => Some(room.hosts_token()?.clone()),
        _ => None,
    };
    let place = place.filter(|place| match (&replaces, place) {
        (Some(holder), _) => place.name_of(holder).is_ok(),
        (None, State::Table(table)) => table.empty_seat().is_some(),
        (None, State::Room(_)) => true,
    });
    let place = place.ok_or_else(|| keys::wrong(key))?;
    Ok((locked, place, replaces))
}

/// What a key opens, for a device that has these other tokens.
pub async fn look(
    db: &mut Connection,
    caller: &Caller,
    key: &Key,
    holders: &[String],
) -> Result<Found, Failure> {
    let (_, place, replaces) = lock_place_of_key(db, caller, key).await?;
    let is_there = |holder: &String| match &replaces {
        Some(replaced) => replaced == holder,
        None => place.name_of(holder).is_ok(),
    };
    if let Some(token) = holders.iter().position(is_there) {
        return Ok(Found::Yours { token });
    }
    Ok(match (&place, replaces) {
        (_, Some(replaced)) => Found::Device {
            name: place.name_of(&replaced)?.into(),
            in_room: matches!(place, State::Room(_)),
        },
        (State::Table(table), None) => Found::Table(table.hub(&caller.holder).ok_or_else(gone)?),
        (State::Room(room), None) => {
            let was_removed = |holder: &String| room.departures.why(holder) == Some(Why::Removed);
            if holders.iter().any(was_removed) {
                return Err(Why::Removed.into());
            }
            room.check_door()?;
            room.at_the_door()
        }
    })
}

/// Takes the place that a key opens, unless this is a retry and the token has its place already.
/// Gives all that changed, that place first.
pub async fn join(
    db: &mut Connection,
    caller: &Caller,
    key: &Key,
    name: &str,
    watches: bool,
) -> Result<Vec<State>, Failure> {
    if let Some(place) = resume(db, caller).await? {
        return Ok(vec![place]);
    }
    let (mut locked, place, replaces) = lock_place_of_key(db, caller, key).await?;
    let id = place.id().to_owned();
    let changed = match place {
        State::Table(mut table) => {
            let seated = Arc::make_mut(&mut table);
            if let Some(replaced) = &replaces {
                seated.hand_over(replaced, &caller.holder);
            } else if let Some(seat) = seated.empty_seat() {
                seated.join(seat, &caller.holder);
                keys::withdraw(db, &id).await?;
            }
            vec![locked.put(State::Table(table))]
        }
        State::Room(room) => {
            let mut draft = locked.draft(db, &room).await?;
            match &replaces {
                Some(replaced) => draft.hand_over(replaced, &caller.holder)?,
                None => {
                    draft.welcome(name, &caller.holder, watches, caller.limits.name_characters)?
                }
            }
            locked.put_draft(draft)
        }
    };
    if let Some(replaced) = &replaces {
        keys::withdraw_transfer(db, replaced).await?;
    }
    locked.save(db).await?;
    admit_token(db, caller, &id).await?;
    Ok(changed)
}

async fn admit_token(db: &mut Connection, caller: &Caller, place: &str) -> Result<(), Error> {
    let sql = "INSERT INTO tokens (hash, table_id) VALUES ($1, $2)";
    db.query(sql, &[Text(&caller.holder), Text(place)]).await?;
    sockets::seat(db, caller, place).await
}
