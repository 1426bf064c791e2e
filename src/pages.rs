//! One module a page.

pub mod play;
