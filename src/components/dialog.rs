use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::controls::{button, element, group};
use crate::text::Word;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub onclose: Callback<()>,
    pub children: Html,
}

/// A modal sheet, open for as long as it is rendered.
#[component]
pub fn Dialog(props: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let opener = gloo::utils::document()
            .active_element()
            .map(JsCast::unchecked_into::<HtmlElement>);
        let dialog = node.cast::<HtmlDialogElement>();
        let _ = dialog.as_ref().map(HtmlDialogElement::show_modal);
        move || {
            // Focus cannot go back while the rest of the page is inert.
            dialog.iter().for_each(|dialog| dialog.remove());
            let _ = opener.map(|opener| opener.focus());
        }
    });
    let onclose = props.onclose.clone();
    let onclick = move |event: MouseEvent| {
        // The sheet fills the dialog, so only its backdrop is hit directly.
        if event.target_unchecked_into::<Element>().tag_name() == "DIALOG" {
            onclose.emit(());
        }
    };
    let close = button(
        "round",
        "close",
        Word::Close,
        Some(props.onclose.reform(drop)),
    );
    let head = group(
        "div",
        "sheet-head",
        [element("h2", "", &props.title), close],
    );
    html! {
        <div class="modal">
            <dialog ref={node} aria-label={&props.title} onclose={props.onclose.reform(drop)} {onclick}>
                { group("div", "sheet", [head, props.children.clone()]) }
            </dialog>
        </div>
    }
}
