//! A game, the people at it, and their running score.

use lapilli_engine::Level;
use lapilli_rules::{Ending, Family, Game, Move, Outcome, Record, Rules, Side};

pub const LONGEST_NAME: usize = 32;

/// Who makes a side's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    Human,
    Computer(Level),
}

/// The random draws that a new game needs. They arrive from outside, so the state stays pure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lot {
    pub starter: Side,
    pub id: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Person {
    pub name: String,
    pub seat: Seat,
    /// Points from earlier games. The present game's are derived, so undo and redo cannot inflate them.
    pub banked: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(super) game: Game,
    pub(super) furthest: Game,
    /// By side.
    pub(super) people: [Person; 2],
    /// Whether rematches have left the people in each other's roles.
    pub(super) swapped: bool,
    /// Names this game among the saved games.
    pub(super) id: u32,
    /// Whether the solver has helped with this game.
    pub(super) aided: bool,
    /// The best unaided solitaire result: marbles left, or 0 for one in the centre.
    pub(super) best: Option<u8>,
}

impl Table {
    pub fn new(game: Game, id: u32) -> Table {
        // Nobody knows how a game that arrives half played was played.
        let aided = !game.moves().is_empty();
        Table {
            furthest: game.clone(),
            game,
            people: Default::default(),
            swapped: false,
            id,
            aided,
            best: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn id(&self) -> u32 {
        self.id
    }

    pub fn renumber(&mut self, id: u32) {
        self.id = id;
    }

    /// The game as far as Redo can take it.
    pub fn furthest(&self) -> &Game {
        &self.furthest
    }

    pub fn record(&self) -> Record {
        Record::new(
            self.game.clone(),
            Side::BOTH.map(|side| self.name(side).to_owned()),
        )
    }

    /// The name typed for a side's player; empty if there is none, or the computer sits there.
    pub fn name(&self, side: Side) -> &str {
        if self.is_human(side) {
            &self.people[side.index()].name
        } else {
            ""
        }
    }

    pub fn rename(&mut self, side: Side, name: &str) {
        self.people[side.index()].name = clean_name(name);
    }

    pub fn seats(&self) -> [Seat; 2] {
        Side::BOTH.map(|side| self.people[side.index()].seat)
    }

    pub fn seat(&mut self, side: Side, seat: Seat) {
        if self.game.id().family() != Family::Pegs {
            self.people[side.index()].seat = seat;
        }
    }

    /// Where a person and the computer change sides, their names and points go with them.
    pub(super) fn reseat(&mut self, seats: [Seat; 2]) {
        let [first, second] = Side::BOTH.map(|side| self.is_human(side));
        if first != second && seats.map(|seat| seat == Seat::Human) == [second, first] {
            self.swap_people();
        }
        for side in Side::BOTH {
            self.seat(side, seats[side.index()]);
        }
    }

    fn swap_people(&mut self) {
        self.people.swap(0, 1);
        self.swapped ^= !self.game.id().starts_by_lot();
    }

    /// The computer's level, if it has a seat.
    pub fn level(&self) -> Option<Level> {
        self.seats().into_iter().find_map(|seat| match seat {
            Seat::Computer(level) => Some(level),
            Seat::Human => None,
        })
    }

    pub fn is_aided(&self) -> bool {
        self.aided
    }

    pub fn is_human(&self, side: Side) -> bool {
        self.seats()[side.index()] == Seat::Human
    }

    /// Whether the computer plays this side against a person.
    pub fn is_computer_opponent(&self, side: Side) -> bool {
        !self.is_human(side) && !self.is_watched()
    }

    /// Whether the computer plays both sides.
    pub fn is_watched(&self) -> bool {
        !self.seats().contains(&Seat::Human)
    }

    /// The sides in their players' order, which a rematch does not change.
    pub fn order(&self) -> [Side; 2] {
        if self.swapped {
            [Side::Second, Side::First]
        } else {
            Side::BOTH
        }
    }

    pub fn score(&self, side: Side) -> u32 {
        let earned = match self.game.outcome() {
            Some(Outcome::Won { winner, .. }) if winner == side => 2,
            Some(Outcome::Drawn(_)) => 1,
            _ => 0,
        };
        self.people[side.index()].banked.saturating_add(earned)
    }

    pub fn best(&self) -> Option<u8> {
        self.best
    }

    pub(super) fn play(&mut self, mv: Move) {
        // A longer game could not be read back.
        if self.game.moves().len() < Record::MOST_MOVES && self.game.play(mv).is_ok() {
            self.furthest = self.game.clone();
        }
        if let (Some(Outcome::Left { marbles, centre }), false) = (self.game.outcome(), self.aided)
        {
            let result = if centre { 0 } else { marbles };
            self.best = Some(self.best.map_or(result, |best| best.min(result)));
        }
    }

    pub(super) fn end(&mut self, ending: Ending) {
        if self.game.end(ending).is_ok() {
            self.furthest = self.game.clone();
        }
    }

    /// How many moves Undo would leave: against the computer, it goes back to the player's own turn.
    fn undo_target(&self) -> Option<usize> {
        let played = self.game.moves().len();
        if self.game.ending().is_some() {
            return Some(played);
        }
        self.game.positions()[..played]
            .iter()
            .rposition(|position| self.stops_for(position.turn()))
    }

    fn stops_for(&self, turn: Side) -> bool {
        self.is_human(turn) || self.is_watched()
    }

    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    pub(super) fn undo(&mut self) {
        if let Some(moves) = self.undo_target() {
            self.go_to(moves);
        }
    }

    pub fn can_redo(&self) -> bool {
        self.game.moves().len() < self.furthest.moves().len()
            || self.game.ending() != self.furthest.ending()
    }

    pub(super) fn redo(&mut self) {
        let (played, last) = (self.game.moves().len(), self.furthest.moves().len());
        if played == last {
            self.game = self.furthest.clone();
        } else {
            let stops = |&moves: &usize| self.stops_for(self.furthest.positions()[moves].turn());
            self.go_to((played + 1..last).find(stops).unwrap_or(last));
        }
    }

    pub(super) fn go_to(&mut self, moves: usize) {
        self.game = self.furthest.after_moves(moves);
    }

    /// Banks the present game's points and starts another.
    pub(super) fn start(&mut self, rules: Rules, lot: Lot) {
        for side in Side::BOTH {
            self.people[side.index()].banked = self.score(side);
        }
        let people = std::mem::take(&mut self.people);
        *self = Table {
            people,
            swapped: self.swapped,
            best: self.best,
            ..Table::new(Game::new(rules, lot.starter), lot.id)
        };
    }

    /// Starts again with the other side first or, where one side always starts, with the roles reversed.
    pub(super) fn rematch(&mut self, id: u32) {
        self.start(
            self.game.rules(),
            Lot {
                starter: !self.game.starter(),
                id,
            },
        );
        if !self.game.id().starts_by_lot() && self.game.id().sides().len() == 2 {
            self.swap_people();
        }
    }

    pub(super) fn clear_score(&mut self) {
        self.people.iter_mut().for_each(|person| person.banked = 0);
    }
}

/// A name as it is shown: short, on one line, and unable to turn the text around it.
pub fn clean_name(name: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let kept: String = name
        .trim()
        .chars()
        .filter(|&c| !steers(c))
        .take(LONGEST_NAME)
        .collect();
    kept.trim().to_owned()
}
