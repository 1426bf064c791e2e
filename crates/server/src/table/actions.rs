//! What players may do at a table. Each public function gives the next version, and leaves this one as it is.

use lapilli_protocol::{Action, Cause, Proposal, Reason, Refusal, Stage, Why};
use lapilli_rules::Ending;

use super::play::Play;
use super::state::{Seat, TableState};
use crate::refusals::{not_allowed, require, require_secret, stale};
use crate::secret;

impl TableState {
    /// The table after `holder`, who has seen version `seen`, has acted. After `Renew`, `Reissue`
    /// and `MoveDevice` the caller makes the keys.
    pub fn after(
        &self,
        holder: &str,
        seen: u64,
        action: &Action,
        uptime: i64,
    ) -> Result<Self, Refusal> {
        let first_seat = self.seat_of(holder)?;
        let seat = self.seat_to_move().filter(|&seat| self.holds(seat, holder));
        let seat = seat.unwrap_or(first_seat);
        // These are pressed in a room's hub, or mean the same however the game stands.
        let is_timeless = match action {
            Action::Leave | Action::MoveDevice(_) | Action::Arrive | Action::StandIn(_) => true,
            Action::Ready | Action::Standby => !self.is_started(),
            _ => false,
        };
        if !self.is_surely_new(holder, seen) || (seen < self.settled && !is_timeless) {
            return Err(stale(self.version));
        }
        if self.is_out_of_time(uptime) && !is_timeless {
            return Err(Refusal::new(Reason::Stale, "the time has run out"));
        }
        let mut next = self.running_until(uptime);
        next.carry_out(seat, holder, action)?;
        Ok(next.following(self))
    }

    /// Whether an action on this version is surely not one whose answer has been, or will be, dropped.
    /// One that named a version yet to come would pass for new once it was.
    fn is_surely_new(&self, holder: &str, seen: u64) -> bool {
        seen <= self.version && !self.forgotten.may_include(holder, seen)
    }

    /// The table after a member, who has seen version `seen`, has taken an open seat.
    pub fn after_sitting(
        &self,
        seat: usize,
        sitter: Seat,
        seen: u64,
        uptime: i64,
    ) -> Result<Self, Refusal> {
        if !self.is_surely_new(sitter.holder.as_deref().unwrap_or_default(), seen) {
            return Err(stale(self.version));
        }
        let is_seated = self.seats.iter().any(|seat| seat.member == sitter.member);
        require(!is_seated, "a member has one seat at a table")?;
        let is_open = self
            .seats
            .get(seat)
            .is_some_and(|seat| seat.member.is_none());
        if !is_open {
            return Err(Why::SeatTaken.into());
        }
        let mut next = self.running_until(uptime);
        next.seats[seat] = sitter;
        next.be_ready(seat)?;
        Ok(next.following(self))
    }

    fn carry_out(&mut self, seat: usize, holder: &str, action: &Action) -> Result<(), Refusal> {
        let is_in_room = self.in_room.is_some();
        require(!self.seats[seat].left, "this player has left the table")?;
        match *action {
            Action::Renew | Action::Reissue(_) | Action::MoveDevice(_) if is_in_room => {
                Err(not_allowed("a room's table has no keys of its own"))
            }
            Action::Ready | Action::Standby | Action::Leave if !is_in_room => {
                Err(not_allowed("that is for a room's table"))
            }
            Action::Renew => require(self.empty_seat().is_some(), "no seat is empty"),
            Action::Reissue(emptied) => self.reissue(holder, emptied),
            Action::MoveDevice(ref secret) => require_secret(secret),
            Action::Ready | Action::Standby => {
                self.seats[seat].is_held = *action == Action::Standby && self.clock.is_some();
                self.be_ready(seat)
            }
            // A board seen before the game is on may be out of sight again by then.
            Action::Arrive if self.turn().is_none() => Ok(()),
            Action::Arrive => {
                self.seats[seat].is_held = false;
                Ok(())
            }
            Action::Sit(_) => Err(not_allowed("this token has its seat")),
            Action::Leave => self.leave(seat),
            _ if !self.is_started() => Err(not_allowed("a seat is still empty")),
            Action::StandIn(absent) => self.stand_in(seat, absent),
            Action::Move(ref name) => self.make_move(seat, name),
            Action::Resign => {
                require(self.verdict().is_none(), "the game is over")?;
                self.lose(seat, Cause::Resignation);
                Ok(())
            }
            Action::ClaimDraw => {
                require(
                    self.stands_thrice(),
                    "the position has not stood three times",
                )?;
                self.draw(Cause::Repetition)
            }
            // One token in both seats has nobody to ask.
            Action::Offer(proposal) if self.holds(0, holder) && self.holds(1, holder) => {
                self.grant(proposal, self.last_mover())
            }
            Action::Offer(proposal) => self.propose(seat, proposal),
            Action::Accept(proposal) => self.accept(seat, proposal),
            Action::Decline => require(self.offer.take().is_some(), "no offer stands"),
        }
    }

