//! Having an action stored, and passing on what comes of it.

use std::time::{Duration, Instant};

use lapilli_protocol::{Refusal, Reply, RoomAction};

use super::client::Session;
use crate::refusals::bad_message;
use crate::store::attempt::{AnyAction, Attempt};
use crate::store::{answers, key_actions};

const LONGEST_ID: usize = 40;
/// A deletion is answered once the files are rid of it, but before a page gives its connection up.
const SCRUB_AWAITED: Duration = Duration::from_secs(5);

impl Session {
    pub(super) async fn act(
        &mut self,
        id: String,
        seen: u64,
        action: AnyAction,
    ) -> Result<Reply, Refusal> {
        let place = self.feed()?.place_id().to_owned();
        check_id(&id)?;
        if let AnyAction::AtRoomTable(table, _) = &action {
            check_id(table)?;
        }
        let deletes = matches!(action, AnyAction::InRoom(RoomAction::DeleteRoom));
        let (server, started) = (self.server, Instant::now());
        let attempt = Attempt {
            place,
            holder: self.caller.holder.clone(),
            id: id.clone(),
            seen,
            action,
            longest_name: self.caller.limits.name_characters,
            // With the first too, or else short connections would never do it.
            prunes: self.actions_made.is_multiple_of(answers::KEPT),
        };
        self.actions_made = self.actions_made.wrapping_add(1);
        let acted = if key_actions::concerns_keys(&attempt.action) {
            let input = (self.caller.clone(), attempt);
            let acted = server.store.locking(input, |db, (caller, attempt)| {
                Box::pin(key_actions::act_on_keys(db, caller, attempt))
            });
            acted.await?
        } else {
            server.store.act(attempt).await?
        };
        server.publish(&acted.changed);
        self.feed()?.expect(&acted);
        let version = acted.answer?;
        server.metrics.acted(started.elapsed());
        if deletes {
            let _ = tokio::time::timeout(SCRUB_AWAITED, tokio::spawn(server.store.scrub())).await;
            server.doubt(self.feed()?.place_id());
        }
        Ok(Reply::Done { id, version })
    }
}

/// It goes into the database, where PostgreSQL would fail a whole batch over one null character.
fn check_id(id: &str) -> Result<(), Refusal> {
    if (1..=LONGEST_ID).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_graphic()) {
        Ok(())
    } else {
        let why = format!("an id is 1 to {LONGEST_ID} visible ASCII characters");
        Err(bad_message(&why))
    }
}
