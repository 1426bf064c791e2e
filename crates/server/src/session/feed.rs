//! What one socket follows, and what it has been shown of that.

use std::sync::Arc;

use futures_util::future::select_all;
use lapilli_protocol::{Reaction, Refusal, Reply, Why};

use crate::live::{SentReaction, Subscription};
use crate::place::State;
use crate::presence::Presence;
use crate::refusals::gone;
use crate::room::RoomState;
use crate::server::Server;
use crate::store::actions::Acted;
use crate::table::TableState;
use crate::time::Moment;

struct Followed {
    subscription: Subscription,
    shown: Option<State>,
}

impl Followed {
    fn new(server: &'static Server, id: &str) -> Self {
        Self {
            subscription: server.live.subscribe(id),
            shown: None,
        }
    }

    /// If `latest` is news, marks it as shown and gives what was shown before.
    fn advance(&mut self, latest: &State) -> Option<Option<State>> {
        let is_news = latest.version() > self.shown.as_ref().map_or(0, State::version);
        is_news.then(|| self.shown.replace(latest.clone()))
    }
}

pub struct Feed {
    server: &'static Server,
    contest_changes: bool,
    holder: String,
    /// The token's room, or its table outside a room.
    place: Followed,
    /// In a room, the member's own tables and those of `watched` that exist.
    tables: Vec<Followed>,
    watched: Vec<String>,
    presence_shown: Option<Reply>,
    /// What `presence_shown` was worked out from, so that a move does not have each watcher do it again.
    presence_known: Option<Arc<Presence>>,
    reactions_heard: usize,
}

impl Feed {
    pub fn new(
        server: &'static Server,
        holder: &str,
        place: &State,
        contest_changes: bool,
    ) -> Self {
        let (state, mut place) = (place, Followed::new(server, place.id()));
        place.subscription.vouch_for(state);
        let reactions_heard = place.subscription.latest.borrow().reactions.1;
        Self {
            server,
            contest_changes,
            holder: holder.into(),
            place,
            tables: Vec::new(),
            watched: Vec::new(),
            presence_shown: None,
            presence_known: None,
            reactions_heard,
        }
    }

    pub fn place_id(&self) -> &str {
        &self.place.subscription.id
    }

    pub fn watch(&mut self, tables: Vec<String>) {
        self.watched = tables;
        if let Some(State::Room(room)) = self.place.shown.clone() {
            self.follow_tables(&room);
        }
    }

    /// Follows from now on the tables that this socket's action has given its member, so that all
    /// that it touched can be sent before its answer.
    pub fn expect(&mut self, acted: &Acted) {
        if let Some(State::Room(room)) = acted.changed.first() {
            self.add_tables(room);
        }
        for followed in self.tables.iter_mut().chain([&mut self.place]) {
            let mut touched = acted.changed.iter().chain(&acted.subject);
            if let Some(state) = touched.find(|state| state.id() == followed.subscription.id) {
                followed.subscription.vouch_for(state);
            }
        }
    }

    /// A reaction as the others will get it.
    pub fn address_reaction(
        &self,
        table: Option<String>,
        reaction: Reaction,
    ) -> Result<SentReaction, Why> {
        let (from, table) = match self.place.shown.as_ref().ok_or(Why::NoSuchTable)? {
            State::Table(own) => (own.seat_of(&self.holder)? as u32, None),
            State::Room(_) if table.as_ref().is_some_and(|id| !self.follows(id)) => {
                return Err(Why::NoSuchTable);
            }
            State::Room(room) => (room.member_of(&self.holder)?.shown.id, table),
        };
        Ok(SentReaction {
            place: self.place_id().into(),
            table,
            from,
            reaction,
        })
    }

    /// Waits until there may be [`news`](Self::news).
    pub async fn changed(&mut self) {
        let place = &mut self.place.subscription.latest;
        // What is followed keeps its sender, so none of these fails.
        if self.tables.is_empty() {
            let _ = place.changed().await;
        } else {
            let tables = self.tables.iter_mut();
            let all = tables
                .map(|table| &mut table.subscription.latest)
                .chain([place]);
            let _ = select_all(all.map(|latest| Box::pin(latest.changed()))).await;
        }
    }

