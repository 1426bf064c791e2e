use std::rc::Rc;

use yew::prelude::*;

use crate::{
    art,
    browser::{files, sharing},
    components::{
        controls::{Button, text},
        link_box::LinkBox,
    },
    hooks::use_settings,
    model::boards::PlayedGame,
    route::Route,
    text::{Word, t},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub played: Rc<PlayedGame>,
}

#[component]
pub fn Share(props: &Props) -> Html {
    use_settings();
    let played = props.played.clone();
    let address = sharing::absolute(&Route::Play(played.address()).to_string());
    let has_turns = !played.is_finished()
        && played.game.id().sides().len() > 1
        && played.players.level().is_none();
    html! {
        <div class="share">
            <p>{ text(t(if played.by_link.is_some() { Word::ShareYourMove } else if has_turns { Word::ShareByTurns } else { Word::ShareToShow })) }</p>
            <LinkBox {address} />
            <Button class="plain" icon={art::ICON_DOWNLOAD} label={Word::SaveAsFile}
                onclick={move |()| files::save_game(&played)} />
        </div>
    }
}
