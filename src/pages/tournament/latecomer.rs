use lapilli_tournament::MOST_PLAYERS;
use yew::prelude::*;

use crate::{
    components::controls::{field, text},
    hooks::use_settings,
    text::{Word, count, fill, names::isolated, t},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub players: usize,
    /// The name of the last to be added.
    pub newest: AttrValue,
    pub onjoin: Callback<String>,
}

#[component]
pub fn Latecomer(props: &Props) -> Html {
    use_settings();
    let (typed, players_before) = (use_state(String::new), use_state(|| props.players));
    let was_blank = use_state(|| false);
    if props.players == MOST_PLAYERS {
        return html! { <p>{ text(&count(Word::TournamentTooMany, MOST_PLAYERS)) }</p> };
    }
    let (name, onjoin, setter) = (typed.clone(), props.onjoin.clone(), typed.setter());
    let refuse = was_blank.setter();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let is_blank = lapilli_names::clean(&name).is_empty();
        if !is_blank {
            onjoin.emit((*name).clone());
        }
        refuse.set(is_blank);
        name.set(String::new());
    };
    let news = match props.players > *players_before {
        _ if *was_blank => t(Word::RoomNameNeeded).into(),
        true => fill(Word::TournamentAdded, &[&isolated(&props.newest)]),
        false => String::new(),
    };
    html! {
        <form class="latecomer" {onsubmit}>
            <div class="tournament-field">
                <label for="latecomer">{ text(t(Word::TournamentLatecomer)) }</label>
                <input id="latecomer" type="text" dir="auto" autocomplete="off"
                    value={(*typed).clone()} oninput={move |event: InputEvent| setter.set(field(&event).value())} />
            </div>
            <button class="primary">{ text(t(Word::TournamentAdd)) }</button>
            <p aria-live="polite">{ text(&news) }</p>
        </form>
    }
}
