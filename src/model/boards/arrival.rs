//! A game that arrives by a link or a file, and which kept game, if any, it is.

use std::{cell::OnceCell, cmp::Ordering};

use lapilli_rules::Side;

use super::{played_game::PlayedGame, players::Players, saved_games, summary::Meeting};
use crate::model::{
    device::{Device, Kin, trace},
    moment::Moment,
    people::{People, Person, Player},
};

/// For a game that carries its identity. Only if both players have other names is it another game all the same.
pub fn by_identity(device: &Device, arriving: &PlayedGame) -> Kin<PlayedGame> {
    trace(device, arriving.id, |id| {
        let kept = saved_games::get(device, id)?;
        let is_other = |side| {
            let names = [&kept, arriving].map(|played| played.players[side].name());
            !names.contains(&"") && !lapilli_names::same(names[0], names[1])
        };
        let ordering = kept.compare(&arriving.game)?;
        (!Side::BOTH.into_iter().all(is_other)).then_some((kept, ordering))
    })
}

/// Places games that carry no identity. The first to need it reads the list of saved games, once for all.
#[derive(Default)]
pub struct Arrivals {
    meetings: OnceCell<Vec<Meeting>>,
}

impl Arrivals {
    /// A game with no identity is a kept one only if it names both the same players. It takes
    /// further only one that has travelled, so that it never plays on at the players' own board.
    pub fn by_names(&self, device: &Device, arriving: &PlayedGame) -> Kin<PlayedGame> {
        let is_named = |side| !arriving.players[side].is_guest();
        let sides = arriving.game.id().sides().iter().copied();
        let has_person = sides.clone().any(|side| arriving.players.is_person(side));
        if !arriving.has_begun() || !has_person || !sides.clone().all(is_named) {
            return Kin::Stranger(arriving.id);
        }
        let fit = |kept: PlayedGame| match kept.compare(&arriving.game)? {
            Ordering::Greater if !kept.traded => None,
            ordering => Some((kept, ordering)),
        };
        // The same line may be played twice, so a game in progress and the latest come first.
        let fits = self.between(device, arriving).filter_map(fit);
        let best = fits.max_by_key(|(kept, _)| (!kept.is_finished(), kept.date.clone()));
        best.map_or(Kin::Stranger(arriving.id), |(kept, ordering)| {
            Kin::of(kept, ordering)
        })
    }

    /// A game that another visit to the same link has already made, move for move.
    pub fn twin(&self, device: &Device, played: &PlayedGame) -> Option<PlayedGame> {
        let own = saved_games::own_id(device, played.game.id());
        self.between(device, played).find(|kept| {
            (kept.game == played.game && kept.unassisted == played.unassisted)
                && (kept.traded && !kept.remote && !kept.credit.is_match && Some(kept.id) != own)
        })
    }

    /// Lets later arrivals find one that has just been kept.
    pub fn note(&mut self, played: &PlayedGame) {
        if let Some(meetings) = self.meetings.get_mut() {
            meetings.push(Meeting {
                summary: played.summary(),
                players: played.players.clone(),
            });
        }
    }

    /// The saved games of the same kind with the same player on each side.
    fn between<'a>(
        &'a self,
        device: &'a Device,
        played: &'a PlayedGame,
    ) -> impl Iterator<Item = PlayedGame> {
        let meetings = self.meetings.get_or_init(|| {
            let people: People = device.one();
            let labelled = |meeting: Meeting| Meeting {
                players: meeting.players.among(&people),
                ..meeting
            };
            device
                .glances()
                .filter_map(|(_, meeting)| meeting.ok())
                .map(labelled)
                .collect()
        });
        let is_same = |Meeting { summary, players }: &&Meeting| {
            let is_them = |&side: &Side| match (&players[side], &played.players[side]) {
                (Player::Person(kept), Player::Person(new)) => {
                    // Someone who came by a link keeps the id of that name, whatever they are called now.
                    [new.id, Person::called(&new.name, 0).id].contains(&kept.id)
                        || lapilli_names::same(&kept.name, &new.name)
                }
                (kept, new) => kept == new,
            };
            summary.game == played.game.id()
                && summary.has_begun
                && summary.game.sides().iter().all(is_them)
        };
        let found = meetings.iter().filter(is_same);
        found.filter_map(|meeting| saved_games::get(device, meeting.summary.id))
    }
}

impl PlayedGame {
    /// Brings a kept game as far as it has been played elsewhere.
    pub fn caught_up(&self, arriving: &PlayedGame, people: &People, now: &Moment) -> PlayedGame {
        let mut played = self
            .clone()
            .recast(|known| renamed(known, &arriving.players, people));
        played.advance_to(arriving.game.clone(), &now.date);
        // Nobody knows what helped, or who moved for the computer.
        played.credit.is_match &= played.players.level().is_none();
        played.helped = true;
        played.note_shared();
        played
    }
}

/// A friend may have given or corrected their name since the last link. The device's own people keep theirs.
fn renamed(known: &Players, arriving: &Players, people: &People) -> Players {
    let mut players = known.clone();
    for side in Side::BOTH {
        if let (Some(old), Some(new)) = (known[side].person(), arriving[side].person())
            && !new.name.is_empty()
            && people.with_id(old.id).is_none()
            && known[!side].person().is_none_or(|other| other.id != new.id)
        {
            let mut person = new.clone();
            if !old.name.is_empty() && people.with_id(new.id).is_none() {
                person.id = old.id;
            }
            players = players.with(side.index(), Player::Person(person));
        }
    }
    players
}
