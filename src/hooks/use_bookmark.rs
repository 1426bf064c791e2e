use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::{browser::dialog_history, model::Entry};

/// Safari stops a page that rewrites its address a hundred times in a row, as a dragged slider would.
/// After this many, the address waits for a pause.
const MOST_IN_A_ROW: u32 = 40;
const PAUSE_MS: u32 = 500;

/// Keeps a page's place in the address, where a reload and Back find it.
#[hook]
pub fn use_bookmark(fragment: Option<String>) {
    let in_a_row = use_mut_ref(|| 0);
    // An effect would come after the paint, so on a slow device the address could lag behind the page.
    use_memo(fragment, move |fragment| {
        let mut unwritten = fragment.clone().map(|fragment| Entry {
            fragment,
            memo: String::new(),
        });
        *in_a_row.borrow_mut() += 1;
        if *in_a_row.borrow() <= MOST_IN_A_ROW {
            unwritten.take().iter().for_each(dialog_history::replace);
        }
        Timeout::new(PAUSE_MS, move || {
            in_a_row.take();
            unwritten.iter().for_each(dialog_history::replace);
        })
    });
}
