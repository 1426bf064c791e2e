//! Chooses the language and loads its words. English is built in.

use std::cell::{Cell, RefCell};

use super::{settings, site};
use crate::text::{self, LANGUAGES};

thread_local! {
    static ENGLISH: Cell<&'static str> = const { Cell::new(lapilli_words::ENGLISH_FOR_PLAY) };
    static FETCHED: RefCell<Vec<(&'static str, &'static str)>> = const { RefCell::new(Vec::new()) };
}

pub fn use_english(pack: &'static str) {
    ENGLISH.set(pack);
    text::use_pack(pack);
}

/// Fetches the English that the play page leaves out of its first load.
pub async fn load_rest() -> Result<(), site::NotLoaded> {
    if ENGLISH.get() == lapilli_words::ENGLISH_FOR_PLAY {
        ENGLISH.set(site::fetch_text("lang/en.txt").await?.leak());
    }
    load().await
}

/// The player's choice, or else the first of the browser's languages that the site speaks.
pub fn wanted() -> &'static str {
    let browser = gloo::utils::window().navigator().languages();
    let mut tags = settings::get("language")
        .into_iter()
        .chain(browser.iter().filter_map(|tag| tag.as_string()));
    let spoken = |tag: String| {
        LANGUAGES
            .iter()
            .find(|language| tag.split('-').next() == Some(language.0))
    };
    tags.find_map(spoken).map_or("en", |language| language.0)
}

/// The code of the language on show.
pub fn current() -> String {
    gloo::utils::document_element()
        .get_attribute("lang")
        .unwrap_or_default()
}

/// Takes up the wanted language. If its words cannot be fetched, the language stays as it was.
pub async fn load() -> Result<(), site::NotLoaded> {
    let code = wanted();
    let known =
        FETCHED.with_borrow(|packs| packs.iter().find(|pack| pack.0 == code).map(|pack| pack.1));
    let pack = match known {
        _ if code == "en" => ENGLISH.get(),
        Some(pack) => pack,
        None => {
            let pack = &*site::fetch_text(&["lang/", code, ".txt"].concat())
                .await?
                .leak();
            FETCHED.with_borrow_mut(|packs| packs.push((code, pack)));
            pack
        }
    };
    // The player may have chosen again meanwhile.
    if code == wanted() {
        text::use_pack(pack);
        let _ = gloo::utils::document_element().set_attribute("lang", code);
    }
    Ok(())
}
