//! The address bar, the history and the tab's title.

use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsValue;

use crate::model::Entry;

pub fn current() -> Entry {
    let state = window().history().and_then(|history| history.state());
    Entry {
        fragment: window().location().hash().unwrap_or_default(),
        memo: state.unwrap_or_default().as_string().unwrap_or_default(),
    }
}

/// Changes the present entry without opening anything.
pub fn replace(entry: &Entry) {
    if *entry != current() {
        let fragment = Some(&*entry.fragment).filter(|fragment| !fragment.is_empty());
        let memo = JsValue::from(&entry.memo);
        let _ = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&memo, "", fragment));
    }
}

pub fn go(fragment: &str) {
    let _ = window().location().set_hash(fragment);
}

/// Goes on in place of the present entry, so that Back does not lead there.
pub fn go_instead(fragment: &str) {
    let _ = window().location().replace(fragment);
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Whether the page stands in a frame on another site, as the loader found.
pub fn is_embedded() -> bool {
    document_element().has_attribute("data-embed")
}

/// Whether the address asks for a kiosk, as the loader found.
pub fn is_exhibit() -> bool {
    document_element().has_attribute("data-exhibit")
}

pub fn set_title(title: &str) {
    const SITE: &str = "Terni Lapilli";
    match title {
        SITE => document().set_title(SITE),
        _ => document().set_title(&[title, SITE].join(" · ")),
    }
}
