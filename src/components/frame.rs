//! The heading and the way back that every page but the play page has.

use yew::prelude::*;

use super::controls::{Button, text};
use crate::{art, browser::address, store, text::Word};

#[derive(PartialEq, Properties)]
pub struct HeadProps {
    pub title: AttrValue,
    /// Where the way back leads, if not to the last game played.
    #[prop_or_default]
    pub back: Option<AttrValue>,
    #[prop_or(Word::BackToGame)]
    pub back_label: Word,
    /// What stands at the far end.
    #[prop_or_default]
    pub children: Html,
}

/// It names the tab too.
#[component]
pub fn PageHead(props: &HeadProps) -> Html {
    use_effect_with(props.title.clone(), |title| address::set_title(title));
    let back = props
        .back
        .clone()
        .unwrap_or_else(|| store::last_game().fragment.into());
    html! {
        <header class="masthead">
            <Button class="round" icon={art::ICON_PREVIOUS} label={props.back_label} href={back} />
            <h1>{ text(&props.title) }</h1>
            { props.children.clone() }
        </header>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: &'static str,
    pub title: AttrValue,
    /// As for [`PageHead`].
    #[prop_or_default]
    pub back: Option<AttrValue>,
    pub children: Html,
}

#[component]
pub fn Frame(props: &Props) -> Html {
    html! {
        <div class="page">
            <PageHead title={&props.title} back={props.back.clone()} />
            <main class={props.class}>{ props.children.clone() }</main>
        </div>
    }
}
