//! The page on which a curator makes an exhibit's address.

use lapilli_rules::GameId;
use yew::prelude::*;

use crate::{
    browser::sharing,
    components::{
        controls::{Choice, Toggle, field, text},
        frame::Frame,
        link_box::LinkBox,
    },
    hooks::use_settings,
    model::exhibit::{IDLE, LONGEST_CAPTION, Plan, with_game},
    text::{LANGUAGES, Word, names, t},
};

#[component]
pub fn SetUpPage() -> Html {
    let language = use_settings().language;
    let (games, language) = (
        use_state(|| Plan::read("", "").games),
        use_state(|| language),
    );
    let (caption, idle) = (
        use_state(String::new),
        use_state(|| Plan::read("", "").idle_seconds.to_string()),
    );
    let is_facing = use_state(|| false);
    let plan = Plan {
        is_facing: *is_facing,
        games: (*games).clone(),
        first: games[0],
        start: None,
        language: Some(*language),
        caption: caption.trim().into(),
        idle_seconds: Plan::idle_seconds(&idle),
    };
    let address = sharing::absolute(&plan.address());
    let game = |&id: &GameId| {
        let games = games.clone();
        html! { <Toggle label={names::game(id)} checked={plan.games.contains(&id)} onchange={move |on| games.set(with_game(&games, id, on))} /> }
    };
    let onpick = move |picked: usize| language.set(LANGUAGES[picked].0);
    let typing =
        |setter: UseStateSetter<String>| move |event: InputEvent| setter.set(field(&event).value());
    html! {
        <Frame class="exhibit-set-up" title={t(Word::SetUpExhibit)}>
            <div class="stack">
                <p>{ text(t(Word::ExhibitLine)) }</p>
                <fieldset><legend>{ text(t(Word::Games)) }</legend>{ for GameId::ALL.iter().map(game) }</fieldset>
            </div>
            <div class="stack">
                <Choice name="language" legend={t(Word::Language)} labels={LANGUAGES.map(|language| language.1).to_vec()} {onpick}
                    picked={LANGUAGES.iter().position(|each| Some(each.0) == plan.language).unwrap_or(0)} />
                <label>
                    { text(t(Word::ExhibitCaption)) }
                    <input type="text" dir="auto" maxlength={LONGEST_CAPTION.to_string()} value={(*caption).clone()} oninput={typing(caption.setter())} />
                </label>
                <label>
                    { text(t(Word::ExhibitIdle)) }
                    <input type="number" min={IDLE.start().to_string()} max={IDLE.end().to_string()} value={(*idle).clone()} oninput={typing(idle.setter())} />
                </label>
                <Toggle label={t(Word::FaceToFace)} detail={t(Word::FaceToFaceLine)} checked={plan.is_facing} onchange={move |on| is_facing.set(on)} />
                // In a tab of its own, so that Back is no way out.
                <a class="plain" href={address.clone()} target="_blank">{ text(t(Word::ExhibitOpen)) }</a>
                <LinkBox {address} />
            </div>
        </Frame>
    }
}
