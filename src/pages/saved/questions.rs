//! The dialogs of the saved games.

use gloo::utils::window;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{HOME, shelf};
use crate::{
    components::{
        controls::{button, element, group},
        dialog::Dialog,
        overlay,
    },
    pages::opening,
    text::{Word, t},
};

fn ask(title: Word, lines: &[&str], verb: Word, onyes: Callback<()>, onno: Callback<()>) -> Html {
    let answers = [
        button("plain", "", Word::SavedCancel, Some(onno.reform(drop))),
        button("primary", "trash", verb, Some(onyes.reform(drop))),
    ];
    let lines = lines.iter().map(|line| element("p", "saved-line", line));
    let parts: Vec<Html> = lines.chain([group("div", "actions", answers)]).collect();
    html! { <Dialog title={t(title)} onclose={onno}>{ group("div", "stack", parts) }</Dialog> }
}

pub fn delete(what: &str, onyes: Callback<()>, onno: Callback<()>) -> Html {
    ask(
        Word::SavedDeleteAsk,
        &[what],
        Word::SavedDelete,
        onyes,
        onno,
    )
}

pub fn clear() -> Html {
    let lines = [Word::SavedClearGoes, Word::SavedClearStays].map(t);
    // Back must not lead to the question again.
    let leave = |()| drop(window().location().replace(HOME));
    let clear = |()| shelf::clear_device();
    ask(
        Word::SavedClearAsk,
        &lines,
        Word::SavedClearAll,
        clear.into(),
        leave.into(),
    )
}

/// A phone pastes only into a field.
pub fn paste() {
    overlay::show(t(Word::SavedPaste), html! { <Paste /> });
}

#[component]
fn Paste() -> Html {
    let (field, fault) = (use_node_ref(), use_state(|| None::<String>));
    let open = {
        let (field, fault) = (field.clone(), fault.setter());
        move |_| {
            let text = field.cast().as_ref().map(HtmlTextAreaElement::value);
            // The text stays in the field, to be put right.
            fault.set(opening::open_text(&text.unwrap_or_default()).err());
        }
    };
    let parts = [
        html! {
            <textarea ref={field} rows="7" aria-label={t(Word::SavedPasteField)} placeholder={t(Word::SavedPasteField)}
                autofocus=true autocapitalize="off" spellcheck="false" />
        },
        opening::faults(fault.as_slice()),
        button("primary", "", Word::SavedOpen, Some(open.into())),
    ];
    group("div", "stack paste", parts)
}
