//! What a server does in a room unasked: it ends games on time, pairs rounds and plays for the computer.

use sqlx::Error;

use super::database::{Connection, Value::Int, Value::Text};
use super::locked_rows::LockedRows;
use super::news;
use crate::place::State;

/// The rooms in which something is due.
pub async fn rooms_due(db: &mut Connection, uptime: i64) -> Result<Vec<String>, Error> {
    let sql = "SELECT DISTINCT coalesce(room_id, id) FROM tables WHERE deadline <= $1 LIMIT 100";
    let rows = db.query(sql, &[Int(uptime)]).await?;
    rows.iter().map(|row| Ok(row.text(0)?.into())).collect()
}

/// Gives what has changed: nothing, if another server has come first.
pub async fn tick(db: &mut Connection, room_id: &str) -> Result<Vec<State>, Error> {
    let mut locked = LockedRows::lock(db, &[[room_id]]).await?;
    // What cannot be read would otherwise be due for ever. The rest gets its deadline anew.
    let sql =
        "UPDATE tables SET deadline = NULL WHERE deadline <= $2 AND coalesce(room_id, id) = $1";
    let uptime = locked.uptime(db).await?;
    db.query(sql, &[Text(room_id), Int(uptime)]).await?;
    let Some(State::Room(room)) = locked.read(db, room_id).await? else {
        return Ok(Vec::new());
    };
    let mut draft = locked.draft(db, &room).await?;
    if !draft.tick(&news::presence_in(db, room_id).await?) {
        return Ok(Vec::new());
    }
    let changed = locked.put_draft(draft);
    locked.save(db).await?;
    Ok(changed)
}
