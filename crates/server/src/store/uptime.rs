//! The time that games' clocks run on. It passes only while some server's heartbeat is being stored.

use sqlx::Error;

use super::database::{Connection, Value::Int};
use crate::time::now;

/// A longer silence is an outage, of which no player is charged a moment.
const LONGEST_GAP: i64 = 2_500;
/// After an outage, for pages to reconnect.
const GRACE: i64 = 3_000;

#[derive(Clone, Copy, Default)]
pub struct Uptime {
    milliseconds: i64,
    seen_at: i64,
}

impl Uptime {
    pub fn now(self) -> i64 {
        match now() - self.seen_at {
            gap @ 0..=LONGEST_GAP => self.milliseconds + gap,
            _ => self.milliseconds,
        }
    }
}

pub async fn read(db: &mut Connection) -> Result<Uptime, Error> {
    let row = db.query("SELECT milliseconds, seen_at FROM uptime", &[]);
    let row = row.await?.pop().ok_or(Error::RowNotFound)?;
    Ok(Uptime {
        milliseconds: row.int(0)?,
        seen_at: row.int(1)?,
    })
}

/// `is_restart` says that some server has been down, however briefly.
pub async fn advance(db: &mut Connection, is_restart: bool) -> Result<Uptime, Error> {
    let mut uptime = read(db).await?;
    match now() - uptime.seen_at {
        gap @ 0..=LONGEST_GAP if !is_restart => {
            uptime.milliseconds += gap;
            uptime.seen_at += gap;
        }
        // The grace is running, or another server's clock is ahead.
        gap if (-10 * GRACE..0).contains(&gap) && !is_restart => return Ok(uptime),
        _ => uptime.seen_at = now() + GRACE,
    }
    let sql = "UPDATE uptime SET milliseconds = $1, seen_at = $2";
    db.query(sql, &[Int(uptime.milliseconds), Int(uptime.seen_at)])
        .await?;
    Ok(uptime)
}
