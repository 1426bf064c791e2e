use lapilli_tournament::{Changes, Format, Pairing, PlayerId, Tournament};
use serde::{Deserialize, Serialize};

use crate::MemberId;

/// The host's choices for a tournament.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TournamentPlan {
    pub game: String,
    #[serde(default)]
    pub rules: Vec<String>,
    pub players: Vec<MemberId>,
    pub format: Format,
    /// From a round's last result until the server pairs the next. With none, it waits for the host.
    pub pause_seconds: Option<u32>,
    /// The moves, of both sides together, that draw a board game: 200 unless given.
    pub move_limit: Option<u32>,
    pub clock: Option<TimeControl>,
}

/// Each player's time for one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub seconds: u32,
    /// Added after each of their moves.
    #[serde(default)]
    pub increment: u32,
}

/// A room's tournament.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    /// Its `players` gains each latecomer: they are the members behind the tournament's players, in order.
    pub plan: TournamentPlan,
    pub tournament: Tournament,
}

impl Contest {
    /// The member's place among the tournament's players.
    pub fn player_of(&self, member: MemberId) -> Option<PlayerId> {
        self.plan.players.iter().position(|&id| id == member)
    }

    /// By its round and its place in that round.
    pub fn pairing(&self, (round, place): (usize, usize)) -> Option<&Pairing> {
        self.tournament.rounds().get(round)?.pairings.get(place)
    }

    pub(crate) fn no_game(&self, member: MemberId) -> Option<NoGame> {
        let (tournament, round) = (&self.tournament, self.tournament.round());
        let why = match self.player_of(member) {
            None => NoGame::NotEntered,
            Some(player) if tournament.players().get(player)?.withdrawn => NoGame::Withdrawn,
            Some(player) if round.pairing_with(player).is_some() => return None,
            Some(player) if round.byes.contains(&player) => NoGame::Bye,
            Some(_) if tournament.is_last_round() => NoGame::TooLate,
            Some(_) => NoGame::Late,
        };
        (!tournament.is_over()).then_some(why)
    }

    /// What makes `earlier` into this. None if that is another tournament.
    pub fn change_since(&self, earlier: &Self) -> Option<ContestChange> {
        let entered = self.plan.players.strip_prefix(&earlier.plan.players[..])?;
        let plan_then = TournamentPlan {
            players: earlier.plan.players.clone(),
            ..self.plan.clone()
        };
        let tournament = self.tournament.changes_since(&earlier.tournament)?;
        (plan_then == earlier.plan).then(|| ContestChange {
            entered: entered.into(),
            tournament,
        })
    }
}

/// What differs between two states of one tournament.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ContestChange {
    /// The members to add to the plan's `players`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub entered: Vec<MemberId>,
    pub tournament: Changes,
}

/// Why a member has no pairing in the current round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoGame {
    Bye,
    /// They were entered after it was paired, and play from the next.
    Late,
    /// They were entered after the last round was paired.
    TooLate,
    Withdrawn,
    NotEntered,
}
