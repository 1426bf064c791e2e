//! The first program's wish that the second show something. It waits on the window until it is taken.

use gloo::utils::window;
use js_sys::{Array, Reflect};
use wasm_bindgen::JsCast;

use super::site;

pub const ASKED_EVENT: &str = "lapilli-showing";
const PLACE: &str = "lapilliShowing";

pub struct Showing {
    /// Or else Share.
    pub is_help: bool,
    /// The game on the table as the store would keep it, which it may not have done yet.
    pub name: String,
    pub saved: String,
}

pub fn ask(showing: &Showing) {
    let parts = Array::of3(
        &showing.is_help.into(),
        &showing.name.as_str().into(),
        &showing.saved.as_str().into(),
    );
    let _ = Reflect::set(&window(), &PLACE.into(), &parts);
    site::tell(ASKED_EVENT);
}

pub fn take() -> Option<Showing> {
    let parts: Array = Reflect::get(&window(), &PLACE.into())
        .ok()?
        .dyn_into()
        .ok()?;
    let _ = Reflect::delete_property(&window(), &PLACE.into());
    Some(Showing {
        is_help: parts.get(0).is_truthy(),
        name: parts.get(1).as_string()?,
        saved: parts.get(2).as_string()?,
    })
}
