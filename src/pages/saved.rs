//! Saved games: the list, the ways in and out of it, and clearing the device.

mod card_entry;
mod entry;
mod questions;
mod ways;

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use crate::{
    art,
    browser::{chance, files, focus, library, shelf, storage::Store},
    components::{
        controls::{Button, icon, text},
        frame::Frame,
        question::Question,
    },
    hooks::{use_event, use_settings},
    model::{PlayedGame, cassino::CardGame},
    route,
    text::{Word, count, sentences, t},
};
use card_entry::SavedCardGame;
use entry::SavedGame;
use questions::ClearQuestion;
use ways::Ways;

/// Each game draws a whole board, so a long list is shown by parts.
const GAMES_AT_A_TIME: usize = 24;

#[derive(PartialEq)]
struct Kept {
    games: Rc<[Rc<PlayedGame>]>,
    card_games: Rc<[Rc<CardGame>]>,
    unreadable: Vec<String>,
}

enum Listed<'a> {
    Board(&'a Rc<PlayedGame>),
    Cards(&'a Rc<CardGame>),
}

impl Kept {
    fn load() -> Kept {
        let library = library::load().library;
        Kept {
            games: library.listed().into(),
            unreadable: [library::unreadable(&library), shelf::unreadable()].concat(),
            card_games: shelf::current().listed().cloned().collect(),
        }
    }

    fn newest_first(&self) -> Vec<Listed<'_>> {
        let boards = self
            .games
            .iter()
            .map(|played| (&played.date, Listed::Board(played)));
        let cards = self
            .card_games
            .iter()
            .map(|played| (&played.date, Listed::Cards(played)));
        let mut dated: Vec<_> = boards.chain(cards).collect();
        dated.sort_by(|a, b| b.0.cmp(a.0));
        dated.into_iter().map(|(_, listed)| listed).collect()
    }
}

#[derive(Clone)]
enum Unwanted {
    /// A game's id, and words that tell it from the others.
    Game(u32, String),
    CardGame(u32, String),
    Unreadable(String),
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub path: String,
}

#[component]
pub fn SavedPage(props: &Props) -> Html {
    use_settings();
    let kept = use_state_eq(Kept::load);
    let setter = kept.setter();
    let reload = Callback::from(move |()| setter.set(Kept::load()));
    use_event("storage", reload.reform(drop));
    use_event(library::CHANGED_EVENT, reload.reform(drop));

    let (shown, unwanted, list) = (
        use_state(|| GAMES_AT_A_TIME),
        use_state(|| None),
        use_node_ref(),
    );
    let setter = unwanted.setter();
    let onunwanted = Callback::from(move |unwanted| setter.set(unwanted));
    // The list takes the focus when the button that had it is deleted.
    let (node, was_asking) = (list.clone(), use_mut_ref(|| false));
    use_effect_with(unwanted.is_some(), move |&is_asking| {
        if was_asking.replace(is_asking) && focus::is_lost() {
            node.cast::<Element>().inspect(focus::give_to);
        }
    });
    let question = (*unwanted).clone().map(|unwanted: Unwanted| {
        let (Unwanted::Game(_, what) | Unwanted::CardGame(_, what) | Unwanted::Unreadable(what)) = unwanted.clone();
        let onno = onunwanted.reform(|()| None);
        let onyes = onno.reform(move |()| {
            delete(&unwanted);
            reload.emit(());
        });
        html! { <Question title={Word::SavedDeleteAsk} lines={vec![what]} verb={Word::SavedDelete} {onyes} {onno} /> }
    });

    let games = kept.newest_first();
    let entry = |listed: &Listed| match *listed {
        Listed::Board(played) => {
            let id = played.id;
            let ondelete = onunwanted.reform(move |what| Some(Unwanted::Game(id, what)));
            html! { <SavedGame key={id} {played} {ondelete} /> }
        }
        Listed::Cards(played) => {
            let id = played.id;
            let ondelete = onunwanted.reform(move |what| Some(Unwanted::CardGame(id, what)));
            html! { <SavedCardGame key={format!("cards {id}")} {played} {ondelete} /> }
        }
    };
    html! {
        <Frame class="saved" title={t(Word::SavedGames)}>
            <Ways games={&kept.games} card_games={&kept.card_games} />
            <div ref={list} class="kept-list" tabindex="-1">
                if games.is_empty() {
                    <div class="saved-none">
                        { icon(art::ICON_LIST) }
                        <p>{ text(t(if Store::Device.is_blocked() { Word::SavedBlocked } else { Word::SavedNone })) }</p>
                    </div>
                } else {
                    <p class="aside">{ text(&count(Word::SavedCount, games.len())) }</p>
                    <ul>{ for games.iter().take(*shown).map(entry) }</ul>
                    if games.len() > *shown {
                        <Button class="plain" label={Word::SavedOlder} onclick={move |()| shown.set(*shown + GAMES_AT_A_TIME)} />
                    }
                    <p class="aside">{ text(&sentences(&[Word::StorageMayClear, Word::SavedKeep])) }</p>
                }
            </div>
            if !kept.unreadable.is_empty() {
                { set_aside(&kept.unreadable, &onunwanted) }
            }
            <section class="saved-foot">
                <span class="words">
                    <h2>{ text(t(Word::SavedSharedDevice)) }</h2>
                    <small>{ text(t(Word::SavedSharedLine)) }</small>
                </span>
                <Button class="plain" icon={art::ICON_TRASH} label={Word::SavedClear} href={route::CLEAR} />
            </section>
            if props.path == "clear" {
                <ClearQuestion />
            } else {
                { question.unwrap_or_default() }
            }
        </Frame>
    }
}

fn delete(unwanted: &Unwanted) {
    match unwanted {
        Unwanted::Game(id, _) => library::update(|library| library.delete(*id, &chance::now())),
        Unwanted::CardGame(id, _) => shelf::update(|shelf| shelf.delete(*id)),
        Unwanted::Unreadable(key) => Store::Device.remove(key),
    }
}

fn set_aside(keys: &[String], onunwanted: &Callback<Option<Unwanted>>) -> Html {
    let row = |key: &String| {
        let (saved, unwanted) = (key.clone(), Unwanted::Unreadable(key.clone()));
        let save = move |()| {
            files::save(
                &saved.replace('/', "-"),
                &Store::Device.get(&saved).unwrap_or_default(),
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
