//! What is stored of a table, and what follows from it.

use lapilli_protocol::{Cause, MemberId, NewSeat, Offer, Refusal, Stage, Verdict, Why};
use lapilli_rules::{DrawReason, Outcome, Side, WinReason};
use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::play::{self, Play};
use crate::departures::Departures;
use crate::forgotten::Forgotten;
use crate::invitation::Invitation;
use crate::names;
use crate::refusals::bad_message;

/// Its JSON is stored, so a field added later needs a default.
#[derive(Clone, Serialize, Deserialize)]
pub struct TableState {
    #[serde(skip)]
    pub id: String,
    #[serde(skip)]
    pub version: u64,
    /// The version at which the game or its players last changed. An action made since is not
    /// stale, so an offer that crosses a move does not undo it.
    pub(super) settled: u64,
    pub round: u32,
    #[serde(rename = "record")]
    pub play: Play,
    pub seats: Vec<Seat>,
    /// Outside a room.
    pub host: Option<usize>,
    pub offer: Option<Offer>,
    /// Outside a room, for the empty seat. The host is always seated, so there is one at most.
    pub invitation: Option<Invitation>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub in_room: Option<InRoom>,
    /// The terms of a tournament's game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pairing: Option<Pairing>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    /// An ending that the game's record cannot hold.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) declared: Option<Verdict>,
    /// The seat whose player has withdrawn from the tournament. The game is kept as it stood, in
    /// case they are brought back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub withdrawn: Option<usize>,
    #[serde(default, skip_serializing_if = "Forgotten::is_empty")]
    pub forgotten: Forgotten,
    #[serde(default, skip_serializing_if = "Departures::is_empty")]
    departures: Departures,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Seat {
    pub name: String,
    /// The hash of its token.
    pub holder: Option<String>,
    /// From earlier rounds.
    pub(super) points: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub member: Option<MemberId>,
    /// For the game to start, or to go on after a hand or a pairing's first game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ready: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub left: bool,
    /// Its player has yet to see the board, so its clock does not run.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_held: bool,
    /// The computer is standing in.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub computer: bool,
}

impl Seat {
    pub fn of_member(member: MemberId, name: &str, holder: &str) -> Self {
        Self {
            name: name.into(),
            holder: Some(holder.into()),
            member: Some(member),
            ..Self::default()
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct InRoom {
    pub room: String,
    /// The room's version that first had the table.
    pub laid: u64,
    pub by: Option<MemberId>,
    pub started: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Pairing {
    /// The tournament's round, and the place in it.
    pub place: (usize, usize),
    pub games: u32,
    pub move_limit: Option<u32>,
}

impl TableState {
    pub fn new(id: String, play: Play, seats: Vec<Seat>) -> Self {
        Self {
            id,
            version: 1,
            settled: 1,
            round: 1,
            play,
            seats,
            host: None,
            offer: None,
            invitation: None,
            in_room: None,
            pairing: None,
            clock: None,
            declared: None,
            withdrawn: None,
            forgotten: Forgotten::default(),
            departures: Departures::default(),
        }
    }

    /// A table outside any room, whose seats marked `me` belong to `holder`.
    pub fn hosted(
        id: String,
        play: Play,
        seats: &[NewSeat; 2],
        holder: &str,
        longest_name: u32,
    ) -> Result<Self, Refusal> {
        let host = seats.iter().position(|seat| seat.me);
        let host = host.ok_or_else(|| bad_message("mark at least one seat `me`"))?;
        let seat = |new: &NewSeat| {
            Ok(Seat {
                name: names::read(&new.name, longest_name)?,
                holder: new.me.then(|| holder.into()),
                ..Seat::default()
            })
        };
        let seats = seats.iter().map(seat).collect::<Result<_, Refusal>>()?;
        Ok(Self {
            host: Some(host),
            ..Self::new(id, play, seats)
        })
    }

    /// Whether what was read from the database holds together, so that no index is out of range.
    pub fn is_sound(&self) -> bool {
        let seats = self.seats.len();
        let is_placed = match (self.host, &self.in_room) {
            (Some(host), None) => host < seats && matches!(self.play, Play::Board(_)),
            (None, Some(_)) => true,
            _ => false,
        };
        is_placed
            && seats == self.play.players()
            && seats >= 2
            && self.offer.as_ref().is_none_or(|offer| offer.by < seats)
            && self.withdrawn.is_none_or(|seat| seat < seats)
            && self.clock.as_ref().is_none_or(|clock| clock.fits(seats))
    }

    pub fn holds(&self, seat: usize, holder: &str) -> bool {
        self.seats[seat].holder.as_deref() == Some(holder)
    }

    /// The token's first seat, or why it has none.
    pub fn seat_of(&self, holder: &str) -> Result<usize, Why> {
        let seat = (0..self.seats.len()).find(|&seat| self.holds(seat, holder));
        seat.ok_or_else(|| match self.in_room {
            Some(_) => Why::NotYourTable,
            None => self.departures.why(holder).unwrap_or(Why::Reissued),
        })
    }

    pub fn seat_of_member(&self, member: MemberId) -> Option<usize> {
        let is_theirs = |seat: &Seat| seat.member == Some(member);
        self.seats.iter().position(is_theirs)
    }

    pub fn empty_seat(&self) -> Option<usize> {
        self.seats.iter().position(|seat| seat.holder.is_none())
    }

    pub fn is_started(&self) -> bool {
        match &self.in_room {
            Some(in_room) => in_room.started,
            None => self.empty_seat().is_none(),
        }
    }

    /// At a tournament's table. A withdrawal makes the current game the last.
    pub fn games(&self) -> Option<u32> {
        let games = self.pairing?.games;
        Some(self.withdrawn.map_or(games, |_| self.round))
    }

    pub fn stage(&self) -> Stage {
        let is_last_game = self.games().is_none_or(|games| self.round >= games);
        match self.verdict() {
            _ if !self.is_started() => Stage::Waiting,
            Some(_) if is_last_game => Stage::Over,
            _ => Stage::Playing,
        }
    }

    pub fn is_waiting_proposal_of(&self, member: MemberId) -> bool {
        let proposer = self.in_room.as_ref().and_then(|in_room| in_room.by);
        proposer == Some(member) && !self.is_started()
    }

    /// At a board, the sides swap with each round.
    pub(super) fn side(&self, seat: usize) -> Side {
        Side::BOTH[(seat + self.round as usize + 1) % 2]
    }

    pub(super) fn seat_playing(&self, side: Side) -> usize {
        usize::from(self.side(1) == side)
    }

    /// Whether or not the game is on.
    pub(super) fn seat_to_move(&self) -> Option<usize> {
        match &self.play {
            Play::Board(game) => Some(self.seat_playing(game.turn())),
            Play::Cards(game) => game.position().public().to_move().map(|seat| seat.index()),
        }
    }

    pub fn turn(&self) -> Option<usize> {
        self.seat_to_move()
            .filter(|_| self.is_started() && self.verdict().is_none())
    }

    /// The seat whose clock is running, if the table has one.
    pub(super) fn timed_seat(&self) -> Option<usize> {
        self.turn().filter(|&seat| !self.seats[seat].is_held)
    }

    pub fn verdict(&self) -> Option<Verdict> {
        let forfeit = |seat| self.loss_of(seat, Cause::Resignation);
        self.verdict_of_game()
            .or_else(|| self.withdrawn.map(forfeit))
    }

    pub(super) fn loss_of(&self, seat: usize, by: Cause) -> Verdict {
        let winners = match &self.play {
            Play::Board(_) => vec![1 - seat],
            Play::Cards(game) => play::card_winners_without(game, seat),
        };
        let loser = Some(seat);
        Verdict { winners, by, loser }
    }

    fn verdict_of_game(&self) -> Option<Verdict> {
        self.declared.clone().or_else(|| match &self.play {
            Play::Board(game) => game.outcome().map(|outcome| Verdict {
                winners: Vec::from_iter(outcome.winner().map(|side| self.seat_playing(side))),
                by: cause(outcome),
                loser: match outcome {
                    Outcome::Won {
                        winner,
                        by: WinReason::Resignation | WinReason::Time,
                    } => Some(self.seat_playing(!winner)),
                    _ => None,
                },
            }),
            Play::Cards(game) => play::card_winners(game).map(|winners| Verdict {
                winners,
                by: Cause::Play,
                loser: None,
            }),
        })
    }

    pub fn score(&self, seat: usize) -> u32 {
        let earned = match self.verdict() {
            Some(verdict) if verdict.winners.is_empty() => 1,
            Some(verdict) if verdict.winners.contains(&seat) => 2,
            _ => 0,
        };
        self.seats[seat].points.saturating_add(earned)
    }

    /// Gives the empty seat of a table outside a room to a token.
    pub fn join(&mut self, seat: usize, holder: &str) {
        self.seats[seat].holder = Some(holder.into());
        self.invitation = None;
        self.version += 1;
        self.settled = self.version;
    }

    /// Gives one token's seats to another.
    pub fn hand_over(&mut self, from: &str, to: &str) {
        for seat in &mut self.seats {
            if seat.holder.as_deref() == Some(from) {
                (seat.holder, seat.computer) = (Some(to.into()), false);
            }
        }
        if self.in_room.is_none() {
            self.departures.note(from, Why::Moved);
        }
        self.version += 1;
    }
}

fn cause(outcome: Outcome) -> Cause {
    match outcome {
        Outcome::Won {
            by: WinReason::Resignation,
            ..
        } => Cause::Resignation,
        Outcome::Won {
            by: WinReason::Time,
            ..
        } => Cause::Time,
        Outcome::Drawn(DrawReason::Agreement) => Cause::Agreement,
        Outcome::Drawn(DrawReason::Repetition) => Cause::Repetition,
        Outcome::Drawn(DrawReason::MoveLimit) => Cause::MoveLimit,
        _ => Cause::Play,
    }
}
