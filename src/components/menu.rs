//! The settings, and what the device keeps.

use lapilli_rules::Rules;
use yew::prelude::*;

use crate::{
    browser::site,
    components::controls::{Button, Choice, text, toggle},
    route::Route,
    store::settings::{self, Settings, Switch},
    text::{LANGUAGES, Word, sentences, t},
};

/// `rules` are those of the board, if there is one, and `advises` whether its game may have move values and threats marked.
pub fn menu(rules: Option<Rules>, advises: bool, settings: &Settings) -> Html {
    let language = LANGUAGES
        .iter()
        .position(|language| language.0 == settings.language);
    let small_print = match site::is_ready_offline() {
        true => sentences(&[Word::ModelMade, Word::ReadyOffline]),
        false => sentences(&[Word::ModelMade]),
    };
    html! {
        <div class="stack">
            <div>
                { rules.map(|rules| board_switches(rules, advises, settings)).unwrap_or_default() }
                { toggle(t(Word::Sound), "", !settings.is_on(Switch::Muted), &Callback::from(|on: bool| Switch::Muted.set(!on))) }
            </div>
            <Choice name="scheme" legend={t(Word::Scheme)} picked={settings.scheme} onpick={settings::set_scheme}
                labels={[Word::SchemeSystem, Word::SchemeLight, Word::SchemeDark].map(t).to_vec()} />
            <Choice name="language" legend={t(Word::Language)} labels={LANGUAGES.map(|language| language.1).to_vec()}
                picked={language.unwrap_or(0)} onpick={|picked: usize| settings::set_language(LANGUAGES[picked].0)} />
            <div class="rows">
                <Button class="row" label={Word::SavedAndBackup} href={Route::Saved} />
                <Button class="row" label={Word::ClearDevice} href={Route::ClearDevice} />
            </div>
            <p class="aside">{ text(&small_print) }</p>
        </div>
    }
}

fn board_switches(rules: Rules, advises: bool, settings: &Settings) -> Html {
    let values = Switch::move_values(rules.id());
    html! {
        <>
            if advises {
                { toggle(t(Word::ShowMoveValues), "", settings.is_on(values), &Callback::from(move |on| values.set(on))) }
            }
            if advises && rules.id().sides().len() == 2 {
                { toggle(t(Word::ShowThreats), t(Word::ThreatsLine), settings.is_on(Switch::Threats), &Callback::from(|on| Switch::Threats.set(on))) }
            }
            if rules.id().sides().len() == 2 {
                { toggle(t(Word::FaceToFace), t(Word::FaceToFaceLine), settings.is_on(Switch::FaceToFace), &Callback::from(|on| Switch::FaceToFace.set(on))) }
            }
            { toggle(t(Word::ShowCoordinates), "", settings.is_on(Switch::Coordinates), &Callback::from(|on| Switch::Coordinates.set(on))) }
        </>
    }
}
