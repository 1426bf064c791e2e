//! The ways into the saved games and out of them.

use std::rc::Rc;

use web_sys::{HtmlElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::{
    art,
    browser::{
        calendar, files,
        inbox::{self, Request},
        shelf,
    },
    components::{
        controls::{Button, field, text},
        dialog::Dialog,
        question::Question,
    },
    hooks::use_settings,
    model::{PlayedGame, archive, cassino::CardGame},
    pages::opening,
    text::{Word, t},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub games: Rc<[Rc<PlayedGame>]>,
    pub card_games: Rc<[Rc<CardGame>]>,
}

#[component]
pub fn Ways(props: &Props) -> Html {
    use_settings();
    let (picker, is_pasting) = (use_node_ref(), use_state(|| false));
    let (input, games, card_games) = (
        picker.clone(),
        props.games.clone(),
        props.card_games.clone(),
    );
    let is_warning = use_state(|| false);
    let setter = is_warning.setter();
    let onwarn = Callback::from(move |warns| setter.set(warns));
    let onexport = onwarn.reform(move |()| {
        export(&games, &card_games);
        false
    });
    let shows_pack = props.card_games.iter().any(|played| !played.is_finished());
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
                    <Button class="plain" icon={art::ICON_UPLOAD} label={Word::SavedOpenFile}
                        onclick={move |()| input.cast().iter().for_each(HtmlElement::click)} />
                    <Button class="plain" icon={art::ICON_COPY} label={Word::SavedPaste} onclick={set_pasting(true)} />
                    <Button class="plain" icon={art::ICON_DOWNLOAD} label={Word::SavedExport} disabled={props.games.is_empty() && props.card_games.is_empty()}
                        onclick={if shows_pack { onwarn.reform(|()| true) } else { onexport.clone() }} />
                    <input ref={picker} type="file" multiple=true hidden=true {onchange} />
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

fn export(games: &[Rc<PlayedGame>], card_games: &[Rc<CardGame>]) {
    let card_games: Vec<_> = card_games.iter().map(shelf::reveal).collect();
    for (number, text) in (1..).zip(archive::export(games, &card_games)) {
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
                { opening::fault_list(fault.as_slice()) }
                <Button class="primary" label={Word::SavedOpen} onclick={onopen} />
            </div>
        </Dialog>
    }
}