    /// The messages that the client has not been sent yet, or why it no longer has a place.
    pub fn news(&mut self) -> Result<Vec<Reply>, Refusal> {
        let (place, presence, reactions) = {
            let latest = self.place.subscription.latest.borrow_and_update();
            let (reactions, count) = &latest.reactions;
            let unheard = count - std::mem::replace(&mut self.reactions_heard, *count);
            let reactions: Vec<_> = reactions.iter().take(unheard).rev().cloned().collect();
            let place = latest.state.clone().filter(|_| !latest.gone);
            (place.ok_or_else(gone)?, latest.presence.clone(), reactions)
        };

        let (mut news, now) = (Vec::new(), self.server.now());
        if let Some(shown) = self.place.advance(&place) {
            place.name_of(&self.holder)?;
            self.presence_known = None;
            news.extend(self.tell(&place, shown, now));
            if let State::Room(room) = &place {
                self.follow_tables(room);
            }
        }
        for index in 0..self.tables.len() {
            let followed = &mut self.tables[index];
            if let Some(table) = followed.subscription.fresh_state()
                && let Some(shown) = followed.advance(&table)
            {
                news.extend(self.tell(&table, shown, now));
            }
        }
        let known = self.presence_known.as_ref();
        if let Some(presence) = presence
            && !known.is_some_and(|known| Arc::ptr_eq(known, &presence))
        {
            let reply = self.who_is_here(&place, &presence);
            self.presence_known = Some(presence);
            if self.presence_shown.as_ref() != Some(&reply) {
                self.presence_shown = Some(reply.clone());
                news.push(reply);
            }
        }
        for sent in reactions {
            if sent.table.as_ref().is_none_or(|id| self.follows(id)) {
                news.push(Reply::Reaction {
                    table: sent.table,
                    from: sent.from,
                    reaction: sent.reaction,
                });
            }
        }
        Ok(news)
    }

    fn follows(&self, table: &str) -> bool {
        self.tables.iter().any(|it| it.subscription.id == table)
    }

    fn wanted<'a>(&self, room: &'a RoomState) -> Vec<&'a String> {
        let member = room.member_of(&self.holder).map(|member| member.shown.id);
        let wanted = room.listings.iter().filter(|listing| {
            member.is_ok_and(|id| listing.seats_member(id)) || self.watched.contains(&listing.id)
        });
        wanted.map(|listing| &listing.id).collect()
    }

    fn add_tables(&mut self, room: &RoomState) {
        for id in self.wanted(room) {
            if !self.follows(id) {
                self.tables.push(Followed::new(self.server, id));
            }
        }
    }

    fn follow_tables(&mut self, room: &RoomState) {
        let wanted = self.wanted(room);
        self.tables
            .retain(|it| wanted.contains(&&it.subscription.id));
        self.add_tables(room);
    }

    /// As a change if there can be one, or else whole.
    fn tell(&self, state: &State, shown: Option<State>, now: Moment) -> Option<Reply> {
        match (state, shown) {
            (State::Table(table), Some(State::Table(shown))) => {
                Some(self.table(table, Some(&shown), now))
            }
            (State::Table(table), _) => Some(self.table(table, None, now)),
            (State::Room(room), Some(State::Room(shown))) => self.room(room, Some(&shown), now),
            (State::Room(room), _) => self.room(room, None, now),
        }
    }

    fn table(&self, table: &TableState, shown: Option<&TableState>, now: Moment) -> Reply {
        match shown.and_then(|shown| table.change_since(shown, &self.holder, now)) {
            Some(change) => Reply::TableChange(Box::new(change)),
            None => Reply::Table(Box::new(table.whole(&self.holder, now))),
        }
    }

    fn room(&self, room: &RoomState, shown: Option<&RoomState>, now: Moment) -> Option<Reply> {
        let you = room.member_of(&self.holder).ok()?.shown.id;
        // A token that is handed another member's place is sent the room whole.
        let shown = shown.filter(|it| {
            it.member_of(&self.holder)
                .is_ok_and(|it| it.shown.id == you)
        });
        Some(
            match shown.and_then(|shown| room.change_since(shown, you, self.contest_changes, now)) {
                Some(change) => Reply::RoomChange(Box::new(change)),
                None => Reply::Room(Box::new(room.whole(
                    you,
                    self.server.settings.limits.idle_days,
                    now,
                ))),
            },
        )
    }

    fn who_is_here(&self, place: &State, presence: &Presence) -> Reply {
        let is_here = |holder: &String| *holder == self.holder || presence.is_here(holder);
        let (mut here, mut away) = (Vec::new(), Vec::new());
        match place {
            State::Table(table) => {
                let seats = (0..).zip(&table.seats);
                let taken = seats.filter(|(_, seat)| seat.holder.as_ref().is_some_and(is_here));
                here.extend(taken.map(|(number, _)| number));
            }
            State::Room(room) => {
                for member in &room.members {
                    if is_here(&member.holder) {
                        here.push(member.shown.id);
                    } else if presence.is_away(&member.holder) {
                        away.push(member.shown.id);
                    }
                }
            }
        }
        Reply::Presence { here, away }
    }
}
