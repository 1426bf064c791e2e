//! Preferences, each under a key of its own. An unknown value counts as the default.

use lapilli_rules::GameId;

use super::storage::Store;
use crate::look::Look;

pub const SCHEMES: [&str; 3] = ["system", "light", "dark"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Muted,
    MoveValues,
    BestPossible,
}

impl Switch {
    fn key(self) -> &'static str {
        match self {
            Switch::Muted => "muted",
            Switch::MoveValues => "move-values",
            Switch::BestPossible => "best-possible",
        }
    }

    pub fn is_on(self) -> bool {
        get(self.key()).is_some_and(|value| value == "on")
    }

    pub fn set(self, on: bool) {
        set(self.key(), if on { "on" } else { "off" });
    }
}

pub fn look(id: GameId) -> Look {
    let stored = get(&["look-", id.slug()].concat());
    let look = Look::fitting(id)
        .iter()
        .find(|look| Some(look.slug) == stored.as_deref());
    look.copied().unwrap_or(Look::own(id))
}

pub fn set_look(id: GameId, look: Look) {
    set(&["look-", id.slug()].concat(), look.slug);
}

/// The colour scheme, as an index into [`SCHEMES`].
pub fn scheme() -> usize {
    let stored = get("scheme");
    SCHEMES
        .iter()
        .position(|&scheme| Some(scheme) == stored.as_deref())
        .unwrap_or(0)
}

/// A setting stands on the root element as well as in storage. There it lasts the visit
/// when storage is blocked, and the style sheet and both programs can see it.
pub fn set(key: &str, value: &str) {
    let _ = Store::Device.write(key, value);
    let _ = gloo::utils::document_element().set_attribute(&["data-", key].concat(), value);
}

pub fn get(key: &str) -> Option<String> {
    gloo::utils::document_element()
        .get_attribute(&["data-", key].concat())
        .or_else(|| Store::Device.get(key))
}
