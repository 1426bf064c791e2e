//! What the page knows of its table or room, and what it has yet to tell it: no DOM, socket or clock.

use lapilli_protocol::{
    Action, Mirror, OutOfStep, Reason, Refusal, Reply, Request, RoomAction, Table, Why,
};
use lapilli_rules::Game;

use super::{
    games,
    seat::{Deed, StoredSeat, Waiting},
    seating,
};

#[derive(Clone)]
pub struct Remote {
    pub seat: StoredSeat,
    /// As the server last showed it.
    pub mirror: Mirror,
    pub trouble: Option<Trouble>,
    /// The table whose last change was another player turning down this one's offer.
    pub declined_at: Option<String>,
    /// The tables at which an offer of this player's stands, and is not being withdrawn.
    offering_at: Vec<String>,
    /// The last action that the server has acknowledged.
    pub done: Option<Deed>,
    /// Whether the next request is on its way, or cannot be sent.
    held: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// It will pass, and whatever waits is sent again.
    Passing(Refusal),
    Refused(Refusal),
    MoveRefused(Refusal),
    /// There is no seat to go back to, or no use in trying.
    Final(Refusal),
}

impl Remote {
    pub fn new(seat: StoredSeat) -> Remote {
        Remote {
            seat,
            mirror: Mirror::default(),
            trouble: None,
            declined_at: None,
            offering_at: Vec::new(),
            done: None,
            held: true,
        }
    }

