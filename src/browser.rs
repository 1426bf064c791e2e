//! All that touches the browser beyond drawing. None of it panics when the browser says no.

pub mod address;
pub mod calendar;
pub mod dice;
pub mod files;
pub mod keeper;
pub mod language;
pub mod saved_games;
pub mod settings;
pub mod sharing;
pub mod site;
pub mod sound;
pub mod storage;
pub mod worker;
