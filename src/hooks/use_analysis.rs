//! Has the worker go through a game, a position at a time.

use std::{cell::RefCell, rc::Rc};

use lapilli_engine::messages::Question;
use lapilli_rules::Game;
use yew::prelude::*;

use crate::{
    browser::worker::{self, Pending},
    model::review::Analysis,
};

/// However long the game, it is redrawn about this many times while its values arrive.
const MOST_REDRAWS: usize = 60;

/// The analysis so far, and a callback that starts it again.
#[hook]
pub fn use_analysis(game: &Game) -> (Rc<Analysis>, Callback<()>) {
    let (analysis, attempt) = (
        use_state(|| Rc::new(Analysis::new(game.clone()))),
        use_state(|| 0),
    );
    let shown = analysis.clone();
    use_effect_with(*attempt, move |_| {
        let work = Rc::new(RefCell::new(Work {
            analysis: Analysis::new(shown.review.game().clone()),
            pending: None,
            shown: shown.setter(),
        }));
        go_on(&work);
        move || drop(work)
    });
    let onretry = Callback::from(move |()| {
        worker::restart();
        attempt.set(*attempt + 1);
    });
    ((*analysis).clone(), onretry)
}

/// Dropping it withdraws its question.
struct Work {
    analysis: Analysis,
    pending: Option<Pending>,
    shown: UseStateSetter<Rc<Analysis>>,
}

fn go_on(shared: &Rc<RefCell<Work>>) {
    let work = &mut *shared.borrow_mut();
    let asker = Rc::downgrade(shared);
    work.pending = work.analysis.wanted().map(|game| {
        worker::ask(&game, Question::Glance, move |reply| {
            if let Some(work) = asker.upgrade() {
                work.borrow_mut().analysis.learn(reply.ok());
                go_on(&work);
            }
        })
    });
    let review = &work.analysis.review;
    let is_due = review
        .known()
        .is_multiple_of(review.game().moves().len() / MOST_REDRAWS + 1);
    if is_due || work.pending.is_none() {
        work.shown.set(Rc::new(work.analysis.clone()));
    }
}
