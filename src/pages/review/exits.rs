//! Where a review leads: back to its game, or on to a new one from the middle of it.

use lapilli_rules::{Link, Side};

use crate::{
    browser::{address, dialog_history, library},
    model::{self, Entry, LinkedGame, Players},
    store::seats,
    text::{Word, fill, names},
};

pub fn way_back(linked: &LinkedGame, link: &Link) -> String {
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

fn turn_at(linked: &LinkedGame, at: usize) -> Side {
    linked.game.positions()[at].turn()
}

/// Whoever played the computer plays it again. Otherwise the reader takes the side to move.
fn retry_players(linked: &LinkedGame, at: usize) -> Players {
    let players = &linked.players;
    if linked.game.id().sides().len() == 1 || (players.level().is_some() && !players.is_watched()) {
        return players.clone();
    }
    let seats = Side::BOTH.map(|side| (side != turn_at(linked, at)).then_some(linked.level));
    players.reseated(seats, &Default::default())
}

/// Says who would play on, if they are not the game's own players.
pub fn new_seats(linked: &LinkedGame, at: usize, names: &[String; 2]) -> Option<String> {
    let mover = &names[turn_at(linked, at).index()];
    (retry_players(linked, at) != linked.players)
        .then(|| fill(Word::RetrySeats, &[mover, names::level(linked.level)]))
}

/// Opens the position after `at` moves, leaving an address that Back returns to.
pub fn try_again(linked: &LinkedGame, at: usize) {
    let here = address::current();
    let kept: Vec<&str> = here
        .fragment
        .split('&')
        .filter(|part| !part.starts_with("at="))
        .collect();
    dialog_history::replace(&Entry {
        fragment: format!("{}&at={at}", kept.join("&")),
        ..here
    });
    address::go(&model::link(
        &linked.game.after_moves(at),
        &retry_players(linked, at),
        "&retry=1",
    ));
}
