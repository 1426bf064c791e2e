//! The one box that takes a table's code or a room's.

use lapilli_protocol::{Found, Key, Reason, Reply};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    browser::chance::seconds_now,
    components::controls::{alert, text},
    hooks::{go_to_seat, use_look, use_settings},
    model::remote::{WrongCodes, read_key},
    store::{self, seats},
    text::{Word, t},
};

#[derive(Clone, PartialEq)]
enum Entry {
    /// What the page can tell is wrong without asking.
    Faulty(Word),
    Asked(Key),
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub url: AttrValue,
    pub onfound: Callback<(Key, Found)>,
}

#[component]
pub fn CodeBox(props: &Props) -> Html {
    use_settings();
    let field = use_node_ref();
    // How often the form has been sent, and what was in it.
    let entered = use_state(|| (0, None));
    let key = match &entered.1 {
        Some(Entry::Asked(key)) => Some(key.clone()),
        _ => None,
    };
    let answer = use_look(props.url.clone(), key.clone().map(|key| (entered.0, key)));
    let onfound = props.onfound.clone();
    use_effect_with(
        (key.clone(), answer.reply().cloned()),
        move |answered| match answered {
            (Some(Key::Code(code)), Some(Reply::Error(refusal)))
                if refusal.code == Reason::WrongCode =>
            {
                store::change(|device| {
                    device.update("", |wrong: &mut WrongCodes| wrong.add(code, seconds_now()))
                })
            }
            (_, Some(Reply::Found(Found::Yours { .. }))) => {}
            (Some(key), Some(Reply::Found(found))) => onfound.emit((key.clone(), found.clone())),
            _ => {}
        },
    );

    let fault = match entered.1 {
        Some(Entry::Faulty(word)) => Some(t(word).to_owned()),
        _ => answer.fault(),
    };
    let (input, on_its_way) = (field.clone(), key.filter(|_| answer.reply().is_none()));
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let typed = input.cast::<HtmlInputElement>().map(|field| field.value());
        let entry = match read_key(&typed.unwrap_or_default()) {
            None => Entry::Faulty(Word::RemoteSixDigits),
            Some(key) if on_its_way.as_ref() == Some(&key) => return,
            Some(Key::Code(code))
                if store::device()
                    .one::<WrongCodes>()
                    .has(&code, seconds_now()) =>
            {
                Entry::Faulty(Word::RemoteWrongCode)
            }
            Some(key) => match seats::known_by(&key) {
                Some(address) => return go_to_seat(&address),
                None => Entry::Asked(key),
            },
        };
        entered.set((entered.0 + 1, Some(entry)));
    };
    html! {
        <section class="card">
            <h2>{ text(t(Word::RemotePlay)) }</h2>
            <p class="aside">{ text(t(Word::RemotePlayLine)) }</p>
            <form class="code-form" {onsubmit}>
                <input ref={field} type="text" inputmode="numeric" autocomplete="off" spellcheck="false" enterkeyhint="go"
                    placeholder="000 000" aria-label={t(Word::RemoteCode)} aria-invalid={fault.is_some().to_string()} />
                <button class="primary"><span class="label">{ text(t(Word::RemotePlay)) }</span></button>
            </form>
            if let Some(fault) = fault {
                { alert(&fault, Html::default()) }
            }
        </section>
    }
}
