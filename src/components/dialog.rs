use gloo::utils::document;
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::controls::{Button, text};
use crate::{
    art,
    browser::{dialog_history, focus},
    hooks::{filtered, use_event, use_settings},
    text::{Word, fill},
};

/// The dialogs that a table has, whether of a board or of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableDialog {
    NewGame,
    /// Who sits in the seat with this index.
    Seat(usize),
    Help,
    Menu,
    Share,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: Word,
    /// What fills a blank in the title.
    #[prop_or_default]
    pub subject: AttrValue,
    pub onclose: Callback<()>,
    /// Whether the address itself opens it, so that it needs no entry in the history for Back to leave.
    #[prop_or_default]
    pub addressed: bool,
    pub children: Html,
}

/// A modal sheet, open for as long as it is rendered.
#[component]
pub fn Dialog(props: &Props) -> Html {
    use_settings();
    let (node, addressed) = (use_node_ref(), props.addressed);
    use_effect_with(node.clone(), move |node| {
        let (dialog, opener) = (
            node.cast::<HtmlDialogElement>(),
            document().active_element(),
        );
        let _ = dialog.as_ref().map(HtmlDialogElement::show_modal);
        if !addressed {
            dialog_history::open_dialog();
        }
        move || {
            // Focus cannot go back while the rest of the page is inert.
            dialog.inspect(|dialog| dialog.remove());
            opener.inspect(focus::give_to);
        }
    });
    let has_left = move |_| (!addressed && !dialog_history::is_on_copy()).then_some(());
    use_event("popstate", filtered(&props.onclose, has_left));

    // The sheet fills the dialog, so only the backdrop is hit directly. A press that began on
    // the sheet, as when text is selected, is no click on the backdrop.
    let is_backdrop =
        |event: &Event| event.target_unchecked_into::<Element>().tag_name() == "DIALOG";
    let began_on_sheet = use_mut_ref(|| false);
    let began = began_on_sheet.clone();
    let onpointerdown = move |event: PointerEvent| *began.borrow_mut() = !is_backdrop(&event);
    let onclick = filtered(&props.onclose, move |event: MouseEvent| {
        (!began_on_sheet.take() && is_backdrop(&event)).then_some(())
    });
    let title = fill(props.title, &[&props.subject]);
    html! {
        <div class="modal">
            <dialog ref={node} aria-label={title.clone()} onclose={props.onclose.reform(drop)} {onpointerdown} {onclick}>
                <div class="sheet">
                    <div class="sheet-head">
                        <h2>{ text(&title) }</h2>
                        <Button class="round" icon={art::ICON_CLOSE} label={Word::Close} onclick={&props.onclose} />
                    </div>
                    { props.children.clone() }
                </div>
            </dialog>
        </div>
    }
}
