//! The front door: Play with a code, the ways to host, and Re-Join.

use yew::prelude::*;

use super::{code_box::CodeBox, join::doorstep, notice, rejoin::Rejoin};
use crate::{
    hooks::use_settings,
    text::{Word, t},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub url: AttrValue,
    pub title: Word,
    /// The ways to host.
    pub children: Html,
}

#[component]
pub fn FrontDoor(
    Props {
        url,
        title,
        children,
    }: &Props,
) -> Html {
    use_settings();
    let found = use_state(|| None);
    if let Some((key, found)) = &*found {
        return doorstep(key, found);
    }
    let body = html! {
        <>
            <CodeBox {url} onfound={move |answer| found.set(Some(answer))} />
            { children.clone() }
            <Rejoin {url} />
        </>
    };
    notice::titled(t(*title), body)
}
