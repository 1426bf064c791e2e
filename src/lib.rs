//! The web app, as two programs that share this library.
//!
//! [`start_play`] runs the play page, which is all that a first move needs.
//! [`start_more`] runs every other page, and is fetched when one is first wanted.

mod app;
mod art;
mod browser;
mod components;
mod games;
mod hooks;
#[cfg(test)]
#[path = "../crates/rules/tests/mangle/mod.rs"]
mod mangle;
mod model;
mod more;
mod pages;
#[allow(dead_code)]
mod route;
#[allow(dead_code, unused_imports)]
mod store;
mod text;

use web_sys::Element;

/// Runs the play page in the element `#play`.
pub fn start_play() {
    if let Some(root) = gloo::utils::document().get_element_by_id("play") {
        browser::dialog_history::watch();
        browser::double_tap::guard();
        drop(mount_play(root));
    }
}

/// Runs the play page in any element until the returned function is called.
#[doc(hidden)]
pub fn mount_play(root: Element) -> impl FnOnce() {
    let app = yew::Renderer::<app::App>::with_root(root).render();
    move || app.destroy()
}

/// Runs the other pages in the element `#more`.
pub fn start_more() {
    if let Some(root) = gloo::utils::document().get_element_by_id("more") {
        browser::language::use_english(lapilli_words::ENGLISH);
        browser::inbox::listen();
        if browser::address::is_exhibit() {
            pages::exhibit::reset_language();
        }
        yew::Renderer::<more::More>::with_root(root).render();
    }
}
