//! What members, and above all the host, may do to a room.

use std::sync::Arc;

use lapilli_protocol::{MAX_MEMBERS, MemberId, Reason, Refusal, RoomAction, Why};

use super::draft::RoomDraft;
use super::state::HOST;
use crate::refusals::{require, require_secret};
use crate::secret;
use crate::table::{Play, Seat};

/// Besides a tournament's.
const MOST_TABLES: usize = MAX_MEMBERS;
/// Waiting at once, from anyone but the host.
const MOST_PROPOSALS: usize = 8;

impl RoomDraft {
    /// The caller sees to the keys, and to deleting the room.
    pub fn act(
        &mut self,
        holder: &str,
        seen: u64,
        action: &RoomAction,
        longest_name: u32,
    ) -> Result<(), Refusal> {
        let actor = self.room.member_of(holder)?.shown.id;
        let outlasts_the_end =
            matches!(action, RoomAction::DeleteRoom | RoomAction::SetRecovery(_));
        if self.room.is_ended && !outlasts_the_end {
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
                require_secret(secret)?;
            }
            RoomAction::HandPlace(member) => self.hand_place(member)?,
            RoomAction::Admit(member) => self.admit(member)?,
            RoomAction::SetRecovery(ref secret) => require_secret(secret)?,
            RoomAction::DeleteRoom => {}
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
            RoomAction::PairAgain(round) => self.pair_again(round)?,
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
            RoomAction::CloseTable(ref id) => self.table(id)?.is_waiting_proposal_of(actor),
            RoomAction::OpenDoor => !self.room.is_closed,
            RoomAction::Remove(member)
            | RoomAction::Withdraw(member)
            | RoomAction::MoveDevice { member, .. } => member == actor,
            RoomAction::Enter(member) => member == actor && self.may_enter_unasked(member),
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
            .filter(|table| table.is_waiting_proposal_of(by));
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

    /// It lets the browsers of those who were removed in again, but only by a new link.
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
}
