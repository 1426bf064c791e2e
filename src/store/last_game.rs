//! Which game this tab's other pages lead back to.

use super::access::{change, device};
use crate::model::{
    Entry,
    device::{SaveError, Saved},
};

impl Saved for Entry {
    const KEY: &str = "last-game";
    const VERSION: u32 = 1;
    const IN_TAB: bool = true;

    fn version(_: &str) -> Option<u32> {
        Some(1)
    }

    /// Nothing here is worth setting aside.
    fn read(_: &str, text: &str) -> Result<Entry, SaveError> {
        let parts = text.split_once(' ').filter(|_| text.starts_with("#/"));
        let (fragment, memo) = parts.unwrap_or(("#/", ""));
        Ok(Entry {
            fragment: fragment.into(),
            memo: memo.into(),
        })
    }

    fn write(&self) -> String {
        [&*self.fragment, &self.memo].join(" ")
    }
}

pub fn last_game() -> Entry {
    device().get("").unwrap_or(Entry {
        fragment: "#/".into(),
        memo: String::new(),
    })
}

pub fn set_last_game(entry: &Entry) {
    change(|device| device.put("", entry));
}
