//! What each client is shown of a table. No card leaves the server but through here.

use lapilli_protocol::{
    Cards, Clock, Hub, Invitation, ListedSeat, Listing, Place, Seat, Sight, Table, TableChange,
};

use super::play::Play;
use super::state::{self, TableState};
use crate::time::{Moment, seconds_until};

impl TableState {
    pub fn whole(&self, holder: &str, now: Moment) -> Table {
        Table {
            id: self.id.clone(),
            version: self.version,
            round: self.round,
            rounds: self.games(),
            game: self.play.slug().into(),
            rules: self.play.house_rules(),
            first: match &self.play {
                Play::Board(game) => Some(game.id().side_name(game.starter()).into()),
                Play::Cards(_) => None,
            },
            moves: self.play.moves_after(0),
            move_limit: self.pairing.and_then(|pairing| pairing.move_limit),
            seats: self.seats_seen_by(holder),
            host: self.host,
            turn: self.turn(),
            offer: self.offer.clone(),
            result: self.verdict(),
            invitation: self.invitation_at(now.wall),
            clock: self.clock_at(now.uptime),
            cards: self.cards_seen_by(holder),
        }
    }

    /// None if more has changed since `shown` than a change can tell.
    pub fn change_since(&self, shown: &Self, holder: &str, now: Moment) -> Option<TableChange> {
        let terms = |table: &Self| (table.round, table.games());
        let kept = self.play.moves_kept_from(&shown.play);
        (terms(self) == terms(shown)).then(|| TableChange {
            id: self.id.clone(),
            version: self.version,
            kept,
            moves: self.play.moves_after(kept),
            seats: Some(self.seats_seen_by(holder))
                .filter(|seats| *seats != shown.seats_seen_by(holder)),
            turn: self.turn(),
            offer: self.offer.clone(),
            result: self.verdict(),
            invitation: self.invitation_at(now.wall),
            clock: self.clock_at(now.uptime),
            cards: self.cards_seen_by(holder),
        })
    }

    /// It leaves out the invitation: whoever guesses a code must not get a week-long link for it.
    pub fn hub(&self, holder: &str) -> Option<Hub> {
        Some(Hub {
            game: self.play.slug().into(),
            rules: self.play.house_rules(),
            seats: self.seats_seen_by(holder).try_into().ok()?,
        })
    }

    pub fn summary(&self, holder: &str, changed_at: u64) -> Place {
        Place::Table {
            game: self.play.slug().into(),
            round: self.round,
            seats: self.seats_seen_by(holder),
            turn: self.turn(),
            offer: self.offer.clone(),
            result: self.verdict(),
            changed_at,
        }
    }

    /// None outside a room.
    pub fn listing(&self) -> Option<Listing> {
        let in_room = self.in_room.as_ref()?;
        let seats = self.seats.iter().map(|seat| ListedSeat {
            member: seat.member,
            joined: self.has_joined(seat),
            left: seat.left,
            computer: seat.computer,
        });
        Some(Listing {
            id: self.id.clone(),
            laid: in_room.laid,
            by: in_room.by,
            game: self.play.slug().into(),
            rules: self.play.house_rules(),
            seats: seats.collect(),
            stage: self.stage(),
            result: self.verdict(),
            pairing: self.pairing.map(|pairing| pairing.place),
        })
    }

    fn has_joined(&self, seat: &state::Seat) -> bool {
        match &self.in_room {
            Some(in_room) => in_room.started || seat.ready,
            None => seat.holder.is_some(),
        }
    }

    fn seats_seen_by(&self, holder: &str) -> Vec<Seat> {
        let seen = |(place, seat): (usize, &state::Seat)| Seat {
            name: seat.name.clone(),
            side: match &self.play {
                Play::Board(game) => game.id().side_name(self.side(place)).into(),
                Play::Cards(_) => (place + 1).to_string(),
            },
            joined: self.has_joined(seat),
            yours: self.holds(place, holder),
            score: self.score(place),
            member: seat.member,
            ready: seat.ready && self.is_started(),
            left: seat.left,
            computer: seat.computer,
        };
        self.seats.iter().enumerate().map(seen).collect()
    }

    fn invitation_at(&self, now: i64) -> Option<Invitation> {
        let invitation = self.invitation.as_ref()?;
        Some(Invitation {
            seat: self.empty_seat()?,
            code: invitation.code_at(now),
            code_seconds: seconds_until(invitation.code_expires_at, now),
            secret: invitation.secret_at(now),
            secret_seconds: seconds_until(invitation.secret_expires_at, now),
        })
    }

    fn clock_at(&self, uptime: i64) -> Option<Clock> {
        let clock = self.clock.as_ref()?;
        let is_held = |&seat: &usize| self.seats[seat].is_held && self.turn().is_some();
        Some(Clock {
            milliseconds: clock.milliseconds_at(self.timed_seat(), uptime),
            held: (0..self.seats.len()).filter(is_held).collect(),
        })
    }

    /// Nothing until the game starts, since before then a seat can be tried and given up.
    fn cards_seen_by(&self, holder: &str) -> Option<Cards> {
        let Play::Cards(game) = &self.play else {
            return None;
        };
        let (position, mut seats) = (game.position(), game.rules().seats());
        let own = seats.find(|seat| self.holds(seat.index(), holder));
        let is_counted = position.public().is_hand_over() && self.verdict().is_some();
        self.is_started().then(|| Cards {
            hand: game.hands().count() as u32,
            sight: match own.and_then(|seat| position.view(seat)) {
                Some(view) => Sight::Seat(view),
                None => Sight::Watcher(*position.public()),
            },
            record: is_counted.then(|| self.play.record()),
        })
    }
}
