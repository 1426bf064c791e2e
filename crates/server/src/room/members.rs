//! Coming into a room, changing name or device there, and leaving it.

use std::sync::Arc;

use lapilli_protocol::{MemberId, Refusal, Why};

use super::draft::RoomDraft;
use super::state::{HOST, Member};
use crate::names;
use crate::refusals::{not_allowed, require};

impl RoomDraft {
    /// One who gives a member's name may be that member on another device, so waits for the host
    /// to say. So does one who may be coming back. The host's own place is claimed by a link alone.
    pub fn welcome(
        &mut self,
        typed: &str,
        holder: &str,
        watches: bool,
        longest_name: u32,
    ) -> Result<(), Refusal> {
        self.room.check_door()?;
        let name = lapilli_names::key(&names::read(typed, longest_name)?);
        let has_it =
            |it: &&Member| it.shown.id != HOST && lapilli_names::key(&it.shown.name) == name;
        let claims = self.room.members.iter().find(has_it).map(|it| it.shown.id);
        let claims = claims.or_else(|| self.room.former_member_called(&name));
        let id = self.room.add_member(typed, holder, true, longest_name)?;
        let member = self.room.member_mut(id)?;
        (member.watches, member.shown.claims) = (watches, claims);
        if claims.is_none() {
            self.admit(id)?;
        }
        Ok(())
    }

    /// Takes a newcomer for who they say, and enters them in any tournament unless they watch.
    pub(super) fn admit(&mut self, id: MemberId) -> Result<(), Refusal> {
        let member = self.room.member_mut(id)?;
        let (claimed, watches) = (member.shown.claims.take(), member.watches);
        self.room.removed.retain(|it| Some(it.0) != claimed);
        if !watches && self.may_enter_unasked(id) {
            // A tournament that is full is no reason to turn a watcher away.
            let _ = self.enter(id);
        }
        Ok(())
    }

    /// Only the host brings back one who has withdrawn, or enters one who may be there already.
    pub(super) fn may_enter_unasked(&self, id: MemberId) -> bool {
        let (member, contest) = (self.room.member(id), self.room.contest.as_ref());
        self.room.has_tournament_on()
            && member.is_ok_and(|member| member.shown.claims.is_none())
            && contest.is_some_and(|contest| contest.player_of(id).is_none())
    }

    pub(super) fn hand_place(&mut self, claimant: MemberId) -> Result<(), Refusal> {
        let Member { shown, holder, .. } = self.room.member(claimant)?.clone();
        let claimed = shown
            .claims
            .ok_or_else(|| not_allowed("that member claims no place"))?;
        let replaced = self.room.member(claimed)?.holder.clone();
        self.remove(claimant, claimant)?;
        Ok(self.hand_over(&replaced, &holder)?)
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

    /// A new name also settles a claim.
    pub(super) fn rename(
        &mut self,
        id: MemberId,
        typed: &str,
        longest: u32,
    ) -> Result<(), Refusal> {
        let name = self.room.free_name(id, typed, longest)?;
        let shown = &mut self.room.member_mut(id)?.shown;
        shown.name = name.clone();
        if shown.claims.is_some() {
            self.admit(id)?;
        }
        self.room.list_free_names();
        self.rename_in_play(id, &name)
    }

    fn rename_in_play(&mut self, id: MemberId, name: &str) -> Result<(), Refusal> {
        self.rename_player(id, name)?;
        for table in &mut self.tables {
            if let Some(seat) = table.seat_of_member(id) {
                let table = Arc::make_mut(table);
                table.seats[seat].name = name.into();
                table.version += 1;
            }
        }
        Ok(())
    }

    /// Whoever is removed knows the code and the link, so those go too.
    pub(super) fn remove(&mut self, id: MemberId, actor: MemberId) -> Result<(), Refusal> {
        require(id != HOST, "the host ends the room instead")?;
        let Member { shown, holder, .. } = self.room.member(id)?.clone();
        let player = self.room.contest.as_ref().and_then(|it| it.player_of(id));
        // The name may be why they are removed. A number reads the same in every language.
        if let Some(player) = player.filter(|_| actor != id) {
            self.rename_in_play(id, &format!("#{}", player + 1))?;
        }
        // They may well be in no tournament.
        let _ = self.withdraw(id);
        self.tables
            .retain(|table| !table.is_waiting_proposal_of(id));
        self.desert(id, |_| true);
        self.room.members.retain(|kept| kept.shown.id != id);
        // Whoever claims the place waits on, if the host would be asked about its owner's return.
        if actor == id && player.is_none() {
            for kept in &mut self.room.members {
                if kept.shown.claims == Some(id) {
                    kept.shown.claims = shown.claims;
                }
            }
        }
        self.room.list_free_names();
        if actor != id {
            self.room.departures.note(&holder, Why::Removed);
            self.room.note_removal(id, &shown.name);
            self.room.invitation = None;
        }
        Ok(())
    }
}
