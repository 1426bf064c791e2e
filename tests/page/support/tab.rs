//! The browser's tab: addresses, reloads, history and storage.

use std::cell::RefCell;

use gloo::{
    events::EventListener,
    utils::{body, document, history, window},
};
use js_sys::{Object, Promise};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::Storage;

use super::{
    locator::{settle, until},
    site::surround_page,
};

const PREFIX: &str = "terni-lapilli/";

thread_local! {
    /// Kept here, since a test that fails has no chance to clear up.
    static UNMOUNT: RefCell<Option<Box<dyn FnOnce()>>> = RefCell::default();
}

/// Opens an address on a device that has never been used.
pub async fn open(address: &str) {
    open_with(address, &[]).await;
}

/// Opens an address on a device that holds only these keys and texts.
pub async fn open_with(address: &str, stored: &[(&str, &str)]) {
    unmount().await;
    surround_page();
    device().clear().unwrap();
    session().clear().unwrap();
    for (key, text) in stored {
        store(key, text);
    }
    let entry = history().push_state_with_url(&JsValue::NULL, "", Some(address));
    entry.unwrap();
    mount().await;
}

/// Starts the page again from its address and from storage.
pub async fn reload() {
    unmount().await;
    mount().await;
}

async fn mount() {
    let roots = ["play", "more"].map(|id| {
        let root = document().create_element("div").unwrap();
        root.set_id(id);
        body().append_child(&root).unwrap();
        root
    });
    let [play, more] = roots.clone();
    let unmount = terni_lapilli::mount(play, more);
    UNMOUNT.set(Some(Box::new(move || {
        unmount();
        roots.iter().for_each(|root| root.remove());
    })));
    settle().await;
}

async fn unmount() {
    if let Some(unmount) = UNMOUNT.take() {
        unmount();
        settle().await;
    }
}

/// Follows a link to another address.
pub async fn go(to: &str) {
    assert_ne!(to, address(), "the page is already there");
    after("hashchange", || window().location().set_hash(to)).await;
}

pub async fn back() {
    after("popstate", || history().back()).await;
}

pub async fn forward() {
    after("popstate", || history().forward()).await;
}

async fn after(event: &'static str, act: impl FnOnce() -> Result<(), JsValue>) {
    let heard = Promise::new(&mut |resolve, _| {
        EventListener::once(&window(), event, move |_| {
            drop(resolve.call0(&JsValue::NULL))
        })
        .forget()
    });
    act().unwrap();
    JsFuture::from(heard).await.unwrap();
    settle().await;
}

pub fn address() -> String {
    window().location().hash().unwrap()
}

pub async fn address_has(part: &str) {
    until(|| match address() {
        address if address.contains(part) => Ok(()),
        address => Err(format!("{address} lacks {part}")),
    })
    .await
}

fn device() -> Storage {
    window().local_storage().unwrap().unwrap()
}

fn session() -> Storage {
    window().session_storage().unwrap().unwrap()
}

pub fn store(key: &str, text: &str) {
    // The first release kept a game from a link in its tab.
    let storage = if key.starts_with("visit/") {
        session()
    } else {
        device()
    };
    storage.set_item(&[PREFIX, key].concat(), text).unwrap();
}

/// Every key of the device and its text, in order.
pub fn stored() -> Vec<(String, String)> {
    let entry = |key: JsValue| {
        let key = key.as_string()?;
        let text = device().get_item(&key).ok()??;
        Some((key.strip_prefix(PREFIX)?.to_owned(), text))
    };
    let mut all: Vec<_> = Object::keys(&device()).iter().filter_map(entry).collect();
    all.sort();
    all
}

/// Whether any stored text has this in it.
pub fn is_stored(part: &str) -> bool {
    stored().iter().any(|(_, text)| text.contains(part))
}
