//! Has the worker play a start of peg solitaire to its end.

use lapilli_engine::messages::{Answer, Question};
use lapilli_rules::{Game, Rules, Side};
use yew::prelude::*;

use super::use_outlook::Asked;
use crate::browser::worker;

/// The jumps of the best game found, with spaces between.
#[hook]
pub fn use_solution(rules: Rules) -> Asked<String> {
    let so_far = use_state(|| Some(Game::new(rules, Side::First)));
    let setter = so_far.setter();
    use_effect_with((*so_far).clone(), move |game| {
        let pending = game
            .as_ref()
            .filter(|game| game.outcome().is_none())
            .map(|game| {
                let mut next = game.clone();
                worker::ask(game, Question::Hint { seed: 0 }, move |reply| {
                    let answer = reply.map(|reply| reply.answer);
                    let is_played =
                        matches!(answer, Ok(Answer::Hint(hint)) if next.play(hint.mv).is_ok());
                    setter.set(is_played.then_some(next));
                })
            });
        move || drop(pending)
    });
    match &*so_far {
        None => Asked::Failed,
        Some(game) if game.outcome().is_none() => Asked::Waiting,
        Some(game) => {
            let jumps = game.moves().iter().map(|&mv| game.board().move_name(mv));
            Asked::Answered(jumps.collect::<Vec<_>>().join(" "))
        }
    }
}
