//! The three-in-a-row games, solved exactly when they are first needed.

mod player;
mod solution;

pub use solution::Solution;
