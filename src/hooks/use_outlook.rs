use lapilli_engine::messages::Question;
use lapilli_rules::{Game, Rules, Side};
use yew::prelude::*;

use super::use_delay;
use crate::{browser::worker, model::boards::Outlook};

/// A position that is still being tapped out is not worth a search.
const SETTLE_MS: u32 = 250;

/// A question to the worker.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asked<T> {
    Waiting,
    Answered(T),
    Failed,
}

/// The best that can be made of a start of peg solitaire.
#[hook]
pub fn use_outlook(rules: Option<Rules>) -> Asked<Outlook> {
    let (heard, changes) = (use_state(|| None), use_mut_ref(|| 0));
    let change = use_memo(rules, |_| changes.replace_with(|changes| *changes + 1));
    let is_settled = use_delay(Some(*change), SETTLE_MS);
    let (known, setter) = (rules.and_then(known_outlook), heard.setter());
    use_effect_with(
        rules.filter(|_| is_settled && known.is_none()),
        move |rules| {
            let pending = rules.map(|rules| {
                worker::ask(
                    &Game::new(rules, Side::First),
                    Question::Outlook,
                    move |reply| {
                        let outlook = reply.ok().and_then(|reply| Outlook::of(&reply.answer));
                        setter.set(Some((
                            rules,
                            outlook.map_or(Asked::Failed, Asked::Answered),
                        )));
                    },
                )
            });
            move || drop(pending)
        },
    );
    let heard = heard.filter(|heard| Some(heard.0) == rules);
    known
        .map(Asked::Answered)
        .or(heard.map(|heard| heard.1))
        .unwrap_or(Asked::Waiting)
}

/// From one empty hole the position class's bound is always reached, as the solver's benchmark checks.
fn known_outlook(rules: Rules) -> Option<Outlook> {
    let is_free = rules.empty_holes().count_ones() == 1 && rules.finish().is_none();
    (is_free || rules.is_standard_brainvita()).then(|| Outlook {
        marbles: if rules.finishes() == 0 { 2 } else { 1 },
        perfect: rules.goal().is_some(),
        proved: true,
        last_perfect: 0,
    })
}
