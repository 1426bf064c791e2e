//! Codes and links, as they are typed.

use lapilli_protocol::{Key, is_secret, read_code};
use lapilli_rules::Link;
use serde::{Deserialize, Serialize};

const KEPT_SECONDS: u64 = 60;

/// A code, or a whole invitation link that was pasted in its place.
pub fn read_key(typed: &str) -> Option<Key> {
    let link = typed
        .trim()
        .split_once('#')
        .map(|(_, fragment)| Link::parse(fragment));
    let secret = link
        .as_ref()
        .and_then(|link| link.get("invite"))
        .filter(|secret| is_secret(secret));
    secret
        .map(|secret| Key::Secret(secret.into()))
        .or_else(|| read_code(typed).map(Key::Code))
}

/// The codes that the server has just refused, and when. Each wrong code spends from a budget that a
/// whole class shares, so the page answers for the same one itself.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct WrongCodes(Vec<(String, u64)>);

impl WrongCodes {
    pub fn has(&self, code: &str, now: u64) -> bool {
        (self.0.iter()).any(|(wrong, at)| wrong == code && now.abs_diff(*at) < KEPT_SECONDS)
    }

    pub fn add(&mut self, code: &str, now: u64) {
        self.0.retain(|(_, at)| now.abs_diff(*at) < KEPT_SECONDS);
        self.0.push((code.into(), now));
    }
}
