//! Moves the keyboard's focus.

use gloo::utils::{body, document, window};
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::{Element, SvgElement};

pub fn give_to(element: &Element) {
    // HTML and SVG elements have the same method.
    let _ = element.unchecked_ref::<SvgElement>().focus();
}

/// Whether the focus is on no control, as when the one that had it has gone.
pub fn is_lost() -> bool {
    document()
        .active_element()
        .is_none_or(|element| element == *body())
}

/// Whether the focus is on or in an element that a selector matches.
pub fn is_within(selector: &str) -> bool {
    let focused = document().active_element();
    focused.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

/// If it is lost, gives it to the first element that a selector matches.
pub fn rescue_to(selector: &str) {
    if is_lost() {
        document()
            .query_selector(selector)
            .unwrap_or_default()
            .inspect(give_to);
    }
}

/// If it is lost, gives it to a point where something can be done, or else to the first.
pub fn rescue_to_board() {
    rescue_to(".point.live");
    rescue_to(".point");
}

/// As [`rescue_to_board`], for a screen that a control has led to. One that is simply loaded is left alone.
pub fn follow_to_board() {
    let activation = Reflect::get(&window().navigator(), &"userActivation".into());
    let has_been_used =
        activation.and_then(|activation| Reflect::get(&activation, &"hasBeenActive".into()));
    if has_been_used.is_ok_and(|used| used.is_truthy()) {
        rescue_to_board();
    }
}
