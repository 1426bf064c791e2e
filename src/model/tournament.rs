//! The tournament that a device runs with no server, and what a host chooses for any tournament.

mod change;
mod choices;
pub mod in_room;
mod on_device;

pub use change::Change;
pub use choices::Choices;
pub use on_device::{DeviceTournament, DraftNames};
