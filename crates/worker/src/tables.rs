//! Fetches a game's table when it is first needed, from beside the worker's own script.

use js_sys::{Date, Uint8Array};
use lapilli_engine::Engine;
use lapilli_rules::GameId;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, RequestCache, RequestInit, Response};

/// A stalled download must not hold up the game for ever.
const PATIENCE_MS: u32 = 20_000;
/// Nor must a missing table hold up every move.
const RETRY_AFTER_MS: f64 = 60_000.0;

#[derive(Default)]
pub struct Tables {
    loaded: Vec<GameId>,
    /// Each table that failed, and when.
    failed: Vec<(GameId, f64)>,
}

impl Tables {
    /// Whether the engine now has all that it wants for this game.
    pub async fn provide(&mut self, engine: &mut Engine, id: GameId) -> bool {
        let Some(name) = Engine::table_name(id).filter(|_| !self.loaded.contains(&id)) else {
            return true;
        };
        let cache = match self.failed.iter().find(|failure| failure.0 == id) {
            Some((_, when)) if Date::now() - when < RETRY_AFTER_MS => return false,
            // The damaged copy may be the browser's own.
            Some(_) => RequestCache::Reload,
            None => RequestCache::Default,
        };
        let loaded = fetch(name, cache)
            .await
            .is_ok_and(|bytes| engine.load_table(id, &bytes).is_ok());
        self.failed.retain(|failure| failure.0 != id);
        if loaded {
            self.loaded.push(id);
        } else {
            self.failed.push((id, Date::now()));
        }
        loaded
    }
}

/// An error page is returned like any other body; the table's own checksum refuses it.
async fn fetch(name: &str, cache: RequestCache) -> Result<Vec<u8>, JsValue> {
    let options = RequestInit::new();
    options.set_cache(cache);
    options.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MS)));
    let asked = crate::scope().fetch_with_str_and_init(&["tables/", name].concat(), &options);
    let response: Response = JsFuture::from(asked).await?.unchecked_into();
    Ok(Uint8Array::new(&JsFuture::from(response.array_buffer()?).await?).to_vec())
}
