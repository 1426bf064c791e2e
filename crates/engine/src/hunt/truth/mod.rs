//! The solved game: win, draw or loss for every position.

mod layout;
mod lengths;
mod packing;
mod plane;
mod solve;
mod store;
mod tables;
#[cfg(test)]
mod tests;

pub use lengths::WinLengths;
pub use solve::{Progress, solve};
pub use store::TablesError;
pub use tables::Tables;
