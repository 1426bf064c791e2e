//! What the moves so far tell the search, so that it does not go round in circles.

use lapilli_rules::Game;

use super::long_wins::LongWins;
use super::state::State;

const MOVES_KEPT: usize = 300;
/// Time enough to finish a win that is too short to be listed.
const MOVES_TO_FINISH: usize = 40;

pub struct Past {
    /// The positions that have stood twice, sorted. A third time lets either side claim a draw.
    pub stale: Vec<State>,
    /// The length of the nearest long win that the game has lately stood in. Were the goats to
    /// rely on one no nearer, they would turn back to the list each time that they left it.
    pub nearest_win: u8,
}

impl Past {
    pub const NONE: Self = Self {
        stale: Vec::new(),
        nearest_win: u8::MAX,
    };

    pub fn of(game: &Game, wins: Option<&LongWins>) -> Self {
        let now = State::of(game.position());
        let earlier = game
            .positions()
            .iter()
            .rev()
            .take(MOVES_KEPT)
            .map(State::of);
        // A placement or a capture cannot be undone.
        let mut recent: Vec<_> = earlier
            .take_while(|state| state.in_hand() == 0 && state.captured() == now.captured())
            .collect();
        let wins = wins.filter(|_| !now.tigers_to_move());
        let lately = recent.iter().take(MOVES_TO_FINISH);
        let nearest_win = lately.filter_map(|&state| wins?.length(state)).min();
        recent.sort_unstable();
        let repeated = recent.chunk_by(State::eq).filter(|same| same.len() >= 2);
        Self {
            stale: repeated.map(|same| same[0]).collect(),
            nearest_win: nearest_win.unwrap_or(u8::MAX),
        }
    }
}
