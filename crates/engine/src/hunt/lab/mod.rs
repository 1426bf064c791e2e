//! Fits the computer to the solved game, and measures it there.

mod fit;
mod lines;
mod measure;
mod practice;
mod strategy;
mod weights;

pub use fit::fit;
pub use measure::Study;

use super::checksum::checksum;
use super::state::State;

/// One position in eight, with its mirror image, is kept from the fit so that it can test it.
fn is_held_out(state: State) -> bool {
    checksum(state.canonical().bits(), &[0; 8]).is_multiple_of(8)
}

/// The positions one move on, one of each pair of mirror images.
fn next_layer(layer: &[State]) -> Vec<State> {
    let nexts = layer.iter().flat_map(|state| state.nexts());
    let mut next: Vec<State> = nexts.map(State::canonical).collect();
    next.sort_unstable();
    next.dedup();
    next
}
