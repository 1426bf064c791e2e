//! The first program: the play page, or a call for the program that has the others.

use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::{address, site},
    components::{controls::Button, load_alert::load_alert},
    hooks::{Part, Progress, use_downloads, use_route, use_stored_settings},
    pages::play::PlayPage,
    route::Route,
    store::{self, seats, settings::Settings},
    text::Word,
};

#[component]
pub fn App() -> Html {
    let (route, settings) = (use_route(), use_stored_settings());
    use_effect_with((), |()| {
        site::announce_running();
        // The other program keeps in touch with the room, and calls the player to their game.
        if seats::is_in_live_room() {
            spawn_local(async { _ = site::load_more().await });
        }
    });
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
