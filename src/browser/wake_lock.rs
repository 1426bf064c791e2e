//! Keeps the screen from going dark. Older browsers and plain HTTP cannot, and nothing happens there.

use std::{cell::RefCell, rc::Rc};

use gloo::{events::EventListener, utils::document};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[wasm_bindgen]
extern "C" {
    type WakeLockSentinel;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method)]
    fn release(this: &WakeLockSentinel);
}

struct Granted(WakeLockSentinel);

impl Drop for Granted {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// Held until it is dropped.
pub struct WakeLock {
    _on_return: EventListener,
}

impl WakeLock {
    pub fn hold() -> WakeLock {
        let granted = Rc::new(RefCell::new(None));
        let ask = move || {
            let granted = granted.clone();
            spawn_local(async move {
                if !document().hidden()
                    && let Ok(asked) = request("screen")
                    && let Ok(sentinel) = JsFuture::from(asked).await
                {
                    granted.replace(Some(Granted(sentinel.unchecked_into())));
                }
            });
        };
        ask();
        // The browser takes the lock away whenever the tab is hidden.
        WakeLock {
            _on_return: EventListener::new(&document(), "visibilitychange", move |_| ask()),
        }
    }
}
