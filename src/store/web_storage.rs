//! The browser's storage, under the site's own prefix. It may be blocked or full.
//!
//! A write that it refuses waits in memory, where both programs read it, and so does every write
//! after that one. Play goes on whole, and what is stored stays as it was at one moment.

use gloo::utils::{document_element, window};
use js_sys::{Array, JsString, Map, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Storage;

use crate::model::device::Texts;

const PREFIX: &str = "terni-lapilli/";

pub struct WebStorage {
    storage: Option<Storage>,
    /// The writes that wait, oldest first.
    waiting: Map,
    /// Whether a later version of the site has begun to save in another tab, and is left to it.
    pub(super) is_taken_over: bool,
}

impl WebStorage {
    /// Shared by every tab, and kept.
    pub fn lasting() -> WebStorage {
        WebStorage::open(|| window().local_storage(), "lapilliUnsaved")
    }

    /// This tab's own; it survives a reload.
    pub fn tab() -> WebStorage {
        WebStorage::open(|| window().session_storage(), "lapilliUnsavedInTab")
    }

    fn open(storage: fn() -> Result<Option<Storage>, JsValue>, waiting: &str) -> WebStorage {
        let name = JsValue::from(waiting);
        let found = Reflect::get(&window(), &name).unwrap_or_default();
        WebStorage {
            // An exhibit keeps its few settings in memory.
            storage: match document_element().has_attribute("data-exhibit") {
                true => None,
                false => storage().unwrap_or_default(),
            },
            waiting: found.dyn_into().unwrap_or_else(|_| {
                let map = Map::new();
                let _ = Reflect::set(&window(), &name, &map);
                map
            }),
            is_taken_over: false,
        }
    }

    pub fn is_blocked(&self) -> bool {
        self.storage.is_none()
    }

    fn writable(&self) -> Option<&Storage> {
        self.storage.as_ref().filter(|_| !self.is_taken_over)
    }

    fn store(&self, key: &str, text: &str) -> bool {
        let storage = self.writable();
        storage.is_some_and(|storage| storage.set_item(&[PREFIX, key].concat(), text).is_ok())
    }

    /// Stores as many of the waiting writes as there is now room for.
    fn catch_up(&self) {
        while let Ok(next) = self.waiting.keys().next()
            && let Some(key) = next.value().as_string()
            && self.store(&key, &self.get(&key).unwrap_or_default())
        {
            self.waiting.delete(&next.value());
        }
    }

    fn waiting_text(&self, key: &str) -> Option<String> {
        (self.waiting.size() > 0).then(|| self.waiting.get(&key.into()).as_string())?
    }
}

impl Texts for WebStorage {
    fn get(&self, key: &str) -> Option<String> {
        let stored = || {
            self.storage
                .as_ref()?
                .get_item(&[PREFIX, key].concat())
                .ok()?
        };
        self.waiting_text(key).or_else(stored)
    }

    fn set(&self, key: &str, text: &str) {
        if self.waiting.size() > 0 || !self.store(key, text) {
            self.waiting.delete(&key.into());
            self.waiting.set(&key.into(), &text.into());
            self.catch_up();
        }
    }

    fn remove(&self, key: &str) {
        self.waiting.delete(&key.into());
        if let Some(storage) = self.writable() {
            let _ = storage.remove_item(&[PREFIX, key].concat());
            self.catch_up();
        }
    }

    fn entries(&self, start: &str) -> Vec<(String, String)> {
        let mut entries = Vec::new();
        if let Some(storage) = &self.storage {
            for stored in Object::keys(storage).iter() {
                let key = String::from(stored.unchecked_ref::<JsString>());
                if let Some(key) = key.strip_prefix(PREFIX)
                    && key.starts_with(start)
                    && self.waiting_text(key).is_none()
                    && let Some(text) = Reflect::get(storage, &stored)
                        .unwrap_or_default()
                        .as_string()
                {
                    entries.push((key.to_owned(), text));
                }
            }
        }
        for key in Array::from(&self.waiting.keys()).iter() {
            let key = key.as_string().filter(|key| key.starts_with(start));
            entries.extend(key.and_then(|key| Some((key.clone(), self.waiting_text(&key)?))));
        }
        entries
    }

    fn is_saving(&self) -> bool {
        self.writable().is_some() && self.waiting.size() == 0
    }
}
