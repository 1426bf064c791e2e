//! This browser's places in rooms, taken together. Each member has a token and a connection of their
//! own, and two who sit at one table share its board.

use std::{
    collections::{BTreeMap, VecDeque},
    rc::Rc,
    task::Poll,
};

use lapilli_protocol::{Action, MemberId, Room, Stage, Table};

use super::{
    listings, seating,
    session::{SeatEvent, SeatState},
};

/// More taps than two players make while one move is on its way.
const MOST_EARLY: usize = 16;

#[derive(Clone, Default)]
pub struct RoomSeats {
    /// By the names that this browser keeps them under.
    pub seats: BTreeMap<String, Rc<SeatState>>,
    /// What has been done on a shared board before the next player's connection was told of their
    /// turn, with the table's id.
    early: VecDeque<(String, SeatEvent)>,
}

/// A member of this browser at a table, as their own connection last showed it.
struct Sitter<'a> {
    name: &'a str,
    state: &'a SeatState,
    table: &'a Table,
}

impl Sitter<'_> {
    fn may_move(&self) -> bool {
        let game = self.state.remote.game(self.table);
        game.is_some_and(|game| seating::may_move(self.table, &game))
    }

    /// The highest has the board: the latest news, then a move on its way, an offer to answer, the turn.
    fn claim(&self) -> (u64, [bool; 3]) {
        let table = self.table;
        let is_next = |(action, at)| {
            matches!(action, &Action::Move(_)) && at == (table.round, table.moves.len())
        };
        let is_ahead = self.state.remote.waiting_at(&table.id).any(is_next);
        let has_turn = table.turn.is_some_and(|turn| seating::is_mine(table, turn));
        (
            table.version,
            [is_ahead, seating::must_answer(table), has_turn],
        )
    }
}

fn room_of(state: &SeatState) -> Option<&Room> {
    state
        .remote
        .mirror
        .room
        .as_ref()
        .filter(|_| !state.is_over())
}

fn is_ready(state: &SeatState, table: &str) -> bool {
    let waiting = room_of(state)
        .and_then(|room| Some((room, room.listing(table)?)))
        .filter(|(_, listing)| listing.stage == Stage::Waiting);
    match waiting {
        Some((room, listing)) => listings::call(room, listing, None).is_none(),
        None => (state.remote.mirror.table(table))
            .is_some_and(|table| table.seats.iter().any(|seat| seat.yours && seat.ready)),
    }
}

impl RoomSeats {
    /// One that is open already stays as it is.
    pub fn open(&mut self, name: String, state: SeatState) {
        self.seats.entry(name).or_insert_with(|| Rc::new(state));
    }

    /// The other members of a seat's room who are on this device.
    pub fn neighbours(&self, name: &str) -> Vec<MemberId> {
        let Some(own) = self.seats.get(name).and_then(|state| room_of(state)) else {
            return Vec::new();
        };
        let rooms = self.seats.values().filter_map(|state| room_of(state));
        rooms
            .filter(|room| room.id == own.id && room.you != own.you)
            .map(|room| room.you)
            .collect()
    }

    /// The seat through which a table is shown and played just now, if any of them sits there.
    pub fn acting_at(&self, table: &str) -> Option<&str> {
        Some(
            self.sitters(table)
                .into_iter()
                .max_by_key(Sitter::claim)?
                .name,
        )
    }

    pub fn apply(&mut self, name: &str, event: SeatEvent) {
        match &event {
            SeatEvent::Gesture { table, .. } if self.sitters(table).len() > 1 => {
                if self.early.len() < MOST_EARLY {
                    self.early.push_back((table.clone(), event));
                }
            }
            // One tap sits down, goes on or gets up for all who share the table.
            SeatEvent::Act {
                table,
                action: action @ (Action::Ready | Action::Leave),
                ..
            } => {
                for name in self.seated_at(table) {
                    if *action == Action::Leave || !is_ready(&self.seats[&name], table) {
                        self.tell(&name, event.clone());
                    }
                }
            }
            _ => self.tell(name, event),
        }
        while let Some(name) = self.early.front().map(|(table, _)| self.taker(table)) {
            let Poll::Ready(name) = name else { break };
            if let (Some(name), Some((_, gesture))) = (name, self.early.pop_front()) {
                self.tell(&name, gesture);
            }
        }
    }

    fn tell(&mut self, name: &str, event: SeatEvent) {
        if let Some(state) = self.seats.get_mut(name) {
            *state = Rc::new(state.after(event));
        }
    }

    /// Whose gesture the next at a table is. That is pending while the turn passes from one connection to the other.
    fn taker(&self, table: &str) -> Poll<Option<String>> {
        let sitters = self.sitters(table);
        let is_passing = |sitter: &Sitter| sitter.table.turn.is_some() && !sitter.state.is_cut_off;
        match sitters.iter().find(|sitter| sitter.may_move()) {
            Some(mover) => Poll::Ready(Some(mover.name.into())),
            None if sitters.len() > 1 && sitters.iter().all(is_passing) => Poll::Pending,
            None => Poll::Ready(self.acting_at(table).map(str::to_owned)),
        }
    }

    /// The names of the seats whose members have a place at a table.
    fn seated_at(&self, table: &str) -> Vec<String> {
        let sits = |room: &Room| {
            room.listing(table)
                .is_some_and(|listing| listing.seats_member(room.you))
        };
        let seated = self
            .seats
            .iter()
            .filter(|(_, state)| room_of(state).is_some_and(sits));
        seated.map(|(name, _)| name.clone()).collect()
    }

    fn sitters(&self, table: &str) -> Vec<Sitter<'_>> {
        let sitter = |name: &String| {
            let (name, state) = self.seats.get_key_value(name)?;
            Some(Sitter {
                name,
                state,
                table: state.remote.mirror.table(table)?,
            })
        };
        self.seated_at(table).iter().filter_map(sitter).collect()
    }
}
