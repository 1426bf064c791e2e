//! How the tables and rooms that sockets follow stand in the database, and who is at them.

use sqlx::Error;

use super::database::Connection;
use super::database::Value::{Int, Text};
use super::rows::{self, json};
use super::sockets::{AWAY_AFTER, PRESUMED_DEAD};
use crate::place::State;
use crate::presence::Presence;
use crate::time::now;

#[derive(Default)]
pub struct News {
    pub exists: bool,
    /// If its version is past the one known.
    pub newer: Option<State>,
    pub presence: Presence,
}

/// The news of each `(id, version known)`, in order.
pub async fn read(db: &mut Connection, watched: &[(String, u64)]) -> Result<Vec<News>, Error> {
    let numbered = watched.iter().enumerate();
    let numbered: Vec<_> = numbered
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
    read_presence(db, &wanted, &mut news).await?;
    Ok(news)
}

pub async fn presence_in(db: &mut Connection, room: &str) -> Result<Presence, Error> {
    let mut news = [News::default()];
    read_presence(db, &json(&[(room, 0, 0)]), &mut news).await?;
    let [news] = news;
    Ok(news.presence)
}

/// A server that is killed says no goodbyes: its sockets left when it was last seen.
async fn read_presence(db: &mut Connection, wanted: &str, news: &mut [News]) -> Result<(), Error> {
    let sql = "
        SELECT token_hash, CAST(wanted.value ->> 2 AS BIGINT), seen_at
        FROM json_each($1) AS wanted CROSS JOIN sockets CROSS JOIN servers
        WHERE table_id = wanted.value ->> 0 AND servers.id = server_id AND seen_at > $2
        UNION ALL SELECT hash, CAST(wanted.value ->> 2 AS BIGINT), 0
        FROM json_each($1) AS wanted CROSS JOIN goodbyes
        WHERE table_id = wanted.value ->> 0 AND expires_at > $3";
    let now = now();
    let values = [Text(wanted), Int(now - AWAY_AFTER), Int(now)];
    for row in db.query(sql, &values).await? {
        let presence = &mut news[row.int(1)? as usize].presence;
        let list = match row.int(2)? > now - PRESUMED_DEAD {
            true => &mut presence.connected,
            false => &mut presence.just_left,
        };
        list.push(row.text(0)?.into());
    }
    // Here, since a database may sort by the rules of a language.
    for News { presence, .. } in news {
        presence.connected.sort();
        presence.just_left.sort();
    }
    Ok(())
}
