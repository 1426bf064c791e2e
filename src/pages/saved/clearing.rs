//! Asks before the device is cleared.

use gloo::utils::window;
use yew::prelude::*;

use crate::{
    browser::address,
    components::question::Question,
    hooks::use_settings,
    model::Entry,
    route::{GameAddress, Route},
    store::settings,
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
        settings::clear_device();
        // The reload forgets whatever the page holds.
        address::replace(&Entry {
            fragment: Route::Play(GameAddress::default()).to_string(),
            memo: String::new(),
        });
        let _ = window().location().reload();
    };
    html! {
        <Question title={Word::SavedClearAsk} {lines} verb={Word::SavedClearAll} addressed=true
            {onyes} onno={|()| address::go_instead(&Route::Saved.to_string())} />
    }
}
