//! Going through a game that has been played.

mod analysis;
mod cursor;
mod judging;
mod retry;

pub use analysis::{Analysis, AnalysisTrouble, captures};
pub use cursor::{Cursor, Step};
pub use judging::Judging;
pub use retry::retry_players;
