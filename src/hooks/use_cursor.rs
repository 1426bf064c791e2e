use std::rc::Rc;

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::SvgElement;
use yew::prelude::*;

use super::{
    use_bookmark::use_bookmark,
    use_event::{filtered, use_event},
};
use crate::{
    browser::focus,
    model::review::{Analysis, Cursor, Step},
    route::{GameAddress, Route},
};

impl Reducible for Cursor {
    type Action = Step;

    fn reduce(self: Rc<Cursor>, step: Step) -> Rc<Cursor> {
        let mut cursor = Rc::unwrap_or_clone(self);
        cursor.step(step);
        Rc::new(cursor)
    }
}

/// A review's cursor, which the arrow keys move and the address follows. It starts where the address
/// says, or else at the turning point.
#[hook]
pub fn use_cursor(address: &GameAddress, analysis: &Analysis) -> UseReducerHandle<Cursor> {
    let cursor = use_reducer(|| {
        let chosen = address.link().get("at").and_then(|at| at.parse().ok());
        Cursor::new(analysis.review.game(), chosen)
    });
    let here = |at: usize| Route::Review(address.with("at", &at.to_string())).to_string();
    use_bookmark(cursor.place().map(here));
    let onstep = cursor.dispatcher().to_callback();
    use_event(
        "keydown",
        filtered(&onstep, |event: Event| key_step(event.dyn_ref()?)),
    );
    use_event("click", Callback::from(leave_board));
    use_effect_with(analysis.turning_point, move |index| {
        if let &Some(index) = index {
            onstep.emit(Step::Suggest(index));
        }
    });
    cursor
}

fn key_step(event: &KeyboardEvent) -> Option<Step> {
    // On a point of the board the arrows move the focus, and with a modifier they are the browser's.
    if event.default_prevented() || event.alt_key() || event.ctrl_key() || event.meta_key() {
        return None;
    }
    let step = match event.key().as_str() {
        "ArrowLeft" => Step::By(-1),
        "ArrowRight" => Step::By(1),
        "Home" => Step::Show(0),
        "End" => Step::Show(usize::MAX),
        _ => return None,
    };
    event.prevent_default();
    Some(step)
}

/// A mouse leaves the focus on the point that it clicks, where the arrows would no longer step.
fn leave_board(event: Event) {
    if event.unchecked_ref::<MouseEvent>().detail() > 0 && focus::is_within("[data-board]") {
        let _ = document()
            .active_element()
            .map(|point| point.unchecked_into::<SvgElement>().blur());
    }
}
