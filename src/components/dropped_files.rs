//! Opens what is picked, dropped or pasted on any page, and reports on it.

use yew::{platform::spawn_local, prelude::*};

use super::{
    controls::{Button, text},
    dialog::Dialog,
};
use crate::{
    browser::inbox::{self, Request},
    hooks::{
        opening::{self, Report},
        use_event, use_settings,
    },
    text::{Word, count, fill},
};

const MOST_FAULTS_SHOWN: usize = 20;

#[component]
pub fn DroppedFiles() -> Html {
    use_settings();
    let report = use_state(|| None::<Report>);
    let setter = report.setter();
    let read_inbox = Callback::from(move |()| {
        for request in inbox::take() {
            let setter = setter.clone();
            spawn_local(async move {
                setter.set(match request {
                    Request::OpenText(text) => opening::open_text(&text),
                    Request::OpenFiles(files) => opening::open_files(&files).await,
                })
            });
        }
    });
    use_event(inbox::ARRIVED_EVENT, read_inbox.reform(drop));
    use_effect_with((), move |()| read_inbox.emit(()));

    let Some(Report {
        imported,
        restored,
        faults,
    }) = &*report
    else {
        return Html::default();
    };
    let title = match (imported, restored) {
        (_, Some(_)) => Word::Restored,
        (Some(_), _) => Word::OpenImported,
        _ => Word::OpenFailed,
    };
    let tally = |word, first: usize, second: usize| html! { <p>{ text(&fill(word, &[&first.to_string(), &second.to_string()])) }</p> };
    let setter = report.setter();
    let onclose = Callback::from(move |()| setter.set(None));
    html! {
        <Dialog {title} onclose={&onclose}>
            <div class="stack">
                if let Some(restored) = restored {
                    { tally(Word::RestoredTally, restored.people, restored.games) }
                }
                if let Some(imported) = imported {
                    { tally(Word::OpenTally, imported.added, imported.known) }
                }
                { fault_list(faults) }
                <Button class="primary" label={Word::Done} onclick={onclose} />
            </div>
        </Dialog>
    }
}

pub fn fault_list(faults: &[String]) -> Html {
    html! {
        if !faults.is_empty() {
            <div class="warning open-faults" role="alert">
                for fault in faults.iter().take(MOST_FAULTS_SHOWN) {
                    <p>{ text(fault) }</p>
                }
                if faults.len() > MOST_FAULTS_SHOWN {
                    <p>{ text(&count(Word::OpenMoreFaults, faults.len() - MOST_FAULTS_SHOWN)) }</p>
                }
            </div>
        }
    }
}
