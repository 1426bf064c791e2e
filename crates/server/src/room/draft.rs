//! A room together with its tables, while a change to them is worked out.

use std::sync::Arc;

use lapilli_protocol::{Action, MemberId, Refusal, Stage, Why};

use super::RoomState;
use crate::secret;
use crate::table::{InRoom, Play, Seat, TableState};

/// After a refusal it may be half changed: drop it.
pub struct RoomDraft {
    pub room: RoomState,
    /// The oldest first.
    pub tables: Vec<Arc<TableState>>,
    pub uptime: i64,
}

impl RoomDraft {
    /// Whether the room would learn anything from this step at one of its tables. From most moves it would not.
    pub fn is_affected(before: &TableState, after: &TableState) -> bool {
        before.round != after.round || before.listing() != after.listing()
    }

    /// To be called last: lays what the tournament needs, and numbers the room's next version.
    pub fn finish(&mut self) {
        self.keep_contest_going();
        let listings = self.tables.iter().filter_map(|table| table.listing());
        self.room.listings = listings.collect();
        self.room.version += 1;
    }

    /// Gives the table's new version.
    pub fn act_at_table(
        &mut self,
        holder: &str,
        table: &str,
        seen: u64,
        action: &Action,
    ) -> Result<u64, Refusal> {
        let member = self.room.member_of(holder)?;
        if self.room.is_ended {
            return Err(Why::RoomEnded.into());
        }
        let table = self.table(table)?;
        let next = match *action {
            Action::Sit(seat) => table.after_sitting(seat, member, seen, self.uptime)?,
            _ => table.after(holder, seen, action, self.uptime)?,
        };
        let version = next.version;
        self.replace(next);
        Ok(version)
    }

    /// Lets a newcomer in, and into any tournament that is on.
    pub fn welcome(&mut self, name: &str, holder: &str, longest_name: u32) -> Result<(), Refusal> {
        self.room.check_door()?;
        let member = self.room.admit(name, holder, true, longest_name)?;
        let contest = self.room.contest.as_ref();
        if contest.is_some_and(|contest| !contest.tournament.is_over()) {
            // A tournament that is full is no reason to turn a watcher away.
            let _ = self.enter(member);
        }
        Ok(())
    }

    /// Gives one token's member, and all their seats, to another.
    pub fn hand_over(&mut self, from: &str, to: &str) -> Result<(), Why> {
        let member = self.room.member_of(from)?.shown.id;
        self.room.member_mut(member)?.holder = to.into();
        self.room.departures.note(from, Why::Moved);
        for table in &mut self.tables {
            if table.seat_of(from).is_ok() {
                Arc::make_mut(table).hand_over(from, to);
            }
        }
        Ok(())
    }

    /// Does what the passing of time calls for, and says whether that was anything.
    pub fn tick(&mut self) -> bool {
        let tables = self.tables.iter();
        let lost: Vec<_> = tables
            .filter_map(|table| table.after_time(self.uptime))
            .collect();
        let is_due =
            !lost.is_empty() || self.room.next_round_at.is_some_and(|at| at <= self.uptime);
        lost.into_iter().for_each(|table| self.replace(table));
        is_due
    }

    pub(super) fn table(&self, id: &str) -> Result<&Arc<TableState>, Why> {
        let table = self.tables.iter().find(|table| table.id == id);
        table.ok_or(Why::NoSuchTable)
    }

    pub(super) fn new_table(
        &self,
        play: Play,
        seats: Vec<Seat>,
        by: Option<MemberId>,
    ) -> TableState {
        let mut table = TableState::new(secret::id(), play, seats);
        table.in_room = Some(InRoom {
            room: self.room.id.clone(),
            laid: self.room.version + 1,
            by,
            started: false,
        });
        table
    }

    /// Has a member get up from those of their tables that are `chosen`.
    pub(super) fn desert(&mut self, member: MemberId, chosen: impl Fn(&TableState) -> bool) {
        let deserted = self.tables.iter().filter_map(|table| {
            let seat = table.seat_of_member(member)?;
            (!table.seats[seat].left && chosen(table))
                .then(|| table.after_desertion(seat, self.uptime))
        });
        for table in deserted.collect::<Vec<_>>() {
            self.replace(table);
        }
    }

    /// Puts a table's next version in its place, with all that follows from it.
    fn replace(&mut self, after: TableState) {
        let Some(place) = self.tables.iter().position(|table| table.id == after.id) else {
            return;
        };
        let after = Arc::new(after);
        let before = std::mem::replace(&mut self.tables[place], after.clone());
        let members = |table: &TableState| -> Vec<_> {
            table.seats.iter().filter_map(|seat| seat.member).collect()
        };
        let is_declined = members(&after).len() < members(&before).len()
            && !after.seats.iter().any(|seat| seat.ready);
        if is_declined || after.seats.iter().all(|seat| seat.left) {
            self.tables.remove(place);
        }
        if after.pairing.is_none() {
            self.add_to_scores(&before, &after);
        } else if before.verdict().is_none() {
            self.report_game(&after);
        }
        if after.is_started() && !before.is_started() {
            for member in members(&after) {
                self.desert(member, |table| table.stage() == Stage::Over);
            }
        }
    }

    fn add_to_scores(&mut self, before: &TableState, after: &TableState) {
        let score =
            |table: &TableState, member| table.seat_of_member(member).map(|seat| table.score(seat));
        let gains = self.room.members.iter_mut().filter_map(|member| {
            let id = member.shown.id;
            Some((
                &mut member.shown,
                score(after, id)?.saturating_sub(score(before, id)?),
            ))
        });
        let gains: Vec<_> = gains.collect();
        if gains.iter().any(|&(_, gain)| gain > 0) {
            for (member, gain) in gains {
                member.score = member.score.saturating_add(gain);
                member.games = member.games.saturating_add(1);
            }
        }
    }
}
