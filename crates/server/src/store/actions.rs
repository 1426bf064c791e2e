//! Checks actions against the stored tables and rooms, and stores what comes of them.

use std::sync::Arc;

use lapilli_protocol::{Action, Refusal};
use sqlx::Error;

use super::answers::{self, Answer, Answers};
use super::attempt::{AnyAction, Attempt};
use super::database::Connection;
use super::failure::Failure;
use super::locked_rows::LockedRows;
use super::news;
use crate::place::State;
use crate::refusals::{gone, not_allowed};
use crate::room::RoomDraft;

pub struct Acted {
    pub answer: Answer,
    /// Nothing if the action was refused, or had been stored before.
    pub changed: Vec<State>,
    /// What it was for, as that stands afterwards.
    pub subject: Option<State>,
}

/// Runs within a transaction, and answers the attempts in order.
pub async fn store(
    db: &mut Connection,
    attempts: &[Attempt],
) -> Result<Vec<Result<Acted, Refusal>>, Error> {
    let places: Vec<_> = attempts.iter().map(|it| [it.place.as_str()]).collect();
    let mut locked = LockedRows::lock(db, &places).await?;
    let tables = attempts
        .iter()
        .filter_map(|it| Some([it.place.as_str(), it.room_table()?]));
    locked.read_tables(db, &tables.collect::<Vec<_>>()).await?;
    let mut answers = Answers::find(db, attempts).await?;

    let mut results = Vec::with_capacity(attempts.len());
    for attempt in attempts {
        results.push(match answer(db, &mut locked, &mut answers, attempt).await {
            Ok(acted) => Ok(acted),
            Err(Failure::Refused(refusal)) => Err(refusal),
            Err(Failure::Database(error)) => return Err(error),
        });
    }
    answers.save(db).await?;
    for attempt in attempts.iter().filter(|attempt| attempt.prunes) {
        answers::prune(db, &mut locked, attempt).await?;
    }
    locked.save(db).await?;
    Ok(results)
}

/// It fails, with no answer stored, if the token has lost its place.
async fn answer(
    db: &mut Connection,
    locked: &mut LockedRows,
    answers: &mut Answers,
    attempt: &Attempt,
) -> Result<Acted, Failure> {
    if !is_seated_in_room(locked, attempt) {
        let place = locked.read(db, &attempt.place).await?.ok_or_else(gone)?;
        place.name_of(&attempt.holder)?;
    }
    let (answer, changed) = match answers.get(attempt) {
        Some(earlier) => (earlier, Vec::new()),
        None => {
            let (answer, changed) = match carry_out(db, locked, attempt).await {
                Ok((version, changed)) => (Ok(version), changed),
                Err(Failure::Refused(refusal)) => (Err(refusal), Vec::new()),
                Err(failure) => return Err(failure),
            };
            answers.add(attempt, &answer);
            (answer, changed)
        }
    };
    let subject = locked.get(attempt.room_table().unwrap_or(&attempt.place));
    Ok(Acted {
        answer,
        changed,
        subject: subject.cloned(),
    })
}

/// Whoever is removed from a room leaves its tables, so a seat shows membership without the room being read.
fn is_seated_in_room(locked: &LockedRows, attempt: &Attempt) -> bool {
    let table = attempt.room_table().and_then(|id| locked.table(id));
    table.is_some_and(|table| {
        let is_here = table
            .in_room
            .as_ref()
            .is_some_and(|it| it.room == attempt.place);
        let seat = table.seat_of(&attempt.holder);
        is_here && seat.is_ok_and(|seat| !table.seats[seat].left)
    })
}

/// The version made, and all that changed.
async fn carry_out(
    db: &mut Connection,
    locked: &mut LockedRows,
    attempt: &Attempt,
) -> Result<(u64, Vec<State>), Failure> {
    let (holder, seen) = (attempt.holder.as_str(), attempt.seen);
    if let AnyAction::AtRoomTable(id, action) = &attempt.action
        && is_seated_in_room(locked, attempt)
        && let Some(table) = locked.table(id).cloned()
    {
        let uptime = match table.clock {
            Some(_) => locked.uptime(db).await?,
            None => 0,
        };
        let next = table.after(holder, seen, action, uptime)?;
        if !RoomDraft::is_affected(&table, &next) {
            return Ok((next.version, vec![locked.put(State::Table(Arc::new(next)))]));
        }
    }
    let place = locked.read(db, &attempt.place).await?.ok_or_else(gone)?;
    match (place, &attempt.action) {
        (State::Table(table), AnyAction::AtTable(action)) => {
            let next = table.after(holder, seen, action, 0)?;
            Ok((next.version, vec![locked.put(State::Table(Arc::new(next)))]))
        }
        (State::Room(room), AnyAction::AtRoomTable(id, action)) => {
            let mut draft = locked.draft(db, &room).await?;
            let version = draft.act_at_table(holder, id, seen, action)?;
            if let Action::StandIn(seat) = *action {
                draft.check_away(id, seat, &news::presence_in(db, &room.id).await?)?;
            }
            Ok((version, locked.put_draft(draft)))
        }
        (State::Room(room), AnyAction::InRoom(action)) => {
            let mut draft = locked.draft(db, &room).await?;
            draft.act(holder, seen, action, attempt.longest_name)?;
            Ok((room.version + 1, locked.put_draft(draft)))
        }
        (State::Room(_), _) => Err(not_allowed("in a room, `act` names its `table`").into()),
        (State::Table(_), _) => Err(not_allowed("this token is in no room").into()),
    }
}
