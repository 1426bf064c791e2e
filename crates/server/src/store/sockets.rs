//! The register of open sockets, from which every server learns who is connected and how many
//! sockets an address has. A row counts only while its server keeps showing signs of life.

use lapilli_protocol::{AWAY_SECONDS, Reason, Refusal};
use sqlx::Error;

use super::caller::Caller;
use super::database::Connection;
use super::database::Value::{Int, Text};
use super::failure::Failure;
use crate::time::{MINUTE, now};

pub const PRESUMED_DEAD: i64 = 15_000;
pub const AWAY_AFTER: i64 = AWAY_SECONDS as i64 * 1000;
/// A server with sockets beats each second. Not to count a slow one's does little harm.
const DOUBTED: i64 = 3_000;
const FORGOTTEN: i64 = 60 * MINUTE;

/// Says that a server lives. False if it was not on the register, and so neither are its sockets.
pub async fn beat(db: &mut Connection, server: &str) -> Result<bool, Error> {
    let values = [Text(server), Int(now())];
    let known = !db
        .query(
            "UPDATE servers SET seen_at = $2 WHERE id = $1 RETURNING id",
            &values,
        )
        .await?
        .is_empty();
    if !known {
        db.query("INSERT INTO servers (id, seen_at) VALUES ($1, $2)", &values)
            .await?;
    }
    Ok(known)
}

pub async fn retire(db: &mut Connection, server: &str) -> Result<(), Error> {
    db.query("DELETE FROM servers WHERE id = $1", &[Text(server)])
        .await
        .map(drop)
}

/// Clears away what servers that were killed have left.
pub async fn sweep(db: &mut Connection) -> Result<(), Error> {
    db.query(
        "DELETE FROM servers WHERE seen_at < $1",
        &[Int(now() - FORGOTTEN)],
    )
    .await?;
    db.query(
        "DELETE FROM sockets WHERE server_id NOT IN (SELECT id FROM servers)",
        &[],
    )
    .await
    .map(drop)
}

pub fn too_many() -> Refusal {
    let why = "this address has too many sockets open";
    Refusal {
        retry_seconds: Some(3),
        ..Refusal::new(Reason::TooManySockets, why)
    }
}

/// Another server's sockets count only if it has shown life since this one started, so those of a
/// server that was killed never count against their own return to its successor.
pub async fn admit(
    db: &mut Connection,
    caller: &Caller,
    server: &str,
    started_at: i64,
) -> Result<(), Failure> {
    let sql = "UPDATE servers SET seen_at = $2 WHERE id = $1";
    db.query(sql, &[Text(server), Int(now())]).await?;
    let sql = "
        INSERT INTO sockets (id, server_id, address) SELECT $1, $2, $3
        WHERE $5 > (
            SELECT count(*) FROM sockets JOIN servers ON servers.id = server_id
            WHERE address = $3 AND sockets.id <> $1 AND (seen_at > $4 OR server_id = $2))
        ON CONFLICT (id) DO UPDATE SET address = $3 RETURNING id";
    let most = caller.limits.sockets_per_address.into();
    let values = [
        Text(&caller.socket),
        Text(server),
        Text(&caller.address),
        Int(started_at.max(now() - DOUBTED)),
        Int(most),
    ];
    if db.query(sql, &values).await?.is_empty() {
        Err(too_many().into())
    } else {
        Ok(())
    }
}

pub async fn seat(db: &mut Connection, caller: &Caller, table_id: &str) -> Result<(), Error> {
    let sql = "UPDATE sockets SET table_id = $2, token_hash = $3 WHERE id = $1";
    db.query(
        sql,
        &[Text(&caller.socket), Text(table_id), Text(&caller.holder)],
    )
    .await
    .map(drop)
}

pub async fn leave(db: &mut Connection, socket: &str) -> Result<(), Error> {
    let sql = "
        INSERT INTO goodbyes (hash, table_id, expires_at)
        SELECT token_hash, table_id, $2 FROM sockets WHERE id = $1 AND table_id IS NOT NULL
        ON CONFLICT (hash) DO UPDATE SET expires_at = $2";
    db.query(sql, &[Text(socket), Int(now() + AWAY_AFTER)])
        .await?;
    db.query("DELETE FROM sockets WHERE id = $1", &[Text(socket)])
        .await
        .map(drop)
}
