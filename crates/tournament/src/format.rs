use serde::{Deserialize, Serialize};

use crate::{Error, MOST_PLAYERS, MOST_ROUNDS, round::WIN};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum System {
    /// Everyone plays everyone.
    Everyone,
    Swiss {
        rounds: usize,
    },
}

impl System {
    /// Where everyone plays everyone, a rest takes the place of no game, and so scores nothing.
    pub fn bye_points(self) -> usize {
        match self {
            System::Everyone => 0,
            System::Swiss { .. } => WIN,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Format {
    pub system: System,
    /// In a pairing: one, or two with the sides swapped.
    pub games: usize,
}

impl Format {
    pub fn check(self) -> Result<(), Error> {
        let rounds_fit = match self.system {
            System::Everyone => true,
            System::Swiss { rounds } => (1..=MOST_ROUNDS).contains(&rounds),
        };
        let fits = rounds_fit && (1..=2).contains(&self.games);
        fits.then_some(()).ok_or(Error::BadFormat)
    }
}

/// The Swiss rounds after which at most one player can have won every pairing.
pub fn rounds_to_find_a_winner(players: usize) -> usize {
    players.clamp(2, MOST_PLAYERS).next_power_of_two().ilog2() as usize
}
