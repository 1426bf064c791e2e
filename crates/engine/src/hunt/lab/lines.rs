//! Chooses the wins that the table lists. It follows every line from the long wins that
//! games come to, and keeps the positions whose win is still long or is hard to see.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::practice::Practice;
use crate::hunt::eval::{Evaluation, Patterns, UNIT, WIN_LINE, Weights};
use crate::hunt::state::State;
use crate::hunt::truth::{Tables, TablesError, WinLengths};

/// The search seldom loses hold of a shorter win, unless that scores less than `EVIDENT`.
const LONG: u8 = 18;
const EVIDENT: i32 = WIN_LINE + UNIT;
/// The search proves a shorter win, however it looks.
const BEYOND_PROOF: u8 = 5;
/// What the weights and the book leave room for in a megabyte.
const POSITIONS: usize = 335_000;
const MOVES_A_GAME: usize = 60;

pub fn long_wins(
    tables: &Tables,
    lengths: &WinLengths,
    weights: &Weights,
) -> Result<HashMap<State, u8>, TablesError> {
    let mut rng = Rng::with_seed(1);
    let mut lines = Lines {
        lengths,
        weights,
        followed: HashSet::new(),
        wins: HashMap::new(),
    };
    while lines.wins.len() < POSITIONS {
        let mut game = Practice::new(tables, weights, State::START, &mut rng)?;
        for _ in 0..MOVES_A_GAME {
            if game.state.is_over() || game.state.captured() > 2 {
                break;
            }
            // Not always the first, since a player may wander a little before finding the way.
            if !game.state.tigers_to_move()
                && let Some(length) = lengths.of(game.state)
                && rng.u8(..3) == 0
            {
                if length >= LONG {
                    lines.follow(game.state);
                }
                break;
            }
            game.play_a_move(&mut rng)?;
        }
    }
    Ok(lines.wins)
}

struct Lines<'a> {
    lengths: &'a WinLengths,
    weights: &'a Weights,
    followed: HashSet<State>,
    wins: HashMap<State, u8>,
}

impl Lines<'_> {
    /// Follows a quickest move from `start`, where the goats are to move, and one after every reply.
    fn follow(&mut self, start: State) {
        let score = |state: State| self.weights.scorer(state.stage())(state, Patterns::of(state));
        let mut open = vec![start];
        while let Some(state) = open.pop() {
            let Some(length) = self
                .lengths
                .of(state)
                .filter(|&length| length >= BEYOND_PROOF)
            else {
                continue;
            };
            let quickest = state
                .nexts()
                .filter(|&next| self.lengths.of(next) == Some(length))
                .map(State::canonical);
            // Joining a line that is already there keeps the list short.
            let choice =
                quickest.max_by_key(|&next| (self.followed.contains(&next), score(next), next));
            if let Some(next) = choice
                && self.followed.insert(next)
            {
                if length >= LONG || score(next) < EVIDENT {
                    self.wins.insert(next, length);
                }
                open.extend(next.nexts());
            }
        }
    }
}
