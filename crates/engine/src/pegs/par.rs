//! The shortest solution of the standard game, counting one marble's consecutive jumps as a move.

use lapilli_rules::{Game, GameId, Link};

pub const PAR_MOVES: usize = 18;

/// Ernest Bergholt's solution of 1912, as a link's query.
#[doc(hidden)]
pub const PAR_QUERY: &str = "moves=d6-d4.f5-d5.e7-e5.e4-e6.e2-e4.g3-e3.d3-f3.g5-g3.g3-e3.c5-e5.a5-c5.\
    b3-d3.d3-f3.f3-f5.f5-d5.d5-b5.c1-c3.c4-c2.e1-c1.c1-c3.a3-a5.a5-c5.c7-e7.e7-e5.e5-e3.\
    c6-c4.c4-c2.c2-e2.e2-e4.e4-c4.b4-d4";

/// The whole game, played in [`PAR_MOVES`] moves.
pub fn par() -> Game {
    let game = Link::parse(&format!("?{PAR_QUERY}")).game(GameId::Brainvita);
    game.expect("a test replays it")
}
