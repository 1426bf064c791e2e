//! Backing up, and the way to Safari's Home Screen, whose storage starts empty.

use yew::prelude::*;

use super::ways::file_button;
use crate::{
    art,
    browser::{calendar, files},
    components::controls::{Button, text},
    store::{self, backup},
    text::{Word, t},
};

const HOME_SCREEN_STEPS: [Word; 3] = [
    Word::HomeScreenBackUp,
    Word::HomeScreenAdd,
    Word::HomeScreenRestore,
];

pub fn back_up(picker: &NodeRef) -> Html {
    let onclick = |()| {
        files::save_json(
            &format!("terni-lapilli-backup-{}", calendar::today()),
            &backup::write(&store::device()),
        )
    };
    html! {
        <section class="saved-backup">
            <span class="words">
                <h2>{ text(t(Word::Backup)) }</h2>
                <small>{ text(t(Word::BackupLine)) }</small>
            </span>
            <div class="actions">
                <Button class="plain" icon={art::ICON_DOWNLOAD} label={Word::BackUp} {onclick} />
                { file_button(Word::Restore, picker) }
            </div>
            <details>
                <summary>{ text(t(Word::HomeScreen)) }</summary>
                <p>{ text(t(Word::HomeScreenWhy)) }</p>
                <ol>
                    for step in HOME_SCREEN_STEPS {
                        <li>{ text(t(step)) }</li>
                    }
                </ol>
            </details>
        </section>
    }
}