    /// What waits to be done at a table.
    pub fn waiting_at<'a>(
        &'a self,
        table: &'a str,
    ) -> impl Iterator<Item = (&'a Action, (u32, usize))> {
        self.seat
            .waiting
            .iter()
            .filter_map(move |waiting| match &waiting.action {
                Deed::AtTable(action) if waiting.table.as_ref().is_none_or(|id| id == table) => {
                    Some((action, waiting.at))
                }
                _ => None,
            })
    }

    /// The server's board game, with this player's unanswered moves played on.
    pub fn game(&self, table: &Table) -> Option<Game> {
        let mut game = games::board_game(table)?;
        for (action, at) in self.waiting_at(&table.id) {
            if let Action::Move(name) = action
                && at == (table.round, game.moves().len())
                && table.result.is_none()
                && let Ok(wanted) = game.board().parse_move(name)
            {
                let _ = game.play(wanted);
            }
        }
        Some(game)
    }

    /// Whether the player in a seat has a page open, if that is known.
    pub fn is_here(&self, table: &Table, seat: usize) -> Option<bool> {
        let who = table.seats.get(seat)?.member.unwrap_or(seat as u32);
        Some(self.mirror.here.as_ref()?.contains(&who))
    }

    /// A room's table that has not started may be known by its listing alone.
    pub fn act(&mut self, table_id: &str, action: Action, id: String) {
        let table = self.mirror.table(table_id);
        let at = table.map_or((0, 0), |table| {
            let shown = self.game(table).map(|game| game.moves().len());
            (table.round, shown.unwrap_or(table.moves.len()))
        });
        let version = table.map_or(0, |table| table.version);
        // A tournament's clock must wait until the board is on show, which may be long after this.
        let listing = self
            .mirror
            .room
            .as_ref()
            .and_then(|room| room.listing(table_id));
        let action = match action {
            Action::Ready if listing.is_some_and(|listing| listing.pairing.is_some()) => {
                Action::Standby
            }
            action => action,
        };
        if action == Action::Decline {
            self.offering_at.retain(|id| id != table_id);
        }
        self.declined_at = None;
        self.queue(Waiting {
            id,
            version,
            action: Deed::AtTable(action),
            table: self.seat.in_room.then(|| table_id.into()),
            at,
        });
    }

    pub fn act_in_room(&mut self, action: RoomAction, id: String) {
        self.queue(Waiting {
            id,
            version: self.mirror.room.as_ref().map_or(0, |room| room.version),
            action: Deed::InRoom(action),
            table: None,
            at: (0, 0),
        });
    }

    fn queue(&mut self, new: Waiting) {
        let is_second_tap =
            |last: &Waiting| (&last.action, &last.table) == (&new.action, &new.table);
        if !self.seat.waiting.last().is_some_and(is_second_tap) {
            self.seat.waiting.push(new);
        }
        self.trouble
            .take_if(|trouble| matches!(trouble, Trouble::Refused(_) | Trouble::MoveRefused(_)));
    }

    /// What to send now. One request is out at a time, since each builds on the last one's version.
    pub fn next_request(&mut self) -> Option<Request> {
        let next_action = || self.seat.waiting.first().map(Waiting::request);
        let request = self
            .seat
            .opening
            .clone()
            .or_else(next_action)
            .filter(|_| !self.held)?;
        self.held = true;
        Some(request)
    }

    /// Whether the token never had a seat, or gave it up. One that has lost its seat is kept, so that Re-Join can say why.
    pub fn token_is_void(&self) -> bool {
        use Reason::*;
        let is_proof = |code| !matches!(code, WrongProtocol | ForeignOrigin | TableGone);
        self.farewell().is_some()
            || self.seat.opening.is_some()
                && matches!(&self.trouble, Some(Trouble::Final(refusal)) if is_proof(refusal.code))
    }

    /// What this page did that gave the place up, if it is gone for that reason.
    pub fn farewell(&self) -> Option<&RoomAction> {
        let (Some(Trouble::Final(_)), Some(room)) = (&self.trouble, &self.mirror.room) else {
            return None;
        };
        let out = self.seat.waiting.first().map(|waiting| &waiting.action);
        out.into_iter()
            .chain(&self.done)
            .find_map(|deed| match deed {
                Deed::InRoom(action)
                    if [RoomAction::DeleteRoom, RoomAction::Remove(room.you)].contains(action) =>
                {
                    Some(action)
                }
                _ => None,
            })
    }

    pub fn lose_connection(&mut self) {
        (self.mirror.here, self.held) = (None, true);
    }

    /// After the pause that a passing trouble calls for.
    pub fn try_again(&mut self) {
        self.held = false;
        if self.seat.waiting.is_empty() && self.seat.opening.is_none() {
            self.pass_trouble();
        }
    }

    pub fn hear(&mut self, reply: Reply) -> Result<(), OutOfStep> {
        let before = table_in(&reply)
            .and_then(|id| self.mirror.table(id))
            .cloned();
        self.mirror.hear(&reply)?;
        if let Some(table) = table_in(&reply)
            .and_then(|id| self.mirror.table(id))
            .cloned()
        {
            self.follow_offer(before, &table);
            let secret = table.invitation.and_then(|ways| ways.secret);
            self.seat.invitation = secret.or(self.seat.invitation.take());
        }
        match reply {
            Reply::Welcome { seated: false } if self.seat.opening.is_none() => {
                self.refuse(Refusal::new(Reason::TableGone, ""))
            }
            Reply::Welcome { seated } => {
                self.seat.opening.take_if(|_| seated);
                self.pass_trouble();
            }
            // The seat is taken, whether or not this page can show the table.
            Reply::Table(_) | Reply::Room(_) if self.seat.opening.is_some() => {
                self.seat.opening = None;
                self.pass_trouble();
            }
            Reply::Done { id, version } if self.is_out(Some(&id)) => {
                let done = self.seat.waiting.remove(0);
                for waiting in self
                    .seat
                    .waiting
                    .iter_mut()
                    .filter(|next| next.table == done.table)
                {
                    waiting.version = waiting.version.max(version);
                }
                if let Deed::InRoom(RoomAction::SetRecovery(secret)) = &done.action {
                    self.seat.recovery = Some(secret.clone());
                }
                self.done = Some(done.action);
                self.pass_trouble();
            }
            Reply::Error(refusal) => self.refuse(refusal),
            _ => {}
        }
        Ok(())
    }

    fn is_out(&self, id: Option<&String>) -> bool {
        self.seat
            .waiting
            .first()
            .is_some_and(|first| Some(&first.id) == id)
    }

    fn pass_trouble(&mut self) {
        self.held = false;
        self.trouble
            .take_if(|trouble| matches!(trouble, Trouble::Passing(_)));
    }

    /// The server does not say why an offer has gone, but only declining it changes nothing else.
    fn follow_offer(&mut self, before: Option<Table>, table: &Table) {
        if let Some(last) = before.filter(|last| last.version != table.version) {
            self.declined_at.take_if(|id| *id == table.id);
            if self.offering_at.contains(&table.id)
                && table.offer.is_none()
                && (table.round, &table.moves, &table.result)
                    == (last.round, &last.moves, &last.result)
            {
                self.declined_at = Some(table.id.clone());
            }
        }
        self.offering_at.retain(|id| *id != table.id);
        let withdraws = self
            .waiting_at(&table.id)
            .any(|(action, _)| *action == Action::Decline);
        if !withdraws
            && table
                .offer
                .as_ref()
                .is_some_and(|offer| seating::is_mine(table, offer.by))
        {
            self.offering_at.push(table.id.clone());
        }
    }

    fn refuse(&mut self, refusal: Refusal) {
        use Reason::*;
        if refusal.code == Revoked {
            // Nothing leads back to a lost seat but Re-Join, which says why it was lost.
            (self.seat.kept, self.seat.invitation) = (None, None);
        }
        self.trouble = Some(match refusal.code {
            Unavailable | TooFast | TooManySockets => Trouble::Passing(refusal),
            Revoked | TableGone | WrongProtocol | ForeignOrigin => Trouble::Final(refusal),
            _ if self.seat.opening.is_some() => Trouble::Final(refusal),
            _ if self.is_out(refusal.id.as_ref()) => {
                let refused = self.seat.waiting.remove(0);
                self.held = false;
                // What came after it at the same table was built on it.
                if let Deed::AtTable(_) = refused.action {
                    self.seat.waiting.retain(|next| next.table != refused.table);
                }
                match refused.action {
                    Deed::AtTable(Action::Move(_)) => Trouble::MoveRefused(refusal),
                    Deed::AtTable(Action::Leave) if refusal.why == Some(Why::NoSuchTable) => return,
                    _ => Trouble::Refused(refusal),
                }
            }
            // A watched table may go at any moment.
            _ if refusal.why == Some(Why::NoSuchTable) => return,
            _ => Trouble::Refused(refusal),
        });
    }
}

/// The id of the table that a reply shows or changes.
pub fn table_in(reply: &Reply) -> Option<&str> {
    match reply {
        Reply::Table(table) => Some(&table.id),
        Reply::TableChange(change) => Some(&change.id),
        _ => None,
    }
}
