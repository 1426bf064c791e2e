//! Aadu Puli Aattam: the computer player and, outside wasm, the solved game
//! that it is fitted to and measured against.

mod book;
mod checksum;
mod eval;
mod fate;
mod finish;
mod gaps;
mod geometry;
#[cfg(not(target_arch = "wasm32"))]
mod lab;
mod ledger;
mod long_wins;
mod memory;
mod past;
mod player;
mod proof;
mod prover;
mod queue;
mod search;
#[doc(hidden)]
pub mod speed;
mod state;
mod table;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
mod truth;
mod ways;

#[cfg(not(target_arch = "wasm32"))]
pub use lab::{Study, fit};
pub use player::Player;
pub use table::TableError;
#[cfg(not(target_arch = "wasm32"))]
pub use truth::{Progress, Tables, TablesError, solve};
