//! The address bar and the tab's title.

use gloo::utils::{document, document_element, window};
use lapilli_rules::Link;
use wasm_bindgen::JsValue;

const LAST_GAME: &str = "data-last-game";

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn current() -> Link {
    Link::parse(&fragment())
}

pub fn go(fragment: &str) {
    let _ = window().location().set_hash(fragment);
}

/// Changes the address without adding to the history or opening anything.
pub fn replace(fragment: &str) {
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(fragment)));
}

/// Notes, where both programs can read it, which game the other pages lead back to.
pub fn set_last_game(fragment: &str) {
    let _ = document_element().set_attribute(LAST_GAME, fragment);
}

pub fn last_game() -> String {
    document_element()
        .get_attribute(LAST_GAME)
        .unwrap_or_else(|| "#/".into())
}

pub fn set_title(title: &str) {
    const SITE: &str = "Terni Lapilli";
    let title = if title == SITE {
        SITE.into()
    } else {
        [title, SITE].join(" · ")
    };
    if document().title() != title {
        document().set_title(&title);
    }
}
