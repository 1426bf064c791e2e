//! The ways into the saved games and out of them.

use std::rc::Rc;

use web_sys::{HtmlElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::{
    art,
    browser::{
        calendar, files,
        inbox::{self, Request},
    },
    components::{
        controls::{Button, field, text},
        dialog::Dialog,
        dropped_files::fault_list,
        question::Question,
    },
    hooks::{SavedList, opening, use_settings},
    text::{Word, t},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub saved: Rc<SavedList>,
    /// The page's one field for files.
    pub picker: NodeRef,
}

#[component]
pub fn Ways(props: &Props) -> Html {
    use_settings();
    let (saved, is_pasting) = (props.saved.clone(), use_state(|| false));
    let is_warning = use_state(|| false);
    let setter = is_warning.setter();
    let onwarn = Callback::from(move |warns| setter.set(warns));
    let onexport = onwarn.reform(move |()| {
        export(&saved);
        false
    });
    let set_pasting = |pasting| {
        let setter = is_pasting.setter();
        Callback::from(move |()| setter.set(pasting))
    };
    let onchange = |event: Event| {
        let input = field(&event);
        let picked = input.files().map(|list| {
            (0..list.length())
                .filter_map(|index| list.get(index))
                .collect()
        });
        inbox::post(Request::OpenFiles(picked.unwrap_or_default()));
        // Otherwise the same file could not be picked again.
        input.set_value("");
    };
    html! {
        <>
            <div class="saved-ways">
                <div class="actions">
                    { file_button(Word::SavedOpenFile, &props.picker) }
                    <Button class="plain" icon={art::ICON_COPY} label={Word::SavedPaste} onclick={set_pasting(true)} />
                    <Button class="plain" icon={art::ICON_DOWNLOAD} label={Word::SavedExport} disabled={props.saved.ids.is_empty()}
                        onclick={if props.saved.has_unfinished_cards { onwarn.reform(|()| true) } else { onexport.clone() }} />
                    <input ref={&props.picker} type="file" multiple=true hidden=true {onchange} />
                </div>
                <p class="aside">{ text(t(Word::SavedWaysLine)) }</p>
            </div>
            if *is_warning {
                <Question title={Word::CardsShowsPack} lines={vec![t(Word::CardsExportWarning).to_owned()]} verb={Word::SavedExport}
                    icon={art::ICON_DOWNLOAD} onyes={onexport} onno={onwarn.reform(|()| false)} />
            }
            if *is_pasting {
                <PasteDialog onclose={set_pasting(false)} />
            }
        </>
    }
}

pub fn file_button(label: Word, picker: &NodeRef) -> Html {
    let picker = picker.clone();
    html! { <Button class="plain" icon={art::ICON_UPLOAD} {label} onclick={move |()| picker.cast().iter().for_each(HtmlElement::click)} /> }
}

fn export(saved: &SavedList) {
    for (number, text) in (1..).zip(saved.export()) {
        let part = if number > 1 {
            format!("-{number}")
        } else {
            String::new()
        };
        files::save(&format!("saved-games-{}{part}", calendar::today()), &text);
    }
}

#[derive(PartialEq, Properties)]
struct PasteProps {
    onclose: Callback<()>,
}

/// A phone pastes only into a field.
#[component]
fn PasteDialog(props: &PasteProps) -> Html {
    use_settings();
    let (area, fault) = (use_node_ref(), use_state(|| None));
    let (typed_in, setter, onclose) = (area.clone(), fault.setter(), props.onclose.clone());
    let onopen = move |()| {
        let text = typed_in
            .cast()
            .as_ref()
            .map(HtmlTextAreaElement::value)
            .unwrap_or_default();
        match opening::fault_in(&text) {
            // The text stays in the field, to be put right.
            Some(fault) => setter.set(Some(fault)),
            None => {
                onclose.emit(());
                inbox::post(Request::OpenText(text));
            }
        }
    };
    html! {
        <Dialog title={Word::SavedPaste} onclose={&props.onclose}>
            <div class="stack paste">
                <textarea ref={area} rows="7" aria-label={t(Word::SavedPasteField)} placeholder={t(Word::SavedPasteField)}
                    autofocus=true autocapitalize="off" spellcheck="false" />
                { fault_list(fault.as_slice()) }
                <Button class="primary" label={Word::SavedOpen} onclick={onopen} />
            </div>
        </Dialog>
    }
}
