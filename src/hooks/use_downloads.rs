//! Fetches parts of the site, and offers to try again if one fails. The loader says when one is slow.

use gloo::timers::callback::Timeout;
use yew::{platform::spawn_local, prelude::*};

use super::use_settings;
use crate::{
    browser::{
        address, language, settings,
        site::{self, NotLoaded},
    },
    route::Sheet,
};

const RETRY_MS: u32 = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The player's language and, if `whole`, the words and art that the first screen does without.
    Assets { whole: bool },
    /// The second program, and then a dialog of it.
    More(Option<Sheet>),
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
}

/// Keeps the assets loaded, and gives a way to fetch more.
#[hook]
pub fn use_downloads(whole: bool) -> Downloads {
    let progress = use_state(|| Progress::Awaited);
    let handle = progress.clone();
    let fetch = use_callback((), move |part, ()| {
        let progress = handle.clone();
        spawn_local(async move {
            match fetch(part).await {
                Err(NotLoaded) => progress.set(Progress::Failed(part)),
                Ok(()) if *progress == Progress::Awaited => progress.set(Progress::Settled),
                Ok(()) => {}
            }
        });
    });
    let load = fetch.clone();
    let settings = use_settings();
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
    Downloads { progress, fetch }
}

async fn fetch(part: Part) -> Result<(), NotLoaded> {
    match part {
        Part::Assets { whole } => {
            let art = whole.then(site::load_art);
            let words = language::load(whole).await;
            site::tell(settings::CHANGED_EVENT, "");
            if let Some(art) = art {
                art.await?;
            }
            words
        }
        Part::More(sheet) => {
            site::load_more().await?;
            sheet.inspect(|&sheet| site::tell(site::SHEET_EVENT, &(sheet as u32).to_string()));
            Ok(())
        }
    }
}
