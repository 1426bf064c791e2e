use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::PlayerId;

pub(crate) const WIN: usize = 2;

/// How a game or a pairing went. `First` and `Second` are places in [`Pairing::players`],
/// whichever side each had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    First,
    Second,
    Draw,
    /// Neither scores, and neither has lost or had an opponent.
    Unplayed,
}

impl Verdict {
    /// A win for the player at that place in the pairing.
    pub fn won_by(place: usize) -> Verdict {
        match place {
            0 => Verdict::First,
            _ => Verdict::Second,
        }
    }

    pub fn points(self) -> [usize; 2] {
        match self {
            Verdict::First => [WIN, 0],
            Verdict::Second => [0, WIN],
            Verdict::Draw => [1, 1],
            Verdict::Unplayed => [0, 0],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// The first has the opening side in the first game.
    pub players: [PlayerId; 2],
    /// The games reported so far. None are if only the result is known.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub games: Vec<Verdict>,
    /// This alone scores. It follows from the games unless the host has set it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<Verdict>,
    /// The loser withdrew before it had a result.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forfeit: bool,
}

impl Pairing {
    pub fn place_of(&self, player: PlayerId) -> Option<usize> {
        self.players.iter().position(|&id| id == player)
    }

    /// The players of a game, counted from 0, with the opening side first.
    pub fn sides(&self, game: usize) -> [PlayerId; 2] {
        [self.players[game % 2], self.players[1 - game % 2]]
    }

    pub fn winner(&self) -> Option<PlayerId> {
        match self.result? {
            Verdict::First => Some(self.players[0]),
            Verdict::Second => Some(self.players[1]),
            Verdict::Draw | Verdict::Unplayed => None,
        }
    }

    pub(crate) fn was_played(&self) -> bool {
        !self.forfeit && self.result.is_some_and(|it| it != Verdict::Unplayed)
    }

    pub(crate) fn result_of_games(&self) -> Verdict {
        let total =
            |place: usize| -> usize { self.games.iter().map(|game| game.points()[place]).sum() };
        match total(0).cmp(&total(1)) {
            Ordering::Greater => Verdict::First,
            Ordering::Less => Verdict::Second,
            Ordering::Equal if total(0) == 0 => Verdict::Unplayed,
            Ordering::Equal => Verdict::Draw,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// The leaders' pairing comes first.
    pub pairings: Vec<Pairing>,
    /// At most one, but for an everyone-plays-everyone that someone has joined or left.
    pub byes: Vec<PlayerId>,
}

impl Round {
    pub fn is_complete(&self) -> bool {
        self.pairings.iter().all(|pairing| pairing.result.is_some())
    }

    pub fn pairing_with(&self, player: PlayerId) -> Option<&Pairing> {
        let mut pairings = self.pairings.iter();
        pairings.find(|pairing| pairing.players.contains(&player))
    }

    pub fn has(&self, player: PlayerId) -> bool {
        self.players().any(|placed| placed == player)
    }

    /// Everyone with a pairing or a bye.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        let paired = self.pairings.iter().flat_map(|pairing| pairing.players);
        paired.chain(self.byes.iter().copied())
    }
}
