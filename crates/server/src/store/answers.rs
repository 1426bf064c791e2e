//! The first answer to each action, kept for when the action is sent again.

use std::collections::HashMap;
use std::sync::Arc;

use lapilli_protocol::Refusal;
use sqlx::Error;

use super::attempt::Attempt;
use super::database::Connection;
use super::database::Value::{Int, Text};
use super::locked_rows::LockedRows;
use super::rows::json;
use super::statements::{FIND_ANSWERS, SAVE_ANSWERS};
use crate::place::State;
use crate::refusals::not_allowed;
use crate::time::now;

/// Of each token's answers, at least this many of the latest are kept.
pub const KEPT: u32 = 100;

/// The version that an action made, or why it made none.
pub type Answer = Result<u64, Refusal>;

/// Players choose their ids apart, so each token has ids of its own.
fn prefix(attempt: &Attempt) -> String {
    format!("{:.12}:", attempt.holder)
}

fn key(attempt: &Attempt) -> (String, String) {
    (attempt.place.clone(), prefix(attempt) + &attempt.id)
}

/// Those that one batch of attempts has had, before or within it.
pub struct Answers {
    known: HashMap<(String, String), Answer>,
    unsaved: Vec<[String; 4]>,
}

impl Answers {
    pub async fn find(db: &mut Connection, attempts: &[Attempt]) -> Result<Self, Error> {
        let keys: Vec<_> = attempts.iter().map(key).collect();
        let rows = db.query(FIND_ANSWERS, &[Text(&json(&keys))]).await?;
        let known = rows.iter().map(|row| {
            let unreadable = |_| Err(not_allowed("this id has been used"));
            let answer = serde_json::from_str(row.text(2)?).unwrap_or_else(unreadable);
            Ok(((row.text(0)?.into(), row.text(1)?.into()), answer))
        });
        Ok(Self {
            known: known.collect::<Result<_, Error>>()?,
            unsaved: Vec::new(),
        })
    }

    pub fn get(&self, attempt: &Attempt) -> Option<Answer> {
        self.known.get(&key(attempt)).cloned()
    }

    pub fn add(&mut self, attempt: &Attempt, answer: &Answer) {
        let (place, id) = key(attempt);
        let subject = attempt.room_table().unwrap_or_default().into();
        self.unsaved
            .push([place.clone(), id.clone(), json(answer), subject]);
        self.known.insert((place, id), answer.clone());
    }

    pub async fn save(&self, db: &mut Connection) -> Result<(), Error> {
        if !self.unsaved.is_empty() {
            let values = [Text(&json(&self.unsaved)), Int(now())];
            db.query(SAVE_ANSWERS, &values).await?;
        }
        Ok(())
    }
}

/// Drops the older answers of an attempt's token, and has their tables refuse those actions from now on.
pub async fn prune(
    db: &mut Connection,
    locked: &mut LockedRows,
    attempt: &Attempt,
) -> Result<(), Error> {
    let sql = "
        DELETE FROM actions WHERE table_id = $1 AND substr(id, 1, 13) = $2 AND answered_at < (
            SELECT answered_at FROM actions WHERE table_id = $1 AND substr(id, 1, 13) = $2
            ORDER BY answered_at DESC LIMIT 1 OFFSET $3)
        RETURNING subject, answer";
    let values = [
        Text(&attempt.place),
        Text(&prefix(attempt)),
        Int(i64::from(KEPT) - 1),
    ];
    let mut latest: HashMap<String, u64> = HashMap::new();
    for row in db.query(sql, &values).await? {
        if let Ok(Answer::Ok(made)) = serde_json::from_str(row.text(1)?) {
            let subject = Some(row.text(0)?).filter(|subject| !subject.is_empty());
            let version = latest.entry(subject.unwrap_or(&attempt.place).into());
            let version = version.or_default();
            *version = made.max(*version);
        }
    }
    for (id, version) in latest {
        locked.read(db, &attempt.place).await?;
        let Some(mut state) = locked.get(&id).cloned() else {
            continue;
        };
        let forgotten = match &mut state {
            State::Table(table) => &mut Arc::make_mut(table).forgotten,
            State::Room(room) => &mut Arc::make_mut(room).forgotten,
        };
        forgotten.note(&attempt.holder, version);
        locked.put(state);
    }
    Ok(())
}
