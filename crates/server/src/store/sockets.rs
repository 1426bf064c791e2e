//! The register of open sockets, from which every server learns who is connected and how many
//! sockets an address has. A row counts only while its server keeps showing signs of life.

use lapilli_protocol::{Reason, Refusal};
use sqlx::Error;

use super::database::Connection;
use super::database::Value::{Int, Text};
use super::rows::{self, json};
use super::{Caller, Failure, MINUTE, now};
use crate::place::State;

const PRESUMED_DEAD: i64 = 15_000;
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
    db.query("DELETE FROM sockets WHERE id = $1", &[Text(socket)])
        .await
        .map(drop)
}

/// How a watched table or room stands in the database.
#[derive(Default)]
pub struct News {
    pub exists: bool,
    /// If its version is past the one known.
    pub newer: Option<State>,
    /// The hashes of the tokens that have a socket at it, in order.
    pub connected: Vec<String>,
}

/// The news of each `(table id, version known)`, in order.
pub async fn news(db: &mut Connection, watched: &[(String, u64)]) -> Result<Vec<News>, Error> {
    let numbered: Vec<_> = watched
        .iter()
        .enumerate()
        .map(|(place, (id, known))| (id, known, place))
        .collect();
    let wanted = json(&numbered);
    let mut news: Vec<_> = watched.iter().map(|_| News::default()).collect();

    let sql = "
        SELECT tables.id, version, CASE WHEN version > CAST(wanted.value ->> 1 AS BIGINT) THEN state ELSE '' END,
            kind, CAST(wanted.value ->> 2 AS BIGINT)
        FROM json_each($1) AS wanted CROSS JOIN tables WHERE tables.id = wanted.value ->> 0";
    for row in db.query(sql, &[Text(&wanted)]).await? {
        let news = &mut news[row.int(4)? as usize];
        let unchanged = row.text(2)?.is_empty();
        news.newer = if unchanged { None } else { rows::read(&row)? };
        news.exists = unchanged || news.newer.is_some();
    }

    let sql = "
        SELECT DISTINCT token_hash, CAST(wanted.value ->> 2 AS BIGINT)
        FROM json_each($1) AS wanted CROSS JOIN sockets
        WHERE table_id = wanted.value ->> 0 AND server_id IN (SELECT id FROM servers WHERE seen_at > $2)";
    for row in db
        .query(sql, &[Text(&wanted), Int(now() - PRESUMED_DEAD)])
        .await?
    {
        news[row.int(1)? as usize]
            .connected
            .push(row.text(0)?.into());
    }
    // Here, since a database may sort by the rules of a language.
    news.iter_mut().for_each(|news| news.connected.sort());
    Ok(news)
}
