//! A game written down: as a file, and as a link.

mod contents;
mod error;
pub mod export;
mod field;
mod fields;
mod file;
mod link;
mod move_list;
mod remarks;
mod result;
pub mod text;
mod writing;

pub use contents::Record;
pub use error::{Problem, RecordError};
pub use link::Link;
