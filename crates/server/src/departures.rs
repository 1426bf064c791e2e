//! Why the latest tokens to lose their places did.

use lapilli_protocol::Why;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Departures(Vec<(String, Why)>);

impl Departures {
    const KEPT: usize = 128;

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn note(&mut self, holder: &str, why: Why) {
        self.0.insert(0, (holder.into(), why));
        self.0.truncate(Self::KEPT);
    }

    pub fn why(&self, holder: &str) -> Option<Why> {
        let departure = self.0.iter().find(|(departed, _)| departed == holder);
        departure.map(|&(_, why)| why)
    }

    /// Says whether anyone had been removed.
    pub fn pardon(&mut self) -> bool {
        let before = self.0.len();
        self.0.retain(|&(_, why)| why != Why::Removed);
        self.0.len() < before
    }
}
