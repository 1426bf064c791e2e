use std::rc::Rc;

use gloo::timers::callback::Timeout;
use lapilli_engine::puzzles::Puzzle;
use yew::prelude::*;

use crate::{
    model::{
        boards::Gesture,
        puzzles::{Attempt, PuzzleProgress},
    },
    store,
};

/// Long enough for the eye to follow the defence's reply.
const REPLY_MS: u32 = 550;

pub enum AttemptAction {
    Begin(Box<Puzzle>),
    Gesture(Gesture),
    Reply,
    Hint,
}

impl Reducible for Attempt {
    type Action = AttemptAction;

    fn reduce(self: Rc<Attempt>, action: AttemptAction) -> Rc<Attempt> {
        let mut attempt = Attempt::clone(&self);
        match action {
            AttemptAction::Begin(puzzle) => attempt = Attempt::new(*puzzle),
            AttemptAction::Gesture(gesture) => attempt.gesture(gesture),
            AttemptAction::Reply => attempt.reply(),
            AttemptAction::Hint => attempt.ask_hint(),
        }
        Rc::new(attempt)
    }
}

/// A try at a puzzle. The defence replies by itself, and a solution found unaided is kept.
#[hook]
pub fn use_attempt(puzzle: &Puzzle) -> UseReducerHandle<Attempt> {
    let attempt = use_reducer(|| Attempt::new(puzzle.clone()));
    // The next puzzle takes over the screen, so that Next puzzle keeps the keyboard's focus.
    let (begin, next) = (attempt.dispatcher(), Box::new(puzzle.clone()));
    use_effect_with(puzzle.id.clone(), move |_| {
        begin.dispatch(AttemptAction::Begin(next))
    });
    let reply = attempt.dispatcher();
    use_effect_with(attempt.awaits_reply(), move |awaits| {
        let timer =
            awaits.then(|| Timeout::new(REPLY_MS, move || reply.dispatch(AttemptAction::Reply)));
        move || drop(timer)
    });
    let earned = (attempt.is_solved() && !attempt.aided).then(|| attempt.puzzle.id.clone());
    use_effect_with(earned, |earned| {
        if let Some(id) = earned.clone() {
            store::change(|device| {
                device.update("", |progress: &mut PuzzleProgress| progress.0.insert(id))
            });
            store::ask_to_keep();
        }
    });
    attempt
}
