//! What keeps a copy of a tournament up to date, at a size that does not grow with its rounds.

use serde::{Deserialize, Serialize};

use super::Tournament;
use crate::{Error, Format, Pairing, Player, Round, soundness};

/// Each item of its lists replaces the one at its index, or else follows the last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Changes {
    format: Format,
    stopped: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    players: Vec<(usize, Player)>,
    /// Those that are new, or paired afresh.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rounds: Vec<(usize, Round)>,
    /// In the other rounds, by round and place.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pairings: Vec<(usize, usize, Pairing)>,
}

impl Tournament {
    /// What makes `earlier` into this. None if that is another tournament.
    pub fn changes_since(&self, earlier: &Tournament) -> Option<Changes> {
        if self.seed != earlier.seed
            || self.players.len() < earlier.players.len()
            || self.rounds.len() < earlier.rounds.len()
        {
            return None;
        }
        let (mut rounds, mut pairings) = (Vec::new(), Vec::new());
        for (index, round) in changed(&self.rounds, &earlier.rounds) {
            match earlier.rounds.get(index) {
                Some(then) if then.byes == round.byes && then.players().eq(round.players()) => {
                    let changed = changed(&round.pairings, &then.pairings).into_iter();
                    pairings.extend(changed.map(|(place, pairing)| (index, place, pairing)));
                }
                _ => rounds.push((index, round)),
            }
        }
        Some(Changes {
            format: self.format,
            stopped: self.stopped,
            players: changed(&self.players, &earlier.players),
            rounds,
            pairings,
        })
    }

    /// What comes of them is checked, as a tournament that is read is.
    pub fn take_changes(&mut self, changes: &Changes) -> Result<(), Error> {
        let mut next = self.clone();
        (next.format, next.stopped) = (changes.format, changes.stopped);
        put(&mut next.players, &changes.players);
        put(&mut next.rounds, &changes.rounds);
        for (round, place, pairing) in &changes.pairings {
            *next.pairing_mut(*round, *place)? = pairing.clone();
        }
        soundness::check(next.format, &next.players, &next.rounds)?;
        *self = next;
        Ok(())
    }
}

fn changed<T: Clone + PartialEq>(now: &[T], then: &[T]) -> Vec<(usize, T)> {
    let items = now.iter().enumerate();
    let changed = items.filter(|&(index, item)| then.get(index) != Some(item));
    changed.map(|(index, item)| (index, item.clone())).collect()
}

fn put<T: Clone>(list: &mut Vec<T>, items: &[(usize, T)]) {
    for (index, item) in items {
        match list.get_mut(*index) {
            Some(place) => *place = item.clone(),
            None => list.push(item.clone()),
        }
    }
}
