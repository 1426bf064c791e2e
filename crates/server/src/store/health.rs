//! Whether the database can be written.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use sqlx::Error;

use super::database::Connection;
use super::database::Value::{Int, Text};
use crate::secret;
use crate::time::now;

/// More than a batch of moves writes.
const PROBE_BYTES: usize = 256 * 1024;

/// A full disk still takes reads and the smallest writes. So any failure means that the database
/// is down, but only a stored action or a [probe](write_probe) means that it is back.
#[derive(Default)]
pub struct Health {
    is_down: AtomicBool,
    commits: AtomicU64,
}

impl Health {
    pub fn is_up(&self) -> bool {
        !self.is_down.load(Relaxed)
    }

    pub fn commits(&self) -> u64 {
        self.commits.load(Relaxed)
    }

    /// Logs changes only: an outage is two lines, not one a move.
    pub fn note<T>(&self, result: Result<T, Error>) -> Option<T> {
        match &result {
            Ok(_) => drop(self.commits.fetch_add(1, Relaxed)),
            Err(error) if !self.is_down.swap(true, Relaxed) => {
                tracing::error!(%error, "the database cannot be written")
            }
            Err(_) => {}
        }
        result.ok()
    }

    pub fn recover(&self) {
        if self.is_down.swap(false, Relaxed) {
            tracing::info!("the database is back");
        }
    }
}

/// Writes to the same tables as a move does. It is random so that it cannot be compressed.
pub async fn write_probe(db: &mut Connection) -> Result<(), Error> {
    let filler: String = std::iter::repeat_with(secret::link)
        .take(PROBE_BYTES / 32)
        .collect();
    clear_probe(db).await?;
    let sql = "INSERT INTO tables (id, version, state, changed_at, kind) VALUES ('probe', 0, '', $1, 'probe')";
    db.query(sql, &[Int(now())]).await?;
    let sql = "UPDATE tables SET state = $1 WHERE id = 'probe'";
    db.query(sql, &[Text(&filler)]).await?;
    let sql = "INSERT INTO actions (table_id, id, answer) VALUES ('probe', '', '')";
    db.query(sql, &[]).await.map(drop)
}

pub async fn clear_probe(db: &mut Connection) -> Result<(), Error> {
    let sql = "DELETE FROM tables WHERE id = 'probe'";
    db.query(sql, &[]).await.map(drop)
}
