//! What members, and above all the host, may do to a room.

use std::sync::Arc;

use lapilli_protocol::{MAX_MEMBERS, MemberId, Reason, Refusal, RoomAction, Stage, Why, is_secret};

use super::{HOST, RoomDraft};
use crate::refusals::{bad_message, require};
use crate::secret;
use crate::table::{Play, Seat, TableState};

/// Besides a tournament's.
const MOST_TABLES: usize = MAX_MEMBERS;
/// Waiting at once, from anyone but the host.
const MOST_PROPOSALS: usize = 8;

impl RoomDraft {
    /// After `OpenDoor`, `CloseDoor`, `EndRoom` and `MoveDevice` the caller sees to the keys.
    pub fn act(
        &mut self,
        holder: &str,
        seen: u64,
        action: &RoomAction,
        longest_name: u32,
    ) -> Result<(), Refusal> {
        let actor = self.room.member_of(holder)?.shown.id;
        if self.room.is_ended {
            return Err(Why::RoomEnded.into());
        }
        if seen > self.room.version || self.room.forgotten.may_include(holder, seen) {
            let why = format!("the room is at version {}", self.room.version);
            return Err(Refusal::new(Reason::Stale, why));
        }
        if actor != HOST {
            self.check_guest(actor, action)?;
        }
        match *action {
            RoomAction::Propose {
                ref game,
                ref rules,
                ref seats,
            } => self.propose(
                actor,
                Play::new(game, rules, seats.len(), secret::lot())?,
                seats,
            )?,
            RoomAction::CloseTable(ref id) => {
                let is_paired = self.table(id)?.pairing.is_some();
                require(!is_paired, "set the pairing's result instead")?;
                self.tables.retain(|table| table.id != *id);
            }
            RoomAction::OpenDoor => self.open_door(),
            RoomAction::CloseDoor => self.close_door(),
            RoomAction::Expect(ref names) => self.room.expect(names, longest_name)?,
            RoomAction::Rename { member, ref name } => self.rename(member, name, longest_name)?,
            RoomAction::Remove(member) => self.remove(member, actor)?,
            RoomAction::MoveDevice { member, ref secret } => {
                self.room.member(member)?;
                if !is_secret(secret) {
                    return Err(bad_message("a secret is 32 lower-case hex digits"));
                }
            }
            RoomAction::HandPlace(_)
            | RoomAction::Admit(_)
            | RoomAction::SetRecovery(_)
            | RoomAction::DeleteRoom
            | RoomAction::PairAgain(_) => require(false, "this server cannot do that")?,
            RoomAction::EndRoom => {
                self.close_door();
                self.room.is_ended = true;
                self.tables.clear();
            }
            RoomAction::StartTournament(ref plan) => self.start_contest(plan)?,
            RoomAction::Enter(member) => self.enter(member)?,
            RoomAction::Withdraw(member) => self.withdraw(member)?,
            RoomAction::SetResult {
                round,
                pairing,
                result,
            } => self.set_result((round, pairing), result)?,
            RoomAction::RoundAfter(round) => self.pair_round_after(round)?,
            RoomAction::StopTournament => self.contest()?.tournament.stop(),
            RoomAction::ExtendTournament => self.extend_contest()?,
            RoomAction::CloseTournament => self.close_contest(),
        }
        Ok(())
    }

    /// All that is not named here is for the host alone.
    fn check_guest(&self, actor: MemberId, action: &RoomAction) -> Result<(), Why> {
        let is_allowed = match *action {
            RoomAction::Propose { .. } => true,
            RoomAction::CloseTable(ref id) => is_waiting_proposal(self.table(id)?, actor),
            RoomAction::OpenDoor => !self.room.is_closed,
            RoomAction::Remove(member)
            | RoomAction::Withdraw(member)
            | RoomAction::MoveDevice { member, .. } => member == actor,
            _ => false,
        };
        is_allowed.then_some(()).ok_or(Why::HostOnly)
    }

    fn propose(
        &mut self,
        by: MemberId,
        play: Play,
        members: &[Option<MemberId>],
    ) -> Result<(), Refusal> {
        let casual = self.tables.iter().filter(|table| table.pairing.is_none());
        let own = casual
            .clone()
            .filter(|table| is_waiting_proposal(table, by));
        if casual.count() >= MOST_TABLES || (by != HOST && own.count() >= MOST_PROPOSALS) {
            return Err(Why::RoomBusy.into());
        }
        let mut seats = Vec::new();
        for (place, &member) in members.iter().enumerate() {
            let is_new = member.is_none() || !members[..place].contains(&member);
            require(is_new, "a member has one seat at a table")?;
            let mut seat = match member {
                Some(member) => self.room.member(member)?.seat(),
                None => Seat::default(),
            };
            seat.ready = member == Some(by);
            seats.push(seat);
        }
        let table = self.new_table(play, seats, Some(by));
        self.tables.push(Arc::new(table));
        Ok(())
    }

    /// Someone who was removed still has the link, so after a removal the door gets a new one.
    fn open_door(&mut self) {
        if std::mem::take(&mut self.room.is_closed) && self.room.departures.pardon() {
            self.room.invitation = None;
        }
    }

    fn close_door(&mut self) {
        self.room.is_closed = true;
        if let Some(invitation) = &mut self.room.invitation {
            invitation.code = None;
        }
    }

    fn rename(&mut self, member: MemberId, typed: &str, longest: u32) -> Result<(), Refusal> {
        let name = self.room.claim_name(member, typed, longest)?;
        self.room.member_mut(member)?.shown.name = name.clone();
        self.rename_player(member, &name)?;
        for table in &mut self.tables {
            if let Some(seat) = table.seat_of_member(member) {
                let table = Arc::make_mut(table);
                table.seats[seat].name = name.clone();
                table.version += 1;
            }
        }
        Ok(())
    }

    fn remove(&mut self, member: MemberId, actor: MemberId) -> Result<(), Refusal> {
        require(member != HOST, "the host ends the room instead")?;
        let holder = self.room.member(member)?.holder.clone();
        // They may well be in no tournament.
        let _ = self.withdraw(member);
        self.tables
            .retain(|table| !is_waiting_proposal(table, member));
        self.desert(member, |_| true);
        self.room.members.retain(|kept| kept.shown.id != member);
        if actor != member {
            self.room.departures.note(&holder, Why::Removed);
        }
        Ok(())
    }
}

fn is_waiting_proposal(table: &TableState, by: MemberId) -> bool {
    let proposer = table.in_room.as_ref().and_then(|in_room| in_room.by);
    proposer == Some(by) && table.stage() == Stage::Waiting
}
