//! One page's stay at a table or in a room: what the server, the storage and the player each do to it.

use std::collections::BTreeMap;

use lapilli_protocol::{Action, MAX_WATCHED, Reaction, Reason, Reply, Request, RoomAction, Table};

use super::{
    games::game_id,
    seat::{StoredSeat, Waiting},
    seating,
    state::{Remote, table_in},
};
use crate::model::boards::{Gesture, Hand};

/// How many of the latest reactions are remembered.
const MOST_REACTIONS: usize = 3;
/// More than the finished tables that a member can still be sitting at.
const MOST_NOTED: usize = 32;

#[derive(Clone)]
pub struct SeatState {
    pub remote: Remote,
    /// With the id of the table at which it is held.
    hand: (String, Hand),
    pub is_cut_off: bool,
    /// When each table last came, by its id, and the room, by none: in milliseconds since 1970.
    heard_at: BTreeMap<Option<String>, f64>,
    pub is_saved: bool,
    /// Whether the seat has gone from storage, as when another tab clears the device.
    pub is_forgotten: bool,
    /// This player's finished games in a room that have yet to be saved. Their tables may go at once.
    pub finished: Vec<Table>,
    pub reactions: Vec<Said>,
    /// A table is here once for each part of the page that shows it.
    watched: Vec<String>,
    /// The last request to send, and how many there have been.
    pub outgoing: (Option<Request>, u32),
    /// How often the server has asked for a pause, and how often sending has started or resumed.
    pub pauses: u32,
    pub starts: u32,
    /// How often a change has come that fitted nothing.
    pub slips: u32,
}

/// A reaction that has come.
#[derive(Clone, PartialEq)]
pub struct Said {
    pub table: Option<String>,
    pub from: u32,
    pub reaction: Reaction,
    pub at_ms: f64,
}

pub enum SeatEvent {
    Heard {
        reply: Box<Reply>,
        now_ms: f64,
        /// The actions that wait in storage. Another tab may have left some, or sent this one's.
        stored: Option<Vec<Waiting>>,
    },
    Lost,
    PauseOver,
    /// Each of these three comes with an id for the action.
    Gesture {
        table: String,
        gesture: Gesture,
        id: String,
    },
    Act {
        table: String,
        action: Action,
        id: String,
    },
    ActInRoom {
        action: RoomAction,
        id: String,
    },
    Watch(String),
    Unwatch(String),
    DismissTrouble,
    Stored {
        is_saved: bool,
    },
    Forgotten,
    Kept {
        version: u64,
        id: u32,
    },
    KeptFromRoom(u32),
}

impl SeatState {
    pub fn new(seat: StoredSeat, is_saved: bool) -> SeatState {
        SeatState {
            remote: Remote::new(seat),
            hand: Default::default(),
            is_cut_off: false,
            heard_at: BTreeMap::new(),
            is_saved,
            is_forgotten: false,
            finished: Vec::new(),
            reactions: Vec::new(),
            watched: Vec::new(),
            outgoing: (None, 0),
            pauses: 0,
            starts: 0,
            slips: 0,
        }
    }

    pub fn after(&self, event: SeatEvent) -> SeatState {
        let mut next = self.clone();
        match event {
            SeatEvent::Heard {
                reply,
                now_ms,
                stored,
            } => next.hear(*reply, now_ms, stored),
            SeatEvent::Lost => {
                next.is_cut_off = true;
                next.remote.lose_connection();
            }
            SeatEvent::PauseOver if self.is_cut_off => {}
            SeatEvent::PauseOver => {
                next.starts += 1;
                next.remote.try_again();
            }
            SeatEvent::Gesture { table, gesture, id } => next.gesture(table, gesture, id),
            SeatEvent::Act { table, action, id } => {
                next.hand.1.refusal = None;
                next.remote.act(&table, action, id);
            }
            SeatEvent::ActInRoom { action, id } => next.remote.act_in_room(action, id),
            SeatEvent::Watch(table) => next.watched.push(table),
            SeatEvent::Unwatch(table) => {
                if let Some(place) = next.watched.iter().position(|id| *id == table) {
                    next.watched.remove(place);
                }
            }
            SeatEvent::DismissTrouble => next.remote.trouble = None,
            SeatEvent::Stored { is_saved } => next.is_saved = is_saved,
            SeatEvent::Forgotten => next.is_forgotten = true,
            SeatEvent::Kept { version, id } => next.remote.seat.kept = Some((version, id)),
            SeatEvent::KeptFromRoom(id) => next.note_kept(id),
        }
        let game_in = |remote: &Remote| remote.game(remote.mirror.table(&next.hand.0)?);
        if next.hand.1 != Hand::default() && game_in(&next.remote) != game_in(&self.remote) {
            next.hand.1 = Hand::default();
        }
        if let Some(request) = next.remote.next_request() {
            next.outgoing = (Some(request), self.outgoing.1 + 1);
        }
        next
    }

