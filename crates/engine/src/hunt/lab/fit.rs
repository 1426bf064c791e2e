//! Makes the page's table from the solved game.

use super::lines::long_wins;
use super::weights::{Fit, ROUNDS};
use crate::hunt::book::{BOOK_MOVES, Book};
use crate::hunt::fate::Fate;
use crate::hunt::long_wins::LongWins;
use crate::hunt::state::State;
use crate::hunt::table::Table;
use crate::hunt::truth::{Tables, TablesError, WinLengths};

/// The bytes of `static/tables/aadu-puli.bin`. `report` is told the steps done, and of how many.
pub fn fit(tables: &Tables, mut report: impl FnMut(usize, usize)) -> Result<Vec<u8>, TablesError> {
    const STEPS: usize = ROUNDS + 2;
    report(0, STEPS);
    let book = Book::encode(decided_openings(tables)?.into_iter());
    let lengths = WinLengths::solve();
    let mut fit = Fit::new(tables, &lengths);
    for round in 0..ROUNDS {
        report(1 + round, STEPS);
        fit.play_and_learn(round)?;
    }
    report(STEPS - 1, STEPS);
    let wins = long_wins(tables, &lengths, &fit.stored_weights())?;
    let [wins, win_lengths] = LongWins::encode(wins.into_iter());
    let [biases, weights] = fit.encode();
    Ok(Table::encode([biases, weights, book, wins, win_lengths]))
}

fn decided_openings(tables: &Tables) -> Result<Vec<(State, Fate)>, TablesError> {
    let mut decided = Vec::new();
    let mut layer = vec![State::START];
    for _ in 0..BOOK_MOVES {
        layer = super::next_layer(&super::next_layer(&layer));
        for &state in &layer {
            decided
                .extend(Some((state, tables.fate(state)?)).filter(|&(_, fate)| fate != Fate::Draw));
        }
    }
    Ok(decided)
}
