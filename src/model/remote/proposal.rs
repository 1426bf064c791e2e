//! A table that a member is about to lay in a room.

use lapilli_cassino as cassino;
use lapilli_protocol::{MemberId, Room, RoomAction};
use lapilli_rules::{GameId, Rules};

pub const FEWEST_SEATS: usize = 2;

#[derive(Clone, PartialEq)]
pub struct TablePlan {
    /// None for Cassino.
    pub board: Option<Rules>,
    pub card_rules: Vec<cassino::HouseRule>,
    /// A seat with no member is open to anyone.
    pub seats: Vec<Option<MemberId>>,
}

impl TablePlan {
    pub fn choose(&mut self, game: Option<GameId>, room: &Room) {
        self.board = game.map(Rules::from);
        let players = room.members.iter().filter(|member| member.plays).count();
        let most = if game.is_some() {
            FEWEST_SEATS
        } else {
            cassino::Seat::MOST
        };
        self.seats.resize(players.clamp(FEWEST_SEATS, most), None);
    }

    /// A member who had another seat changes places with whoever had this one.
    pub fn seat(&mut self, seat: usize, member: Option<MemberId>) {
        match self
            .seats
            .iter()
            .position(|&sitter| sitter.is_some() && sitter == member)
        {
            Some(other) => self.seats.swap(seat, other),
            None => self.seats[seat] = member,
        }
    }

    pub fn proposal(&self) -> RoomAction {
        let (game, rules) = match self.board {
            Some(rules) => (
                rules.id().slug(),
                rules.house_rules().map(|rule| rule.slug().into()).collect(),
            ),
            None => (
                cassino::Rules::SLUG,
                self.card_rules
                    .iter()
                    .map(|rule| rule.slug().into())
                    .collect(),
            ),
        };
        RoomAction::Propose {
            game: game.into(),
            rules,
            seats: self.seats.clone(),
        }
    }
}
