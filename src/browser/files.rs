//! Files to and from the player's device.

use gloo::{timers::callback::Timeout, utils::document};
use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, FileReader, HtmlAnchorElement, Url};

use super::calendar;
use crate::model::{archive, boards::PlayedGame, cassino::CardGame};

/// A browser may ask where to save a file before it reads it.
const DOWNLOAD_LASTS_MS: u32 = 120_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    TooLarge,
    /// It is a folder, or has gone.
    Refused,
}

/// A file's text. One that is too large is refused by its size, unread.
pub async fn read(file: &File, most_bytes: usize) -> Result<String, Unread> {
    if file.size() > most_bytes as f64 {
        return Err(Unread::TooLarge);
    }
    // Unlike `Blob.text()`, a reader honours the byte-order mark of UTF-16.
    let reader = FileReader::new().map_err(|_| Unread::Refused)?;
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file).map_err(|_| Unread::Refused)?;
    let _ = JsFuture::from(ended).await;
    let text = reader.result().ok().and_then(|text| text.as_string());
    text.ok_or(Unread::Refused)
}

/// Offers a text as the file `NAME.txt`.
pub fn save(name: &str, text: &str) {
    // Whatever stops a download, the browser reports it itself.
    let _ = download(&[name, ".txt"].concat(), "text/plain", text);
}

/// Offers a table as the file `NAME.csv`.
pub fn save_csv(name: &str, text: &str) {
    let _ = download(&[name, ".csv"].concat(), "text/csv", text);
}

/// Offers data as the file `NAME.json`.
pub fn save_json(name: &str, text: &str) {
    let _ = download(&[name, ".json"].concat(), "application/json", text);
}

pub fn save_game(played: &PlayedGame) {
    let name = [played.game.id().slug(), &calendar::today()].join("-");
    save(&name, &archive::write(played));
}

pub fn save_card_game(played: &CardGame) {
    let name = [lapilli_cassino::Rules::SLUG, &calendar::today()].join("-");
    save(&name, &played.record().to_string());
}

fn download(name: &str, kind: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(&[kind, ";charset=utf-8"].concat());
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&address);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(DOWNLOAD_LASTS_MS, move || {
        drop(Url::revoke_object_url(&address))
    })
    .forget();
    Ok(())
}
