//! Puts a game that is played at a server among the saved games.

use lapilli_protocol::Table;
use lapilli_rules::Record;

use crate::{
    browser::{chance, library, shelf},
    model::remote::{games, seating},
};

pub fn keep(table: &Table) {
    if let Some(game) = games::board_game(table) {
        let names = seating::names_by_side(table, &game);
        library::update(|library| {
            library.close_remote(games::game_id(table, table.round.wrapping_sub(1)));
            library.keep_remote(
                games::game_id(table, table.round),
                Record::new(game, names),
                &chance::now(),
            );
        });
    } else if let Some(mut record) = games::card_record(table) {
        record.date = chance::now().date;
        shelf::import(vec![record]);
    }
}
