//! What takes every player's consent.

use lapilli_protocol::{Cause, Offer, Proposal, Refusal};
use lapilli_rules::Ending;

use super::play::Play;
use super::state::TableState;
use crate::refusals::{not_allowed, require};

impl TableState {
    /// Replaces any other offer. To propose what another has proposed is to accept it.
    pub(super) fn propose(&mut self, seat: usize, proposal: Proposal) -> Result<(), Refusal> {
        if self.offered_to(seat, proposal).is_some() {
            return self.accept(seat, proposal);
        }
        // Only what could be granted may be asked for.
        self.clone().grant(proposal, seat)?;
        self.offer = Some(Offer {
            proposal,
            by: seat,
            agreed: Vec::new(),
        });
        Ok(())
    }

    pub(super) fn accept(&mut self, seat: usize, proposal: Proposal) -> Result<(), Refusal> {
        let others = self.seats.len() - 1;
        let offer = self.offered_to(seat, proposal);
        let offer = offer.ok_or_else(|| not_allowed("no other player has made such an offer"))?;
        if !offer.agreed.contains(&seat) {
            offer.agreed.push(seat);
        }
        if offer.agreed.len() < others {
            return Ok(());
        }
        let asker = offer.by;
        self.grant(proposal, asker)
    }

    fn offered_to(&mut self, seat: usize, proposal: Proposal) -> Option<&mut Offer> {
        let offer = self.offer.as_mut();
        offer.filter(|offer| offer.proposal == proposal && offer.by != seat)
    }

    pub(super) fn grant(&mut self, proposal: Proposal, asker: usize) -> Result<(), Refusal> {
        self.offer = None;
        match proposal {
            Proposal::Draw => self.draw(Cause::Agreement),
            _ if self.pairing.is_some() => Err(not_allowed(
                "a tournament has no take-backs and no rematches",
            )),
            Proposal::TakeBack => self.take_back(asker),
            Proposal::Rematch => self.rematch(),
        }
    }

    pub(super) fn last_mover(&self) -> usize {
        let Play::Board(game) = &self.play else {
            return 0;
        };
        let before = game.positions().iter().nth_back(1);
        before.map_or(0, |position| self.seat_playing(position.turn()))
    }

    /// Goes back to just before the asker's last move.
    fn take_back(&mut self, asker: usize) -> Result<(), Refusal> {
        require(self.verdict().is_none(), "the game is over")?;
        let side = self.side(asker);
        let Play::Board(game) = &mut self.play else {
            return Err(not_allowed("a card that has been seen stays played"));
        };
        let played_from = &game.positions()[..game.moves().len()];
        let kept = played_from
            .iter()
            .rposition(|position| position.turn() == side);
        *game = game.after_moves(kept.ok_or_else(|| not_allowed("there is no move to take back"))?);
        Ok(())
    }

    fn rematch(&mut self) -> Result<(), Refusal> {
        require(
            !self.seats.iter().any(|seat| seat.left),
            "a player has left",
        )?;
        let is_over = self.verdict().is_some()
            || match &mut self.play {
                Play::Board(game) => game.end(Ending::MoveLimit).is_ok(),
                Play::Cards(_) => false,
            };
        require(is_over, "the game is not over")?;
        self.next_round();
        Ok(())
    }
}
