//! Limits that hold across all servers.

use lapilli_protocol::Refusal;
use sqlx::Error;

use super::database::Connection;
use super::database::Value::{Int, Text};
use super::failure::Failure;
use crate::allowance::Allowance;
use crate::time::now;

/// One use of an allowance, not yet counted.
pub struct Use {
    name: String,
    full_at: i64,
}

/// Refuses if nothing is left of an allowance.
pub async fn check(
    db: &mut Connection,
    name: String,
    allowance: Allowance,
    refusal: Refusal,
) -> Result<Use, Failure> {
    let sql = "SELECT full_at FROM allowances WHERE name = $1";
    let row = db.query(sql, &[Text(&name)]).await?.pop();
    match allowance.take(row.map_or(Ok(0), |row| row.int(0))?, now()) {
        Ok(full_at) => Ok(Use { name, full_at }),
        Err(wait) => Err(Failure::Refused(Refusal {
            retry_seconds: Some(wait.unsigned_abs().div_ceil(1000)),
            ..refusal
        })),
    }
}

impl Use {
    pub async fn count(self, db: &mut Connection) -> Result<(), Error> {
        let sql = "INSERT INTO allowances (name, full_at) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET full_at = $2";
        let values = [Text(&self.name), Int(self.full_at)];
        db.query(sql, &values).await.map(drop)
    }
}
