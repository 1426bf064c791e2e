use yew::prelude::*;

use super::controls::{Button, alert};
use crate::{
    art,
    hooks::{Downloads, Progress},
    text::{Word, t},
};

/// Says that a download has failed, if one has, and offers to try again.
pub fn load_alert(downloads: &Downloads) -> Html {
    let Progress::Failed(part) = *downloads.progress else {
        return Html::default();
    };
    let Downloads {
        progress, fetch, ..
    } = downloads.clone();
    let ondismiss = Callback::from(move |()| progress.set(Progress::Settled));
    let buttons = html! {
        <>
            <Button class="plain" label={Word::TryAgain} onclick={ondismiss.reform(move |()| fetch.emit(part))} />
            <Button class="round" icon={art::ICON_CLOSE} label={Word::Dismiss} onclick={ondismiss} />
        </>
    };
    alert(t(Word::NotLoaded), buttons)
}
