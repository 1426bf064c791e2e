//! Puts a game that is played at a server among the saved games.

use lapilli_protocol::Table;
use lapilli_rules::Record;

use super::access::change;
use crate::{
    browser::chance,
    model::{
        archive::{self, Filed},
        boards::saved_games,
        remote::{games, seating},
    },
};

pub fn keep(table: &Table) {
    if let Some(game) = games::board_game(table) {
        let names = seating::names_by_side(table, &game);
        change(|device| {
            saved_games::close_remote(device, games::game_id(table, table.round.wrapping_sub(1)));
            saved_games::keep_remote(
                device,
                games::game_id(table, table.round),
                Record::new(game, names),
                &chance::now(),
            );
        });
    } else if let Some(mut record) = games::card_record(table) {
        record.date = chance::now().date;
        change(|device| archive::import(device, vec![Filed::Cards(record.into())], &chance::now()));
    }
}
