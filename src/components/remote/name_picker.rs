use yew::prelude::*;

use super::{name_form::NameForm, notice};
use crate::{
    components::controls::text,
    hooks::use_settings,
    text::{Word, fill, names, t},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub host: String,
    pub expected: Vec<String>,
    pub onpick: Callback<String>,
}

/// At a room's door: a newcomer picks a listed name, or types one.
#[component]
pub fn NamePicker(
    Props {
        host,
        expected,
        onpick,
    }: &Props,
) -> Html {
    use_settings();
    let choice = |name: &String| {
        let picked = name.clone();
        html! {
            <button type="button" class="plain" translate="no" onclick={onpick.reform(move |_| picked.clone())}>
                <bdi>{ text(name) }</bdi>
            </button>
        }
    };
    let body = html! {
        <>
            <p class="lead">{ text(&fill(Word::RoomOf, &[&names::isolated(host)])) }</p>
            if !expected.is_empty() {
                <section class="card">
                    <h2>{ text(t(Word::RoomPickName)) }</h2>
                    <div class="name-choices">{ for expected.iter().map(choice) }</div>
                </section>
            }
            <section class="card">
                if !expected.is_empty() {
                    <h2>{ text(t(Word::RoomNotListed)) }</h2>
                }
                <NameForm label={Word::RoomYourName} verb={Word::RemoteJoin} onname={onpick} />
            </section>
        </>
    };
    notice::titled(t(Word::Room), body)
}
