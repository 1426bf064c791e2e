//! The game at a server's table, at a board or at cards.

use lapilli_cassino::{self as cassino, Player, Record};
use lapilli_protocol::Table;
use lapilli_rules::{Ending, Game, GameId};

use super::seating::side_of;
use crate::model::checksum::checksum;

pub fn is_cards(game: &str) -> bool {
    game == cassino::Rules::SLUG
}

pub fn is_for_two(id: &GameId) -> bool {
    id.sides().len() == 2
}

/// Every player's device, and every tab, gives a game the same id.
pub fn game_id(table: &Table, round: u32) -> u32 {
    checksum(&format!("{} {round}", table.id))
}

/// The table's game, if it is a board game for two that this release knows. A record has no word for a
/// tournament's move limit, so the nearest ending stands in.
pub fn board_game(table: &Table) -> Option<Game> {
    let is_for_two = |game: &Game| game.id().sides().len() == 2 && table.seats.len() == 2;
    let mut game = table.board_game().filter(is_for_two)?;
    if let Some(result) = &table.result {
        let _ = game.end(match result.winners.first() {
            Some(&winner) => Ending::Resigned(!side_of(table, &game, winner)),
            None => Ending::Agreement,
        });
    }
    Some(game)
}

/// A game of Cassino that was played to its end, with its players' names.
pub fn card_record(table: &Table) -> Option<Record> {
    let written = table.cards.as_ref()?.record.as_ref()?;
    let mut record: Record = written.parse().ok()?;
    record.game.position().public().outcome()?;
    for (player, seat) in record.players.iter_mut().zip(&table.seats) {
        *player = Player::Person(seat.name.clone());
    }
    record.id = Some(game_id(table, table.round));
    Some(record)
}
