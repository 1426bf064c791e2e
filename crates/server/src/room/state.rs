//! What is stored of a room, besides its tables.

use std::collections::HashSet;

use lapilli_protocol::{Cause, Contest, Listing, MAX_MEMBERS, MemberId, Refusal, Verdict, Why};
use serde::{Deserialize, Serialize};

use crate::departures::Departures;
use crate::forgotten::Forgotten;
use crate::invitation::Invitation;
use crate::names;
use crate::table::Seat;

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
    /// The host's list, with the names that are taken.
    #[serde(default)]
    roll: Vec<String>,
    /// Those of the roll that are free.
    pub(super) expected: Vec<String>,
    /// Kept while the door is closed, so that the same link works once it is open again.
    pub invitation: Option<Invitation>,
    pub is_closed: bool,
    pub is_ended: bool,
    /// A copy of what its tables say of themselves, so that a hub needs none of them.
    pub listings: Vec<Listing>,
    pub(super) contest: Option<Contest>,
    /// The uptime at which the tournament's next round is paired.
    pub next_round_at: Option<i64>,
    pub departures: Departures,
    /// The latest members whom the host has removed, with the keys of their names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) removed: Vec<(MemberId, String)>,
    pub forgotten: Forgotten,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Member {
    pub shown: lapilli_protocol::Member,
    /// The hash of their token.
    pub holder: String,
    /// They chose at the door to stay out of the tournament that was on.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub watches: bool,
}

impl Member {
    pub fn seat(&self) -> Seat {
        Seat::of_member(self.shown.id, &self.shown.name, &self.holder)
    }
}

pub(super) const HOST: MemberId = 0;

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
        room.add_member(name, holder, plays, longest_name)?;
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

    pub(super) fn member_mut(&mut self, id: MemberId) -> Result<&mut Member, Why> {
        let member = self.members.iter_mut().find(|member| member.shown.id == id);
        member.ok_or(Why::NoSuchMember)
    }

    pub fn has_tournament_on(&self) -> bool {
        let contest = self.contest.as_ref();
        contest.is_some_and(|contest| !contest.tournament.is_over())
    }

    pub(super) fn note_removal(&mut self, id: MemberId, name: &str) {
        let key = lapilli_names::key(name);
        self.removed.retain(|it| it.1 != key);
        self.removed.insert(0, (id, key));
        self.removed.truncate(MAX_MEMBERS);
    }

    /// Whoever had the name with this key, and was removed or has left the tournament that is on.
    pub(super) fn former_member_called(&self, key: &str) -> Option<MemberId> {
        let removed = self.removed.iter().find(|it| it.1 == key);
        removed.map(|it| it.0).or_else(|| {
            let contest = self.contest.as_ref().filter(|_| self.has_tournament_on())?;
            let mut players = contest
                .plan
                .players
                .iter()
                .zip(contest.tournament.players());
            players.find_map(|(&id, player)| {
                (self.member(id).is_err() && lapilli_names::key(&player.name) == key).then_some(id)
            })
        })
    }

    /// A tournament's table is listed with its pairing's result, not that of its last game.
    pub fn list_results_of_pairings(&mut self) {
        if let Some(contest) = &self.contest {
            for listing in self.listings.iter_mut().filter(|it| it.pairing.is_some()) {
                listing.result = result_of_pairing(contest, listing);
            }
        }
    }

    pub fn hosts_token(&self) -> Result<&String, Why> {
        Ok(&self.member(HOST)?.holder)
    }

    /// Whether the computer is playing one of this token's seats.
    pub fn has_stand_in_for(&self, holder: &str) -> bool {
        let member = self.member_of(holder).ok().map(|member| member.shown.id);
        let mut seats = self.listings.iter().flat_map(|listing| &listing.seats);
        seats.any(|seat| seat.computer && seat.member == member)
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

    pub(super) fn add_member(
        &mut self,
        typed: &str,
        holder: &str,
        plays: bool,
        longest_name: u32,
    ) -> Result<MemberId, Refusal> {
        let id = self.next_member;
        let shown = lapilli_protocol::Member {
            id,
            name: self.free_name(id, typed, longest_name)?,
            plays,
            score: 0,
            games: 0,
            claims: None,
        };
        self.next_member += 1;
        self.members.push(Member {
            shown,
            holder: holder.into(),
            watches: false,
        });
        self.list_free_names();
        Ok(id)
    }

    /// The name, numbered if another member has it.
    pub(super) fn free_name(
        &self,
        id: MemberId,
        typed: &str,
        longest: u32,
    ) -> Result<String, Refusal> {
        let others = self.members.iter().filter(|member| member.shown.id != id);
        names::read_distinct(typed, others.map(|other| &*other.shown.name), longest)
    }

    /// The listed names that are taken stay on the roll, to be listed again if they are freed.
    pub(super) fn expect(&mut self, typed: &[String], longest_name: u32) -> Result<(), Refusal> {
        let listed = names::read_list(typed, longest_name)?;
        let replaced = self.expected.iter().chain(&listed);
        let replaced: HashSet<_> = replaced.map(|name| lapilli_names::key(name)).collect();
        self.roll
            .retain(|name| !replaced.contains(&lapilli_names::key(name)));
        self.roll.extend(listed);
        self.expected.clear();
        self.list_free_names();
        Ok(())
    }

    /// To be called whenever a name is taken or freed.
    pub(super) fn list_free_names(&mut self) {
        // A room of schema 2 has no roll.
        if self.roll.is_empty() {
            self.roll = std::mem::take(&mut self.expected);
        }
        let names = self.members.iter().map(|member| &member.shown.name);
        let taken: HashSet<_> = names.map(|name| lapilli_names::key(name)).collect();
        let is_free = |name: &&String| !taken.contains(&lapilli_names::key(name));
        self.expected = self.roll.iter().filter(is_free).cloned().collect();
    }
}

/// A pairing's result by seat. The table's last game lends its cause, if the two agree.
fn result_of_pairing(contest: &Contest, listing: &Listing) -> Option<Verdict> {
    let pairing = contest.pairing(listing.pairing?)?;
    let is_played = pairing.result? != lapilli_tournament::Verdict::Unplayed;
    let winner = pairing.winner().map(|player| contest.plan.players[player]);
    let has_won = |&seat: &usize| winner.is_some() && listing.seats[seat].member == winner;
    let winners: Vec<_> = (0..listing.seats.len()).filter(has_won).collect();
    let last_game = listing.result.clone().filter(|it| it.winners == winners);
    is_played.then_some(last_game.unwrap_or(Verdict {
        winners,
        by: Cause::Play,
        loser: None,
    }))
}
