//! The dialog behind the play page's Share button.

use gloo::{events::EventListener, utils::window};
use lapilli_rules::Record;
use wasm_bindgen::JsCast;
use web_sys::CustomEvent;
use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::{files, language, sharing, site},
    components::{
        controls::{button, element, group},
        link_box::LinkBox,
        overlay,
    },
    route,
    text::{Word, t},
};

/// The first request comes as soon as `main` returns, before any component is mounted.
pub fn listen() {
    let on_request = |event: &Event| {
        let text = event.unchecked_ref::<CustomEvent>().detail().as_string();
        let Some(record) = text.and_then(|text| text.parse().ok()) else {
            return;
        };
        spawn_local(async move {
            // The play page reports a failure to load the language.
            let _ = language::load().await;
            overlay::show(t(Word::Share), sheet(record));
        });
    };
    EventListener::new(&window(), site::SHARE_EVENT, on_request).forget();
}

fn sheet(record: Record) -> Html {
    let address = sharing::absolute(&route::record(&record));
    let has_turns = record.game.outcome().is_none() && record.game.id().sides().len() > 1;
    let line = if has_turns {
        Word::ShareByTurns
    } else {
        Word::ShareToShow
    };
    let save = Callback::from(move |_| files::save_record(&record));
    let parts = [
        element("p", "", t(line)),
        html! { <LinkBox {address} /> },
        button("plain", "download", Word::SaveAsFile, Some(save)),
    ];
    group("div", "share", parts)
}
