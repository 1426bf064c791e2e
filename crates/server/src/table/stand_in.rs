//! The computer in the seat of a Cassino player who is away.

use lapilli_cassino::{Computer, Level};
use lapilli_protocol::Refusal;

use super::play::Play;
use super::state::TableState;
use crate::presence::Presence;
use crate::refusals::require;
use crate::secret;

impl TableState {
    /// The uptime at which the server next has something to do here.
    pub fn deadline(&self) -> Option<i64> {
        let at_once = self.computer_to_act().map(|_| 0);
        at_once.or_else(|| self.flag_falls_at())
    }

    /// The table after players who are back have had their seats again, or else the computer has
    /// taken one step. None if there is neither to do.
    pub fn after_standing_in(&self, presence: &Presence, uptime: i64) -> Option<Self> {
        let mut next = self.running_until(uptime);
        let mut is_anyone_back = false;
        for seat in next.seats.iter_mut().filter(|seat| seat.computer) {
            if seat.holder.as_ref().is_some_and(|it| presence.is_here(it)) {
                (seat.computer, is_anyone_back) = (false, true);
            }
        }
        if !is_anyone_back {
            let seat = self.computer_to_act()?;
            match self.turn() {
                Some(_) => next.make_move(seat, &self.computers_move()?).ok()?,
                None => next.be_ready(seat).ok()?,
            }
        }
        Some(next.following(self))
    }

    /// The caller has checked that the seat's player is away.
    pub(super) fn stand_in(&mut self, asker: usize, absent: usize) -> Result<(), Refusal> {
        let is_cards = matches!(self.play, Play::Cards(_));
        require(is_cards, "the computer stands in at Cassino only")?;
        require(self.verdict().is_none(), "the game is over")?;
        let is_another = absent != asker && absent < self.seats.len();
        require(is_another, "that is no other player's seat")?;
        self.seats[absent].computer = true;
        Ok(())
    }

    /// The computer's seat that has the turn, or that has yet to ask for the next hand.
    fn computer_to_act(&self) -> Option<usize> {
        (0..self.seats.len()).find(|&place| {
            let seat = &self.seats[place];
            seat.computer && self.turn().map_or(!seat.ready, |turn| turn == place)
        })
    }

    /// It is given the seat's view and nothing else. Its level takes no search, so no commit waits for it.
    fn computers_move(&self) -> Option<String> {
        let Play::Cards(game) = &self.play else {
            return None;
        };
        let view = game.position().view(game.position().public().to_move()?)?;
        let chosen = Computer::new(secret::number().into()).choose(&view, Level::Normal)?;
        Some(chosen.to_string())
    }
}
