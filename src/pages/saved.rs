//! Saved games: the list, the ways in and out of it, and clearing the device.

mod backup;
mod card_entry;
mod clearing;
mod entry;
mod ways;

use web_sys::Element;
use yew::prelude::*;

use crate::{
    art,
    browser::{chance, files, focus},
    components::{
        controls::{Button, icon, text},
        frame::Frame,
        question::Question,
    },
    hooks::{ListedGame, SavedId, use_saved_list, use_settings},
    model::{boards, cassino},
    route::Route,
    store::{self, PlainText},
    text::{Word, count, t},
};
use card_entry::SavedCardGame;
use clearing::ClearQuestion;
use entry::SavedGame;
use ways::Ways;

/// Each game draws a whole board, so a long list is shown by parts.
const GAMES_AT_A_TIME: usize = 24;

#[derive(Clone)]
enum Unwanted {
    /// A game's id, and words that tell it from the others.
    Game(SavedId, String),
    Unreadable(String),
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Whether the address asks to clear the device.
    pub is_clearing: bool,
}

#[component]
pub fn SavedPage(props: &Props) -> Html {
    use_settings();
    let (shown, unwanted, list) = (
        use_state(|| GAMES_AT_A_TIME),
        use_state(|| None),
        use_node_ref(),
    );
    let picker = use_node_ref();
    let (saved, games) = use_saved_list(*shown);
    let setter = unwanted.setter();
    let onunwanted = Callback::from(move |unwanted| setter.set(unwanted));
    // The list takes the focus when the button that had it is deleted.
    let (node, has_asked) = (list.clone(), use_mut_ref(|| false));
    let rows = saved.ids.len() + saved.set_aside.len();
    use_effect_with((unwanted.is_some(), rows), move |&(is_asking, _)| {
        if is_asking {
            has_asked.replace(true);
        } else if *has_asked.borrow() && focus::is_lost() {
            node.cast::<Element>().inspect(focus::give_to);
        }
    });
    let question = (*unwanted).clone().map(|unwanted: Unwanted| {
        let (Unwanted::Game(_, what) | Unwanted::Unreadable(what)) = unwanted.clone();
        let onno = onunwanted.reform(|()| None);
        let onyes = onno.reform(move |()| delete(&unwanted));
        html! { <Question title={Word::SavedDeleteAsk} lines={vec![what]} verb={Word::SavedDelete} {onyes} {onno} /> }
    });

    let entry = |listed: &ListedGame| match listed {
        ListedGame::Board(played) => {
            let id = played.id;
            let ondelete =
                onunwanted.reform(move |what| Some(Unwanted::Game(SavedId::Board(id), what)));
            html! { <SavedGame key={id} {played} {ondelete} /> }
        }
        ListedGame::Cards(played) => {
            let id = played.id;
            let ondelete =
                onunwanted.reform(move |what| Some(Unwanted::Game(SavedId::Cards(id), what)));
            html! { <SavedCardGame key={format!("cards {id}")} {played} {ondelete} /> }
        }
    };
    html! {
        <Frame class="saved" title={t(Word::SavedGames)}>
            <Ways saved={&saved} picker={&picker} />
            { backup::back_up(&picker) }
            <div ref={list} class="kept-list" tabindex="-1">
                if games.is_empty() {
                    <div class="saved-none">
                        { icon(art::ICON_LIST) }
                        <p>{ text(t(if store::is_blocked() { Word::SavedBlocked } else { Word::SavedNone })) }</p>
                    </div>
                } else {
                    <p class="aside">{ text(&count(Word::SavedCount, saved.ids.len())) }</p>
                    <ul>{ for games.iter().map(entry) }</ul>
                    if saved.ids.len() > *shown {
                        <Button class="plain" label={Word::SavedOlder} onclick={move |()| shown.set(*shown + GAMES_AT_A_TIME)} />
                    }
                }
            </div>
            if !saved.set_aside.is_empty() {
                { set_aside(&saved.set_aside, &onunwanted) }
            }
            <section class="saved-foot">
                <span class="words">
                    <h2>{ text(t(Word::SavedSharedDevice)) }</h2>
                    <small>{ text(t(Word::SavedSharedLine)) }</small>
                </span>
                <Button class="plain" icon={art::ICON_TRASH} label={Word::SavedClear} href={Route::ClearDevice} />
            </section>
            if props.is_clearing {
                <ClearQuestion />
            } else {
                { question.unwrap_or_default() }
            }
        </Frame>
    }
}

fn delete(unwanted: &Unwanted) {
    store::change(|device| match unwanted {
        &Unwanted::Game(SavedId::Board(id), _) => {
            boards::saved_games::delete(device, id, &chance::now())
        }
        &Unwanted::Game(SavedId::Cards(id), _) => cassino::saved_games::delete(device, id),
        Unwanted::Unreadable(key) => device.remove::<PlainText>(key),
    });
}

fn set_aside(keys: &[String], onunwanted: &Callback<Option<Unwanted>>) -> Html {
    let row = |key: &String| {
        let (saved, unwanted) = (key.clone(), Unwanted::Unreadable(key.clone()));
        let save = move |()| {
            files::save(
                &saved.replace('/', "-"),
                &store::device()
                    .text::<PlainText>(&saved)
                    .unwrap_or_default(),
            )
        };
        html! {
            <li key={key.as_str()}>
                <code>{ text(key) }</code>
                <Button class="round" icon={art::ICON_DOWNLOAD} label={Word::SaveAsFile} onclick={save} />
                <Button class="round" icon={art::ICON_TRASH} label={Word::SavedDelete}
                    onclick={onunwanted.reform(move |()| Some(unwanted.clone()))} />
            </li>
        }
    };
    html! {
        <section class="set-aside">
            <h2>{ text(t(Word::SavedUnreadable)) }</h2>
            <p class="aside">{ text(t(Word::SavedUnreadableLine)) }</p>
            <ul>{ for keys.iter().map(row) }</ul>
        </section>
    }
}
