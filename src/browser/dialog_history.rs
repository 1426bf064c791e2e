//! Lets Back close a dialog. A dialog stands on a copy of the page's entry in the history.
//!
//! Closing it any other way leaves the copy, since going back takes time and would race with
//! whatever the player does next. The next dialog uses the same copy, and Back passes over it.

use std::cell::RefCell;

use gloo::{
    events::EventListener,
    utils::{document, window},
};
use lapilli_rules::Link;

use super::{address, chance, site};
use crate::model::Entry;

/// Either program has rewritten the present entry.
const REPLACED_EVENT: &str = "lapilli-address";
/// In a memo, these number a copy and the entry under it.
const COPY: &str = "copy";
const UNDER: &str = "under";

thread_local! {
    /// The last copy that was stood on, as it was left, and whether it is the present entry.
    static LAST_COPY: RefCell<(Entry, bool)> = RefCell::default();
}

/// Whichever program starts first does this, for both.
pub fn watch() {
    note_entry();
    EventListener::new(&window(), REPLACED_EVENT, |_| note_entry()).forget();
    EventListener::new(&window(), "popstate", |_| arrive()).forget();
}

pub fn is_on_copy() -> bool {
    number(&address::current(), COPY).is_some()
}

/// As [`address::replace`], for an entry that may be a copy.
pub fn replace(entry: &Entry) {
    let key = if is_on_copy() { COPY } else { UNDER };
    address::replace(&marked(entry, key, number(&address::current(), key)));
    site::tell(REPLACED_EVENT);
}

pub fn open_dialog() {
    if !is_on_copy() {
        let (entry, number) = (address::current(), Some(chance::roll().to_string()));
        address::replace(&marked(&entry, UNDER, number.clone()));
        let copy = marked(&entry, COPY, number);
        let _ = window()
            .history()
            .and_then(|history| history.push_state(&copy.memo.into(), ""));
        site::tell(REPLACED_EVENT);
    }
}

fn arrive() {
    let under = number(&address::current(), UNDER);
    let (copy, was_on_it) = LAST_COPY.with_borrow(Clone::clone);
    if under.is_some() && under == number(&copy, COPY) {
        // The game may have moved on since the copy was made.
        address::replace(&marked(&copy, UNDER, under));
        if was_on_it && !matches!(document().query_selector("dialog[open]"), Ok(Some(_))) {
            let _ = window().history().and_then(|history| history.back());
        }
    }
    note_entry();
}

fn note_entry() {
    LAST_COPY.with_borrow_mut(|last| match is_on_copy() {
        true => *last = (address::current(), true),
        false => last.1 = false,
    });
}

fn number(entry: &Entry, key: &str) -> Option<String> {
    Link::parse(&entry.memo).get(key).map(String::from)
}

/// The entry with no mark, or with a number as its only one.
fn marked(entry: &Entry, key: &str, number: Option<String>) -> Entry {
    let is_mark = |part: &str| matches!(part.split('=').next(), Some(COPY | UNDER));
    let mark = number.map(|number| format!("{key}={number}"));
    let parts: Vec<&str> = entry
        .memo
        .split('&')
        .filter(|part| !is_mark(part))
        .chain(mark.as_deref())
        .collect();
    Entry {
        fragment: entry.fragment.clone(),
        memo: parts.join("&"),
    }
}
