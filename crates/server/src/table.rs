//! A table of any size, alone or in a room. It knows nothing of the database.

mod actions;
mod clock;
mod endings;
mod offers;
mod play;
mod stand_in;
mod state;
mod versions;
mod view;

pub use clock::Clock;
pub use play::Play;
pub use state::{InRoom, Pairing, Seat, TableState};
