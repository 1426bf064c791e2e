//! Fetches parts of the site, and offers to try again if one fails. The loader says when one is slow.

use gloo::timers::callback::Timeout;
use yew::{platform::spawn_local, prelude::*};

use super::use_settings;
use crate::{
    browser::{
        address, language,
        site::{self, NotLoaded},
    },
    store::{self, settings::wanted_language},
};

const RETRY_MS: u32 = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The player's language and, if `whole`, the words and art that the first screen does without.
    Assets { whole: bool },
    /// The second program.
    More,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    /// Nothing has arrived or failed yet.
    Awaited,
    Settled,
    Failed(Part),
}

#[derive(Clone)]
pub struct Downloads {
    pub progress: UseStateHandle<Progress>,
    pub fetch: Callback<Part>,
    /// Whether the second program, once fetched from here, is running.
    pub has_more: bool,
}

/// Keeps the assets loaded, and gives a way to fetch more.
#[hook]
pub fn use_downloads(whole: bool) -> Downloads {
    let progress = use_state(|| Progress::Awaited);
    let (is_whole, has_more) = (use_state_eq(|| false), use_state_eq(|| false));
    let (handle, setters) = (progress.clone(), [is_whole.setter(), has_more.setter()]);
    let fetch = use_callback((), move |part, ()| {
        let (progress, [is_whole, has_more]) = (handle.clone(), setters.clone());
        spawn_local(async move {
            let fetched = fetch(part).await;
            match (fetched, part) {
                (Ok(()), Part::Assets { whole: true }) => is_whole.set(true),
                (Ok(()), Part::More) => has_more.set(true),
                _ => {}
            }
            match fetched {
                Err(NotLoaded) => progress.set(Progress::Failed(part)),
                Ok(()) if *progress == Progress::Awaited => progress.set(Progress::Settled),
                Ok(()) => {}
            }
        });
    });
    let load = fetch.clone();
    let settings = use_settings();
    // Once all the words are on show, another language needs all of its own.
    let whole = whole || *is_whole;
    use_effect_with((settings.language, whole), move |_| {
        load.emit(Part::Assets { whole })
    });
    let (retry, settle) = (fetch.clone(), progress.setter());
    use_effect_with(*progress, move |&progress| {
        let timer = match progress {
            // Nobody is there to press Try again.
            Progress::Failed(part) if address::is_exhibit() => {
                Some(Timeout::new(RETRY_MS, move || {
                    settle.set(Progress::Settled);
                    retry.emit(part);
                }))
            }
            _ => None,
        };
        move || drop(timer)
    });
    Downloads {
        progress,
        fetch,
        has_more: *has_more,
    }
}

async fn fetch(part: Part) -> Result<(), NotLoaded> {
    match part {
        Part::Assets { whole } => {
            let art = whole.then(site::load_art);
            let words = language::load(wanted_language, whole).await;
            store::announce();
            if let Some(art) = art {
                art.await?;
            }
            words
        }
        Part::More => site::load_more().await,
    }
}
