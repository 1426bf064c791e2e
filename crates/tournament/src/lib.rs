//! Pairings and standings for a tournament, shared by the page and the server. No I/O, and no
//! dice: a seed comes in.
//!
//! Its items are public only so that those two can reach them, and may change in any release.

mod class_list;
mod early_leavers;
mod error;
mod everyone;
mod format;
mod history;
mod limits;
mod player;
mod round;
mod soundness;
mod spreadsheet;
mod standings;
mod swiss;
mod tournament;

#[doc(hidden)]
pub use {
    class_list::{ClassList, Column},
    error::Error,
    format::{Format, System, rounds_to_find_a_winner},
    limits::{MOST_PLAYERS, MOST_ROUNDS},
    player::{Player, PlayerId},
    round::{Pairing, Round, Verdict},
    spreadsheet::{Headings, standings_csv},
    standings::Standing,
    tournament::{Tournament, changes::Changes, reports::Report},
};
