//! How a game ends other than by its moves, and how the next begins.

use lapilli_protocol::{Cause, Refusal, Verdict};
use lapilli_rules::Ending;

use super::play::Play;
use super::state::{Seat, TableState};
use crate::refusals::{not_allowed, require};

impl TableState {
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
        next.get_up(seat);
        next.following(self)
    }

    /// The table after a seat's player has withdrawn from its tournament.
    pub fn after_withdrawal(&self, seat: usize, uptime: i64) -> Self {
        let mut next = self.running_until(uptime);
        (next.withdrawn, next.offer) = (Some(seat), None);
        next.following(self)
    }

    /// The table after that withdrawal has been taken back. Neither player is looking at it yet.
    pub fn after_return(&self, uptime: i64) -> Self {
        let mut next = self.running_until(uptime);
        next.withdrawn = None;
        for seat in &mut next.seats {
            (seat.left, seat.is_held) = (false, self.clock.is_some());
        }
        next.following(self)
    }

    pub(super) fn get_up(&mut self, seat: usize) {
        if self.is_started() {
            self.seats[seat].left = true;
            self.offer = None;
        } else {
            self.seats[seat] = Seat::default();
        }
    }

    pub(super) fn lose(&mut self, seat: usize, by: Cause) {
        let ending = match by {
            Cause::Time => Ending::OutOfTime(self.side(seat)),
            _ => Ending::Resigned(self.side(seat)),
        };
        self.end(self.loss_of(seat, by), ending);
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
