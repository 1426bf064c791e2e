//! Deleting tables and rooms, so that no name of theirs is left.

use sqlx::Error;

use super::database::{Connection, Value::Int};
use super::rows;
use crate::time::{DAY, now};

/// Small enough that no move waits long behind a sweep.
pub const SWEPT_AT_ONCE: usize = 100;

/// Its tables, tokens, keys and answers go with it.
pub async fn delete_room(db: &mut Connection, id: &str) -> Result<(), Error> {
    rows::delete(db, &[[id]]).await?;
    ask_for_scrub(db).await
}

/// Deletes what has lapsed, and says how many tables and rooms that was.
pub async fn sweep(db: &mut Connection, idle_days: u32) -> Result<usize, Error> {
    for sql in [
        "DELETE FROM allowances WHERE full_at < $1",
        "DELETE FROM codes WHERE expires_at < $1",
        "DELETE FROM wrong_codes WHERE expires_at < $1",
        "DELETE FROM transfers WHERE expires_at < $1",
        "DELETE FROM goodbyes WHERE expires_at < $1",
    ] {
        db.query(sql, &[Int(now())]).await?;
    }
    // The time is tested twice so that a table is spared if it is moved at while the first test runs.
    // A room goes with all its tables, once none of them is played at.
    let sql = "
        DELETE FROM tables WHERE changed_at < $1 AND id IN (
            SELECT id FROM tables AS idle WHERE changed_at < $1 AND room_id IS NULL
            AND NOT EXISTS (SELECT 1 FROM tables WHERE room_id = idle.id AND changed_at >= $1)
            LIMIT $2)
        RETURNING id";
    let idle_since = now() - i64::from(idle_days) * DAY;
    let values = [Int(idle_since), Int(SWEPT_AT_ONCE as i64)];
    let deleted = db.query(sql, &values).await?.len();
    if deleted > 0 {
        ask_for_scrub(db).await?;
    }
    Ok(deleted)
}

/// It is asked for within the deletion's own transaction, so that a kill in between loses nothing.
async fn ask_for_scrub(db: &mut Connection) -> Result<(), Error> {
    let sql = "UPDATE scrubs SET asked = asked + 1";
    db.query(sql, &[]).await.map(drop)
}

/// Rewrites SQLite's file and empties its log, if that has been asked for. `secure_delete` would
/// not do: it misses the copies of a row that are left behind when pages are rearranged.
pub async fn scrub(db: &mut Connection) -> Result<(), Error> {
    let sql = "SELECT asked FROM scrubs WHERE asked > done";
    let Some(due) = db.query(sql, &[]).await?.pop() else {
        return Ok(());
    };
    db.script("VACUUM").await?;
    for checkpoint in db.query("PRAGMA wal_checkpoint(TRUNCATE)", &[]).await? {
        if checkpoint.int(0)? != 0 {
            let why = "another program is reading the database";
            return Err(std::io::Error::other(why).into());
        }
    }
    let sql = "UPDATE scrubs SET done = $1";
    db.query(sql, &[Int(due.int(0)?)]).await.map(drop)
}
