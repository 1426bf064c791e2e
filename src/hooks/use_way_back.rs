use lapilli_rules::Link;
use yew::prelude::*;

use crate::{
    model::boards::{LinkedGame, game_address, saved_games},
    route::Route,
    store::{self, seats},
};

/// The address that a review leads back to: its game, wherever that is played.
#[hook]
pub fn use_way_back(linked: &LinkedGame, link: &Link) -> AttrValue {
    AttrValue::clone(&use_memo((), |()| way_back(linked, link).into()))
}

fn way_back(linked: &LinkedGame, link: &Link) -> String {
    if let Some(table) = link.get("table").and_then(seats::table_of_seat) {
        return table;
    }
    let (kind, last) = (linked.game.id(), store::last_game().fragment);
    let is_own = saved_games::own(&store::device(), kind)
        .is_some_and(|own| *own.game == linked.game && linked.id.is_none_or(|id| id == own.id));
    let was_last = matches!(Route::read(&last), Route::Play(last) if last.id() == Ok(kind)
        && LinkedGame::is_in(&last.link())
        && last.link().game(kind).is_ok_and(|game| game == linked.game));
    match (is_own, was_last) {
        (true, _) => Route::Play(kind.into()).to_string(),
        (_, true) => last,
        _ => {
            Route::Play(game_address(&linked.game, &linked.players).of_game(linked.id)).to_string()
        }
    }
}
