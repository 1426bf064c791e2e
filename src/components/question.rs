//! Asks before anything is deleted, or a hidden card given away.

use yew::prelude::*;

use super::{
    controls::{Button, text},
    dialog::Dialog,
};
use crate::{
    art::{self, Art},
    text::Word,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: Word,
    pub lines: Vec<String>,
    pub verb: Word,
    #[prop_or(art::ICON_TRASH)]
    pub icon: Art,
    pub onyes: Callback<()>,
    pub onno: Callback<()>,
    #[prop_or_default]
    pub addressed: bool,
}

#[component]
pub fn Question(props: &Props) -> Html {
    html! {
        <Dialog title={props.title} onclose={&props.onno} addressed={props.addressed}>
            <div class="stack">
                for line in &props.lines {
                    <p class="saved-line">{ text(line) }</p>
                }
                <div class="actions">
                    <Button class="plain" label={Word::Cancel} onclick={&props.onno} />
                    <Button class="primary" icon={props.icon} label={props.verb} onclick={&props.onyes} />
                </div>
            </div>
        </Dialog>
    }
}
