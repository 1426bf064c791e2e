//! The ways in: [`device`] to read, and [`change`] to write.

use std::{cell::Cell, rc::Rc};

use gloo::utils::{document_element, window};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Event;

use super::{cassino, upgrade, web_storage::WebStorage};
use crate::{
    browser::chance,
    model::{
        Moment,
        device::{Device, Texts},
    },
};

/// This tab has changed what is kept. The browser's own `storage` event tells only the other tabs.
pub const CHANGED_EVENT: &str = "lapilli-store";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

thread_local! {
    static HAS_STARTED: Cell<bool> = const { Cell::new(false) };
}

/// Whether the first program must wait for the second, which alone can upgrade.
pub fn needs_upgrade() -> bool {
    upgrade::is_due(&device())
}

/// The first program does this first.
pub fn start() {
    started_by(upgrade::begin);
}

/// The second does this first: it brings what an earlier version stored up to date.
pub fn start_with_upgrade() {
    started_by(upgrade::upgrade);
    change(cassino::upgrade);
}

fn started_by(prepare: fn(&mut Device, &Moment)) {
    HAS_STARTED.set(false);
    change(|device| prepare(device, &chance::now()));
    HAS_STARTED.set(true);
}

/// What is kept, to read.
pub fn device() -> Rc<Device> {
    Rc::new(open())
}

fn open() -> Device {
    let mut lasting = WebStorage::lasting();
    let version = lasting
        .get(upgrade::REVISION)
        .and_then(|revision| upgrade::version_in(&revision));
    lasting.is_taken_over = HAS_STARTED.get() && version > Some(upgrade::VERSION);
    Device::new(Rc::new(lasting), Rc::new(WebStorage::tab()))
}

/// Changes what is kept, as it stands now. Whatever shows it is told once the present task is done.
pub fn change<R>(change: impl FnOnce(&mut Device) -> R) -> R {
    let mut device = open();
    let outcome = change(&mut device);
    if device.has_changed() {
        announce();
    }
    outcome
}

/// Tells whatever shows what is kept, in either program, to look again.
pub fn announce() {
    spawn_local(async {
        let _ = Event::new(CHANGED_EVENT).and_then(|event| window().dispatch_event(&event));
    });
}

/// Whether the browser allows no storage at all.
pub fn is_blocked() -> bool {
    WebStorage::lasting().is_blocked()
}

/// Asks the browser, once a visit, not to clear storage by itself. Some ask the player in turn, so
/// this waits until there is something worth keeping.
pub fn ask_to_keep() {
    let root = document_element();
    if !root.has_attribute("data-asked-to-keep") {
        let _ = root.set_attribute("data-asked-to-keep", "");
        if let Ok(answer) = persist() {
            spawn_local(async { drop(JsFuture::from(answer).await) });
        }
    }
}
