//! Which position of the game the reader is looking at.

use std::rc::Rc;

use lapilli_rules::{Game, Move};

use crate::model::boards::{Gesture, Hand};

#[derive(Clone)]
pub struct Cursor {
    game: Rc<Game>,
    /// How many moves the board shows.
    pub at: usize,
    /// Until the reader chooses a position, the page may go to the turning point by itself.
    untouched: bool,
    pub hand: Hand,
    /// A move that the reader made on the board, to ask what it is worth.
    pub tried: Option<Move>,
}

#[derive(Clone, Copy)]
pub enum Step {
    Show(usize),
    By(isize),
    /// As `Show`, unless the reader has chosen a position.
    Suggest(usize),
    Gesture(Gesture),
}

impl Cursor {
    /// At the end of the game, unless a position has been chosen.
    pub fn new(game: &Game, chosen: Option<usize>) -> Cursor {
        Cursor {
            game: Rc::new(game.clone()),
            at: chosen.unwrap_or(usize::MAX).min(game.moves().len()),
            untouched: chosen.is_none(),
            hand: Hand::default(),
            tried: None,
        }
    }

    /// The position to come back to, once there is one.
    pub fn place(&self) -> Option<usize> {
        (!self.untouched).then_some(self.at)
    }

    pub fn step(&mut self, step: Step) {
        match step {
            Step::Suggest(_) if !self.untouched => {}
            Step::Show(at) | Step::Suggest(at) => self.show(at),
            Step::By(moves) => self.show(self.at.saturating_add_signed(moves)),
            Step::Gesture(gesture) => {
                let shown = self.shown();
                self.tried = self.hand.apply(&shown, gesture);
                if self.tried.is_some() && self.tried.as_ref() == self.game.moves().get(self.at) {
                    self.show(self.at + 1);
                }
            }
        }
        self.untouched = false;
    }

    /// The game as the board shows it.
    pub fn shown(&self) -> Game {
        match self.at == self.game.moves().len() {
            true => Game::clone(&self.game),
            false => self.game.after_moves(self.at),
        }
    }

    fn show(&mut self, at: usize) {
        self.at = at.min(self.game.moves().len());
        (self.hand, self.tried) = Default::default();
    }
}
