//! One page's stay at a table or in a room: what the server, the storage and the player each do to it.

use std::collections::BTreeMap;

use lapilli_protocol::{
    Action, Listing, MAX_WATCHED, Reaction, Reason, Reply, Request, RoomAction, Stage, Table,
};

use super::{
    games::game_id,
    seat::{StoredSeat, Waiting},
    seating,
    state::{Remote, Trouble, table_in},
};
use crate::model::boards::{Gesture, Hand};

/// How many of the latest reactions are remembered.
const MOST_REACTIONS: usize = 3;
const HOUR: u64 = 3600;
/// How long after a visit to a room its member is still called from other pages: a school day, or
/// while a tournament is on, until its next lesson.
const LIVE_HOURS: u64 = 12;
const LIVE_HOURS_IN_TOURNAMENT: u64 = 15 * 24;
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
    /// The same for requests that are sent once, and never stored.
    pub passing: (Option<Request>, u32),
    is_visited: bool,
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

#[derive(Clone)]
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
    /// What is not worth keeping if the connection is down.
    Pass(Request),
    /// A page of its room has been opened.
    Visited {
        now_ms: f64,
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
    KeptFinished(u32),
    CaughtUp(u64),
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
            passing: (None, 0),
            is_visited: false,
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
            SeatEvent::KeptFinished(id) => next.note_kept(id),
            SeatEvent::CaughtUp(progress) => next.remote.seat.caught_up = progress,
            SeatEvent::Pass(request) => next.passing = (Some(request), self.passing.1 + 1),
            SeatEvent::Visited { now_ms } => {
                next.is_visited = true;
                next.note_room(now_ms);
            }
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

    /// Whether there is no seat left to connect.
    pub fn is_over(&self) -> bool {
        self.is_forgotten || matches!(self.remote.trouble, Some(Trouble::Final(_)))
    }

    /// Whether every table of this player's has come, and its game is among the saved games.
    pub fn has_kept_all(&self) -> bool {
        let Remote { seat, mirror, .. } = &self.remote;
        match &mirror.room {
            Some(room) => {
                let is_own = |listing: &&Listing| {
                    listing.stage == Stage::Over && listing.seats_member(room.you)
                };
                let mut over = room.tables.iter().filter(is_own);
                self.finished.is_empty() && over.all(|listing| mirror.table(&listing.id).is_some())
            }
            None => (mirror.tables.first())
                .is_some_and(|table| Some(table.version) == seat.kept.map(|kept| kept.0)),
        }
    }

    fn note_room(&mut self, now_ms: f64) {
        let Some(room) = self.remote.mirror.room.as_ref().filter(|_| !self.is_over()) else {
            return;
        };
        // In whole hours, so that it is seldom stored again.
        let after = |hours| (now_ms as u64 / 1000 / HOUR + hours) * HOUR;
        let seat = &mut self.remote.seat;
        seat.room = Some(room.id.clone());
        seat.live_until = match &room.contest {
            _ if room.ended => 0,
            Some(contest) if !contest.tournament.is_over() => after(LIVE_HOURS_IN_TOURNAMENT),
            _ if self.is_visited => after(LIVE_HOURS),
            _ => seat.live_until.min(after(LIVE_HOURS)),
        };
    }

    fn note_kept(&mut self, id: u32) {
        self.finished
            .retain(|table| game_id(table, table.round) != id);
        let noted = &mut self.remote.seat.kept_finished;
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
        let is_of_room = matches!(reply, Reply::Room(_) | Reply::RoomChange(_));
        let changed = table_in(&reply).map(str::to_owned);
        if self.remote.hear(reply).is_err() {
            self.slips += 1;
            self.remote.lose_connection();
        } else if self.is_over() {
            self.remote.seat.live_until = 0;
        } else if is_of_room {
            self.note_room(now_ms);
        } else if let Some(table) = changed.and_then(|id| self.remote.mirror.table(&id)) {
            self.heard_at.insert(Some(table.id.clone()), now_ms);
            let was_played_here = table.seats.iter().any(|seat| seat.yours);
            if table.result.is_none() {
                // The game of a player who is withdrawn and brought back goes on, and ends again.
                let id = game_id(table, table.round);
                self.remote.seat.kept_finished.retain(|&kept| kept != id);
            } else if self.remote.seat.in_room && was_played_here {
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
