use lapilli_rules::Side;

use crate::model::boards::{LinkedGame, Players};

/// Whoever played the computer plays it again. Otherwise the reader takes the side to move.
pub fn retry_players(linked: &LinkedGame, at: usize) -> Players {
    let players = &linked.players;
    if linked.game.id().sides().len() == 1 || (players.level().is_some() && !players.is_watched()) {
        return players.clone();
    }
    let turn = linked.game.positions()[at].turn();
    let seats = Side::BOTH.map(|side| (side != turn).then_some(linked.level));
    players.reseated(&seats, &Default::default())
}
