//! The first program: the play page, or a call for the program that has the others.

use yew::prelude::*;

use crate::{
    browser::{address, site},
    components::{controls::Button, load_alert::load_alert},
    hooks::{Part, Progress, use_downloads, use_route, use_stored_settings},
    pages::play::PlayPage,
    route::Route,
    store::{self, settings::Settings},
    text::Word,
};

#[component]
pub fn App() -> Html {
    let (route, settings) = (use_route(), use_stored_settings());
    use_effect_with((), |()| site::announce_running());
    html! {
        <ContextProvider<Settings> context={settings}>
            if matches!(route.route, Route::Play(_)) && !address::is_exhibit() {
                <PlayPage />
            } else {
                <Elsewhere key={route.number} />
            }
        </ContextProvider<Settings>>
    }
}

/// Draws nothing, unless the other program cannot be had.
#[component]
fn Elsewhere() -> Html {
    let downloads = use_downloads(false);
    let fetch = downloads.fetch.clone();
    use_effect_with((), move |()| fetch.emit(Part::More));
    html! {
        if *downloads.progress == Progress::Failed(Part::More) {
            { load_alert(&downloads) }
            <Button class="plain" label={Word::BackToGame} href={store::last_game().fragment} />
        }
    }
}
