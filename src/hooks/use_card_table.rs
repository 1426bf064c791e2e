//! Joins Cassino's model to storage, the address and the computer.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo::timers::callback::Timeout;
use js_sys::Date;
use lapilli_cassino::Pack;
use lapilli_rules::Link;
use yew::prelude::*;

use super::{use_delay, use_event};
use crate::{
    browser::{address, chance, dialog_history, worker},
    model::{
        Entry,
        cassino::{Action, CardTable, Chance, Fault, Need},
    },
    store,
};

/// The least time that the computer takes over a play, so that the one before can be followed.
const PAUSE_MS: f64 = 1200.0;
/// A wait that lasts this long is worth a word.
const SLOW_MS: u32 = 4000;

fn shuffle() -> Chance {
    Chance {
        now: chance::now(),
        pack: Pack::shuffled(chance::roll),
    }
}

#[hook]
pub fn use_card_table(link: &Link) -> (Rc<CardTable>, Callback<Action>) {
    let state: Rc<RefCell<Rc<CardTable>>> = use_mut_ref(|| {
        let embedded = address::is_embedded();
        Rc::new(store::change(|device| {
            CardTable::open(link, embedded, device, &shuffle())
        }))
    });
    let (kept, redraw) = (state.clone(), use_force_update());
    let onchange = use_callback((), move |action: Option<Action>, ()| {
        let mut table = CardTable::clone(&kept.borrow());
        match action {
            Some(action) => store::change(|device| table.act(action, device, &shuffle())),
            None => drop(table.follow(&store::device())),
        }
        kept.replace(Rc::new(table));
        redraw.force_update();
    });
    use_event("storage", onchange.reform(|_| None));

    let shown = state.borrow().clone();
    // An address that could not be read stays until the player has been told.
    let fragment = shown
        .address()
        .map(|route| route.to_string())
        .filter(|_| !matches!(shown.fault, Some(Fault::Link(_) | Fault::NotHere)));
    use_effect_with(fragment, |fragment| {
        let entry = Entry {
            fragment: fragment.clone().unwrap_or(address::current().fragment),
            memo: String::new(),
        };
        dialog_history::replace(&entry);
        store::set_last_game(&entry);
    });
    use_effect_with(shown.played.public().is_hand_over(), |&is_over| {
        if is_over {
            store::ask_to_keep();
        }
    });
    (shown, onchange.reform(Some))
}

/// Asks the worker whatever the game needs, withdraws what it no longer does, and says if the answer is slow.
#[hook]
pub fn use_card_computer(table: &CardTable, onaction: &Callback<Action>) -> bool {
    let (asked, seed, onaction) = (
        table.need().map(|need| (table.ticket, need)),
        table.seed(),
        onaction.clone(),
    );
    use_effect_with(asked, move |&asked| {
        let (due, held_back) = (Date::now() + PAUSE_MS, Rc::new(Cell::new(None)));
        let holder = held_back.clone();
        let pending = asked.map(|(ticket, need)| match need {
            Need::Hint(view) => worker::cassino::hint(&view, seed, move |hint| {
                onaction.emit(Action::Advised(ticket, hint.ok()))
            }),
            Need::Move(view, level) => worker::cassino::best(&view, level, seed, move |mv| {
                let wait = (due - Date::now()).min(PAUSE_MS) as u32;
                holder.set(Some(Timeout::new(wait, move || {
                    onaction.emit(Action::Moved(ticket, mv.ok()))
                })));
            }),
        });
        move || drop((pending, held_back))
    });
    use_delay(asked.map(|(ticket, _)| ticket), SLOW_MS)
}