    /// The room's tables that are on show.
    pub fn watched(&self) -> Vec<String> {
        let mut tables = self.watched.clone();
        tables.sort();
        tables.dedup();
        tables.truncate(MAX_WATCHED);
        tables
    }

    fn note_kept(&mut self, id: u32) {
        self.finished
            .retain(|table| game_id(table, table.round) != id);
        let noted = &mut self.remote.seat.kept_from_room;
        if !noted.contains(&id) {
            noted.insert(0, id);
            noted.truncate(MOST_NOTED);
        }
    }

    pub fn hand_at(&self, table: &str) -> Hand {
        if self.hand.0 == table {
            self.hand.1
        } else {
            Hand::default()
        }
    }

    /// When a table, or with none the room, last came. Its clocks and codes have run down since.
    pub fn heard_at(&self, table: Option<&str>) -> f64 {
        self.heard_at
            .get(&table.map(str::to_owned))
            .copied()
            .unwrap_or_default()
    }

    fn hear(&mut self, reply: Reply, now_ms: f64, stored: Option<Vec<Waiting>>) {
        match &reply {
            Reply::Welcome { .. } => {
                (self.is_cut_off, self.starts) = (false, self.starts + 1);
                if let Some(waiting) = stored {
                    self.remote.seat.waiting = waiting;
                }
            }
            Reply::Room(_) | Reply::RoomChange(_) => drop(self.heard_at.insert(None, now_ms)),
            &Reply::Reaction {
                ref table,
                from,
                reaction,
            } => {
                // One each, so that no one can fill the screen.
                self.reactions.retain(|said| said.from != from);
                self.reactions.insert(
                    0,
                    Said {
                        table: table.clone(),
                        from,
                        reaction,
                        at_ms: now_ms,
                    },
                );
                self.reactions.truncate(MOST_REACTIONS);
            }
            Reply::Error(refusal)
                if matches!(refusal.code, Reason::Unavailable | Reason::TooFast) =>
            {
                self.pauses += 1
            }
            _ => {}
        }
        let changed = table_in(&reply).map(str::to_owned);
        if self.remote.hear(reply).is_err() {
            self.slips += 1;
            self.remote.lose_connection();
        } else if let Some(table) = changed.and_then(|id| self.remote.mirror.table(&id)) {
            self.heard_at.insert(Some(table.id.clone()), now_ms);
            let was_played_here = table.seats.iter().any(|seat| seat.yours);
            if self.remote.seat.in_room && table.result.is_some() && was_played_here {
                self.finished.push(table.clone());
            }
        }
    }

    fn gesture(&mut self, table_id: String, gesture: Gesture, id: String) {
        let table = self.remote.mirror.table(&table_id);
        let Some((table, game)) = table.and_then(|table| Some((table, self.remote.game(table)?)))
        else {
            return;
        };
        let mut hand = self.hand_at(&table_id);
        if game.outcome().is_none() && !seating::may_move(table, &game) {
            hand = Hand::out_of_turn(gesture);
        } else if let Some(made) = hand.apply(&game, gesture) {
            self.remote
                .act(&table_id, Action::Move(game.board().move_name(made)), id);
        }
        self.hand = (table_id, hand);
    }
}
