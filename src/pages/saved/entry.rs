//! One game in the list.

use lapilli_rules::Side;
use yew::prelude::*;

use super::archive::Kept;
use crate::{
    browser::{calendar, files, settings},
    components::{
        board::{Scene, picture},
        controls::{art, button, element, group, link},
    },
    look, route,
    state::Table,
    text::{Word, count, names, phrases},
};

/// `ondelete` is given words that tell this game from the others.
pub fn entry(kept: &Kept, ondelete: Callback<String>) -> Html {
    let (record, game) = (&kept.record, &kept.record.game);
    let id = game.id();
    let mut table = Table::new(game.clone(), 0);
    for side in Side::BOTH {
        table.rename(side, &record.names[side.index()]);
    }
    let players = names::players(&table);
    let player = |&side: &Side| {
        let piece = art("token", &look::piece_art(id, side, 0));
        group(
            "span",
            "",
            [piece, element("span", "", &players[side.index()])],
        )
    };
    let result = match game.outcome() {
        Some(outcome) => phrases::result(id, outcome, &players),
        None => count(Word::SavedUnfinished, game.moves().len()),
    };
    let (title, date) = (names::game(id).0, calendar::spoken(&kept.date));
    let words = [
        element("h2", "", title),
        group(
            "p",
            "kept-players",
            id.sides().iter().map(player).collect::<Vec<_>>(),
        ),
        element("p", "kept-result", &result),
        element("small", "", &date),
    ];
    let what = [title, &result, &date].join("\n");
    let saved = record.clone();
    let actions = [
        link("plain", "", Word::Review, &route::review(record)),
        link("plain", "", Word::SavedOpen, &route::record(record)),
        button(
            "round",
            "download",
            Word::SaveAsFile,
            Some(Callback::from(move |_| files::save_record(&saved))),
        ),
        button(
            "round",
            "trash",
            Word::SavedDelete,
            Some(ondelete.reform(move |_| what.clone())),
        ),
    ];
    let mut scene = Scene::of(game, settings::look(id));
    (scene.last, scene.motto) = (None, false);
    group(
        "li",
        "kept",
        [
            picture(scene, ""),
            group("div", "words", words),
            group("div", "kept-actions", actions),
        ],
    )
}
