use lapilli_tournament::Tournament;
use yew::prelude::*;

use crate::{components::controls::Button, model::tournament::Change, text::Word};

/// The host's way to end with this round, or to play on after it.
pub fn length_button(tournament: &Tournament, onchange: &Callback<Change>) -> Html {
    html! {
        if !tournament.is_last_round() {
            <Button class="plain" label={Word::TournamentStop} onclick={onchange.reform(|()| Change::Stop)} />
        } else if Change::Extend.tried_on(tournament).is_some() {
            <Button class="plain" label={Word::TournamentExtend} onclick={onchange.reform(|()| Change::Extend)} />
        }
    }
}
