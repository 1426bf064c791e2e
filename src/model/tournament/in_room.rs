//! A room's tournament, as its host's page sees it.

use lapilli_protocol::{Contest, Listing, Room, RoomAction, Stage};

use super::change::Change;

pub fn may_start(room: &Room) -> bool {
    let is_over = |contest: &Contest| contest.tournament.is_over();
    room.you == room.host && !room.ended && room.contest.as_ref().is_none_or(is_over)
}

/// The table of a pairing, which is given by its round and its place in that round.
pub fn table_of(room: &Room, pairing: (usize, usize)) -> Option<&Listing> {
    (room.tables.iter()).find(|listing| listing.pairing == Some(pairing))
}

/// What the server is asked.
pub fn action(contest: &Contest, change: Change) -> Option<RoomAction> {
    let latest = contest.tournament.round_index();
    let member = |player: usize| contest.plan.players.get(player).copied();
    Some(match change {
        Change::Result {
            round,
            pairing,
            result,
        } => RoomAction::SetResult {
            round,
            pairing,
            result,
        },
        Change::NextRound => RoomAction::RoundAfter(latest),
        Change::PairAgain => RoomAction::PairAgain(latest),
        Change::Stop => RoomAction::StopTournament,
        Change::Extend => RoomAction::ExtendTournament,
        Change::Withdraw(player) => RoomAction::Withdraw(member(player)?),
        Change::BringBack(player) => RoomAction::Enter(member(player)?),
    })
}

/// Whether it would stop a game, or wipe one that has been played. The host is then asked first.
pub fn disturbs_play(room: &Room, contest: &Contest, change: Change) -> bool {
    let mut in_play =
        (room.tables.iter()).filter(|it| it.pairing.is_some() && it.stage == Stage::Playing);
    match change {
        Change::Result {
            round,
            pairing,
            result,
        } => {
            let place = (round, pairing);
            let has_games = contest
                .pairing(place)
                .is_some_and(|it| !it.games.is_empty());
            in_play.any(|it| it.pairing == Some(place)) || (result.is_none() && has_games)
        }
        Change::PairAgain => in_play.next().is_some(),
        Change::Withdraw(player) => {
            let member = contest.plan.players.get(player);
            member.is_some_and(|&member| in_play.any(|it| it.seats_member(member)))
        }
        _ => false,
    }
}
