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
        let setter = shown.setter();
        let work = begin(
            shown.review.game().clone(),
            Callback::from(move |analysis| setter.set(analysis)),
        );
        move || drop(work)
    });
    let onretry = Callback::from(move |()| {
        worker::restart();
        attempt.set(*attempt + 1);
    });
    ((*analysis).clone(), onretry)
}

/// The whole analysis of a game, if one is given, once the engine has been through it.
#[hook]
pub fn use_finished_analysis(game: Option<Rc<Game>>) -> Option<Rc<Analysis>> {
    let analysis = use_state(|| None::<Rc<Analysis>>);
    let setter = analysis.setter();
    use_effect_with(game.clone(), move |game| {
        let show = move |analysis: Rc<Analysis>| {
            if analysis.review.is_complete() {
                setter.set(Some(analysis));
            }
        };
        let work = game
            .as_ref()
            .map(|game| begin(Game::clone(game), show.into()));
        move || drop(work)
    });
    (*analysis)
        .clone()
        .filter(|analysis| game.as_deref() == Some(analysis.review.game()))
}

fn begin(game: Game, shown: Callback<Rc<Analysis>>) -> Rc<RefCell<Work>> {
    let work = Rc::new(RefCell::new(Work {
        analysis: Analysis::new(game),
        pending: None,
        shown,
    }));
    go_on(&work);
    work
}

/// Dropping it withdraws its question.
struct Work {
    analysis: Analysis,
    pending: Option<Pending>,
    shown: Callback<Rc<Analysis>>,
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
        work.shown.emit(Rc::new(work.analysis.clone()));
    }
}
