//! The parts of a tournament, whether it runs on this device or in a room.

mod choices;
mod length;
mod name;
mod pairing;
mod projector;
mod roster;
mod round;
mod standings;

pub use choices::{ChoiceFields, select};
pub use length::length_button;
pub use name::name;
pub use projector::Projector;
pub use roster::Roster;
pub use round::RoundPanel;
pub use standings::Standings;
