//! A room: a group who stay together across tables. It knows nothing of the database.

mod actions;
mod contest;
mod draft;
mod view;

use lapilli_protocol::{Contest, Listing, MAX_MEMBERS, MemberId, Refusal, Why};
use serde::{Deserialize, Serialize};

use crate::names;
use crate::place::{Departures, Forgotten, Invitation};
use crate::table::Seat;
pub use draft::RoomDraft;

/// Its JSON is stored, so a field added later needs a default.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct RoomState {
    #[serde(skip)]
    pub id: String,
    #[serde(skip)]
    pub version: u64,
    /// The host is the first, and never leaves.
    pub members: Vec<Member>,
    next_member: MemberId,
    expected: Vec<String>,
    /// Kept while the door is closed, so that the same link works once it is open again.
    pub invitation: Option<Invitation>,
    pub is_closed: bool,
    pub is_ended: bool,
    /// A copy of what its tables say of themselves, so that a hub needs none of them.
    pub listings: Vec<Listing>,
    contest: Option<Contest>,
    /// The uptime at which the tournament's next round is paired.
    pub next_round_at: Option<i64>,
    pub departures: Departures,
    pub forgotten: Forgotten,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Member {
    pub shown: lapilli_protocol::Member,
    /// The hash of their token.
    pub holder: String,
}

impl Member {
    pub fn seat(&self) -> Seat {
        Seat::of_member(self.shown.id, &self.shown.name, &self.holder)
    }
}

const HOST: MemberId = 0;

impl RoomState {
    pub fn new(
        id: String,
        (name, holder): (&str, &str),
        plays: bool,
        expected: &[String],
        longest_name: u32,
    ) -> Result<Self, Refusal> {
        let mut room = Self {
            id,
            version: 1,
            ..Self::default()
        };
        room.admit(name, holder, plays, longest_name)?;
        room.expect(expected, longest_name)?;
        Ok(room)
    }

    /// Whether what was read from the database holds together, so that no index is out of range.
    pub fn is_sound(&self) -> bool {
        let fits =
            |contest: &Contest| contest.plan.players.len() == contest.tournament.players().len();
        self.member(HOST).is_ok() && self.contest.as_ref().is_none_or(fits)
    }

    /// The token's member, or why it has none.
    pub fn member_of(&self, holder: &str) -> Result<&Member, Why> {
        let member = self.members.iter().find(|member| member.holder == holder);
        member.ok_or_else(|| self.departures.why(holder).unwrap_or(Why::Removed))
    }

    pub fn member(&self, id: MemberId) -> Result<&Member, Why> {
        let member = self.members.iter().find(|member| member.shown.id == id);
        member.ok_or(Why::NoSuchMember)
    }

    fn member_mut(&mut self, id: MemberId) -> Result<&mut Member, Why> {
        let member = self.members.iter_mut().find(|member| member.shown.id == id);
        member.ok_or(Why::NoSuchMember)
    }

    pub fn has_tournament_on(&self) -> bool {
        let contest = self.contest.as_ref();
        contest.is_some_and(|contest| !contest.tournament.is_over())
    }

    /// Says why no newcomer can come in, if none can.
    pub fn check_door(&self) -> Result<(), Why> {
        match self {
            Self { is_ended: true, .. } => Err(Why::RoomEnded),
            Self {
                is_closed: true, ..
            } => Err(Why::DoorClosed),
            _ if self.members.len() >= MAX_MEMBERS => Err(Why::RoomFull),
            _ => Ok(()),
        }
    }

    fn admit(
        &mut self,
        typed: &str,
        holder: &str,
        plays: bool,
        longest_name: u32,
    ) -> Result<MemberId, Refusal> {
        let id = self.next_member;
        let shown = lapilli_protocol::Member {
            id,
            name: self.claim_name(id, typed, longest_name)?,
            plays,
            score: 0,
            games: 0,
            claims: None,
        };
        self.next_member += 1;
        let holder = holder.into();
        self.members.push(Member { shown, holder });
        Ok(id)
    }

    /// A name that no other member has, and that is then no longer expected.
    fn claim_name(&mut self, id: MemberId, typed: &str, longest: u32) -> Result<String, Refusal> {
        let others = self.members.iter().filter(|member| member.shown.id != id);
        let name = names::read_distinct(typed, others.map(|other| &*other.shown.name), longest)?;
        self.expected
            .retain(|expected| !lapilli_names::same(expected, &name));
        Ok(name)
    }

    fn expect(&mut self, typed: &[String], longest_name: u32) -> Result<(), Refusal> {
        let is_here = |name: &str| {
            let mut members = self.members.iter();
            members.any(|member| lapilli_names::same(&member.shown.name, name))
        };
        let mut expected = names::read_list(typed, longest_name)?;
        expected.retain(|name| !is_here(name));
        self.expected = expected;
        Ok(())
    }
}
