//! What stands in for the answers that have been dropped.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// For each token, the last version made by an action whose answer is no longer kept. An unknown
/// action that names an earlier version may be that one again, so it is refused.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Forgotten(BTreeMap<String, u64>);

impl Forgotten {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn note(&mut self, holder: &str, version: u64) {
        let noted = self.0.entry(holder.into()).or_default();
        *noted = version.max(*noted);
    }

    pub fn may_include(&self, holder: &str, seen: u64) -> bool {
        self.0.get(holder).is_some_and(|&version| seen < version)
    }
}
