//! All that the device keeps, and the only code that reads or writes it. See `docs/records.md`.
//!
//! Each kind of thing implements [`Saved`] in a file of this folder. It is then set aside when
//! unreadable, followed across tabs, held in memory while storage is full or blocked, and removed by
//! Clear this device.

mod access;
mod puzzles;
pub mod remote_games;
pub mod seats;
pub mod tournament;
pub mod web_storage;

pub use access::{CHANGED_EVENT, ask_to_keep, change, device, is_blocked};

pub use crate::model::device::{Device, SaveError, Saved};
