use std::rc::Rc;

use yew::prelude::*;

use crate::{
    browser::chance,
    model::{
        boards::{Action, BoardTable},
        exhibit::LooseTable,
    },
};

/// A table that is kept nowhere but in its component, a way to act at it, and a way to put another in its place.
#[hook]
pub fn use_loose_table(
    first: impl FnOnce() -> LooseTable,
) -> (Rc<BoardTable>, Callback<Action>, Callback<LooseTable>) {
    let (state, redraw) = (use_mut_ref(first), use_force_update());
    let (acted_on, replaced) = (state.clone(), state.clone());
    let redraw = Callback::from(move |()| redraw.force_update());
    let onaction = redraw.reform(move |action| acted_on.borrow_mut().act(action, &chance::now()));
    let onreplace = redraw.reform(move |mut next: LooseTable| {
        // An answer that is on its way to the last table must not land on this one.
        next.table.play.ticket = replaced.borrow().table.play.ticket.wrapping_add(1);
        replaced.replace(next);
    });
    let table = Rc::new(state.borrow().table.clone());
    (table, onaction, onreplace)
}
