//! The list of past games. Each has a key of its own, so tabs never overwrite each other's.

use lapilli_rules::Record;

use super::storage::{Refused, Store};

pub const FOLDER: &str = "game/";

/// Keeps a game under its id, as a record file with the time above it.
pub fn keep(id: u32, record: &Record) -> Result<(), Refused> {
    Store::Device.write(
        &format!("{FOLDER}{id}"),
        &format!(
            "Date: {}\n{record}",
            String::from(js_sys::Date::new_0().to_iso_string())
        ),
    )
}

/// The id of a kept game that this one continues, so that a game played by links is kept once.
pub fn continued_by(record: &Record) -> Option<u32> {
    let text = record.to_string().replace('\n', " ");
    let continues = |kept: String| {
        kept.split_once('\n')
            .is_some_and(|(_, kept)| text.starts_with(&kept.replace('\n', " ")))
    };
    let key = Store::Device
        .keys(FOLDER)
        .into_iter()
        .find(|key| Store::Device.get(key).is_some_and(continues))?;
    key.strip_prefix(FOLDER)?.parse().ok()
}
