use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::controls::{button, element, group};
use crate::text::Word;

#[derive(Properties)]
pub struct Props {
    pub title: AttrValue,
    pub onclose: Callback<()>,
    pub children: Html,
}

/// As with a board, comparing the content would cost more than drawing it.
impl PartialEq for Props {
    fn eq(&self, _: &Props) -> bool {
        false
    }
}

/// A modal sheet, open for as long as it is rendered.
pub struct Dialog {
    node: NodeRef,
    opener: Option<Element>,
}

impl Component for Dialog {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Dialog {
        Dialog {
            node: NodeRef::default(),
            opener: gloo::utils::document().active_element(),
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props {
            title,
            onclose,
            children,
        } = context.props();
        // The sheet fills the dialog, so only its backdrop is hit directly.
        let onclick = {
            let onclose = onclose.clone();
            move |event: MouseEvent| {
                if event.target_unchecked_into::<Element>().tag_name() == "DIALOG" {
                    onclose.emit(());
                }
            }
        };
        let close = button("round", "close", Word::Close, Some(onclose.reform(drop)));
        let head = group("div", "sheet-head", [element("h2", "", title), close]);
        html! {
            <div class="modal">
                <dialog ref={&self.node} aria-label={title} onclose={onclose.reform(drop)} {onclick}>
                    { group("div", "sheet", [head, children.clone()]) }
                </dialog>
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        if let Some(dialog) = self.node.cast::<HtmlDialogElement>().filter(|_| first) {
            let _ = dialog.show_modal();
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        // Focus cannot go back while the rest of the page is inert.
        self.node
            .cast::<Element>()
            .inspect(|dialog| dialog.remove());
        let _ = self
            .opener
            .take()
            .map(|opener| opener.unchecked_into::<HtmlElement>().focus());
    }
}
