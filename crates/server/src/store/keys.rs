//! Codes and links: giving them out, and finding what one opens. All of it runs in serial jobs.

use lapilli_protocol::{Key, Reason, Refusal, is_secret, read_code};
use sqlx::Error;

use super::allowances;
use super::caller::Caller;
use super::database::Connection;
use super::database::Value::{Int, Text};
use super::failure::Failure;
use crate::invitation::Invitation;
use crate::secret;
use crate::time::{DAY, MINUTE, now};

/// How long a wrong code is known to be wrong, and is not given out.
const WRONG_FOR: i64 = 15 * MINUTE;

/// What a key leads to.
pub struct Opening {
    /// The id of a table or a room.
    pub place: String,
    pub gives: Gift,
}

pub enum Gift {
    /// A table's empty seat, or a place in a room.
    NewPlace,
    /// The place of the token with this hash.
    PlaceOf(String),
    HostsPlace,
}

/// The same whether the key never was, is used or has expired.
pub fn wrong(key: &Key) -> Refusal {
    match key {
        Key::Code(_) => Refusal::new(Reason::WrongCode, "the code is wrong, used or expired"),
        Key::Secret(_) => Refusal::new(Reason::WrongLink, "the link is wrong, used or expired"),
    }
}

pub async fn find(db: &mut Connection, caller: &Caller, key: &Key) -> Result<Opening, Failure> {
    let found = match key {
        Key::Secret(secret) if is_secret(secret) => follow_link(db, secret).await?,
        Key::Secret(_) => None,
        Key::Code(typed) => try_code(db, caller, typed).await?,
    };
    Ok(found.ok_or_else(|| wrong(key))?)
}

async fn follow_link(db: &mut Connection, secret: &str) -> Result<Option<Opening>, Error> {
    let sql = "
        SELECT table_id, 'new' FROM links WHERE secret = $1 AND expires_at > $3
        UNION ALL SELECT table_id, holder FROM transfers WHERE hash = $2 AND expires_at > $3
        UNION ALL SELECT table_id, 'host' FROM recoveries WHERE hash = $2";
    let values = [Text(secret), Text(&secret::hash(secret)), Int(now())];
    let rows = db.query(sql, &values).await?;
    let Some(row) = rows.first() else {
        return Ok(None);
    };
    Ok(Some(Opening {
        place: row.text(0)?.into(),
        gives: match row.text(1)? {
            "new" => Gift::NewPlace,
            "host" => Gift::HostsPlace,
            holder => Gift::PlaceOf(holder.into()),
        },
    }))
}

async fn try_code(
    db: &mut Connection,
    caller: &Caller,
    typed: &str,
) -> Result<Option<Opening>, Failure> {
    let code = read_code(typed).unwrap_or_else(|| secret::hash(typed));
    // A repeat is not looked up, so it can be free: it tells the guesser nothing new.
    let sql = "SELECT code FROM wrong_codes WHERE code = $1 AND address = $2 AND expires_at > $3";
    let guess = [Text(&code), Text(&caller.address), Int(now())];
    if !db.query(sql, &guess).await?.is_empty() {
        return Ok(None);
    }

    // Checked before the code is: were right codes let in at the limit, guessing would go on.
    let too_many = || {
        let why = "too many wrong codes; use the invitation link";
        Refusal::new(Reason::TooManyGuesses, why)
    };
    let (own, limits) = (format!("guesses {}", caller.address), caller.limits);
    let own = allowances::check(db, own, limits.guesses_per_address, too_many()).await?;
    let all = allowances::check(db, "guesses".into(), limits.guesses_in_all, too_many()).await?;

    let sql = "SELECT table_id FROM codes WHERE code = $1 AND expires_at > $2";
    if let Some(row) = db.query(sql, &[Text(&code), Int(now())]).await?.pop() {
        return Ok(Some(Opening {
            place: row.text(0)?.into(),
            gives: Gift::NewPlace,
        }));
    }
    own.count(db).await?;
    all.count(db).await?;
    let sql = "
        INSERT INTO wrong_codes (code, address, expires_at) VALUES ($1, $2, $3)
        ON CONFLICT (code, address) DO UPDATE SET expires_at = $3";
    let guess = [Text(&code), Text(&caller.address), Int(now() + WRONG_FOR)];
    db.query(sql, &guess).await?;
    Ok(None)
}

