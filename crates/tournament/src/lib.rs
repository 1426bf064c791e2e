//! Pairings and standings for a tournament, shared by the page and the server. No I/O, and no
//! dice: a seed comes in.
//!
//! Its items are public only so that those two can reach them, and may change in any release.

mod error;
mod everyone;
mod format;
mod history;
mod pasted;
mod round;
mod spreadsheet;
mod standings;
mod swiss;
mod tournament;

#[doc(hidden)]
pub use {
    error::Error,
    format::{Format, MOST_PLAYERS, MOST_ROUNDS, System, rounds_to_find_a_winner},
    pasted::read_names,
    round::{Pairing, PlayerId, Round, Verdict},
    spreadsheet::{Headings, standings_csv},
    standings::Standing,
    tournament::{Changes, Player, Report, Tournament},
};
