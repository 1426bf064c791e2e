//! What the rounds so far mean for the next one.

use std::cmp::Reverse;

use crate::{Pairing, PlayerId, Round, System};

/// Each list is by player.
pub(crate) struct History {
    pub points: Vec<usize>,
    pub byes: Vec<usize>,
    pub opponents: Vec<Vec<PlayerId>>,
    /// Pairings begun with the opening side, less those begun with the other.
    pub openings: Vec<isize>,
    meetings: Vec<Vec<usize>>,
}

impl History {
    pub fn of(system: System, players: usize, rounds: &[Round]) -> History {
        let mut history = History {
            points: vec![0; players],
            byes: vec![0; players],
            opponents: vec![Vec::new(); players],
            openings: vec![0; players],
            meetings: vec![vec![0; players]; players],
        };
        for round in rounds {
            for &player in &round.byes {
                history.byes[player] += 1;
                history.points[player] += system.bye_points();
            }
            for pairing in &round.pairings {
                let points = pairing.result.map_or([0, 0], |result| result.points());
                for (place, opening) in [(0, 1), (1, -1)] {
                    let [player, opponent] = pairing.sides(place);
                    history.points[player] += points[place];
                    history.opponents[player].push(opponent);
                    history.openings[player] += opening;
                    history.meetings[player][opponent] += 1;
                }
            }
        }
        history
    }

    pub fn meetings(&self, a: PlayerId, b: PlayerId) -> usize {
        self.meetings[a][b]
    }

    /// Makes a round of these pairs. Those of `present` who are in none have a bye.
    pub fn round_of(&self, mut pairs: Vec<[PlayerId; 2]>, present: &[PlayerId]) -> Round {
        pairs.sort_by_key(|&[a, b]| Reverse(self.points[a] + self.points[b]));
        let unpaired = |player: &PlayerId| !pairs.as_flattened().contains(player);
        let pairing = |&[a, b]: &[PlayerId; 2]| Pairing {
            players: if self.openings[a] > self.openings[b] {
                [b, a]
            } else {
                [a, b]
            },
            games: Vec::new(),
            result: None,
            forfeit: false,
        };
        Round {
            pairings: pairs.iter().map(pairing).collect(),
            byes: present.iter().copied().filter(unpaired).collect(),
        }
    }
}
