//! A room together with its tables, while a change to them is worked out.

use std::sync::Arc;

use lapilli_protocol::{Action, MemberId, Refusal, Stage, Why};
use lapilli_tournament::Verdict;

use super::state::RoomState;
use crate::presence::Presence;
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
            Action::Sit(seat) => table.after_sitting(seat, member.seat(), seen, self.uptime)?,
            _ => table.after(holder, seen, action, self.uptime)?,
        };
        let version = next.version;
        self.replace(next);
        Ok(version)
    }

    /// Refuses unless a seat's player has had no socket for a minute.
    pub fn check_away(&self, table: &str, seat: usize, presence: &Presence) -> Result<(), Why> {
        let seat = self.table(table)?.seats.get(seat);
        let holder = seat.and_then(|seat| seat.holder.as_ref());
        let is_away = holder.is_some_and(|holder| presence.is_away(holder));
        is_away.then_some(()).ok_or(Why::NotAway)
    }

    /// Does what the passing of time and players' return call for, and says whether that was anything.
    pub fn tick(&mut self, presence: &Presence) -> bool {
        let step = |table: &Arc<TableState>| {
            let lost = table.after_time(self.uptime);
            lost.or_else(|| table.after_standing_in(presence, self.uptime))
        };
        let changed: Vec<_> = self.tables.iter().filter_map(step).collect();
        let is_due =
            !changed.is_empty() || self.room.next_round_at.is_some_and(|at| at <= self.uptime);
        changed.into_iter().for_each(|table| self.replace(table));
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
    pub(super) fn replace(&mut self, mut after: TableState) {
        let Some(place) = self.tables.iter().position(|table| table.id == after.id) else {
            return;
        };
        self.hold_clocks_of_the_busy(&self.tables[place], &mut after);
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

    /// Whoever was ready first, and is playing at another table meanwhile, has not seen this game begin.
    fn hold_clocks_of_the_busy(&self, before: &TableState, after: &mut TableState) {
        if after.clock.is_none() || before.turn().is_some() {
            return;
        }
        let is_busy = |member| {
            let mut others = self.tables.iter().filter(|table| table.id != before.id);
            others.any(|it| it.stage() == Stage::Playing && it.seat_of_member(member).is_some())
        };
        let waiting = before.seats.iter().filter(|seat| seat.ready);
        for member in waiting.filter_map(|seat| seat.member) {
            if let Some(seat) = after.seat_of_member(member) {
                after.seats[seat].is_held |= is_busy(member);
            }
        }
    }

    /// Passes on the result of a pairing's game, if it has one.
    fn report_game(&mut self, table: &TableState) {
        let (Some(contest), Some(terms), Some(ended)) =
            (&mut self.room.contest, table.pairing, table.verdict())
        else {
            return;
        };
        let (round, place) = terms.place;
        let Some(pairing) = contest.pairing(terms.place) else {
            return;
        };
        let winner = ended.winners.first().and_then(|&seat| {
            let member = table.seats.get(seat)?.member?;
            pairing.place_of(contest.player_of(member)?)
        });
        let (game, verdict) = (
            pairing.games.len(),
            winner.map_or(Verdict::Draw, Verdict::won_by),
        );
        // It is refused if a withdrawal has settled the pairing.
        let _ = contest.tournament.report_game(round, place, game, verdict);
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
