//! The keyboard at the card table: left and right go along a row of buttons, up and down to the next row.

use gloo::utils::document;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::focus;

const ROWS: [&str; 5] = [".builds", ".loose", ".held", ".values", ".verbs"];

pub fn onkeydown(event: KeyboardEvent) {
    // A key held down would go on from a play to lift the next player's cover.
    if event.repeat() && event.key() == "Enter" {
        event.prevent_default();
    } else if let Some(next) = neighbour(&event.target_unchecked_into(), &event.key()) {
        event.prevent_default();
        focus::give_to(&next);
    }
}

fn neighbour(from: &Element, key: &str) -> Option<Element> {
    let along = |step: fn(&Element) -> Option<Element>| {
        std::iter::successors(step(from), step).find(|each| each.tag_name() == "BUTTON")
    };
    let row = ROWS
        .iter()
        .position(|row| matches!(from.closest(row), Ok(Some(_))))?;
    match key {
        "ArrowLeft" => along(Element::previous_element_sibling),
        "ArrowRight" => along(Element::next_element_sibling),
        "ArrowUp" => ROWS[..row].iter().rev().find_map(|row| enter(row)),
        "ArrowDown" => ROWS[row + 1..].iter().find_map(|row| enter(row)),
        _ => None,
    }
}

/// Where the focus lands in a row: on a chosen card or a verb that is offered, if there is one.
fn enter(row: &str) -> Option<Element> {
    let find = |kind| {
        document()
            .query_selector(&format!(".felt {row} {kind}"))
            .ok()?
    };
    [
        "[aria-pressed=true]",
        "button:not([aria-disabled])",
        "button",
    ]
    .into_iter()
    .find_map(find)
}

/// Takes the focus to what is to be done next: a value to choose, the hand, or a step beside the status.
/// It stops just short of a cover, so that a key pressed twice never shows the next player's cards.
pub fn move_on() {
    let before_cover = || {
        document()
            .query_selector(".felt .cover")
            .ok()??
            .parent_element()
    };
    let step = || document().query_selector(".card-screen .steps > *").ok()?;
    enter(".values")
        .or_else(before_cover)
        .or_else(|| enter(".held"))
        .or_else(step)
        .inspect(focus::give_to);
}
