use std::pin::Pin;

use web_sys::HtmlInputElement;
use yew::{platform::spawn_local, prelude::*};

use super::{
    controls::{button, element, group, tag, text},
    qr::qr,
};
use crate::{
    browser::sharing,
    text::{Word, t},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// See [`sharing::absolute`].
    pub address: AttrValue,
}

/// Every way to pass a link on: its QR code, its text, the clipboard and the share sheet.
#[component]
pub fn LinkBox(Props { address }: &Props) -> Html {
    let field = use_node_ref();
    let note = use_state(|| (!sharing::can_copy()).then_some(Word::ShareByHand));
    let picture = use_memo(address.clone(), |address| {
        qr(address).unwrap_or_else(|| element("p", "warning", t(Word::ShareTooLong)))
    });
    type Attempt = fn(&str) -> Pin<Box<dyn Future<Output = bool>>>;
    let on = |attempt: Attempt, done: Option<Word>| {
        let (address, field, note) = (address.clone(), field.clone(), note.setter());
        Some(Callback::from(move |_| {
            let (attempt, field, note) = (attempt(&address), field.clone(), note.clone());
            spawn_local(async move {
                if attempt.await {
                    return note.set(done);
                }
                field.cast().iter().for_each(HtmlInputElement::select);
                note.set(Some(Word::ShareByHand));
            });
        }))
    };
    let send = sharing::can_send().then(|| {
        let onclick = on(|address| Box::pin(sharing::send(address)), None);
        button("primary", "share", Word::ShareSend, onclick)
    });
    let copy = sharing::can_copy().then(|| {
        let onclick = on(
            |address| Box::pin(sharing::copy(address)),
            Some(Word::ShareCopied),
        );
        let icon = if *note == Some(Word::ShareCopied) {
            "check"
        } else {
            "copy"
        };
        button(
            if send.is_some() { "plain" } else { "primary" },
            icon,
            Word::ShareCopy,
            onclick,
        )
    });
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    let parts = [
        (*picture).clone(),
        html! { <input ref={field.clone()} type="text" readonly=true value={address} aria-label={t(Word::ShareLink)} {onfocus} /> },
        group(
            "div",
            "actions",
            copy.into_iter().chain(send).collect::<Vec<_>>(),
        ),
        tag(
            "p",
            &[("class", "aside"), ("aria-live", "polite")],
            vec![text(note.map_or("", t))],
        ),
    ];
    group("div", "link-box", parts)
}
