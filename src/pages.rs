//! One module a page.

pub mod play;
pub mod puzzles;
pub mod review;
