//! Asks before the device is cleared.

use gloo::utils::window;
use yew::prelude::*;

use crate::{
    browser::{address, library, settings},
    components::question::Question,
    hooks::use_settings,
    model::Entry,
    route,
    text::{Word, t},
};

#[component]
pub fn ClearQuestion() -> Html {
    use_settings();
    let lines = vec![
        t(Word::SavedClearGoes).into(),
        t(Word::SavedClearStays).into(),
    ];
    let onyes = |()| {
        library::clear_device(settings::outlasts_clearing);
        // Both programs have games in memory.
        address::replace(&Entry {
            fragment: "#/".into(),
            memo: String::new(),
        });
        let _ = window().location().reload();
    };
    html! {
        <Question title={Word::SavedClearAsk} {lines} verb={Word::SavedClearAll} addressed=true
            {onyes} onno={|()| address::go_instead(route::SAVED)} />
    }
}
