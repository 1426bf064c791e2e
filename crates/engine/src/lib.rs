//! Solvers and computer players.

pub mod pegs;
mod verdict;

pub use verdict::{Hint, Level, Reason, Value};
