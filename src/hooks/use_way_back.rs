use lapilli_rules::Link;
use yew::prelude::*;

use crate::{
    browser::{address, library},
    model::{self, LinkedGame},
    store::seats,
};

/// The address that a review leads back to: its game, wherever that is played.
#[hook]
pub fn use_way_back(linked: &LinkedGame, link: &Link) -> AttrValue {
    AttrValue::clone(&use_memo((), |()| way_back(linked, link).into()))
}

fn way_back(linked: &LinkedGame, link: &Link) -> String {
    let (id, last) = (linked.game.id(), address::last_game().fragment);
    let is_own = library::current().own_game(id).is_some_and(|own| {
        *own.game == linked.game && linked.saved_as.is_none_or(|saved_as| saved_as == own.id)
    });
    let last_link = Link::parse(&last);
    let was_last = model::game_id(last_link.path()) == Ok(id)
        && LinkedGame::is_in(&last_link)
        && last_link.game(id).is_ok_and(|game| game == linked.game);
    match link.get("table").and_then(seats::table_of_seat) {
        Some(table) => table,
        None if is_own => model::home(id),
        None if was_last => last,
        None => model::link(
            &linked.game,
            &linked.players,
            &model::id_parameter(linked.saved_as),
        ),
    }
}
