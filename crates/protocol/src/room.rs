use lapilli_tournament::{Pairing, Report};
use serde::{Deserialize, Serialize};

use crate::{Contest, ContestChange, Member, MemberId, NoGame, Verdict};

/// A room as one member sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub id: String,
    pub version: u64,
    pub you: MemberId,
    pub host: MemberId,
    /// In the order of their arrival.
    pub members: Vec<Member>,
    /// The listed names that no one has taken.
    pub expected: Vec<String>,
    /// None while the host keeps it closed.
    pub door: Option<Door>,
    /// The oldest first.
    pub tables: Vec<Listing>,
    pub contest: Option<Contest>,
    /// What is left of the pause between two rounds.
    pub next_round_seconds: Option<u64>,
    /// An ended room can still be read, but has no door and no tables.
    pub ended: bool,
    /// The room is deleted once it has not changed for so many days.
    #[serde(default)]
    pub kept_days: u32,
}

impl Room {
    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn listing(&self, table: &str) -> Option<&Listing> {
        self.tables.iter().find(|listing| listing.id == table)
    }

    /// The pairing that a tournament's table is for, which alone says how it went.
    pub fn pairing(&self, listing: &Listing) -> Option<&Pairing> {
        self.contest.as_ref()?.pairing(listing.pairing?)
    }

    /// The tournament's table at which the member has yet to finish.
    pub fn call(&self, member: MemberId) -> Option<&Listing> {
        self.tables.iter().find(|listing| listing.calls(member))
    }

    /// Why the member has no pairing in this round of a tournament that is on.
    pub fn no_game(&self, member: MemberId) -> Option<NoGame> {
        self.contest.as_ref()?.no_game(member)
    }
}

/// The ways into a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Door {
    /// None once it has expired, or while too many codes are waiting.
    pub code: Option<String>,
    pub code_seconds: u64,
    /// None once it has expired.
    pub secret: Option<String>,
}

/// What the hub shows of a table. Moves do not change it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub id: String,
    /// The room's version that first had it, which is the one in the `done` of its proposal.
    pub laid: u64,
    /// Who proposed it; none for a tournament's.
    pub by: Option<MemberId>,
    pub game: String,
    pub rules: Vec<String>,
    pub seats: Vec<ListedSeat>,
    pub stage: Stage,
    /// At a tournament's table, the pairing's: none until that has one, or if it was not played.
    pub result: Option<Verdict>,
    /// Its round and its place in that round, from 0, if it is a tournament's.
    pub pairing: Option<(usize, usize)>,
}

impl Listing {
    /// Whether the member has a seat here, and has not got up from it.
    pub fn seats_member(&self, member: MemberId) -> bool {
        let is_theirs = |seat: &ListedSeat| seat.member == Some(member) && !seat.left;
        self.seats.iter().any(is_theirs)
    }

    /// Whether it is the member's unfinished table in a tournament.
    pub fn calls(&self, member: MemberId) -> bool {
        self.pairing.is_some() && self.stage != Stage::Over && self.seats_member(member)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListedSeat {
    /// None while it is open to anyone.
    pub member: Option<MemberId>,
    /// Whether they have pressed Join.
    pub joined: bool,
    pub left: bool,
    /// Whether the computer is standing in.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub computer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Not everyone has pressed Join.
    Waiting,
    /// Also between hands, and between the games of a pairing.
    Playing,
    Over,
}

/// What differs between two versions of a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomChange {
    pub version: u64,
    /// Those that are new or changed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub members: Vec<Member>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<MemberId>,
    /// Those that are new or changed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tables: Vec<Listing>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub closed: Vec<String>,
    /// If they have changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expected: Option<Vec<String>>,
    /// If more than its results has changed. When a room loses its tournament, the room is sent whole.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub contest: Option<Contest>,
    /// Otherwise, the pairings that have changed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reports: Vec<Report>,
    /// In place of both, within one tournament, for a client whose `hello` asked for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub contest_change: Option<ContestChange>,
    pub next_round_seconds: Option<u64>,
    pub door: Option<Door>,
    pub ended: bool,
}
