use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::model::{boards::Gesture, lessons::LessonProgress};

/// Long enough to see one's own move before the next step.
const PAUSE_MS: u32 = 900;

pub enum LessonAction {
    Gesture(Gesture),
    GoOn,
    Restart,
}

impl Reducible for LessonProgress {
    type Action = LessonAction;

    fn reduce(self: Rc<LessonProgress>, action: LessonAction) -> Rc<LessonProgress> {
        let mut progress = LessonProgress::clone(&self);
        match action {
            LessonAction::Gesture(gesture) => progress.gesture(gesture),
            LessonAction::GoOn => progress.go_on(),
            LessonAction::Restart => {
                progress = LessonProgress {
                    boards: self.boards + 1,
                    ..LessonProgress::new(self.game.rules(), self.steps.clone())
                }
            }
        }
        Rc::new(progress)
    }
}

/// A lesson that goes on by itself, a moment after each of the learner's moves.
#[hook]
pub fn use_lesson<F: FnOnce() -> LessonProgress>(begin: F) -> UseReducerHandle<LessonProgress> {
    let progress = use_reducer(begin);
    let resume = progress.dispatcher();
    use_effect_with(progress.is_pausing, move |is_pausing| {
        let timer =
            is_pausing.then(|| Timeout::new(PAUSE_MS, move || resume.dispatch(LessonAction::GoOn)));
        move || drop(timer)
    });
    progress
}
