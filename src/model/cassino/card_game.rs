//! One game of Cassino with its players, wherever it began.

use std::cmp::Ordering;

use lapilli_cassino::{Game, Level, Move, Outcome, Pack, Public, Record, Rules, Seat, Side};

use super::{
    lineup::CardPlayers,
    plays::{Played, latest_plays},
};
use crate::{
    model::people::{Credit, People, Player},
    route::{Query, Route},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardGame {
    /// Its identity, which travels with its links and files.
    pub id: u32,
    pub game: Game,
    /// What Redo would play, the next move last.
    pub undone: Vec<Move>,
    pub lineup: CardPlayers,
    pub credit: Credit<Level>,
    /// Only a game that was played elsewhere can end this way.
    pub resigned: Option<Seat>,
    /// When it was last played, in ISO 8601; empty if that is not known.
    pub date: String,
    /// Whether a player has had a hint, or could know a hidden card. It is never unset.
    pub helped: bool,
    /// Whether several people have held its cards, so that no hand is shown unasked.
    pub is_shared: bool,
    /// Whether a link has withheld Hint, Undo and Review until it ends.
    pub unassisted: bool,
}

/// A game that was played elsewhere. It counts in no score.
impl From<Record> for CardGame {
    fn from(record: Record) -> CardGame {
        let lineup = CardPlayers::of_record(&record);
        let mut played = CardGame::new(record.id.unwrap_or(0), lineup, record.game, &record.date);
        (played.resigned, played.helped) = (record.resigned, record.helped);
        played.credit.is_match = false;
        played
    }
}

impl CardGame {
    pub(super) fn new(id: u32, lineup: CardPlayers, game: Game, date: &str) -> CardGame {
        CardGame {
            id,
            game,
            undone: Vec::new(),
            credit: Credit::new(&lineup, true),
            is_shared: lineup.people().count() > 1,
            lineup,
            resigned: None,
            date: date.into(),
            helped: false,
            unassisted: false,
        }
    }

    /// The same game, between the same people under other ids or names.
    pub fn recast(mut self, change: impl Fn(&CardPlayers) -> CardPlayers) -> CardGame {
        let lineup = change(&self.lineup);
        self.credit.follow(&self.lineup, &lineup);
        CardGame { lineup, ..self }
    }

    /// With its players as the device calls them now. A forgotten person's game counts for nobody.
    pub fn among(mut self, people: &People) -> CardGame {
        self.credit.is_match &= !(self.has_begun() && self.lineup.has_forgotten(people));
        match self.is_finished() {
            true => self.recast(|lineup| lineup.labelled(people)),
            false => self.recast(|lineup| lineup.among(people)),
        }
    }

    /// The same players, at another point of the game.
    pub fn with_game(&self, game: Game) -> CardGame {
        CardGame {
            game,
            undone: Vec::new(),
            resigned: None,
            ..self.clone()
        }
    }

    /// With its date, as an export carries it.
    pub fn dated_record(&self) -> Record {
        let mut record = self.record();
        record.date = self.date.clone();
        record
    }

    pub fn record(&self) -> Record {
        let mut record = Record::from(self.game.clone());
        (record.id, record.players) = (Some(self.id), self.lineup.recorded());
        (record.resigned, record.helped) = (self.resigned, self.helped);
        record
    }

    /// The address that lays it out on any device. It shows every card.
    pub fn link(&self) -> Route {
        Route::Cassino(Query(self.record().query()))
    }

    /// The address that opens it on this device. It shows no card.
    pub fn saved_address(&self) -> Route {
        Route::Cassino(Query(format!("id={}", self.id)))
    }

    /// The parameters of the review of its finished hands, if it has any.
    pub fn review(&self) -> Option<Query> {
        let record = self.with_game(finished_hands(&self.game)?).record();
        self.allows_help().then(|| Query(record.query()))
    }

    pub fn rules(&self) -> Rules {
        self.game.rules()
    }

    pub fn public(&self) -> &Public {
        self.game.position().public()
    }

    /// The moves of the hand on the table.
    pub fn hand_moves(&self) -> &[Move] {
        self.game.hands().last().map_or(&[], |hand| &hand.moves)
    }

    pub fn is_finished(&self) -> bool {
        self.public().outcome().is_some() || self.resigned.is_some()
    }

    /// Only such a game is listed.
    pub fn has_begun(&self) -> bool {
        self.game.moves().next().is_some() || self.is_finished()
    }

    pub fn is_in_progress(&self) -> bool {
        self.has_begun() && !self.is_finished()
    }

    pub fn to_move(&self) -> Option<Seat> {
        self.public().to_move().filter(|_| self.resigned.is_none())
    }

    pub fn allows_help(&self) -> bool {
        !self.unassisted || self.is_finished()
    }

    /// What each side gets once it has ended: 2 for a win, and 1 for a share of the lead.
    pub fn points(&self) -> Option<Vec<u8>> {
        let (public, rules) = (self.public(), self.rules());
        let outcome = public.outcome()?;
        let leads = |side| {
            rules
                .sides()
                .all(|other| public.score(other) <= public.score(side))
        };
        let points = |side| match outcome {
            Outcome::Win(winner) => 2 * u8::from(winner == side),
            Outcome::Draw => u8::from(leads(side)),
        };
        Some(rules.sides().map(points).collect())
    }

    /// The players in whose series its result counts, if it counts.
    pub fn earners(&self) -> Option<CardPlayers> {
        self.credit.earners(&self.lineup)
    }

    /// Plays for the seat to move.
    pub(super) fn play(&mut self, mv: Move, date: &str) {
        let (seat, is_first) = (self.to_move(), !self.has_begun());
        if let Some(seat) = seat.filter(|_| self.game.play(mv).is_ok()) {
            self.credit.note_move(&self.lineup, seat.index(), is_first);
            self.undone.clear();
            self.date = date.into();
        }
    }

    /// Other players take over. Nobody may play against cards that they have held, unless it is marked as helped.
    pub(super) fn hand_to(&mut self, lineup: CardPlayers, fresh: Pack) {
        let seats = || self.lineup.seats().iter().zip(lineup.seats());
        let changes_hands =
            |(old, new): &(&Player<Level>, &Player<Level>)| match (old.person(), new.person()) {
                (None, None) => false,
                (Some(before), Some(after)) => before.id != after.id && !old.is_guest(),
                _ => true,
            };
        let is_given_up = seats()
            .filter(changes_hands)
            .any(|(old, _)| old.person().is_some());
        if self.has_begun() && seats().any(|pair| changes_hands(&pair)) {
            self.helped = true;
        } else if is_given_up && !self.helped {
            self.game = Game::new(self.rules(), fresh);
        }
        if seats().any(|(old, new)| old.identity() != new.identity()) {
            self.undone.clear();
        }
        let plays = self.game.moves().count();
        self.credit
            .note_seats(&self.lineup, &lineup, |seat| seat < plays);
        self.is_shared |= lineup.people().count() > 1;
        self.lineup = lineup;
    }

    /// How many moves Undo takes back: to a person's own turn, and never into a hand that was put away.
    fn undo_depth(&self) -> Option<usize> {
        let plays = latest_plays(self.public(), self.hand_moves());
        let is_person = |played: &Played| self.lineup.level_at(played.seat).is_none();
        let depth = plays.iter().rev().position(is_person)? + 1;
        (self.allows_help() && self.resigned.is_none()).then_some(depth)
    }

    pub fn can_undo(&self) -> bool {
        self.undo_depth().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// It is help if it leads back to another person's hand, or past a reply or a deal, which showed new cards.
    pub(super) fn undo(&mut self) {
        let Some(depth) = self.undo_depth() else {
            return;
        };
        let undealt = self.public().undealt();
        self.undone
            .extend((0..depth).map_while(|_| self.game.undo()));
        self.helped |= self.lineup.people().count() > 1
            || self.undone.len() > 1
            || self.public().undealt() != undealt;
    }

    /// Plays on as before, to a person's turn.
    pub(super) fn redo(&mut self) {
        while let Some(mv) = self.undone.pop() {
            if self.game.play(mv).is_err() {
                self.undone.clear();
            }
            if self
                .to_move()
                .is_some_and(|seat| self.lineup.level_at(seat).is_none())
            {
                break;
            }
        }
    }

    /// How another game stands to this one, if it is this one at some point.
    pub(super) fn compare(&self, other: &CardGame) -> Option<Ordering> {
        match (other.continues(self), self.continues(other)) {
            (true, true) => Some(other.resigned.is_some().cmp(&self.resigned.is_some())),
            (true, false) => (!self.is_finished()).then_some(Ordering::Greater),
            (false, true) => Some(Ordering::Less),
            (false, false) => None,
        }
    }

    /// Brings a kept game as far as it has been played elsewhere. It then counts in no score.
    pub fn caught_up(&self, arriving: &CardGame) -> CardGame {
        let mut played = self.with_game(arriving.game.clone());
        (played.resigned, played.date) = (arriving.resigned, arriving.date.clone());
        played.helped |= arriving.helped;
        played.credit.is_match = false;
        played
    }

    /// Whether this is an `earlier` game, as far or further on.
    fn continues(&self, earlier: &CardGame) -> bool {
        let mut hands = self.game.hands();
        let is_kept = |before: &lapilli_cassino::Hand| {
            hands.next().is_some_and(|hand| {
                hand.pack == before.pack && hand.moves.starts_with(&before.moves)
            })
        };
        self.rules() == earlier.rules() && earlier.game.hands().all(is_kept)
    }
}

/// A game as far as its last count.
pub fn finished_hands(game: &Game) -> Option<Game> {
    let mut hands = game
        .hands()
        .filter(|hand| hand.moves.len() == Rules::PLAYS_IN_A_HAND)
        .peekable();
    let mut finished = Game::new(game.rules(), hands.peek()?.pack);
    for (index, hand) in hands.enumerate() {
        if index > 0 {
            finished.begin_hand(hand.pack).ok()?;
        }
        hand.moves
            .iter()
            .try_for_each(|&mv| finished.play(mv))
            .ok()?;
    }
    Some(finished)
}

/// How a game ended. After a resignation, the best of the other sides wins.
pub fn winner(public: &Public, resigned: Option<Seat>) -> Option<Outcome> {
    let (rules, Some(seat)) = (public.rules(), resigned) else {
        return public.outcome();
    };
    let others = || rules.sides().filter(|&side| side != rules.side_of(seat));
    let beats_rest = |&side: &Side| {
        others().all(|other| other == side || public.score(other) < public.score(side))
    };
    Some(
        others()
            .find(beats_rest)
            .map_or(Outcome::Draw, Outcome::Win),
    )
}
