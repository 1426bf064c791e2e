//! What each client is shown of a room.

use lapilli_protocol::{Door, Found, Member, MemberId, Place, Room, RoomChange, Stage};

use super::state::{HOST, RoomState};
use crate::time::{Moment, seconds_until};

impl RoomState {
    pub fn whole(&self, you: MemberId, kept_days: u32, now: Moment) -> Room {
        Room {
            id: self.id.clone(),
            version: self.version,
            you,
            host: HOST,
            members: self.shown_members().cloned().collect(),
            expected: self.expected.clone(),
            door: self.door(you, now.wall),
            tables: self.listings.clone(),
            contest: self.contest.clone(),
            next_round_seconds: self.pause(now.uptime),
            ended: self.is_ended,
            kept_days,
        }
    }

    /// None if more has changed since `shown` than a change can tell. Only some clients read `contest_changes`.
    pub fn change_since(
        &self,
        shown: &Self,
        you: MemberId,
        contest_changes: bool,
        now: Moment,
    ) -> Option<RoomChange> {
        let (contest_change, reports) = match (&self.contest, &shown.contest) {
            (None, Some(_)) => return None,
            (Some(now), Some(then)) if now == then => (None, Some(Vec::new())),
            (Some(now), Some(then)) if contest_changes => (now.change_since(then), None),
            (Some(now), Some(then)) if now.plan == then.plan => {
                (None, now.tournament.reports_since(&then.tournament))
            }
            _ => (None, None),
        };
        let is_told = contest_change.is_some() || reports.is_some();
        let is_news = |member: &&Member| {
            let known = shown.member(member.id);
            !known.is_ok_and(|known| known.shown == **member)
        };
        let earlier_members = shown.shown_members().map(|member| member.id);
        let tables = self.listings.iter();
        let earlier_tables = shown.listings.iter().map(|listing| &listing.id);
        let is_closed = |id: &&String| !self.listings.iter().any(|listing| listing.id == **id);
        Some(RoomChange {
            version: self.version,
            members: self.shown_members().filter(is_news).cloned().collect(),
            removed: earlier_members
                .filter(|&id| self.member(id).is_err())
                .collect(),
            tables: tables
                .filter(|it| !shown.listings.contains(it))
                .cloned()
                .collect(),
            closed: earlier_tables.filter(is_closed).cloned().collect(),
            expected: (self.expected != shown.expected).then(|| self.expected.clone()),
            contest: self.contest.as_ref().filter(|_| !is_told).cloned(),
            reports: reports.unwrap_or_default(),
            contest_change,
            next_round_seconds: self.pause(now.uptime),
            door: self.door(you, now.wall),
            ended: self.is_ended,
        })
    }

    /// What the holder of a key sees before joining: neither the link nor the members' names.
    pub fn at_the_door(&self) -> Found {
        Found::Room {
            host: self.host_name(),
            members: self.members.len(),
            expected: self.expected.clone(),
            tournament: self.has_tournament_on(),
        }
    }

    pub fn summary(&self, member: &Member, changed_at: u64) -> Place {
        let unfinished = self.listings.iter().filter(|it| it.stage != Stage::Over);
        Place::Room {
            host: self.host_name(),
            you: member.id,
            name: member.name.clone(),
            members: self.members.len(),
            games: unfinished.filter(|it| it.seats_member(member.id)).count(),
            called: self
                .listings
                .iter()
                .find(|it| it.calls(member.id))
                .map(|it| it.id.clone()),
            ended: self.is_ended,
            changed_at,
        }
    }

    fn shown_members(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().map(|member| &member.shown)
    }

    fn host_name(&self) -> String {
        let host = self.member(HOST);
        host.map(|host| host.shown.name.clone()).unwrap_or_default()
    }

    fn pause(&self, uptime: i64) -> Option<u64> {
        self.next_round_at.map(|at| seconds_until(at, uptime))
    }

    /// One who waits for the host is not told the way in.
    fn door(&self, you: MemberId, now: i64) -> Option<Door> {
        let is_shown = !self.is_closed && self.member(you).ok()?.shown.claims.is_none();
        let invitation = self.invitation.as_ref().filter(|_| is_shown)?;
        Some(Door {
            code: invitation.code_at(now),
            code_seconds: seconds_until(invitation.code_expires_at, now),
            secret: invitation.secret_at(now),
        })
    }
}
