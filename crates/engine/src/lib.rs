//! Solvers and computer players.

mod verdict;

pub use verdict::{Hint, Level, Reason, Value};
