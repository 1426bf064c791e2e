//! Reading and writing whole tables and rooms, which are both rows of `tables`.

use std::sync::Arc;

use serde::Serialize;
use sqlx::Error;

use super::database::Value::{Int, Text};
use super::database::{Connection, Row};
use super::statements::SAVE_TABLES;
use crate::place::State;
use crate::room::RoomState;
use crate::table::TableState;
use crate::time::now;

pub fn json(rows: &impl Serialize) -> String {
    serde_json::to_string(rows).unwrap_or_default()
}

/// From a row that starts `id, version, state, kind`. A damaged one is logged, and harms no other.
pub fn read(row: &Row) -> Result<Option<State>, Error> {
    let (id, text) = (row.text(0)?, row.text(2)?);
    let state = match (u64::try_from(row.int(1)?), row.text(3)?) {
        (Ok(version @ 1..), "table") => serde_json::from_str(text)
            .ok()
            .filter(TableState::is_sound)
            .map(|mut table| {
                (table.id, table.version) = (id.into(), version);
                State::Table(Arc::new(table))
            }),
        (Ok(version @ 1..), "room") => serde_json::from_str(text)
            .ok()
            .filter(RoomState::is_sound)
            .map(|mut room| {
                (room.id, room.version) = (id.into(), version);
                room.list_results_of_pairings();
                State::Room(Arc::new(room))
            }),
        _ => None,
    };
    if state.is_none() {
        tracing::error!(table = id, "a stored table cannot be read");
    }
    Ok(state)
}

fn written(state: &State) -> (&str, u64, String, Option<i64>) {
    let (text, deadline) = match state {
        State::Table(table) => (json(&**table), table.deadline()),
        State::Room(room) => (json(&**room), room.next_round_at),
    };
    (state.id(), state.version(), text, deadline)
}

pub async fn insert(db: &mut Connection, states: &[&State]) -> Result<(), Error> {
    let rows = states.iter().map(|state| {
        let (id, version, text, deadline) = written(state);
        let (kind, room) = match state {
            State::Table(table) => ("table", table.in_room.as_ref().map(|it| &it.room)),
            State::Room(_) => ("room", None),
        };
        (id, version, text, deadline, kind, room)
    });
    let sql = "
        INSERT INTO tables (id, version, state, deadline, kind, room_id, changed_at)
        SELECT value ->> 0, CAST(value ->> 1 AS BIGINT), value ->> 2, CAST(value ->> 3 AS BIGINT),
            value ->> 4, value ->> 5, $2
        FROM json_each($1)";
    let rows = json(&rows.collect::<Vec<_>>());
    db.query(sql, &[Text(&rows), Int(now())]).await.map(drop)
}

pub async fn save(db: &mut Connection, states: &[&State]) -> Result<(), Error> {
    let rows: Vec<_> = states.iter().map(|state| written(state)).collect();
    db.query(SAVE_TABLES, &[Text(&json(&rows)), Int(now())])
        .await
        .map(drop)
}

pub async fn delete(db: &mut Connection, ids: &[[&str; 1]]) -> Result<(), Error> {
    let sql = "DELETE FROM tables WHERE id IN (SELECT value ->> 0 FROM json_each($1))";
    db.query(sql, &[Text(&json(&ids))]).await.map(drop)
}

/// The table or room that a token was given.
pub struct HeldPlace {
    pub holder: String,
    /// None if it cannot be read.
    pub state: Option<State>,
    pub changed_at: i64,
}

pub async fn of_holders(db: &mut Connection, holders: &[String]) -> Result<Vec<HeldPlace>, Error> {
    let sql = "
        SELECT id, version, state, kind, hash, changed_at FROM tokens JOIN tables ON id = table_id
        WHERE hash IN (SELECT value ->> 0 FROM json_each($1))";
    let holders: Vec<_> = holders.iter().map(|holder| [holder]).collect();
    let rows = db.query(sql, &[Text(&json(&holders))]).await?;
    rows.iter()
        .map(|row| {
            Ok(HeldPlace {
                holder: row.text(4)?.into(),
                state: read(row)?,
                changed_at: row.int(5)?,
            })
        })
        .collect()
}
