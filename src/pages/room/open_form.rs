//! Opening a room.

use lapilli_protocol::{MAX_MEMBERS, Request};
use lapilli_tournament::ClassList;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::{
    browser::library,
    components::{
        controls::{Toggle, alert, field, text},
        remote::notice::aside,
    },
    hooks::{take_seat, use_settings},
    text::{Word, count, t},
};

#[component]
pub fn OpenForm() -> Html {
    use_settings();
    let (name, plays) = (
        use_state(|| library::current().first_name().to_owned()),
        use_state(|| true),
    );
    let (list, fault, was_sent) = (use_node_ref(), use_state(|| None), use_mut_ref(|| false));
    let onsubmit = {
        let (name, plays, list, fault) = (
            lapilli_names::clean(&name),
            *plays,
            list.clone(),
            fault.setter(),
        );
        move |event: SubmitEvent| {
            event.prevent_default();
            match expected_in(&list) {
                _ if name.is_empty() => fault.set(Some(t(Word::RoomNameNeeded).to_owned())),
                Err(why) => fault.set(Some(why)),
                Ok(_) if was_sent.replace(true) => {}
                Ok(expected) => take_seat(
                    Request::OpenRoom {
                        name: name.clone(),
                        plays,
                        expected,
                    },
                    true,
                ),
            }
        }
    };
    let typed = name.setter();
    html! {
        <form class="card" {onsubmit}>
            <h2>{ text(t(Word::RoomOpen)) }</h2>
            { aside(t(Word::RoomLine)) }
            <label class="field">
                { text(t(Word::RoomYourName)) }
                <input type="text" dir="auto" autocomplete="off" spellcheck="false" value={(*name).clone()}
                    oninput={move |event: InputEvent| typed.set(field(&event).value())} />
            </label>
            <Toggle label={t(Word::RoomHostPlays)} detail={t(Word::RoomHostPlaysLine)} checked={*plays} onchange={move |on| plays.set(on)} />
            { expected_field(&list) }
            if let Some(fault) = &*fault {
                { alert(fault, Html::default()) }
            }
            <button class="primary"><span class="label">{ text(t(Word::RoomOpenIt)) }</span></button>
        </form>
    }
}

pub fn expected_field(list: &NodeRef) -> Html {
    html! {
        <label class="field">
            { text(t(Word::RoomExpected)) }
            <small>{ text(t(Word::RoomExpectedLine)) }</small>
            <textarea ref={list} rows="3" dir="auto" spellcheck="false" />
        </label>
    }
}

/// The names in that field, or why they will not do.
pub fn expected_in(list: &NodeRef) -> Result<Vec<String>, String> {
    let names = ClassList::read(
        &list
            .cast::<HtmlTextAreaElement>()
            .map(|list| list.value())
            .unwrap_or_default(),
    )
    .names();
    // The host is a member too.
    match names.len() < MAX_MEMBERS {
        true => Ok(names),
        false => Err(count(Word::RoomTooManyNames, MAX_MEMBERS - 1)),
    }
}
