//! Joins the play page's model to the store and to the address.

use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

use super::use_event::use_event;
use crate::{
    browser::{address, chance, dialog_history, site},
    model::{
        Entry,
        boards::{Action, BoardTable, Flash},
    },
    route::Route,
    store::{self, last_game, set_last_game},
};

pub enum TableChange {
    Act(Action),
    /// Takes up what another tab has saved.
    Follow,
    /// Opens the address, if it has changed.
    Arrive,
    /// Opens the address afresh, forgetting what was played there.
    Reopen,
    Flash(Flash),
    DismissFault,
}

#[derive(Clone)]
pub struct TableHandle {
    pub table: Rc<BoardTable>,
    pub onchange: Callback<TableChange>,
    pub onaction: Callback<Action>,
}

impl TableHandle {
    /// A callback that takes one action.
    pub fn on(&self, action: Action) -> Callback<()> {
        self.onaction.reform(move |()| action.clone())
    }
}

/// The game that the address opens, with its players and their score.
#[hook]
pub fn use_board_table() -> TableHandle {
    let state: Rc<RefCell<Rc<BoardTable>>> = use_mut_ref(|| Rc::new(open(arrival())));
    let (kept, redraw) = (state.clone(), use_force_update());
    let (onchange, onaction) = (*use_memo((), |()| {
        // Effects may run a task later, when the page could be gone, so a change is stored at once.
        let onchange = Callback::from(move |change| {
            let before = kept.borrow().clone();
            kept.replace(Rc::new(changed(&before, change)));
            redraw.force_update();
        });
        (onchange.clone(), onchange.reform(TableChange::Act))
    }))
    .clone();
    use_event("hashchange", onchange.reform(|_| TableChange::Arrive));
    use_event("storage", onchange.reform(|_| TableChange::Follow));
    use_event(
        site::OFFLINE_EVENT,
        onchange.reform(|_| TableChange::Flash(Flash::Offline)),
    );
    let table = state.borrow().clone();
    TableHandle {
        table,
        onchange,
        onaction,
    }
}

fn changed(before: &BoardTable, change: TableChange) -> BoardTable {
    let mut table = before.clone();
    let reopened = |entry| {
        let mut opened = open(entry);
        opened.play.ticket = before.play.ticket.wrapping_add(1);
        opened
    };
    match change {
        TableChange::Act(action) => {
            store::change(|device| table.act(action, device, &chance::now()))
        }
        TableChange::Follow => drop(store::change(|device| table.follow(device, &chance::now()))),
        // Back from a dialog changes the address too, and leaves the game as it is.
        TableChange::Arrive => {
            let entry = arrival();
            if entry.fragment != table.address.fragment
                && matches!(Route::read(&entry.fragment), Route::Play(_))
            {
                return reopened(entry);
            }
        }
        TableChange::Reopen => {
            let memo = String::new();
            return reopened(Entry {
                memo,
                ..address::current()
            });
        }
        TableChange::Flash(flash) => table.flash = Some(flash),
        TableChange::DismissFault => table.fault = None,
    }
    if table.address != before.address {
        show_address(&table);
    }
    if table.was_played && table.play.open.played.is_finished() {
        store::ask_to_keep();
    }
    table
}

/// The present entry. A page's way back to the game is only an address, so its memo is fetched here.
fn arrival() -> Entry {
    let (entry, last) = (address::current(), last_game());
    let is_way_back =
        entry.memo.is_empty() && entry.fragment == last.fragment && !address::is_embedded();
    if is_way_back { last } else { entry }
}

fn open(entry: Entry) -> BoardTable {
    let embedded = address::is_embedded();
    let table = store::change(|device| BoardTable::open(entry, embedded, device, &chance::now()));
    show_address(&table);
    table
}

fn show_address(table: &BoardTable) {
    dialog_history::replace(&table.address);
    if !table.is_embedded() {
        set_last_game(&table.address);
    }
}
