use lapilli_names::{clean, clean_within};
use yew::prelude::*;

use crate::{
    components::controls::{alert, field, text},
    hooks::use_settings,
    text::{Word, fill, names, t},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: Word,
    pub verb: Word,
    #[prop_or_default]
    pub initial: String,
    pub onname: Callback<String>,
}

/// A field for one name, and the button that sends it.
#[component]
pub fn NameForm(props: &Props) -> Html {
    use_settings();
    let (typed, has_tried) = (use_state(|| props.initial.clone()), use_state(|| false));
    let name = clean(&typed);
    let is_lacking = *has_tried && name.is_empty();
    let (onname, setter) = (props.onname.clone(), typed.setter());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        has_tried.set(true);
        if !name.is_empty() {
            onname.emit(name.clone());
        }
    };
    html! {
        <form class="name-form" {onsubmit}>
            <label class="field">
                { text(t(props.label)) }
                <input type="text" dir="auto" autocomplete="off" spellcheck="false" enterkeyhint="go" value={(*typed).clone()}
                    oninput={move |event: InputEvent| setter.set(field(&event).value())} />
            </label>
            <button class="primary"><span class="label">{ text(t(props.verb)) }</span></button>
            <>{ shortened(&typed) }</>
            if is_lacking {
                { alert(t(Word::RoomNameNeeded), Html::default()) }
            }
        </form>
    }
}

/// Shows a name as others will see it, if it is too long to be shown whole.
pub fn shortened(typed: &str) -> Html {
    let name = clean(typed);
    html! {
        if name != clean_within(typed, usize::MAX) {
            <p class="aside shortened">{ text(&fill(Word::RemoteShortened, &[&names::isolated(&name)])) }</p>
        }
    }
}
