pub const MOST_PLAYERS: usize = 128;
/// Of a Swiss tournament.
pub const MOST_ROUNDS: usize = 20;
