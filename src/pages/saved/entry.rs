use std::rc::Rc;

use yew::prelude::*;

use crate::{
    art,
    browser::{calendar, files},
    components::{
        board::{Picture, Scene},
        controls::{Button, text, token},
    },
    games::{profile, solitaire::is_chosen},
    hooks::use_settings,
    model::{self, PlayedGame},
    route,
    store::seats,
    text::{Word, count, names, phrases, solitaire},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub played: Rc<PlayedGame>,
    /// Is given words that tell this game from the others.
    pub ondelete: Callback<String>,
}

/// One game in the list.
#[component]
pub fn SavedGame(Props { played, ondelete }: &Props) -> Html {
    let (game, players, id) = (&played.game, &played.players, played.game.id());
    let look = use_settings().look(id);
    let names = names::players(id, players);
    let result = match played.as_called().outcome() {
        Some(outcome) => phrases::result(game.rules(), outcome, &names),
        None => count(Word::SavedUnfinished, game.moves().len()),
    };
    let (title, date) = (names::game(id), calendar::spoken(&played.date));
    let what = [title, &result, &date].join("\n");
    let (saved, saved_as) = (played.clone(), model::id_parameter(Some(played.id)));
    let table = played
        .is_in_progress()
        .then(|| seats::table_of_game(played.id))
        .flatten();
    html! {
        <li class="kept">
            <Picture scene={Scene { last: None, motto: None, ..Scene::of(game, look) }} />
            <div class="words">
                <h2>{ text(title) }</h2>
                <p class="kept-players">
                    for &side in id.sides() {
                        <span>{ token("token", profile(id).piece_art(side, 0)) }<span>{ text(&names[side.index()]) }</span></span>
                    }
                </p>
                if is_chosen(game.rules()) {
                    <small>{ text(&solitaire::start(game.rules())) }</small>
                }
                <p class="kept-result">{ text(&result) }</p>
                <small>{ text(&date) }</small>
            </div>
            <div class="kept-actions">
                if !played.forbids_help() {
                    <Button class="plain" label={Word::Review} href={route::review(game, players, &saved_as)} />
                }
                <Button class="plain" label={Word::SavedOpen} href={table.unwrap_or_else(|| model::link(game, players, &(saved_as + played.assist_parameter())))} />
                <Button class="round" icon={art::ICON_DOWNLOAD} label={Word::SaveAsFile}
                    onclick={move |()| files::save_game(&saved.game, &saved.players)} />
                <Button class="round" icon={art::ICON_TRASH} label={Word::SavedDelete} onclick={ondelete.reform(move |()| what.clone())} />
            </div>
        </li>
    }
}
