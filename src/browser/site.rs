//! The rest of the site, reached through `static/loader.js`.

use gloo::utils::{body, document, document_element, window};
use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CustomEvent, CustomEventInit, Response};

/// The play page asks the other program to share a game; the detail is its record.
pub const SHARE_EVENT: &str = "lapilli-share";
/// The whole site is now in the cache.
pub const OFFLINE_EVENT: &str = "lapilli-offline";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = lapilli, js_name = loadMore)]
    fn start_more() -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = lapilli, js_name = fetchRest)]
    fn start_fetching_rest() -> Result<(), JsValue>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotLoaded;

impl From<JsValue> for NotLoaded {
    fn from(_: JsValue) -> NotLoaded {
        NotLoaded
    }
}

/// Fetches a file of this build.
pub async fn fetch_text(path: &str) -> Result<String, NotLoaded> {
    let assets = Reflect::get(
        &Reflect::get(&window(), &"lapilli".into())?,
        &"assets".into(),
    )?;
    fetch_url(&(assets.as_string().unwrap_or_default() + path)).await
}

pub async fn fetch_url(url: &str) -> Result<String, NotLoaded> {
    let response: Response = JsFuture::from(window().fetch_with_str(url))
        .await?
        .unchecked_into();
    let text = JsFuture::from(response.text()?).await?;
    text.as_string().filter(|_| response.ok()).ok_or(NotLoaded)
}

/// Adds the art of every game and look to the document, once.
pub async fn load_art() -> Result<(), NotLoaded> {
    let loaded = || document().get_element_by_id("piece-x").is_some();
    if !loaded() {
        let art = fetch_text("art/rest.svg").await?;
        if !loaded() {
            body().insert_adjacent_html("beforeend", &art)?;
        }
    }
    Ok(())
}

/// Starts the program that holds the other pages, once.
pub async fn load_more() -> Result<(), NotLoaded> {
    JsFuture::from(start_more()?).await?;
    Ok(())
}

/// Lets the service worker fetch the rest, now that the game is playable.
pub fn fetch_rest() {
    let _ = start_fetching_rest();
}

/// Whether the site names a server for remote play.
pub async fn has_server() -> bool {
    let config = fetch_url("config.json")
        .await
        .ok()
        .and_then(|text| js_sys::JSON::parse(&text).ok());
    config
        .and_then(|config| Reflect::get(&config, &"server".into()).ok())
        .is_some_and(|server| server.is_truthy())
}

pub fn is_ready_offline() -> bool {
    document_element().has_attribute("data-offline")
}

/// Sends a text from one program to the other.
pub fn tell(event: &str, detail: &str) {
    let init = CustomEventInit::new();
    init.set_detail(&detail.into());
    let _ = CustomEvent::new_with_event_init_dict(event, &init)
        .and_then(|event| window().dispatch_event(&event));
}
