//! The second program's shell: it shows whichever page the address names, other than the play page.

use gloo::{events::EventListener, utils::window};
use lapilli_rules::Link;
use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::{address, language, site},
    route::Page,
};

#[component]
pub fn More() -> Html {
    // Empty until the words and art are here.
    let link = use_state(|| None::<Link>);
    use_effect_with((), {
        let link = link.setter();
        move |()| {
            let follow = move || {
                let link = link.clone();
                spawn_local(async move {
                    // The play page reports a failure of either; the pages still work without them.
                    let _ = (language::load().await, site::load_art().await);
                    link.set(Some(address::current()));
                });
            };
            follow();
            let listener = EventListener::new(&window(), "hashchange", move |_| follow());
            move || drop(listener)
        }
    });
    let page = link
        .as_ref()
        .and_then(|link| Some(page(Page::of(link)?, link)));
    html! { <>{ page }<crate::components::overlay::Overlay /></> }
}

/// `path` is what follows the page's own name in the address.
fn page((page, path): (Page, &str), link: &Link) -> Html {
    match page {
        Page::Review => crate::pages::review::page(path, link),

        Page::Puzzles => crate::pages::puzzles::page(path),

        Page::Saved => crate::pages::saved::page(path),

        Page::Print => crate::pages::print::page(path, link),

        Page::Remote => crate::pages::remote::page(path, link),
    }
}
