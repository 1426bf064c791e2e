//! All that touches the browser beyond drawing. None of it panics when the browser says no.

pub mod address;
pub mod calendar;
pub mod chance;
pub mod collation;
pub mod dialog_history;
pub mod double_tap;
pub mod files;
pub mod focus;
pub mod inbox;
pub mod language;
pub mod sharing;
pub mod showing;
pub mod site;
pub mod socket;
pub mod sound;
pub mod wake_lock;
pub mod worker;
