//! Players, games and series, and what the play page does with them: no DOM, clock, storage or dice.

pub mod archive;
pub mod cassino;
#[allow(dead_code, unused_imports)]
pub mod device;
pub mod exhibit;
mod hand;
pub mod lessons;
mod library;
mod linked_game;
mod open_game;
mod play;
mod played_game;
mod players;
pub mod position;
pub mod puzzles;
mod released;
pub mod remote;
pub mod review;
mod series;
pub mod stored;
#[cfg(test)]
mod tests;
mod threats;
pub mod tournament;
mod visit;

pub use device::SaveError;
pub use hand::{Gesture, Hand, Refusal};
pub use library::Library;
pub use linked_game::{
    ASSIST_OFF, LinkedGame, escape, game_id, home, id_parameter, link, query, start_path,
};
pub use open_game::{OpenGame, Place};
pub use play::{Action, Need, Offer, Outlook, Play};
pub use played_game::PlayedGame;
pub use players::{LONGEST_NAME, Player, Players, Seats};
pub use threats::threats;
pub use visit::{Entry, Fault, Flash, Visit};

/// The time and the dice. They arrive with each action, so that the model stays pure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// In ISO 8601.
    pub date: String,
    pub random: u32,
}

impl Moment {
    /// The side that the lot falls to.
    fn lot(&self) -> lapilli_rules::Side {
        lapilli_rules::Side::BOTH[(self.random >> 31) as usize]
    }
}
