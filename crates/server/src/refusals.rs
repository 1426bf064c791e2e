//! Short ways to refuse.

use lapilli_protocol::{Reason, Refusal, is_secret};

pub fn bad_message(why: &str) -> Refusal {
    Refusal::new(Reason::BadMessage, why)
}

pub fn gone() -> Refusal {
    Refusal::new(Reason::TableGone, "the table or room is no longer stored")
}

pub fn not_allowed(why: &str) -> Refusal {
    Refusal::new(Reason::NotAllowed, why)
}

pub fn stale(version: u64) -> Refusal {
    Refusal::new(Reason::Stale, format!("the table is at version {version}"))
}

pub fn require(holds: bool, otherwise: &str) -> Result<(), Refusal> {
    if holds {
        Ok(())
    } else {
        Err(not_allowed(otherwise))
    }
}

pub fn require_secret(text: &str) -> Result<(), Refusal> {
    let malformed = || bad_message("a token or a secret is 32 lower-case hex digits");
    is_secret(text).then_some(()).ok_or_else(malformed)
}
