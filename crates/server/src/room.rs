//! A room: a group who stay together across tables. It knows nothing of the database.

mod actions;
mod contest;
mod draft;
mod members;
mod rounds;
mod state;
mod view;

pub use draft::RoomDraft;
pub use state::RoomState;