    fn reissue(&mut self, holder: &str, emptied: usize) -> Result<(), Refusal> {
        let host = self.host.filter(|&host| self.holds(host, holder));
        let host = host.ok_or(Why::HostOnly)?;
        require(emptied == 1 - host, "only the guest's seat can be reissued")?;
        self.seats[emptied].holder = None;
        self.invitation = None;
        self.offer = None;
        Ok(())
    }

    /// Begins whatever comes next once every seat is ready for it.
    pub(super) fn be_ready(&mut self, seat: usize) -> Result<(), Refusal> {
        let is_paused = self.turn().is_none() && self.stage() != Stage::Over;
        require(is_paused, "there is nothing to be ready for")?;
        self.seats[seat].ready = true;
        if !self.seats.iter().all(|seat| seat.ready) {
            return Ok(());
        }
        self.seats.iter_mut().for_each(|seat| seat.ready = false);
        if let Some(in_room) = self.in_room.as_mut().filter(|in_room| !in_room.started) {
            in_room.started = true;
        } else if self.verdict().is_some() {
            self.next_round();
        } else if let Play::Cards(game) = &mut self.play {
            game.begin_hand(secret::pack())
                .map_err(|error| not_allowed(&error.to_string()))?;
        }
        Ok(())
    }

    fn leave(&mut self, seat: usize) -> Result<(), Refusal> {
        match self.stage() {
            Stage::Playing => return Err(not_allowed("the game is on: resign first")),
            Stage::Waiting => require(self.pairing.is_none(), "withdraw from the tournament")?,
            Stage::Over => {}
        }
        self.get_up(seat);
        Ok(())
    }

    pub(super) fn make_move(&mut self, seat: usize, name: &str) -> Result<(), Refusal> {
        if self.turn().is_some_and(|turn| turn != seat) {
            let why = "it is another player's turn";
            return Err(Refusal::new(Reason::NotYourTurn, why));
        }
        if self.declared.is_some() || self.withdrawn.is_some() {
            return Err(Refusal::new(Reason::IllegalMove, "the game is over"));
        }
        self.play.make(name)?;
        self.seats[seat].is_held = false;
        if let Some(clock) = &mut self.clock {
            clock.reward_move(seat);
        }
        if let Play::Board(game) = &self.play
            && let Some(limit) = self.pairing.and_then(|pairing| pairing.move_limit)
            && self.verdict().is_none()
            && let Some(ending) = game.tournament_draw(limit as usize)
        {
            self.draw(match ending {
                Ending::Repetition => Cause::Repetition,
                _ => Cause::MoveLimit,
            })?;
        }
        // As over the board, one may offer a draw and then move; any other offer lapses.
        let goes_on = self.verdict().is_none();
        self.offer = self
            .offer
            .take()
            .filter(|offer| goes_on && offer.proposal == Proposal::Draw && offer.by == seat);
        Ok(())
    }

    fn stands_thrice(&self) -> bool {
        matches!(&self.play, Play::Board(game) if game.repetitions() >= 3)
    }
}
