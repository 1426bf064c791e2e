use std::{cell::Cell, rc::Rc};

use gloo::timers::callback::Timeout;
use js_sys::Date;
use lapilli_engine::messages::Question;
use yew::prelude::*;

use super::{use_delay, use_settings};
use crate::{
    browser::worker,
    games::solitaire::is_chosen,
    model::boards::{Action, Need, Play},
    store::settings::{Settings, Switch},
};

/// The least time that the computer takes over a move, so that the eye can follow it.
const PAUSE_MS: f64 = 550.0;
/// Its first move waits for a tossed coin to land.
const PAUSE_AFTER_LOT_MS: f64 = 1400.0;
/// A wait that lasts this long is worth a word.
const SLOW_MS: u32 = 3000;

/// Asks the worker whatever the game needs, withdraws what it no longer does, and says if the answer is slow.
#[hook]
pub fn use_computer(play: &Play, onaction: &Callback<Action>) -> bool {
    let question = question(play, &use_settings());
    let pause = match play.is_computers_turn() {
        true if play.drawn => PAUSE_AFTER_LOT_MS,
        true => PAUSE_MS,
        false => 0.0,
    };
    let (game, onaction) = (play.open.played.game.clone(), onaction.clone());
    let asked = question.map(|question| (play.ticket, question));
    use_effect_with(asked, move |&asked| {
        let (due, held_back) = (Date::now() + pause, Rc::new(Cell::new(None)));
        let holder = held_back.clone();
        let pending = asked.map(|(ticket, question)| {
            worker::ask(&game, question, move |reply| {
                let wait = (due - Date::now()).min(pause) as u32;
                let answer = move || {
                    onaction.emit(Action::Reply {
                        ticket,
                        reply: reply.ok(),
                    })
                };
                holder.set(Some(Timeout::new(wait, answer)));
            })
        });
        move || drop((pending, held_back))
    });
    use_delay(asked.map(|(ticket, _)| ticket), SLOW_MS)
}

fn question(play: &Play, settings: &Settings) -> Option<Question> {
    let id = play.game().id();
    // The game's id is random, so each position of each game has a seed of its own.
    let seed = play.open.played.id.wrapping_add(play.ticket);
    let wants_values = settings.is_on(Switch::move_values(id)) && play.can_hint();
    // A start of the player's own choosing says what can be made of it.
    let wants_outlook = settings.shows_outlook(id)
        || (is_chosen(play.game().rules()) && !play.open.played.has_begun());
    match play.need() {
        _ if play.computer_failed => None,
        Some(Need::Move(level)) => Some(Question::Best { level, seed }),
        Some(Need::Hint) => Some(Question::Hint { seed }),
        None if play.forbids_help() => None,
        None if wants_outlook && play.advice.outlook.is_none() => Some(Question::Outlook),
        None => (wants_values && play.advice.values.is_none()).then_some(Question::Values),
    }
}
