//! The card table's dialogs.

use std::rc::Rc;

use yew::prelude::*;

use super::set_up::SetUp;
use crate::{
    art,
    browser::{files, sharing},
    components::{
        cards::help::{CardHelp, LESSON},
        controls::{Button, text},
        dialog::Dialog,
        link_box::LinkBox,
    },
    hooks::use_settings,
    model::cassino::{Action, CardGame, Visit},
    pages::sheets::{GamePicker, Menu},
    route::Sheet,
    text::{Word, t},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: Sheet,
    pub visit: Rc<Visit>,
    pub onaction: Callback<Action>,
    pub onclose: Callback<()>,
}

#[component]
pub fn CardSheet(
    Props {
        sheet,
        visit,
        onaction,
        onclose,
    }: &Props,
) -> Html {
    let played = &visit.played;
    let (act, close) = (onaction.clone(), onclose.clone());
    let onchosen = Callback::from(move |action| {
        act.emit(action);
        close.emit(());
    });
    let (title, body) = match sheet {
        // A finished game keeps its players, so new ones get a new game.
        Sheet::Opponent if !played.is_finished() => (
            Word::Opponent,
            html! { <SetUp {visit} starts=false {onchosen} /> },
        ),
        Sheet::NewGame | Sheet::Opponent => (
            Word::NewGame,
            html! { <SetUp {visit} starts=true {onchosen} /> },
        ),
        Sheet::Games => (Word::Games, html! { <GamePicker onpick={onclose} /> }),
        Sheet::Help => (
            Word::HowToPlay,
            html! { <CardHelp rules={played.rules()} lesson={LESSON} /> },
        ),
        Sheet::Menu => (Word::Menu, html! { <Menu /> }),
        Sheet::Share => (
            Word::Share,
            html! { <Share {played} onshare={onaction.reform(|()| Action::Shared)} /> },
        ),
    };
    html! { <Dialog {title} {onclose}>{ body }</Dialog> }
}

#[derive(PartialEq, Properties)]
struct ShareProps {
    played: Rc<CardGame>,
    onshare: Callback<()>,
}

/// The link of a game in progress is made only after a warning.
#[component]
fn Share(props: &ShareProps) -> Html {
    use_settings();
    let (is_warned, played) = (use_state(|| false), props.played.clone());
    if !played.is_finished() && !*is_warned {
        return html! {
            <div class="stack">
                <p>{ text(t(Word::CardsShareWarning)) }</p>
                <Button class="plain" label={Word::CardsShareAnyway} onclick={props.onshare.reform(move |()| is_warned.set(true))} />
            </div>
        };
    }
    html! {
        <div class="share">
            <p>{ text(t(Word::ShareToShow)) }</p>
            <LinkBox address={sharing::absolute(&played.link())} />
            <Button class="plain" icon={art::ICON_DOWNLOAD} label={Word::SaveAsFile} onclick={move |()| files::save_card_game(&played)} />
        </div>
    }
}
