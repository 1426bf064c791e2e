//! A kiosk: what its curator asked for, and the games that it lays out.

mod games;
mod plan;

pub use games::LooseTable;
pub use plan::{IDLE, LONGEST_CAPTION, Plan, exact_idle, with_game};
