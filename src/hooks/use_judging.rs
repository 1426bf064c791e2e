//! Has the computer judge each play of a hand, from the view that its player had.

use std::rc::Rc;

use lapilli_cassino::{Move, Position};
use yew::prelude::*;

use crate::{browser::worker, model::review::Judging};

/// The callback asks again after a failure.
#[hook]
pub fn use_judging(plays: &Rc<[(Position, Move)]>) -> (Judging, Callback<()>) {
    let judging = use_state(Judging::default);
    let (state, plays) = (judging.clone(), plays.clone());
    use_effect_with(
        (judging.judged.len(), judging.has_failed),
        move |&(next, has_failed)| {
            let question = plays
                .get(next)
                .filter(|_| !has_failed)
                .and_then(|(position, mv)| {
                    Some((position.view(position.public().to_move()?)?, *mv))
                });
            let pending = question.map(|(view, mv)| {
                worker::cassino::judge(&view, mv, move |answer| {
                    let mut judging = Judging::clone(&state);
                    judging.has_failed = answer.is_err();
                    judging.judged.extend(answer);
                    state.set(judging);
                })
            });
            move || drop(pending)
        },
    );
    let (shown, state) = (Judging::clone(&judging), judging);
    (
        shown,
        Callback::from(move |()| {
            state.set(Judging {
                has_failed: false,
                ..Judging::clone(&state)
            })
        }),
    )
}
