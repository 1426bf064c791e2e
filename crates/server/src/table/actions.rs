//! What may happen at a table. Each function gives the next version, and leaves this one as it is.

use lapilli_protocol::{Action, Cause, Proposal, Reason, Refusal, Stage, Verdict, Why, is_secret};
use lapilli_rules::Ending;

use super::{Play, Seat, TableState, play};
use crate::refusals::{bad_message, not_allowed, require, stale};
use crate::room::Member;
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
        let is_timeless = matches!(action, Action::Leave | Action::MoveDevice(_))
            || (*action == Action::Ready && !self.is_started());
        if !self.is_surely_new(holder, seen) || (seen < self.settled && !is_timeless) {
            return Err(stale(self.version));
        }
        if self.is_out_of_time(uptime) {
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
        sitter: &Member,
        seen: u64,
        uptime: i64,
    ) -> Result<Self, Refusal> {
        if !self.is_surely_new(&sitter.holder, seen) {
            return Err(stale(self.version));
        }
        let sitter = sitter.seat();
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

    /// The table after the player to move has run out of time, if they have.
    pub fn after_time(&self, uptime: i64) -> Option<Self> {
        let seat = self.turn().filter(|_| self.is_out_of_time(uptime))?;
        let mut next = self.running_until(uptime);
        next.lose(seat, Cause::Time);
        Some(next.following(self))
    }

    /// The table after a seat's player has gone for good, losing any game that is on.
    pub fn after_desertion(&self, seat: usize, uptime: i64) -> Self {
        let mut next = self.running_until(uptime);
        if next.is_started() && next.verdict().is_none() {
            next.lose(seat, Cause::Resignation);
        }
        if let Some(pairing) = &mut next.pairing {
            pairing.games = next.round;
        }
        next.get_up(seat);
        next.following(self)
    }

    /// The uptime at which the player to move loses.
    pub fn deadline(&self) -> Option<i64> {
        Some(self.clock.as_ref()?.deadline(self.turn()?))
    }

    fn is_out_of_time(&self, uptime: i64) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= uptime)
    }

    fn running_until(&self, uptime: i64) -> Self {
        let mut next = self.clone();
        if let Some(clock) = &mut next.clock {
            clock.run(self.turn(), uptime);
        }
        next
    }

    /// Numbers the version that follows `before`.
    fn following(mut self, before: &Self) -> Self {
        let standing = |table: &Self| {
            let game = (table.round, table.play.move_count(), table.verdict());
            (game, table.turn(), table.is_started())
        };
        self.version += 1;
        if standing(&self) != standing(before) {
            self.settled = self.version;
        }
        self
    }

    fn carry_out(&mut self, seat: usize, holder: &str, action: &Action) -> Result<(), Refusal> {
        let is_in_room = self.in_room.is_some();
        require(!self.seats[seat].left, "this player has left the table")?;
        match *action {
            Action::Renew | Action::Reissue(_) | Action::MoveDevice(_) if is_in_room => {
                Err(not_allowed("a room's table has no keys of its own"))
            }
            Action::Ready | Action::Leave if !is_in_room => {
                Err(not_allowed("that is for a room's table"))
            }
            Action::Renew => require(self.empty_seat().is_some(), "no seat is empty"),
            Action::Reissue(emptied) => self.reissue(holder, emptied),
            Action::MoveDevice(ref secret) if is_secret(secret) => Ok(()),
            Action::MoveDevice(_) => Err(bad_message("a secret is 32 lower-case hex digits")),
            Action::Ready | Action::Standby => self.be_ready(seat),
            Action::Arrive | Action::StandIn(_) => Err(not_allowed("this server cannot do that")),
            Action::Sit(_) => Err(not_allowed("this token has its seat")),
            Action::Leave => self.leave(seat),
            _ if !self.is_started() => Err(not_allowed("a seat is still empty")),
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
    fn be_ready(&mut self, seat: usize) -> Result<(), Refusal> {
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

    fn get_up(&mut self, seat: usize) {
        if self.is_started() {
            self.seats[seat].left = true;
            self.offer = None;
        } else {
            self.seats[seat] = Seat::default();
        }
    }

    fn make_move(&mut self, seat: usize, name: &str) -> Result<(), Refusal> {
        if self.turn().is_some_and(|turn| turn != seat) {
            let why = "it is another player's turn";
            return Err(Refusal::new(Reason::NotYourTurn, why));
        }
        if self.declared.is_some() {
            return Err(Refusal::new(Reason::IllegalMove, "the game is over"));
        }
        self.play.make(name)?;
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

    fn lose(&mut self, seat: usize, by: Cause) {
        let ending = match by {
            Cause::Time => Ending::OutOfTime(self.side(seat)),
            _ => Ending::Resigned(self.side(seat)),
        };
        self.end(self.loss_of(seat, by), ending);
    }

    fn loss_of(&self, seat: usize, by: Cause) -> Verdict {
        let winners = match &self.play {
            Play::Board(_) => vec![1 - seat],
            Play::Cards(game) => play::card_winners_without(game, seat),
        };
        let loser = Some(seat);
        Verdict { winners, by, loser }
    }

    /// Outside a tournament, a game that never ties starts again instead, unscored.
    pub(super) fn draw(&mut self, by: Cause) -> Result<(), Refusal> {
        require(self.verdict().is_none(), "the game is over")?;
        let Play::Board(game) = &self.play else {
            return Err(not_allowed("only a board game can be drawn so"));
        };
        if game.id().can_draw() || self.pairing.is_some() {
            let ending = match by {
                Cause::Repetition => Ending::Repetition,
                Cause::MoveLimit => Ending::MoveLimit,
                _ => Ending::Agreement,
            };
            let (winners, loser) = (Vec::new(), None);
            self.end(Verdict { winners, by, loser }, ending);
        } else {
            self.next_round();
        }
        Ok(())
    }

    /// In the game's own record where that can hold it.
    fn end(&mut self, verdict: Verdict, ending: Ending) {
        self.offer = None;
        self.seats.iter_mut().for_each(|seat| seat.ready = false);
        let is_recorded = match &mut self.play {
            Play::Board(game) => game.end(ending).is_ok(),
            Play::Cards(_) => false,
        };
        self.declared = (!is_recorded).then_some(verdict);
    }

    /// Another person starts: at a board the sides swap, and at cards the seats move round.
    pub(super) fn next_round(&mut self) {
        for seat in 0..self.seats.len() {
            self.seats[seat].points = self.score(seat);
        }
        if let Play::Cards(_) = self.play {
            self.seats.rotate_left(1);
        }
        if let Some(clock) = &mut self.clock {
            clock.reset();
        }
        self.round = self.round.wrapping_add(1);
        self.offer = None;
        self.declared = None;
        self.play = self.play.again();
    }
}
