//! Files and texts that wait to be opened. The first may be dropped before any component is mounted.

use std::cell::RefCell;

use gloo::{events::EventListener, utils::window};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CustomEvent, Event, File};

use super::site;

pub const ARRIVED_EVENT: &str = "lapilli-request";
/// The loader sends this for a drop or a paste. The detail is a list: the text, then any files.
const OPEN_EVENT: &str = "lapilli-open";

pub enum Request {
    OpenText(String),
    OpenFiles(Vec<File>),
}

thread_local! {
    static WAITING: RefCell<Vec<Request>> = const { RefCell::new(Vec::new()) };
}

pub fn listen() {
    let open = |event: &Event| {
        dropped(event.unchecked_ref::<CustomEvent>().detail())
            .into_iter()
            .for_each(post)
    };
    EventListener::new(&window(), OPEN_EVENT, open).forget();
}

pub fn post(request: Request) {
    WAITING.with_borrow_mut(|waiting| waiting.push(request));
    site::tell(ARRIVED_EVENT);
}

pub fn take() -> Vec<Request> {
    WAITING.take()
}

fn dropped(detail: JsValue) -> Option<Request> {
    let parts: Array = detail.unchecked_into();
    let text = parts
        .get(0)
        .as_string()
        .filter(|text| !text.trim().is_empty());
    // A word processor copies a picture of the text along with it.
    let is_wanted = |file: &File| text.is_none() || !file.type_().starts_with("image/");
    let files: Vec<File> = parts
        .iter()
        .skip(1)
        .map(JsCast::unchecked_into)
        .filter(is_wanted)
        .collect();
    if files.is_empty() {
        text.map(Request::OpenText)
    } else {
        Some(Request::OpenFiles(files))
    }
}
