//! The checks on a tournament that comes from storage or the network.

use std::collections::HashSet;

use lapilli_names::LONGEST_NAME;

use crate::{Error, Format, MOST_PLAYERS, Pairing, Player, Round, System};

pub(crate) fn check(format: Format, players: &[Player], rounds: &[Round]) -> Result<(), Error> {
    format.check()?;
    let most_rounds = match format.system {
        System::Everyone => MOST_PLAYERS * MOST_PLAYERS / 2,
        System::Swiss { rounds } => rounds,
    };
    let mut names = HashSet::new();
    let is_named = |Player { name, .. }: &Player| {
        (1..=LONGEST_NAME).contains(&name.chars().count()) && names.insert(name.clone())
    };
    let sound = (2..=MOST_PLAYERS).contains(&players.len())
        && players.iter().all(is_named)
        && (1..=most_rounds).contains(&rounds.len())
        && rounds
            .iter()
            .all(|round| is_sound(round, players.len(), format.games));
    sound.then_some(()).ok_or(Error::Damaged)
}

fn is_sound(round: &Round, players: usize, games: usize) -> bool {
    let mut seen = HashSet::new();
    let games_fit =
        |pairing: &Pairing| pairing.games.len() < games + usize::from(pairing.result.is_some());
    !round.pairings.is_empty()
        && round.pairings.iter().all(games_fit)
        && round.players().all(|id| id < players && seen.insert(id))
}
