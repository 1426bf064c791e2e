//! One module a page.

pub mod opening;
pub mod play;
pub mod print;
pub mod puzzles;
pub mod remote;
pub mod review;
pub mod saved;
pub mod share;
