//! The play page's state and its reducer: no DOM, clock, storage or dice.

mod hand;
mod save;
mod table;
#[cfg(test)]
mod tests;

pub use hand::{Gesture, Hand, Refusal};
pub use save::SaveError;
pub use table::{LONGEST_NAME, Lot, Seat, Table, clean_name};

use lapilli_engine::{
    Hint, Level, Value,
    messages::{Answer, Reply},
};
use lapilli_rules::{Ending, Family, Move, Rules, Side};

/// The computer stops playing itself after this many moves.
const LONGEST_WATCHED_GAME: usize = 300;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Gesture(Gesture),
    Undo,
    Redo,
    /// Back to the position after this many moves.
    GoBack(usize),
    NewGame {
        rules: Rules,
        seats: [Seat; 2],
        lot: Lot,
        clear_score: bool,
    },
    Rematch {
        id: u32,
    },
    End(Ending),
    Rename(Side, String),
    Seat([Seat; 2]),
    Hint,
    /// Starts or stops the computer playing on its own: solving, or against itself.
    Run(bool),
    /// The worker's reply to a question asked at this ticket; `None` if it could not be reached.
    Reply {
        ticket: u32,
        reply: Option<Reply>,
    },
    Retry,
}

/// What the state is waiting for from the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Move(Level),
    Hint,
}

/// The one step beyond a move that the position invites.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Rematch,
    ClaimDraw,
    /// A repetition in a game that never ties.
    StartAgain,
}

/// What the computer has said about the present position.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    pub hint: Option<Hint>,
    pub values: Option<Vec<(Move, Value)>>,
    /// The fewest marbles still possible, and after how many moves that was last one.
    pub outlook: Option<(u8, usize)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub table: Table,
    pub hand: Hand,
    pub advice: Advice,
    /// Changes whenever the game or its seats do, so that a stale answer is known.
    pub ticket: u32,
    /// Whether a lot has just decided who starts.
    pub drawn: bool,
    pub running: bool,
    pub computer_failed: bool,
    pub table_missing: bool,
    hint_wanted: bool,
}

impl State {
    pub fn new(table: Table, ticket: u32) -> State {
        State {
            running: table.is_watched(),
            table,
            hand: Hand::default(),
            advice: Advice::default(),
            ticket,
            drawn: false,
            computer_failed: false,
            table_missing: false,
            hint_wanted: false,
        }
    }

    pub fn reduce(&mut self, action: Action) {
        match action {
            Action::Gesture(gesture) if self.is_computers_turn() => {
                self.hand = Hand::out_of_turn(gesture)
            }
            Action::Gesture(gesture) => {
                if let Some(mv) = self.hand.apply(self.table.game(), gesture) {
                    self.step(|table| table.play(mv));
                }
            }
            Action::Undo => self.step(Table::undo),
            Action::Redo => self.step(Table::redo),
            Action::GoBack(moves) => self.step(|table| table.go_to(moves)),
            Action::NewGame {
                rules,
                seats,
                lot,
                clear_score,
            } => {
                self.table.start(rules, lot);
                self.reduce(Action::Seat(seats));
                self.drawn = rules.id().starts_by_lot();
                if clear_score {
                    self.table.clear_score();
                }
            }
            Action::Rematch { id } => self.restart(|table| table.rematch(id)),
            Action::End(ending) => self.change(|table| table.end(ending)),
            Action::Rename(side, name) => self.table.rename(side, &name),
            Action::Seat(seats) => self.restart(|table| table.reseat(seats)),
            Action::Hint => {
                self.hint_wanted = self.can_hint();
                self.computer_failed = false;
            }
            Action::Run(running) => {
                self.change(|_| {});
                (self.running, self.computer_failed) = (running, false);
            }
            Action::Reply { ticket, .. } if ticket != self.ticket => {}
            Action::Reply {
                reply: Some(reply), ..
            } => self.hear(reply),
            Action::Reply { reply: None, .. } => self.computer_failed = true,
            Action::Retry => self.computer_failed = false,
        }
    }

    pub fn need(&self) -> Option<Need> {
        let game = self.table.game();
        match self.table.seats()[game.turn().index()] {
            _ if self.computer_failed || game.outcome().is_some() => None,
            Seat::Computer(level) => {
                (self.running || !self.table.is_watched()).then_some(Need::Move(level))
            }
            Seat::Human => (self.running || self.hint_wanted).then_some(Need::Hint),
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        let game = self.table.game();
        game.outcome().is_none() && (self.is_solving() || !self.table.is_human(game.turn()))
    }

    pub fn is_solving(&self) -> bool {
        self.running && !self.computer_failed && !self.table.is_watched()
    }

    pub fn can_hint(&self) -> bool {
        self.table.game().outcome().is_none() && !self.is_computers_turn()
    }

    pub fn offer(&self) -> Option<Offer> {
        let game = self.table.game();
        if game.outcome().is_some() || game.can_end(Ending::MoveLimit).is_ok() {
            Some(Offer::Rematch)
        } else if game.repetitions() < 3 {
            None
        } else if game.id().can_draw() {
            Some(Offer::ClaimDraw)
        } else {
            Some(Offer::StartAgain)
        }
    }

    fn hear(&mut self, reply: Reply) {
        self.table_missing = reply.table_missing;
        let solitaire = self.table.game().id().family() == Family::Pegs;
        // That one marble can be reached from the start gives nothing away.
        let idle =
            matches!(reply.answer, Answer::Outlook { .. }) && self.table.game().moves().is_empty();
        self.table.aided |= solitaire && !idle;
        match reply.answer {
            Answer::Move(mv) => self.play_for_computer(mv),
            Answer::Hint(hint) if solitaire => self.play_for_computer(hint.mv),
            Answer::Hint(hint) => {
                (self.advice.hint, self.hint_wanted, self.hand) =
                    (Some(hint), false, Hand::default())
            }
            Answer::Values(values) => self.advice.values = Some(values),
            Answer::Outlook {
                marbles,
                last_perfect,
            } => self.advice.outlook = Some((marbles, last_perfect)),
            _ => {}
        }
    }

    fn play_for_computer(&mut self, mv: Move) {
        self.change(|table| table.play(mv));
        let game = self.table.game();
        let repeated = game.repetitions() >= 3;
        if self.table.is_watched() && (repeated || game.moves().len() >= LONGEST_WATCHED_GAME) {
            self.table.end(if repeated {
                Ending::Repetition
            } else {
                Ending::Agreement
            });
            self.running = false;
        }
        self.running &= self.table.game().outcome().is_none();
    }

    /// Changes the game, and forgets all that belonged to the position before.
    fn change(&mut self, change: impl FnOnce(&mut Table)) {
        change(&mut self.table);
        self.ticket = self.ticket.wrapping_add(1);
        (self.hand, self.advice, self.hint_wanted, self.drawn) = Default::default();
    }

    /// A change made by hand, which stops the computer running on by itself.
    fn step(&mut self, step: impl FnOnce(&mut Table)) {
        self.change(step);
        (self.running, self.computer_failed) = (false, false);
    }

    fn restart(&mut self, change: impl FnOnce(&mut Table)) {
        self.change(change);
        (self.running, self.computer_failed) = (self.table.is_watched(), false);
    }
}
