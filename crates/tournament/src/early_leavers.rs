//! Who has left an everyone-plays-everyone having played under half of their pairings.

use crate::{Player, PlayerId, Round};

pub(crate) fn early_leavers(players: &[Player], rounds: &[Round], stopped: bool) -> Vec<PlayerId> {
    let left_early = |&player: &PlayerId| {
        let pairings = rounds.iter().filter_map(|round| round.pairing_with(player));
        let played = pairings.filter(|pairing| pairing.was_played()).count();
        let others = players.len() - 1;
        let due = match stopped {
            true => rounds_due(player, rounds).min(others),
            false => others,
        };
        2 * played < due && !stayed_to_the_end(player, rounds, stopped)
    };
    let leavers = (0..players.len()).filter(|&player| players[player].withdrawn);
    leavers.filter(left_early).collect()
}

/// The rounds since their first, less their rests.
fn rounds_due(player: PlayerId, rounds: &[Round]) -> usize {
    let since_first = rounds.iter().skip_while(|round| !round.has(player));
    since_first
        .filter(|round| !round.byes.contains(&player))
        .count()
}

/// Someone who goes home with nothing left to play changes no one's total, however few they met.
fn stayed_to_the_end(player: PlayerId, rounds: &[Round], stopped: bool) -> bool {
    let Some(last) = rounds.last().filter(|last| last.has(player)) else {
        return false;
    };
    let gave_up = (last.pairing_with(player))
        .is_some_and(|pairing| pairing.forfeit && pairing.winner() != Some(player));
    let pairings = rounds.iter().filter_map(|round| round.pairing_with(player));
    let met: Vec<_> = pairings.flat_map(|pairing| pairing.players).collect();
    !gave_up && (stopped || last.players().all(|other| met.contains(&other)))
}
