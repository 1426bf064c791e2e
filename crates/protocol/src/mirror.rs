use crate::{MemberId, Reply, Room, RoomChange, Table, TableChange};

/// A client's copy of what it has been sent.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mirror {
    pub room: Option<Room>,
    /// Outside a room, the one table. In a room, those that have been sent and are still listed:
    /// one that is no longer watched stays as it was last seen.
    pub tables: Vec<Table>,
    /// The members who have a socket open; outside a room, the seats. None until it is known.
    pub here: Option<Vec<u32>>,
    /// The members who have had none for a minute.
    pub away: Vec<MemberId>,
}

/// A change came for something that the mirror lacks. A new connection is sent everything whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfStep;

impl Mirror {
    pub fn table(&self, id: &str) -> Option<&Table> {
        self.tables.iter().find(|table| table.id == id)
    }

    /// Takes in any reply. It may be kept across connections.
    pub fn hear(&mut self, reply: &Reply) -> Result<(), OutOfStep> {
        match reply {
            Reply::Room(room) => self.room = Some(Room::clone(room)),
            Reply::RoomChange(change) => change_room(self.room.as_mut().ok_or(OutOfStep)?, change)?,
            Reply::Table(table) => put(&mut self.tables, table, |known| known.id == table.id),
            Reply::TableChange(change) => {
                let table = self.tables.iter_mut().find(|table| table.id == change.id);
                change_table(table.ok_or(OutOfStep)?, change)?;
            }
            Reply::Presence { here, away } => {
                (self.here, self.away) = (Some(here.clone()), away.clone())
            }
            _ => {}
        }
        if let (Reply::Room(_) | Reply::RoomChange(_), Some(room)) = (reply, &self.room) {
            self.tables
                .retain(|table| room.listing(&table.id).is_some());
        }
        Ok(())
    }
}

/// In place of the one that it replaces, or else at the end.
fn put<T: Clone>(list: &mut Vec<T>, new: &T, replaces: impl Fn(&T) -> bool) {
    match list.iter().position(replaces) {
        Some(place) => list[place] = new.clone(),
        None => list.push(new.clone()),
    }
}

fn change_room(room: &mut Room, change: &RoomChange) -> Result<(), OutOfStep> {
    for report in &change.reports {
        let tournament = &mut room.contest.as_mut().ok_or(OutOfStep)?.tournament;
        tournament.take_report(report).map_err(|_| OutOfStep)?;
    }
    if let Some(change) = &change.contest_change {
        let contest = room.contest.as_mut().ok_or(OutOfStep)?;
        let taken = contest.tournament.take_changes(&change.tournament);
        taken.map_err(|_| OutOfStep)?;
        contest.plan.players.extend(&change.entered);
    }
    room.version = change.version;
    room.members
        .retain(|member| !change.removed.contains(&member.id));
    for member in &change.members {
        put(&mut room.members, member, |known| known.id == member.id);
    }
    room.tables
        .retain(|listing| !change.closed.contains(&listing.id));
    for listing in &change.tables {
        put(&mut room.tables, listing, |known| known.id == listing.id);
    }
    if let Some(expected) = &change.expected {
        room.expected = expected.clone();
    }
    if change.contest.is_some() {
        room.contest = change.contest.clone();
    }
    room.next_round_seconds = change.next_round_seconds;
    room.door = change.door.clone();
    room.ended = change.ended;
    Ok(())
}

fn change_table(table: &mut Table, change: &TableChange) -> Result<(), OutOfStep> {
    if change.kept > table.moves.len() {
        return Err(OutOfStep);
    }
    let change = change.clone();
    table.version = change.version;
    table.moves.truncate(change.kept);
    table.moves.extend(change.moves);
    if let Some(seats) = change.seats {
        table.seats = seats;
    }
    table.turn = change.turn;
    table.offer = change.offer;
    table.result = change.result;
    table.invitation = change.invitation;
    table.clock = change.clock;
    table.cards = change.cards;
    Ok(())
}
