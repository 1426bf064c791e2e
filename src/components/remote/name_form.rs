use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    components::controls::{alert, text},
    hooks::use_settings,
    text::{Word, t},
};

#[derive(PartialEq, Properties)]
pub struct NameProps {
    pub label: Word,
    pub verb: Word,
    #[prop_or_default]
    pub initial: String,
    pub onname: Callback<String>,
}

/// A field for one name, and the button that sends it.
#[component]
pub fn NameForm(props: &NameProps) -> Html {
    use_settings();
    let (input, is_empty) = (use_node_ref(), use_state(|| false));
    use_effect_with(
        (input.clone(), props.initial.clone()),
        |(input, initial)| {
            input
                .cast::<HtmlInputElement>()
                .inspect(|input| input.set_value(initial));
        },
    );
    let (typed, lacking, onname) = (input.clone(), is_empty.setter(), props.onname.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let name = lapilli_names::clean(
            &typed
                .cast::<HtmlInputElement>()
                .map(|input| input.value())
                .unwrap_or_default(),
        );
        lacking.set(name.is_empty());
        if !name.is_empty() {
            onname.emit(name);
        }
    };
    html! {
        <form class="name-form" {onsubmit}>
            <label class="field">
                { text(t(props.label)) }
                <input ref={input} type="text" dir="auto" autocomplete="off" spellcheck="false" enterkeyhint="go" />
            </label>
            <button class="primary"><span class="label">{ text(t(props.verb)) }</span></button>
            if *is_empty {
                { alert(t(Word::RoomNameNeeded), Html::default()) }
            }
        </form>
    }
}
