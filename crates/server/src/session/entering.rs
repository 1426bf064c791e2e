//! The requests of a client that is looking for its place.

use std::sync::Arc;

use lapilli_protocol::{Key, MAX_LISTED, NewSeat, Place, Reason, Refusal, Reply, VERSION};

use super::client::Session;
use super::feed::Feed;
use crate::place::State;
use crate::refusals::{bad_message, require_secret};
use crate::room::RoomState;
use crate::secret;
use crate::store::rows::{self, HeldPlace};
use crate::store::{Caller, seating};
use crate::table::{Play, TableState};

impl Session {
    pub(super) async fn hello(&mut self, protocol: u32, token: &str) -> Result<Reply, Refusal> {
        if protocol != VERSION {
            let why = format!("this server speaks protocol {VERSION}");
            return Err(Refusal::new(Reason::WrongProtocol, why));
        }
        require_secret(token)?;
        let caller = Caller {
            holder: secret::hash(token),
            ..self.caller.clone()
        };
        let resumed = self.server.store.serially(caller.clone(), |db, caller| {
            Box::pin(seating::resume(db, caller))
        });
        let place = resumed.await?;
        self.caller = caller;
        Ok(Reply::Welcome {
            seated: place.map(|place| self.settle(&place)).is_some(),
        })
    }

    pub(super) async fn host(
        &mut self,
        game: &str,
        rules: &[String],
        seats: &[NewSeat; 2],
    ) -> Result<(), Refusal> {
        let play = Play::board(game, rules, secret::lot())?;
        let (game, longest_name) = (play.slug(), self.caller.limits.name_characters);
        let table =
            TableState::hosted(secret::id(), play, seats, &self.caller.holder, longest_name)?;
        let place = self.open(State::Table(Arc::new(table))).await?;
        tracing::info!(table = place.id(), game, "hosted");
        Ok(())
    }

    pub(super) async fn open_room(
        &mut self,
        name: &str,
        plays: bool,
        expected: &[String],
    ) -> Result<(), Refusal> {
        let (host, longest_name) = (
            (name, &*self.caller.holder),
            self.caller.limits.name_characters,
        );
        let room = RoomState::new(secret::id(), host, plays, expected, longest_name)?;
        let place = self.open(State::Room(Arc::new(room))).await?;
        tracing::info!(room = place.id(), "opened a room");
        Ok(())
    }

    async fn open(&mut self, place: State) -> Result<State, Refusal> {
        let input = (self.caller.clone(), place);
        let opened = self.server.store.serially(input, |db, (caller, place)| {
            Box::pin(seating::open(db, caller, place))
        });
        let place = opened.await?;
        self.server.metrics.hosted.inc();
        self.settle(&place);
        Ok(place)
    }

    pub(super) async fn look(&self, key: Key, tokens: &[String]) -> Result<Reply, Refusal> {
        let input = (self.caller.clone(), key, hashes(tokens)?);
        let found = self
            .server
            .store
            .locking(input, |db, (caller, key, holders)| {
                Box::pin(seating::look(db, caller, key, holders))
            });
        found.await.map(Reply::Found)
    }

    pub(super) async fn join(
        &mut self,
        key: Key,
        name: String,
        watches: bool,
    ) -> Result<(), Refusal> {
        let input = (self.caller.clone(), key, name, watches);
        let joined = self
            .server
            .store
            .locking(input, |db, (caller, key, name, watches)| {
                Box::pin(seating::join(db, caller, key, name, *watches))
            });
        let changed = joined.await?;
        tracing::info!(table = changed[0].id(), "joined");
        self.server.metrics.joined.inc();
        self.settle(&changed[0]);
        self.server.publish(&changed);
        Ok(())
    }

    fn settle(&mut self, place: &State) {
        let feed = Feed::new(
            self.server,
            &self.caller.holder,
            place,
            self.contest_changes,
        );
        self.feed = Some(feed);
        self.server.announce(place.id());
        if matches!(place, State::Room(room) if room.has_stand_in_for(&self.caller.holder)) {
            self.server.tick(place.id().into());
        }
    }

    pub(super) async fn list(&self, tokens: &[String]) -> Result<Reply, Refusal> {
        let holders = hashes(tokens)?;
        let found = self.server.store.serially(holders.clone(), |db, holders| {
            Box::pin(async { Ok(rows::of_holders(db, holders).await?) })
        });
        let found = found.await?;
        let place = |holder: &String| summary(found.iter().find(|held| held.holder == *holder)?);
        Ok(Reply::Places {
            places: holders.iter().map(place).collect(),
        })
    }
}

fn hashes(tokens: &[String]) -> Result<Vec<String>, Refusal> {
    if tokens.len() > MAX_LISTED {
        let why = format!("a request takes {MAX_LISTED} tokens at most");
        return Err(bad_message(&why));
    }
    Ok(tokens.iter().map(|token| secret::hash(token)).collect())
}

fn summary(held: &HeldPlace) -> Option<Place> {
    let (holder, changed_at) = (&held.holder, held.changed_at.unsigned_abs() / 1000);
    let place = match held.state.as_ref()? {
        State::Table(table) => table
            .seat_of(holder)
            .map(|_| table.summary(holder, changed_at)),
        State::Room(room) => room
            .member_of(holder)
            .map(|member| room.summary(&member.shown, changed_at)),
    };
    Some(place.unwrap_or_else(|why| Place::Lost { why }))
}