pub async fn withdraw_code(db: &mut Connection, place: &str) -> Result<(), Error> {
    let sql = "DELETE FROM codes WHERE table_id = $1";
    db.query(sql, &[Text(place)]).await.map(drop)
}

pub async fn withdraw(db: &mut Connection, place: &str) -> Result<(), Error> {
    withdraw_code(db, place).await?;
    let sql = "DELETE FROM links WHERE table_id = $1";
    db.query(sql, &[Text(place)]).await.map(drop)
}

/// Gives a place that has no keys its code and link, which are those of `kept` where they still work.
pub async fn invite(
    db: &mut Connection,
    caller: &Caller,
    place: &str,
    kept: Option<&Invitation>,
) -> Result<Invitation, Error> {
    let secret = kept.and_then(|kept| kept.secret_at(now()));
    let secret = secret.unwrap_or_else(secret::link);
    let secret_expires_at = now() + i64::from(caller.limits.link_days) * DAY;
    let sql = "INSERT INTO links (secret, table_id, expires_at) VALUES ($1, $2, $3)";
    db.query(sql, &[Text(&secret), Text(place), Int(secret_expires_at)])
        .await?;

    let expires_at = now() + i64::from(caller.limits.code_minutes) * MINUTE;
    let wanted = kept.and_then(|kept| kept.code_at(now()));
    let code = issue_code(db, caller, place, wanted, expires_at).await?;
    Ok(Invitation {
        code_expires_at: if code.is_some() { expires_at } else { 0 },
        code,
        secret,
        secret_expires_at,
    })
}

/// The more codes wait, the luckier a guess is, so there are only so many.
async fn issue_code(
    db: &mut Connection,
    caller: &Caller,
    place: &str,
    wanted: Option<String>,
    expires_at: i64,
) -> Result<Option<String>, Error> {
    let sql = "SELECT count(*), count(CASE WHEN address = $1 THEN 1 END) FROM codes WHERE expires_at > $2";
    for waiting in db.query(sql, &[Text(&caller.address), Int(now())]).await? {
        if waiting.int(0)? >= caller.limits.codes_in_all.into()
            || waiting.int(1)? >= caller.limits.codes_per_address.into()
        {
            return Ok(None);
        }
    }
    let sql = "
        INSERT INTO codes (code, table_id, address, expires_at) SELECT $1, $2, $3, $4
        WHERE NOT EXISTS (SELECT 1 FROM wrong_codes WHERE code = $1)
        ON CONFLICT DO NOTHING RETURNING code";
    let candidates = wanted
        .into_iter()
        .chain(std::iter::repeat_with(secret::code));
    for code in candidates.take(8) {
        let values = [
            Text(&code),
            Text(place),
            Text(&caller.address),
            Int(expires_at),
        ];
        if !db.query(sql, &values).await?.is_empty() {
            return Ok(Some(code));
        }
    }
    Ok(None)
}

/// Makes `secret` the one link that moves `holder`'s place to another device.
pub async fn offer_transfer(
    db: &mut Connection,
    place: &str,
    holder: &str,
    secret: &str,
) -> Result<(), Error> {
    withdraw_transfer(db, holder).await?;
    let sql = "
        INSERT INTO transfers (hash, holder, table_id, expires_at) VALUES ($1, $2, $3, $4)
        ON CONFLICT DO NOTHING";
    let hash = secret::hash(secret);
    let values = [Text(&hash), Text(holder), Text(place), Int(now() + DAY)];
    db.query(sql, &values).await.map(drop)
}

pub async fn withdraw_transfer(db: &mut Connection, holder: &str) -> Result<(), Error> {
    let sql = "DELETE FROM transfers WHERE holder = $1";
    db.query(sql, &[Text(holder)]).await.map(drop)
}

/// Makes `secret` the one link that gives a room's host their place back.
pub async fn set_recovery(db: &mut Connection, room: &str, secret: &str) -> Result<(), Error> {
    let sql = "DELETE FROM recoveries WHERE table_id = $1";
    db.query(sql, &[Text(room)]).await?;
    let sql = "INSERT INTO recoveries (hash, table_id) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    let values = [Text(&secret::hash(secret)), Text(room)];
    db.query(sql, &values).await.map(drop)
}
