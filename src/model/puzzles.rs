//! Puzzles: a try at one, and those that have been solved.

mod attempt;
mod progress;

pub use attempt::Attempt;
pub use progress::{OpenPuzzleGroups, PuzzleProgress};
